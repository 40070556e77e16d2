"""Stat blocks as they come from books and pages. The monsters are made up, in each edition's manner."""

import pytest

from engine import Refusal, commands, find_monster, write_stat_line
from engine.parsing.monsters import find_monsters, monsters_in_file, write_saved
from tests.game import Game

OSE = "Armour Class\t6 [13]\nHit Dice\t2 (9hp)\nAttacks\t1 × bite (1d4)"
IMP = "Mire Imp: AC 6 [13], HD 2 (9 hp), Att bite (1d4)"


def line(typed):
    return write_stat_line(find_monster(typed, {}))


def attacks(typed):
    block = find_monster(typed, {})
    return " or ".join(
        ", ".join(f"{b.count} {b.name} {b.damage}{f' {b.rider}' if b.rider else ''}" for b in weapon.blows)
        for weapon in block.weapons
    )


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Ulm (Clr3): HP 13; AC 5[14]; Atk mace (1d6); Special: +2 save versus poison", "1 mace 1d6"),
        ("Vesk (Ftr2): HP 9; AC 7[12]; Atk sword (1d8); Special: none. Equipment: 6 poisoned darts", "1 sword 1d8"),
        ("Moss Monk: HD 3; AC 7[12]; Atk fist (1d6); Special: +2 on saves against paralysis", "1 fist 1d6"),
        ("Husk: HD 3; AC 7[12]; Atk bite (1d6); Special: immune to poison", "1 bite 1d6"),
        ("Cur: HD 1; AC 14; #At 1 bite; Dam 1d4; Save As: Fighter: 1 (+2 vs. Poison)", "1 bite 1d4"),
        ("Pike\nAttack by ramming, and then biting.\nAC: 4\nHD: 2\nAttacks: 1 × bite (2d4)", "1 bite 2d4"),
        ("Puffer: HD 3; AC 7[12]; Atk bite (1d6); Special: poison gas cloud", "1 bite 1d6"),
        (
            "Vesk: HD 2; AC 7[12]; Atk sword (1d8) or crossbow (1d6 plus poison); Special: poison",
            "1 sword 1d8 or 1 crossbow 1d6 poison",
        ),
        ("Skitter: HD 2; AC 7[12]; Atk 2 claws (1d3), sting (1d4); Special: poison", "2 claw 1d3, 1 sting 1d4 poison"),
        (
            "Tin Giant\nArmor Class: 20\nHit Dice: 9\nNo. of Attacks: 1 strike + breath\n"
            "Damage: 3d10 strike + poison gas breath\nSave As: Fighter: 9",
            "1 strike 3d10",
        ),
    ],
)
def test_a_rider_needs_evidence_that_the_attack_causes_it(typed, expected):
    assert attacks(typed) == expected


