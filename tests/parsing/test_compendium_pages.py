"""Whole pages as AD&D 2nd edition's compendiums have them. The monsters are made up."""

import pytest

from engine import Room, commands
from engine import events as e
from engine.combat.left_to_the_gm import passage_to_tell
from engine.parsing.monsters import find_monsters, write_saved
from engine.parsing.pastes import UNASKED, Wishes
from engine.parsing.statblock import write_attacks
from tests.game import Game

STICKY = "It likes the dark. Whatever it strikes stays glued to it."
BURST = "When it dies it bursts for 2d6 points of damage. Only then is its hoard seen."
LAIR = "Habitat/Society: It sleeps by day."


def page(about, special="Nil", name="Gibber"):
    rows = "Armor Class:\t6\nHit Dice:\t4\nTHAC0:\t17\nNo. of Attacks:\t1\nDamage/Attack:\t1d6"
    return f"{name}\n{rows}\nSpecial Attacks:\t{special}\nXP Value:\t120\n\n{about}"


def read(text):
    return find_monsters(text, {}, wishes=UNASKED)


def first_reminders(text):
    game = Game("bx")
    game.pc("Brand", weapons="sword", hp="40")
    game.monster(text, hp="30")
    game.start()
    game.next(1, 6, 2)
    return game.told(e.Reminder)


@pytest.mark.parametrize("heading", ["Combat: ", "Combat, General: ", "Combat\n\n"])
def test_its_combat_section_is_told_whole_when_it_first_fights(heading):
    [told] = first_reminders(page(f"It is grey.\n\n{heading}{STICKY}\n\n{BURST}\n\n{LAIR}"))
    assert told.passage == f"{STICKY}\n{BURST}"
    assert "bursts" not in told.text


def test_so_are_the_rules_outside_it():
    [told] = first_reminders(page(f"Its stench does 1d4 points of damage.\n\nCombat: {STICKY}", "Glue"))
    assert told.text.splitlines()[1:] == ["▫️ `Glue`", "▫️ `Its stench does 1d4 points of damage`"]
    assert told.passage == STICKY


def test_when_it_is_added_the_gm_is_told_that_there_is_more():
    game = Game("bx")
    game.monster(page(f"Combat: {STICKY}\n\n{BURST}"), hp="30")
    later, picked = game.told(e.Understood)[0].notes[-2:]
    assert "when it first fights" in later
    assert picked.endswith("`When it dies it bursts for 2d6 points of damage`")


@pytest.mark.parametrize(
    ("line", "is_told"),
    [
        ("HD 4, Att bite (1d6 + special)", True),
        ("HD 4*, Att bite (1d6)", True),
        ("HD 4*, Att bite (1d6 + paralysis)", False),
        ("HD 4, Att bite (1d6)", False),
    ],
)
def test_any_description_is_told_whole_if_its_line_points_to_it(line, is_told):
    told = first_reminders(f"Gibber: AC 6, {line}\nIt likes the dark.")
    assert [each.passage for each in told] == ["It likes the dark."] * is_told


def test_it_is_never_told_a_namesakes_description():
    game = Game("bx")
    game.pc("Brand", weapons="sword", hp="40")
    game.monster(page(f"Combat: {BURST}"), hp="30")
    game.monster(page(f"Combat: {STICKY}"), hidden=True, hp="30")
    game.start()
    game.next(1, 6, 2)
    [told] = game.told(e.Reminder)
    assert (told.passage, "bursts for 2d6" in told.text) == ("", True)


def test_a_monster_in_a_room_is_told_its_section_too():
    own = {"Gibber": write_saved(read(page(f"Combat: {STICKY}"))[0])}
    game = Game("bx")
    game.pc("Brand", weapons="sword", hp="40")
    game.do(commands.StartRoom("Crypt", room=Room("Crypt", ("gibber hp 9",)), own=own))
    [gibber] = (each.monster for each in game.table.creatures.values() if each.monster)
    assert passage_to_tell(gibber, game.table.descriptions["Gibber"]) == STICKY


