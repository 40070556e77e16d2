"""What a pasted entry leaves open is put to the GM, with buttons."""

from itertools import product

EEL = "Marsh Eel\nArmour Class: 6 [13]\nHit Dice: 3 to 5 (13 / 18 / 22hp)\nAttacks: 1 × bite (1d4 / 1d6 / 1d8)"


async def test_a_size_is_one_press_and_adds_the_monster_once(server):
    await server.gm("fight start")
    asked = await server.gm.fill(await server.gm("monster paste"), monster=EEL, count="2")
    assert (asked.public, asked.buttons) == ("", ["3", "4", "5"])
    old = server.frozen(asked)
    added = await server.gm.click(asked, "4")
    assert "Att bite (1d6)" in added.private
    assert "Marsh Eel" in added.public
    assert "1d6" not in added.public
    assert (await server.gm.click(old, "5")).refused
    assert [creature.hp for creature in (await server.table()).creatures.values()] == [18, 18]


async def test_one_question_follows_another(server):
    asked = await server.gm("monster add", monster="Husk: AC 10, HD 2-4")
    asked = await server.gm.click(asked, "3")
    assert len(asked.buttons) == 2
    await server.gm.click(asked, asked.buttons[-1])
    assert (await server.creature("Husk")).hit_dice.number == 3


async def test_only_the_one_who_was_asked_may_answer(server):
    await server.gm("fight start")
    old = server.frozen(await server.gm("monster add", monster="Eel: AC 6, HD 3-5"))
    assert (await server.ann.click(old, "4")).refused
    assert not (await server.table()).creatures


async def test_attacks_that_may_be_misread_are_shown_before_anything_is_added(server):
    await server.gm("fight start")
    asked = await server.gm("monster add", monster="Gibber: AC 5, HD 4, #AT 1, D 1-4 (armoured foes) 1-6 (others)")
    assert "I may have misread" in asked.private
    assert not (await server.table()).creatures
    assert "Gibber" in (await server.gm.click(asked, "Add it so")).public


async def test_an_import_keeps_what_it_can_read_and_names_the_rest(server):
    said = await server.gm("monster import", file=("fish.txt", f"{EEL}\n\nOoze: AC 8, HD 400\n".encode()))
    assert "Saved 1" in said.private
    assert "paste the entry.\nMarsh Eel" in said.private
    assert "Ooze" in said.private


async def test_a_question_waits_while_play_goes_on(server):
    await server.gm("fight start")
    eel = await server.gm("monster add", monster="Eel: AC 6, HD 3-5")
    assert "Eel" in eel.private
    await server.gm("monster add", monster="orc")
    await server.gm("next")
    assert "Eel" in (await server.gm.click(eel, "4")).public


async def test_an_import_names_what_may_be_misread(server):
    lines = b"Carp: AC 7, HD 2\nGibber: AC 5, HD 4, #AT 1, D 1-4 (armoured foes) 1-6 (others)"
    said = await server.gm("monster import", file=("fish.txt", lines))
    assert "/monster show.\nGibber\n" in said.private


async def test_the_gm_is_told_what_was_assumed_when_a_room_starts(server):
    await server.gm("room save", name="Pool", monsters="Eel: AC 6, HD 3-5")
    said = await server.gm("room start", name="Pool")
    assert "it has the least" in said.private
    assert "least" not in said.public


async def test_the_longest_import_still_tells_what_needs_looking_at(server):
    names = [f"Speckled Marsh Gibber {''.join(letters).title()}" for letters in product("abcdefgh", repeat=3)][:498]
    lines = [*(f"{name}: AC 5, HD 2" for name in names), "Ooze: AC 8, HD 400", "Eel: AC 6, HD 3-5"]
    said = await server.gm("monster import", file=("all.txt", "\n".join(lines).encode()))
    assert [part for part in ("Saved 499", "Ooze", "Eel", names[300]) if part not in said.private] == []


SCANNED = "Straw Man: AC 8; HD 2; hp 9; #AT 2; Dmg 172/1d2\nIt burns like tinder.\n\nCrow: AC 7, HD 1, Att beak (1d2)"