def test_a_rider_in_doubt_is_left_to_the_gm():
    block = find_monster("Cutthroat: HD 2; AC 7[12]; Atk sword (1d8); Special: poison", {})
    assert (block.weapons[0].blows[0].rider, block.monster.special) == (None, "poison")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("#At 1 weapon, Dam 1d4, by weapon", "1 weapon 1d4"),
        ("#At 2 claws, 1 bite or spell, Dam 1d4 claw, 3d4 bite, by spell", "2 claw 1d4, 1 bite 3d4"),
        ("#At 1 touch, Dam 1d6 + 1 point Wisdom loss", "1 touch 1d6"),
        ("#At 1 bite, Dam 1d3 + 1d3/round drain", "1 bite 1d3"),
        ("#AT 3; D 1 each", "3 attack 1"),
        ("Att 1 × horn/bite (2d4)", "1 horn-bite 2d4"),
        ("Att 1 × talons or beak (1d3)", "1 talons 1d3 or 1 beak 1d3"),
        ("Att 1 × fists (2d6), magic", "1 fists 2d6"),
        ("bite 2d6, immune to normal weapons", "1 bite 2d6"),
        ("claw d8 x2", "2 claw 1d8"),
        ("1d3/1d3/1d6 F4 MV 15", "2 attack 1d3, 1 attack 1d6"),
        ("Atk up to 6 tendrils (1d4)", "6 tendril 1d4"),
        ('Atk "bite" (4d4)', "1 bite 4d4"),
        ("Atk weapon, usually spear (1d6)", "1 spear 1d6"),
        ("Attacks: 3 Damage: 2 claws (d8), stinger (d4)", "2 claw 1d8, 1 stinger 1d4"),
        ("Attacks: 1 grab Damage: special", "1 grab None"),
        ("Attacks: 2 claws (1d3) 1 bite (1d6)", "2 claw 1d3, 1 bite 1d6"),
        ("Attacks: 1 slam or 1 tongue Damage: 1d6, special", "1 slam 1d6 or 1 tongue None"),
        (
            "Attacks: 2 claws/1 bite or 1 weapon Damage: 1d4/1d4/2d4 or by weapon",
            "2 claw 1d4, 1 bite 2d4 or 1 weapon None",
        ),
        ("Attacks: 1 bite, 2 claws Damage: 1d4 bite, 1d2 claw (all + poison)", "1 bite 1d4 poison, 2 claw 1d2 poison"),
        ("Attacks: sting (1d4 + poison) Special: paralyzing poison", "1 sting 1d4 paralysing poison"),
        ("Attacks: slap (1d4), surprise on 1-5", "1 slap 1d4"),
        ("Attacks: engulf", "1 engulf None"),
        ("Attacks: 2 or 1 Damage: 2d4/1d4, or by weapon", "1 attack 2d4, 1 attack 1d4 or 1 weapon None"),
        ("Attacks: 1 bite or 1 weapon Damage: 1d4 + poison, by weapon", "1 bite 1d4 poison or 1 weapon None"),
        ("Attacks: 2 weapons Damage: by weapon +3", "2 weapon 1d6+3"),
        ("Attacks: 1 to 5 spines Damage: 1d4 each", "3 spine 1d4"),
        ("Attacks: 1 weapon or strike (1d8)", "1 weapon 1d8 or 1 strike 1d8"),
        ("Attacks: fist or sword (2d8)", "1 fist 2d8 or 1 sword 2d8"),
        ("Attacks: 1 bite (2d4) or bite plus 6 claws (1d3)", "1 bite 2d4 or 1 bite 2d4, 6 claw 1d3"),
        ("Attacks: 1 bite/spit (1d3 + poison)", "1 bite-spit 1d3 poison"),
        ("Attacks: 2 stamps / fists (2d6)", "2 stamp 2d6"),
        ("Attacks: 1d6 claw/kick (1d4 each)", "4 claw-kick 1d4"),
        ("Attacks: 1 bite or special Damage: 1d4, special Move: 30'", "1 bite 1d4"),
        ("Attacks: 1 bite or 1 spit Damage: 1d4 bite, special Move: 30'", "1 bite 1d4 or 1 spit None"),
        ("Attacks: 1 touch Damage: Energy drain 2 levels/touch", "1 touch None"),
        ("Attacks: 1 grab Damage: 1d4 + 1 pt. CON loss", "1 grab 1d4"),
        ("Attacks: 1 slam Damage: 1d8 + poison (paralysis)", "1 slam 1d8 paralysing poison"),
        ("Attacks: 0 (see below)", ""),
        ("Attacks: 1 strike (no damage, 1d4 points of wisdom lost)", "1 strike None"),
        ("Attacks: 1 bite (1d6] Move: 4 Number Encountered: 3d6 or 1d100", "1 bite 1d6"),
        ("Att 2 × claw (1d3), lion: 1 × bite (2d4)", "2 claw 1d3, 1 lion bite 2d4"),
        ("Att 2 claws, 1 bite (1d2 each)", "2 claw 1d2, 1 bite 1d2"),
        ("Att bite (1d2) and 6 tentacles Special: tentacles cause paralysis", "1 bite 1d2, 6 tentacle None paralysis"),
        ("4d6 or 3d6 ranged F10", "1 attack 4d6 or 1 other attack 3d6"),
        ("1d8 F2 MV 6; they attack with their beaks", "1 attack 1d8"),
        ("Attacks: Bite/burrow, 1d4", "1 bite-burrow 1d4"),
        ("Attacks: 1 horn/butt or 1 kick Damage: 1d6 butt, 2d4 kick", "1 horn-butt 1d6 or 1 kick 2d4"),
        ("2d4/2d4 F2 MV 3; reels them in at 15ft/rd", "2 attack 2d4"),
        ("Attacks: 1 Damage: By weapon type+strength bonus", "1 weapon None"),
        ("Attacks: +3 trident (2d8)", "1 +3 trident 2d8"),
        ("Attacks: 1 weapon or 1 breath Damage: By weapon, 2d4 breath", "1 weapon None"),
        ("Attacks: 1 weapon or 1 kick Damage: By weapon, 1d4", "1 weapon None or 1 kick 1d4"),
        ("Attacks: 1 weapon or 2 claws Damage: 1d8, by weapon, 1d4 claw", "1 weapon 1d8 or 2 claw 1d4"),
        ("Attacks: 1 touch, weapon, or spell Damage: 1d8, by weapon, by spell", "1 touch 1d8 or 1 weapon None"),
        ("Attacks: 1 weapon and/or 2 claws Damage: By weapon and/or 1d4/1d4", "1 weapon 1d6, 2 claw 1d4"),
        ("Attacks: 1 weapon Damage: By weapon + 3, plus its sword's bonus", "1 weapon 1d6+3"),
        ("Attacks: 1 bite or 1 spit Damage: 1d8 + poison bite", "1 bite 1d8 poison or 1 spit None"),
        (
            "Attacks: 2 claws, 1 bite Damage: 1d4 claw, 1d6 bite, + paralysis",
            "2 claw 1d4 paralysis, 1 bite 1d6 paralysis",
        ),
        ("Attacks: 1 bite, 2 claws Damage: 2d4 bite 1d8 claw", "1 bite 2d4, 2 claw 1d8"),
        ("Attacks: 2 claws,or 1 weapon Damage: 1d4 clawor by weapon", "2 claw 1d4 or 1 weapon None"),
        ("Attacks: 2 claws + choke Damage: 1d4 claw + 1d6 choke", "2 claw 1d4"),
        ("Attacks: 1 dagger Damage: 1d4 + 2HP/round", "1 dagger 1d4"),
        ("Attacks: 1 bite (1d8), 1 heat aura (1d8)", "1 bite 1d8"),
    ],
)
def test_each_blow_gets_its_own_damage(fields, expected):
    assert attacks(f"Gibber: HD 4, AC 5, {fields}") == expected


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("Teyla (Rgr3): HP 19; AC 6[13]; Atk spear (1d6)", ["Teyla:", "HD 3 (19 hp)", "class fighter"]),
        ("Orrin (Clr2/MU3): HP 11; AC 6[13]; Atk staff (1d6)", ["Orrin:", "HD 3", "class magic-user"]),
        ("Hask Dunmore, Male Dwarf Warden of the Low Gate (Ftr4): HP 22; AC 3[16]", ["Hask Dunmore:", "HD 4"]),
        (
            "Ysolde (MU3): HP 7; AC 9[10]; Atk dagger (1d4). Spells: 1st: sleep; 2nd: web. Gear: potion of healing",
            ["casts (sleep, web)", "carries (potion of healing)"],
        ),
        (
            "FEN STALKER\nMOVE 90ft\nARMOUR CLASS 6 [14]\nHIT DICE 3\nMELEE ATTACKS 1 bite (1d8)\n"
            "SENSES Standard\nLAIR CHANCE Nil\nMORALE 65",
            ["Fen Stalker: AC 6 [13]", "Att bite (1d8), MV 90' (30'), ML 7"],
        ),
        (
            "Thorn Goat\nLevel 3 AC 14 HP 3d8 (13) Saves D11 R12 H13 B14 S15\nAtt Horns (+4, 1d6) Speed 10 Morale 8",
            ["AC 5 [14]", "Att horns (1d6), THAC0 15 [+4], MV 30' (10')"],
        ),
        ("Gloom Moth\nLevel 2 AC 13 HP 2d8 (9)\nAtt Bite (+1, 1d4) Fly 60 Morale 8", ["MV 180' (60')", "flying"]),
        ("RATTLER [AC: 7 | HD: 1 | MV: 60` (20`) | ATK: 1 | DMG: 1d6]", ["Rattler:", "MV 60' (20')"]),
        ("Brute: AC 5, HD 2D6, Att fist (1d8)", ["HD 2 (2d6 hp)"]),
        (
            "2 Gnolls: AC 15, HD 2, #At 1 spear, Dam 2d4, Mv 30', Sv F2, XP 75 ea. HP 9 ☐☐☐☐☐ ☐☐☐☐ 4 ☐☐☐☐",
            ["Gnoll (2):", "(9, 4 hp)"],
        ),
        (
            "Rime Grub: AC 18, HD 9, #At 1 bite + cold or breath, Dam 2d8 bite, 1d8 cold, 9d6 breath, Sv F9, Ml 10",
            ["Att bite (2d8)", "breath (9d6)", "+1d8 cold damage"],
        ),
        ("Moon Hound: AC 16, HD 1, Dam 1d4, Sv Magic-User: 1 (elf bonuses), Ml 9", ["SV D13 W14 P13 B16 S15"]),
        ("Wisp\nHit Dice: 2\nArmor Class: 5 [14]\nSpecial: Damage immunity\nMove: 9", ["MV 90'", "Damage immunity"]),
        ("Eel: HD 4; AC 7[12]; Atk bite (2d6); Move 0 (Swim 9)", ["MV 90' (30')"]),
        ("Bruin: AC 15, HD 4, #At 2 claws + hug, Dam 1d4 claw, 2d8 hug", ["Att 2 × claw (1d4),", "hugs (2d8)"]),
        ("Wyrm: AC 19, HD 8, Dam 1d6, Mv 30', Save As: Fighter: 8 (as Hit Dice)", ["AC 1 [18]"]),
        ("3 Newt Men: AC 6, HD 1", ["Newt Man (3):"]),
    ],
)
def test_each_edition_is_read_by_its_own_habits(typed, parts):
    assert [part for part in parts if part not in line(typed)] == []