@pytest.mark.parametrize(
    ("about", "played"),
    [
        ("Its victim loses two levels.", ["drains 2"]),
        ("A hit drains three life energy levels.", ["drains 3"]),
        ("Anyone who loses four levels to it rises again. Its master drains two levels.", ["drains 1"]),
        ("Its touch drains a level without any saving throw.", ["drains 1"]),
        ("A hit drains one level, and its victim must also save or flee. It loses its strength by day.", ["drains 1"]),
        ("A hit drains one level, but its king drains two levels.", ["drains 1"]),
    ],
)
def test_an_energy_drain_takes_the_levels_that_its_description_gives(about, played):
    [block] = read(page(about, "Energy drain"))
    assert [ability.write() for ability in block.monster.abilities] == played


@pytest.mark.parametrize(
    ("special", "about"),
    [
        ("Energy drain", "Its victim must save or lose a level"),
        ("Energy drain", "Its victim loses 1d3 levels"),
        ("Energy drain", "It can drain energy with a kiss"),
        ("Energy drain", "A hit drains one level if a save is failed"),
        ("Energy drain", "Her kiss drains one level"),
        ("Energy drain", "The touch drains 1 point of Wisdom"),
        ("Energy drain", "A victim loses a point of Constitution"),
        ("Energy drain", "If both arms hit, its victim loses a level"),
        ("Strength drain", "Whoever its web catches must save or lose half his Strength"),
    ],
)
def test_a_drain_that_not_every_hit_causes_is_left_to_the_gm(special, about):
    [block] = read(page(f"{about}.", special))
    assert (block.monster.abilities, block.monster.special, block.doubts) == ((), special.lower(), ())
    assert about in block.notes[-1]


@pytest.mark.parametrize(("outcome", "rider"), [("become entangled", None), ("fall limp", "paralysis")])
def test_a_save_against_paralysis_may_be_for_something_else(outcome, rider):
    about = f"{'It is found in most marshes. ' * 8}If it hits, its victim must save vs. paralysis or {outcome}."
    [block] = read(page(about, "Paralysis"))
    assert block.blows[0].rider == rider


@pytest.mark.parametrize(
    ("about", "is_undead"),
    [
        ("Gibbers are gaunt, undead creatures that chill their victims.", True),
        ("The cursed grey gibbers are undead creatures.", True),
        ("The gibber, or pale man, is an undead creature.", True),
        ("The tomb's other guards are undead.", False),
        ("Its foes are undead creatures that may come at night.", False),
        ("It is neither undead nor alive.", False),
    ],
)
def test_it_is_undead_only_if_it_says_so(about, is_undead):
    assert ("undead" in read(page(about))[0].monster.tags) == is_undead


def test_a_morale_for_some_sizes_is_no_size():
    text = page("").replace("Hit Dice:\t4", "Hit Dice:\t4, 6, or 8")
    morale = "Morale:\t4 and 6 Hit Dice: Fearless (20)\n8 Hit Dice: Unsteady (5)\nXP"
    assert read(text.replace("XP", morale))[0].monster.morale == 12


def part(heads, damages):
    cells = "\t".join
    count = len(heads)
    rows = {"Armor Class": ["6"] * count, "Movement": ["9"] * count, "Hit Dice": ["3"] * count}
    rows |= {"No. of Attacks": ["1"] * count, "Damage/Attack": damages, "XP Value": ["65"] * count}
    return "\n".join([cells(["", *heads]), *(cells([f"{label}:", *values]) for label, values in rows.items())])


def test_a_table_in_two_parts_has_one_description_and_each_part_its_own_width():
    first = part(["Red", "Green", "Blue"], ["1d4\nor by weapon", "1d6", "1d8"])
    second = part(["Gold", "Gray"], ["1d10", "1d12"])
    about = "The red gibber spits for 3d6 points of damage.\n\nThe gray gibber is dull."
    kinds = read(f"Gibber\n{first}\n\n{second}\n\n{about}")
    assert list(map(write_attacks, kinds)) == [
        "attack (1d4) or weapon",
        *(f"attack (1d{sides})" for sides in (6, 8, 10, 12)),
    ]
    assert [bool(kind.monster.unplayed) for kind in kinds] == [True, False, False, False, False]