async def test_a_reading_in_doubt_is_corrected_in_a_form_and_keeps_its_description(server):
    await server.gm("fight start")
    asked = await server.gm.fill(await server.gm("monster paste"), monster=SCANNED)
    assert asked.buttons == ["Add it so", "Correct it"]
    old, form = server.frozen(asked), await server.gm.click(asked, "Correct it")
    (draft,) = form.boxes
    assert draft.splitlines()[0] == "Straw Man: AC 8 [11], HD 2 (9 hp), Att attack (172), attack (1d2)"
    added = await server.gm.fill(form, lines=draft.replace("attack (172), attack (1d2)", "2 fists (1d2)"))
    assert "Att 2 × fist (1d2)" in added.private
    assert "1d2" not in added.public
    assert [creature.name for creature in (await server.table()).creatures.values()] == ["Straw Man", "Crow"]
    assert "tinder" in (await server.gm("monster show", monster="Straw Man")).private
    assert (await server.gm.click(old, "Correct it")).refused


async def corrected(server, pasted, change):
    form = await server.gm.click(await server.gm.fill(await server.gm("monster paste"), monster=pasted), "Correct it")
    return await server.gm.fill(form, lines=change(form.boxes[0]))


async def test_a_correction_that_cannot_be_read_adds_nothing_and_is_handed_back(server):
    typed = "Copper Horror: AC 5, HD 2-4\nCrow: AV 7, HD 1"
    refused = await corrected(server, "Copper: AC 5, HD 2\nCrow: AC 7, HD 1", lambda _: typed)
    again = await server.gm.click(refused, "3")
    assert "Crow: I find no armour class" in again.private
    assert not (await server.table()).creatures
    form = await server.gm.click(again, "Correct it")
    assert form.boxes == [typed]
    await server.gm.click(await server.gm.fill(form, lines=typed.replace("AV", "AC")), "4")
    assert [each.hit_dice.number for each in (await server.table()).creatures.values()] == [4, 1]


async def test_a_description_stays_with_its_monster_when_lines_are_renamed_added_and_taken_out(server):
    pasted = f"{SCANNED}\nIt is black.\n\nToad: AC 9, HD 3, Att tongue (2d4)\nIt is warty."
    await corrected(
        server, pasted, lambda draft: draft.partition("\n")[2].replace("Crow", "Raven") + "\nImp: AC 2, HD 6"
    )
    assert (await server.table()).descriptions == {"Raven": "It is black.", "Toad": "It is warty."}


async def test_other_hit_dice_do_not_keep_the_old_dice_for_hit_points(server):
    await corrected(server, "Copper: AC 5, HD 1d4 hp", lambda draft: draft.replace("HD 1/2", "HD 20"))
    assert (await server.creature("Copper")).hp >= 20


async def test_several_kinds_with_a_count_are_refused_before_anything_is_asked(server):
    said = await server.gm("monster add", monster="Copper: AC 5, HD 2; Crow: AC 7, HD 1", count="3")
    assert said.refused
    assert "several kinds" in said.private


async def test_a_player_cannot_open_the_gms_correction(server):
    await server.gm("fight start")
    old = server.frozen(await server.gm("monster add", monster="Copper: AC 5, HD 2"))
    said = await server.ann.click(old, "Correct it")
    assert said.refused
    assert "AC 5" not in said.private


async def test_what_the_gm_has_given_is_not_asked_about(server):
    await server.gm("monster add", monster="Copper: AC 5, HD 2", name="Horror")
    assert (await server.creature("Horror")).ac == 5