@pytest.mark.parametrize(
    "before",
    [
        "Mire Imp\n",
        "Mire Imp\nLives in bogs.\n",
        "## Mire Imp\n\nSmall, spiteful things with grey skin and long ears.\n\n",
    ],
)
@pytest.mark.parametrize(
    "after", ["", "\nTreasure Type\tNone\n\nThey will only attack if cornered, and move at night."]
)
def test_the_block_is_found_in_a_whole_entry(before, after):
    assert line(before + OSE + after) == IMP


def test_what_the_description_plainly_states_is_taken_and_the_rest_is_kept_for_the_gm():
    prose = "Imps can only be harmed by silver. Some leaders are said to regenerate 2 hp per round."
    game = Game("bx")
    game.monster(f"Mire Imp\n{OSE}\n\n{prose}")
    assert [ability.write() for ability in game["Mire Imp"].monster.abilities] == ["needs silver"]
    assert game.table.descriptions == {"Mire Imp": prose}


TWO_KINDS = "Chief: AC 4, HD 4, hp 22, Att axe (1d8+2)\n3 Guards: AC 6, HD 1+1, hp 5, Att spear (1d6)"


def test_one_paste_may_hold_several_kinds():
    game = Game("bx")
    game.monster(TWO_KINDS)
    assert [creature.name for creature in game.table.creatures.values()] == ["Chief", "Guard 1", "Guard 2", "Guard 3"]