def test_heads_that_are_only_sorts_keep_the_kind():
    kinds = read(f"Newt, Giant\n{part(['Sea, Giant', 'Spitting, Giant'], ['1d4', '1d6'])}")
    assert [kind.monster.name for kind in kinds] == ["Giant Sea Newt", "Giant Spitting Newt"]


def test_a_cell_of_two_lines_does_not_end_a_table_with_a_row_for_each_kind():
    rows = ["\tAC\tHD\tDmg/AT\tXP Value", "Rook\t7\t1\t1-4\t15", "Crane\t3\t4\t1-6\t650 (normal)", "1,400 (caster)"]
    kinds = read("\n".join(["Bird", *rows, "Kite\t5\t2\t1-8\t65"]))
    assert [(kind.monster.name, kind.monster.xp) for kind in kinds] == [("Rook", 15), ("Crane", 650), ("Kite", 65)]


@pytest.mark.parametrize(
    ("about", "played"),
    [
        ("It is immune to magical or mundane fire.", ["immune fire"]),
        ("It is immune to cold- or fire-based attacks.", ["immune (cold, fire)"]),
        ("It is immune to both fire-based and cold-based attacks.", ["immune (fire, cold)"]),
        ("It can be hit only by magical weapons with a +2 or greater bonus.", ["needs +2"]),
        ("It is harmed only by magical weapons (+2 or better).", ["needs +2"]),
        ("It is harmed only by magic weapons and gets +2 to hit in the dark.", ["needs magic"]),
        ("It makes its host immune to poison.", []),
        ("It is immune to damage from any weapon that is of less than +2 enchantment.", ["needs +2"]),
        ("A gibber can be struck only by weapons of +3 or greater enchantment.", ["needs +3"]),
        ("A gibber can be struck only by weapons of +3 or greater enchantment, or by iron.", []),
    ],
)
def test_what_cannot_harm_it(about, played):
    assert [ability.write() for ability in read(page(f"Combat: {about}"))[0].monster.abilities] == played


def test_where_silver_will_do_a_lesser_plus_will_not():
    [needs] = read(page("", "Silver or +3 weapon to hit"))[0].monster.abilities
    weapons = (["silver"], ["magic", "+1"], ["magic", "+1", "+2", "+3"], [])
    assert needs.write() == "needs +3 or silver"
    assert [needs.ignores(frozenset(["weapon", *types])) for types in weapons] == [False, True, False, True]


def test_a_scanner_may_mix_up_1_and_l():
    [block] = read(page("").replace("4\nTHAC0", "4+l\nMovement:\t9, F124 (C)\nTHAC0"))
    assert (block.monster.tags, block.monster.hit_dice.plus) == (("flying",), 1)


@pytest.mark.parametrize(("about", "played"), [("", "surprises 1-3"), ("Surprise is on 1d6.", "surprises 1-5")])
def test_its_surprise_is_on_a_d10(about, played):
    text = page(about, "Surprises on 1-5").replace("THAC0", "Activity Cycle:\tAny\nTHAC0")
    assert [ability.write() for ability in read(text)[0].monster.abilities] == [played]