async def test_what_a_correction_leaves_alone_stays_as_it_was_shown(server):
    pasted = "Copper: AC 5, HD 2, #AT 3, D 1-6/1-6 (scimitars)/1-8 (gladius +2)/1-2\nCrow: AC 7, HD 1, Att beak (1d2)"
    form = await server.gm.click(await server.gm.fill(await server.gm("monster paste"), monster=pasted), "Correct it")
    (draft,) = form.boxes
    added = await server.gm.fill(form, lines=draft.splitlines()[0].replace("Copper", "Copper Horror"))
    assert "Att 2 × scimitar (1d6), gladius +2 (1d8), attack (1d2)" in added.private
    assert [creature.name for creature in (await server.table()).creatures.values()] == ["Copper Horror"]


async def test_saving_asks_which_size_and_takes_no_seat(server):
    asked = await server.gm("monster save", monster="Eel: AC 6, HD 3-5")
    old = server.frozen(asked)
    assert (await server.ann.click(old, "5")).refused
    assert "Saved Eel" in (await server.gm.click(asked, "4")).private
    assert (await server.gm.click(old, "5")).refused
    assert "HD 4" in (await server.gm("monster show", monster="eel")).private
    assert (await server.table()).gm is None


async def test_a_reading_in_doubt_is_corrected_before_it_is_saved(server):
    asked = await server.gm("monster save", monster="Straw Man: AC 8; HD 2; hp 9; #AT 2; Dmg 172/1d2")
    assert (await server.gm("monster show", monster="Straw Man")).refused
    form = await server.gm.click(asked, "Correct it")
    await server.gm.fill(form, lines=form.boxes[0].replace("attack (172), attack (1d2)", "2 fists (1d2)"))
    assert "2 × fist (1d2)" in (await server.gm("monster show", monster="Straw Man")).private


async def test_a_forgotten_monster_is_handed_back_with_its_description(server):
    entry = b"Zargon: AC 2, HD 8, Att bite (2d6)\nThose who hear it sing must save vs spells or flee."
    await server.gm("monster import", file=("zargon.txt", entry))
    before = await server.gm("monster show", monster="zargon")
    gone = await server.gm("monster forget", monster="zargon")
    await server.gm("monster import", file=("monster.txt", await gone.file()))
    assert "sing" in before.private
    assert (await server.gm("monster show", monster="zargon")).private == before.private


async def test_a_large_file_is_read_as_a_small_one_is(server):
    padding = "The walls are damp.\n" * 2000
    key = f"1. Cell\n2 Warders: AC 5, HD 2, Att club (1d6)\n\n2. Well\n{padding}".encode()
    assert "1. Cell · 2 Warders" in (await server.gm("room import", file=("key.txt", key))).private
    assert "Saved 1." in (await server.gm("monster import", file=("key.txt", key))).private
    refused = await server.gm("monster import", file=("key.txt", padding.encode()))
    assert "I find no monster in that" in refused.private


async def test_the_longest_description_is_shown_whole(server):
    about = " ".join(f"It has *{number}* spots." for number in range(300))[:3950] + " The end."
    await server.gm("monster import", file=("eel.txt", f"Eel: AC 6, HD 3, Att bite (1d4)\n\n{about}".encode()))
    assert "The end." in (await server.gm("monster show", monster="eel")).private


GOLEM = "Tin Hulk\nArmor Class: 9\nHit Dice: 9\nNo. of Attacks: 1\nDamage/Attack: See below\n\n"
GOLEM += "Combat: Its fist does 2d6+3 points of damage.\n\nIt never tires."


async def test_a_damage_from_its_description_is_one_press_and_its_combat_section_waits_for_the_gm(server):
    await server.ann("pc add", name="Brand", class_="fighter", level=9, hp=90, ac="3", weapons="sword")
    await server.gm("fight start", ruleset="bx")
    asked = await server.gm.fill(await server.gm("monster paste"), monster=GOLEM)
    assert asked.buttons == ["2d6+3", "No damage", "Add it so", "Correct it"]
    assert "Att attack (2d6+3)" in (await server.gm.click(asked, "2d6+3")).private
    said = [await server.gm("next"), await server.ann("attack", target="hulk"), await server.gm("next")]
    assert [reply.private.count("It never tires.") for reply in said].count(1) == 1
    assert "never tires" not in said[1].private + "".join(reply.public for reply in said)