def test_an_option_for_several_kinds_needs_the_name_of_one():
    game = Game("bx")
    with pytest.raises(Refusal, match="several kinds of monster: `Chief` and `Guard`"):
        game.monster(TWO_KINDS, count=2)
    game.monster(TWO_KINDS, count=2, name="Guard")
    assert [creature.ac for creature in game.table.creatures.values()] == [6, 6]


def test_a_table_with_a_column_for_each_kind_gives_each():
    table = "Newt\n| | Lesser | Greater |\n|---|---|---|\n| Armor Class: | 13 | 15 |\n| Hit Dice: | 1 | 4 |"
    blocks = find_monsters(table, {})
    assert [(b.monster.name, b.monster.hit_dice.number) for b in blocks] == [("Lesser Newt", 1), ("Greater Newt", 4)]


def test_a_span_of_hit_dice_is_settled_by_an_option():
    game = Game("bx")
    with pytest.raises(Refusal, match="`hit_dice`"):
        game.monster("Wyrm: AC 2, HD 6-8, hp 30")
    game.monster("Wyrm: AC 2, HD 6-8, hp 30", hd=7)
    assert game["Wyrm"].hit_dice.number == 7


def test_a_book_monster_with_other_hit_dice_has_the_numbers_that_follow_from_them():
    block = find_monster("orc", {}, options={"hd": "4", "ac": "3"})
    assert (block.monster.hit_dice.number, block.ac, block.thac0, block.monster.xp) == (4, 3, None, None)