@pytest.mark.parametrize(
    ("title", "heads", "names"),
    [
        ("Skeleton", ["Skeleton", "Animal"], ["Skeleton", "Animal Skeleton"]),
        ("Skeleton, Crawling", ["Giant Ant", "Stag Beetle"], ["Giant Ant Skeleton", "Stag Beetle Skeleton"]),
        ("Cat, Great", ["Mountain Lion", "Snow Tiger"], ["Mountain Lion", "Snow Tiger"]),
        ("Fish, Cave", ["Blind Gulper", "Pale Darter"], ["Blind Gulper", "Pale Darter"]),
        ("Hornet, Giant", ["Hornet", "Gnat"], ["Giant Hornet", "Giant Gnat"]),
        ("Newt", ["Mire (Normal)", "Mire (Giant)"], ["Mire Newt", "Giant Mire Newt"]),
        ("Golem VI (Others)", ["Tin", "Lead"], ["Tin Golem", "Lead Golem"]),
        ("Dinosaur, Marsh", ["Mirodon", "Fenosaur"], ["Mirodon", "Fenosaur"]),
        ("Hound, Ivo's", ["Tin", "'Lia"], ["Tin Ivo's Hound", "'Lia Ivo's Hound"]),
    ],
)
def test_a_kind_keeps_what_its_title_says_that_it_is(title, heads, names):
    assert [kind.monster.name for kind in read(f"{title}\n{part(heads, ['1d4', '1d6'])}")] == names


@pytest.mark.parametrize(
    ("name", "is_undead"),
    [("Lich, Master", True), ("Hunter Ghoul", True), ("Zombie Master", False), ("Vampire Cactus", False)],
)
def test_a_names_last_word_says_whether_it_is_undead(name, is_undead):
    assert ("undead" in read(page("", name=name))[0].monster.tags) == is_undead


def test_a_vampire_drains_what_its_own_entry_says():
    [block] = read(page("Its touch drains one energy level.", "Energy drain", "Vampire, Sea"))
    assert "drains 1" in [ability.write() for ability in block.monster.abilities]


def test_rows_under_a_groups_name_are_of_that_group_and_each_has_the_text_under_its_heading():
    rows = [
        "\tAC\tHD\tDmg/AT",
        "Gnat\t7\t1\t1-4",
        "Termite",
        "Queen\t3\t4\t1-6",
        "Worker\t5\t2\t1-2",
        "Tick\t5\t2\t1-8",
    ]
    about = "Gnat\nAll termites fear it. Its bite does 2d6 extra damage to a tick.\n\nTick\nIt is immune to cold."
    kinds = read("\n".join(["Insect", *rows, "", about]))
    assert [kind.monster.name for kind in kinds] == ["Gnat", "Termite (Queen)", "Termite (Worker)", "Tick"]
    assert [(len(kind.monster.unplayed), len(kind.monster.abilities)) for kind in kinds[::3]] == [(1, 0), (0, 1)]


def test_its_xp_is_that_of_the_usual_sort():
    assert read(page("").replace("120", "Normal: 120\nLeader: 270"))[0].monster.xp == 120


def test_spells_after_an_immunity_are_those_that_it_casts():
    text = page("", "Spells").replace("XP", "Special Defenses:\tChange self, immune to charms, spells\nXP")
    assert [ability.write() for ability in read(text)[0].monster.abilities] == ["immune charm"]


def test_paralysis_in_one_limb_is_not_put_on_blows_that_have_no_names():
    text = page("Its two tentacles each do 1 point per hit, and paralyze.", "Paralyzation")
    [block] = read(text.replace("Attacks:\t1", "Attacks:\t3").replace("1d6", "1d6/1/1"))
    assert (write_attacks(block), block.monster.special) == ("attack (1d6), 2 × attack (1)", "Paralyzation")


@pytest.mark.parametrize(
    ("cells", "names"),
    [
        (["Common: 7\nElite: 5", "Common: 1\nElite: 3"], ["Common Gibber", "Elite Gibber"]),
        (["7 (Elite: 5)", "1 (Elite: 3)"], ["Gibber", "Elite Gibber"]),
    ],
)
def test_one_column_may_have_the_figures_of_two_sorts(cells, names):
    kinds = read(page("It is grey.").replace("\t6\n", f"\t{cells[0]}\n").replace("\t4\n", f"\t{cells[1]}\n"))
    figures = [(kind.monster.name, kind.ac, kind.monster.hit_dice.number, kind.monster.xp) for kind in kinds]
    assert figures == [(names[0], 7, 1, 120), (names[1], 5, 3, 120)]