def test_a_file_may_hold_many_and_a_bad_one_is_named():
    blocks, left_out = monsters_in_file(f"# Lair\n\n{TWO_KINDS}\nBat: AC 10, HD 1")
    assert [block.monster.name for block in blocks] == ["Chief", "Guard"]
    assert [why.partition(" descending")[0] for why in left_out] == ["`Bat`: AC 10 could be"]
    with pytest.raises(Refusal, match="`Bat`: AC 10 could be"):
        monsters_in_file("Bat: AC 10, HD 1")


@pytest.mark.parametrize("target", ["the ogre", "the big one", "nearest", "the nearest ogre"])
def test_a_target_may_be_described(target):
    game = Game("bx")
    game.pc("Brand")
    game.start(distance=60)
    game.monster("goblin", count=2, hp=3)
    game.monster("ogre", hp=20, distance=20)
    game.attack("Brand", target)
    assert game["Brand"].action.targets == (game["Ogre"].id,)


def test_a_description_that_fits_several_is_asked_about():
    game = Game("bx")
    game.pc("Brand")
    game.start()
    game.monster("ogre", hp=20, count=2)
    with pytest.raises(Refusal, match="Which do you mean by `big one`: `Ogre 1` or `Ogre 2`"):
        game.do(commands.OrderAttack("the big one"), by="Brand")


@pytest.mark.parametrize(
    ("fields", "ability"),
    [
        ("Special: surprise on a roll of 1-3 on 1d6", "surprises 1-3"),
        ("Special: only surprised on a roll of 1 on 1d6", "alert"),
        ("Special: immune to surprise", "never surprised"),
        ("Special: takes 2x damage from electricity", "takes double damage (by lightning)"),
        ("Special: hit only by +1 magic weapons", "needs magic"),
        ("Special: +1 weapons to hit", "needs magic"),
        ("Special: silver or +1 weapons to hit", "needs silver"),
        ("Special: resistance to fire (50%)", "half damage (by fire)"),
        ("Special: double damage on charge", "double damage (charging)"),
        ("2d8 + 1d8 fire F10", "+1d8 fire damage"),
        ("Attacks: 2 claws + hug (see below) Damage: 1d6 claw, 2d8 hug", "hugs (2d8)"),
        ("Attacks: 1 bite (1d8), 1 heat aura (1d4)", "aura of heat (1d4)"),
        ("Attacks: bite (1d4)\n\nIt can only be harmed by magic, magic weapons or silver.", "needs silver"),
    ],
)
def test_an_ability_is_read_in_each_editions_words(fields, ability):
    assert [own.write() for own in find_monster(f"Gibber: HD 4, AC 5, {fields}", {}).monster.abilities] == [ability]


def test_a_chance_on_another_die_is_left_to_the_gm():
    monster = find_monster("Gibber: HD 4, AC 5, Special: surprise on 1-3 on 1d8", {}).monster
    assert (monster.abilities, monster.special) == ((), "surprise on 1-3 on 1d8")