@pytest.mark.parametrize(("heads", "figures"), [("5", ("5 × attack (1d6)", 15)), ("8", ("8 × attack (1d10)", 12))])
def test_a_hydra_has_what_its_chart_gives_for_its_heads(heads, figures):
    rows = "Armor Class:\t5\nHit Dice:\t5-8\nTHAC0:\tSee below\nNo. of Attacks:\t5-8\nDamage/Attack:\tSee below"
    chart = "Heads\tTHAC0\tDamage\tHeads\tTHAC0\tDamage\n5\t15\t1-6\t7\t13\t1-8\n6\t13\t1-6\t8\t12\t1-10"
    text = f"Mire Hydra\n{rows}\nXP Value:\t900\n\n{chart}\n\nCombat: They always have 7 points on each Hit Die."
    [block] = find_monsters(text, {}, wishes=Wishes(answers=(heads,)))
    assert (write_attacks(block), block.thac0, block.hp, block.doubts) == (*figures, (7 * int(heads),), ())


def test_hit_points_beside_another_figure_are_asked_about():
    assert "30 hit points" in read(page("").replace("17", "17 (30 hit points)"))[0].doubts[0].why


@pytest.mark.parametrize(("move", "feet"), [("Nil (but see below)", 0), ("Sw15", 50)])
def test_its_move(move, feet):
    assert read(page("").replace("THAC0", f"Activity Cycle:\tAny\nMovement:\t{move}\nTHAC0"))[0].move == feet


@pytest.mark.parametrize(
    ("row", "slipped", "about"), [("Class:\t6", "Class:\t20", "ac"), ("Attack:\t1d6", "Attack:\tNil", "damage")]
)
def test_a_value_that_has_slipped_from_its_row_is_asked_about(row, slipped, about):
    text = page("It pecks for 1d4 points of damage.").replace("THAC0", "Activity Cycle:\tAny\nTHAC0")
    assert [doubt.about for doubt in read(text.replace(row, slipped))[0].doubts] == [about]


def test_a_stat_line_in_its_description_does_not_cut_that_short():
    [told] = first_reminders(page(f"Combat: It wakes a stone (AC 1, HD 11, Dmg 2d6) to help it.\n\n{STICKY}"))
    assert "HD 11" in told.passage
    assert STICKY in told.passage


def test_a_stated_number_of_levels_stands():
    [block] = read("Gibber: AC 5, HD 3, Att touch (1d4), SP drains 2\n\nThe touch of its spawn drains one level.")
    assert [ability.write() for ability in block.monster.abilities] == ["drains 2"]


def test_a_plus_to_its_saves_is_none_that_a_weapon_needs():
    [block] = read("Gibber: AC 5, HD 3, SP hit only by silver or magic weapons (+2 to saves)")
    assert [ability.write() for ability in block.monster.abilities] == ["needs silver"]


def test_a_note_beside_its_hit_dice_is_no_other_sort():
    [block] = read(page("").replace("\t4\n", "\t3 (Hp: 15)\n"))
    assert block.hp == (15,)


@pytest.mark.parametrize(
    ("between", "names"),
    [
        (["UNDEAD", "Queen\t7\t1\t10"], ["Orc", "Queen"]),
        (["Throne Room", "Queen\t7\t1\t10"], ["Orc", "Queen"]),
        (["Treasure", "Gold\t200"], ["Orc"]),
    ],
)
def test_a_heading_among_a_tables_rows_is_no_part_of_them(between, names):
    kinds = read("\n".join(["Name\tAC\tHD\tXP", "Imp\t6\t1\t10", "Orc\t6\t1\t10", *between]))[1:]
    assert [kind.monster.name for kind in kinds] == names
    assert "undead" not in kinds[0].monster.tags


def test_a_long_sum_of_attacks_is_in_doubt():
    """Its terms can be split in very many ways, which a pattern must not try."""
    [block] = read(f"Gibber: AC 5, HD 3, Att {'1d6+1+' * 40}1/1, Dmg 1d6")
    assert block.doubts