@pytest.mark.parametrize(
    ("special", "gazes"), [("Petrifying gaze", True), ("Petrification", True), ("Mournful gaze", False)]
)
def test_a_power_that_is_only_named_is_the_bestiarys(special, gazes):
    assert ("gaze (petrified" in line(f"Basilisk: HD 6; AC 4[15]; Atk bite (2d6); Special: {special}")) == gazes


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Gibber: HD 6 HD + 1d6 HD, AC 5", "span of sizes"),
        ("Gibber: HD 9* (+8) to 11* (+9), AC 15", "span of sizes"),
        ("Gibber: HD 1 to 4 hit dice, AC 5", "span of sizes"),
        ("Gibber\nARMOUR CLASS 2 (shell) 0 (shell)\nHIT DICE 15 10\nMELEE ATTACKS bite bite", "side by side"),
    ],
)
def test_what_could_be_two_things_is_asked_about(typed, why):
    with pytest.raises(Refusal, match=why):
        find_monster(typed, {})


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Gnat, Giant (Midge)", "Giant Gnat"),
        ("Ant, Giant (Queen)", "Giant Ant (Queen)"),
        ("Ant, Giant, Worker", "Worker Giant Ant"),
        ("Newt, Giant Female", "Giant Female Newt"),
        ("2 Lost Children", "Lost Child"),
        ("2 Fish Wives", "Fish Wife"),
        ("Orla, Elf Female", "Orla"),
        ("6 Reavers in chain mail and\nshield", "Reaver"),
    ],
)
def test_the_name_is_found_in_the_title(title, name):
    assert find_monster(f"{title}: AC 5, HD 1, Att bite (1d4)", {}).monster.name == name


def test_a_move_that_has_no_whole_third_is_shown_as_it_was_given():
    assert "MV 80' (26')" in line("Gibber: HD 4; AC 5[14]; Move 8")


def test_a_save_beside_a_poison_is_the_victims():
    block = find_monster("Giant Centipede: HD 4; AC 5[14]; Atk bite (1d8); Special: Lethal poison, +4 save", {})
    assert (block.weapons[0].blows[0].rider, block.monster.abilities) == ("poison", ())


def test_a_shield_that_is_only_an_alternative_is_not_carried():
    assert not find_monster("Husk: HD 2; AC 8 [11], or 7 [12] with shield", {}).shield


def test_a_row_of_more_cells_than_any_table_has_is_not_taken_for_kinds():
    assert line(f"Mire Imp\n{'| x ' * 31}\nAC | 6 {'| 1 ' * 31}\nHD | 2").startswith("Mire Imp: AC 6")


@pytest.mark.parametrize(("stated", "character_class"), [("F3", "fighter"), ("Clr2/MU3", "magic-user")])
def test_a_file_may_give_a_class_and_level_as_hit_dice(stated, character_class):
    (block,), _ = monsters_in_file(f"Orla: AC 5, HD {stated}")
    assert (block.monster.character_class, block.monster.hit_dice.number) == (character_class, 3)
    assert not any("skipped" in note for note in block.notes)


@pytest.mark.parametrize(("title", "count"), [("Otter, Giant", None), ("Otter, Giant (2d4)", "2d4")])
def test_a_saved_monster_keeps_its_name(title, count):
    block = find_monster("otter, giant", {"Otter, Giant": f"{title}: AC 4 [15], HD 5, Att bite (2d6)"})
    assert (block.monster.name, block.count) == ("Otter, Giant", count)


def test_a_weapon_with_the_books_damage_still_has_it_when_saved():
    saved = line("Gibber: HD 4, AC 5, Attacks: 1 weapon or 1 kick Damage: By weapon, 1d4")
    assert attacks(saved) == "1 weapon None or 1 kick 1d4"


@pytest.mark.parametrize(
    "entry",
    [
        "Spectre\nAC 2\nHD 6\nAttacks 1 × touch (1d8)\n\nEnergy drain: Two levels.\n\nDamage reduction: Half.",
        "Puffer: HD 2; AC 7[12]; Atk bite (1d6); Special: poison\n\nIts poison is a gas.",
        "Lump: HD 2; AC 7[12]; Atk slam (1d6); Special: Acid, immune to blunt weapons",
        "Bloom: AC 11; HD 1; Frequency: Rare; Intelligence: None",
    ],
)
def test_a_monster_is_the_same_after_it_is_saved(entry):
    block = find_monster(entry, {})
    saved = find_monster("mine", {"mine": write_saved(block)})
    assert (saved.monster, saved.weapons, saved.ac) == (block.monster, block.weapons, block.ac)


def test_a_description_that_names_the_touch_arms_it_whatever_else_it_says():
    entry = "Gnawer: HD 2; AC 6[13]; Atk bite (1d4); Special: paralysis\n\nIts touch brings paralysis. It eats flesh."
    assert attacks(entry) == "1 bite 1d4 paralysis"
