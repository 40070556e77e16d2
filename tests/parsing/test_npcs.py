"""An NPC as blogs and modules set one out, with its scores, its spells and its gear. They are all made up."""

import pytest

from engine import Refusal, find_monster, write_stat_line
from engine.effects.encounter import Casts
from engine.parsing.monsters import find_monsters
from engine.parsing.statblock import write_attacks

SCORES = "Str 9, Int 17, Wis 10, Dex 16, Con 13, Cha 12"


def read(text):
    return find_monster(text, {})


def who(text):
    block = read(text)
    return block.monster.name, block.monster.character_class, block.monster.hit_dice.number


def spells_of(text):
    return next((own.memorised for own in read(text).monster.abilities if isinstance(own, Casts)), ())


@pytest.mark.parametrize(
    "scores",
    [
        SCORES,
        "S 9, I 17, W 10, D 16, C 13, Ch 12",
        "S:9 I:17 W:10 C:13 D:16 X:12",
        "S18(54) D16 C13 I17 W10 Ch12",
        "S: 9\nI: 17\nW: 10\nD: 16\nC: 13\nC: 12",
        "Strength   9    Dexterity  16\nIntelligence  17    Constitution  13\nWisdom  10    Charisma  12",
        "STR 9 INT 17 (+2) WIS 10 DEX 16 (-2 AC) CON 13 CHR 12",
        "Str-9 Int-17 Wis-10 Con-13 Dex-16 Chr-12",
    ],
)
@pytest.mark.parametrize("between", ["; ", "\n", "\n\n"])
def test_its_scores_are_no_name_no_damage_and_no_class(scores, between):
    block = read(f"Orla Venn, Lawful Thief 3\n{scores}{between}AC 6, HP 11, Att dagger (1d4)")
    assert write_stat_line(block) == "Orla Venn: AC 6 [13], HD 3 (11 hp), Att dagger (1d4), SP class thief, person"
    assert (block.dex, block.doubts) == (16, ())


@pytest.mark.parametrize(
    "head",
    [
        "Orla Venn\nLevel 3 Lawful Cleric\n\n",
        "Orla Venn / Human Druid 3 N\n",
        "Orla Venn, Priest of Morrow, Pr3: ",
        "Orla Venn, Cleric of Morrow. C3, ",
        "Orla Venn\n\nKeeper of the lower shrine. 3rd level cleric of Morrow.\n\n",
        "Orla Venn is a 3rd level priestess, who keeps the lower shrine. ",
    ],
)
def test_its_name_its_class_and_its_level(head):
    assert who(f"{head}AC 6, HP 11, Att mace (1d6)") == ("Orla Venn", "cleric", 3)


def test_a_name_before_an_alignment_and_a_people():
    line = "Orla Venn, Neutral Evil female half orc cleric (AC 8; C3; hp 10; #AT 1; D mace)"
    assert who(line) == ("Orla Venn", "cleric", 3)


def test_a_level_before_a_title():
    assert who("Level 4 Acolyte of Morrow AC: 4, HD: 4, HP: 21") == ("Acolyte of Morrow", "cleric", 4)


def test_one_that_is_named_only_in_its_description_is_asked_about():
    for text in (
        "The Reeve is a kind man, and fair.\n\nStatistics: AC 4, F3, hp 20, sword.",
        f"Here is Orla, from my old notes.\nHuman Fighter 3\n{SCORES}\nAC: 4\nHP: 20",
    ):
        assert read(text).doubts


@pytest.mark.parametrize(
    "listed",
    [
        "First Level Magic User Spells:\nSleep, Shield\n\nSecond Level Magic User Spells:\nWeb",
        "Spells usually memorized: sleep, shield, web.",
        "She can cast the following spells: Sleep, Shield, Web.",
        "Spells carried: 1st level: sleep, shield,\n2nd Level: web",
        "Spells\nFirst level: Sleep, Shield\nSecond level: Web",
        "Spell book: sleep, shield, web, light, knock.\n\nSpells memorized: sleep, shield, web.",
        "Spells memorized: sleep, shield, web.\n\nScroll of spells: fireball, fly.",
        "Spells: (2/1) Sleep, Shield, Web",
        "Spells: 2/1. Currently memorized: sleep, shield, web",
    ],
)
def test_its_spells_under_any_heading(listed):
    assert spells_of(f"Orla Venn (AC 9; MU3; hp 7; #AT 1; D dagger)\n\n{listed}") == ("sleep", "shield", "web")


def test_a_spell_that_it_has_twice():
    assert spells_of("Orla: AC 9, MU3, hp 7. Spells: Sleep *2, web ( x 2)") == ("sleep", "sleep", "web", "web")


def test_a_save_against_spells_is_no_spell():
    text = "Orla\n1st level Witch\n\nBreath Weapon: 16\nSpells: 15\n\nAC: 7\nHP: 4\n\nSpells\nFirst level: Sleep"
    assert spells_of(text) == ("sleep",)


@pytest.mark.parametrize(
    ("gear", "attacks"),
    [
        ("Sword, 2 Daggers, Shortbow, Platemail, Shield, 20 arrows, Potion of Flying", "sword or dagger or shortbow"),
        ("Old Knocker* (club +2), Sling, 30 stones, Shield, Potion of Flying", "club +2 or sling"),
        ("\nWeapons: Mace; sling.\nArmor: Chainmail; shield.\nMagic Items: potion of flying.", "mace or sling"),
    ],
)
def test_its_gear_with_or_without_a_heading(gear, attacks):
    block = read(f"Orla Venn, Fighter 3\n{SCORES}; AC 3, HP 18\n{gear}\nPersonality: Rude")
    assert write_attacks(block) == attacks
    assert write_stat_line(block).endswith("SP shield, class fighter, person, carries (potion of flying)")


def test_a_list_that_is_no_npcs_gear():
    block = read("Ogre: AC 5, HD 4+1, hp 20, Att fist (1d10)\nSword, shield, 30 gp")
    assert (write_attacks(block), block.shield) == ("fist (1d10)", False)


def test_a_line_whose_closing_brackets_are_lost():
    line = "Orla: AC 5 (leather, Dex bonus MV 12; F4; hp 20; THAC0 17; Dmg 1d6+3 (mace +2 AL LE; XP 175."
    assert write_stat_line(read(line)).startswith("Orla: AC 5 [14], HD 4 (20 hp), Att mace +2 (1d6+3), THAC0 17")


SHEET = """Name: Orla Venn
Race: Human
Class (if any): Thief
Level: 3
Current XP: 2,600

ST 9   DX 16   IQ 17, though she can't read

WS 10   CN 13   CH 12, 4 Retainers, Retainer Morale 7

Saves
Breath Weapon: 16
Spells: 15

Armour and Armour Class: leather -- AC 6
Max HP: 11
THAC0 18  Combat movement: 30'

Short Sword- +1 to hit, 1d6+1
Turn Undead 1 HD 7+

Equipment
short sword, short bow w/20 arrows, 5 torches, potion of flying

Surprise Attack: +4 to hit from behind, for twice the damage.
"""


def test_a_sheet_gives_only_what_a_fight_needs_and_is_shown_first():
    block = read(SHEET)
    assert write_stat_line(block) == (
        "Orla Venn: AC 6 [13], HD 3 (11 hp), Att short sword (1d6+1) or short bow, THAC0 18 [+1], MV 90' (30'), "
        "SP class thief, person, carries (potion of flying), Surprise Attack"
    )
    assert [doubt.about for doubt in block.doubts] == ["layout"]
    assert "Current XP: 2,600" in block.prose


def test_a_sheet_may_have_its_class_beside_its_name_and_its_hit_points_before_their_label():
    block = read(f"Orla Venn      Neutral Human Druid 2\n{SCORES}\n9 Hit Points\nAC 13\nSpear d8")
    assert write_stat_line(block) == "Orla Venn: AC 6 [13], HD 2 (9 hp), Att spear (1d8), SP class cleric, person"


def test_two_sheets_are_two_npcs():
    each = (f"{name}, Thief 3\n{SCORES}\nAC 6\nHP 11" for name in ("Orla", "Brand"))
    assert [block.monster.name for block in find_monsters("\n\n".join(each), {})] == ["Orla", "Brand"]


def test_a_whole_block_is_no_sheet_though_it_has_scores():
    block = read(f"# The Keep\n\nOrla, Thief 3\n{SCORES}\nAC 4\nHP 3d4+3\nMorale: 9\nXP: 35\nSpecial: regenerates 1")
    assert write_stat_line(block).startswith("Orla: AC 4 [15], HD 3 (3d4+3 hp), Att attack (1d6), ML 9, XP 35, SP")
    assert "layout" not in [doubt.about for doubt in block.doubts]


def test_a_monsters_class_row_and_its_save_make_it_no_fighter():
    assert who("Gibber\nClass: Construct\nAC: 2\nHD: 12\nSave: F12\nAttacks: fist (4d10)") == ("Gibber", None, 12)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"Orla, Thief 3\n{SCORES}\nAC 4\nHP 18\n\n4 guards (AC 6; HD 1; #AT 1; D 1-6)", ["Orla", "Guard"]),
        (f"Orla (F3; AC 4; hp 18)\n{SCORES}\nShe has a dog.\nDog\nAC 7\nHD 2", ["Orla", "Dog"]),
        ("Orc: AC 6, HD 1, hp 4\n\nBlack Axe, Orc Chief, Fighter 4\nAC 5, hp 19", ["Orc", "Black Axe"]),
        ('4 orcs (AC 6 (leather) MV 9"; HD 1; D 1-8) stand here. 2 wolves (AC 7; HD 2; D 1-6) sleep.', ["Orc", "Wolf"]),
    ],
)
def test_those_beside_an_npc_are_kept(text, names):
    assert [block.monster.name for block in find_monsters(text, {})] == names


@pytest.mark.parametrize(
    "text",
    [
        f"Orla, C3, {SCORES} (AC 5; hp 20; #AT 1; D 1-8)",
        "Orla (C3; S17 I9 W8 D16 C12 Ch9; AC 5; hp 20; #AT 1; D 1-6)",
        "Orla (C3; AC 4 (chain), hp 14; #AT 1; D 1-8)",
        "Orla: AC 5, C3, hp 20\n\nMace (+1) --- 1d8+1, and gems (0d6).",
        "Orla: AC 5, C3, hp 20, Att mace (1d8), S 17, İ 9, W 8, D 16, C 12, Ch 9",
    ],
)
def test_its_class_and_its_numbers_are_kept_apart_from_what_is_beside_them(text):
    assert who(text) == ("Orla", "cleric", 3)


@pytest.mark.parametrize(
    "listed",
    [
        "Spells known: sleep, light, web.\nSpells memorized: sleep.",
        "Spells: sleep.\n\nSpell Book:\n\n1st level: light, sleep\n\n2nd level: web, knock",
        "Spells: sleep.\nSpells already cast: shield, web.",
        "Spells: sleep.\nShe is unaffected by these spells: charm person, hold person.",
        "Spells: sleep.\n\nHer apprentice has these spells: light.\n\nSpells for sale: web.",
        "Spells known: sleep.",
    ],
)
def test_only_the_spells_that_it_has_ready(listed):
    assert spells_of(f"Orla (AC 9; MU3; hp 7; #AT 1; D dagger)\n\n{listed}") == ("sleep",)


def test_what_is_in_a_chest_is_not_its_gear():
    assert not read("Orla: AC 9, F3, hp 7\nOn the racks:\nSpear, sword, shield").shield
    assert not read("Orla (AC 9; F3; hp 7)\n\nIn the chest is her hoard. Magic Items: shield +2.").shield


def test_the_level_of_its_guards_is_not_its_own():
    with pytest.raises(Refusal, match="no hit dice"):
        read("Goblin King\nHe rules here. 3rd level fighters guard him.\nAC 4, hp 20, Att sword (1d8)")


@pytest.mark.parametrize(
    ("rest", "is_told"),
    [("Str 17, Att sword", True), ("Str 10, Att sword", False), ("Str 17, Att sword (1d8+2)", False)],
)
def test_the_gm_is_told_of_a_strength_that_is_not_in_its_damage(rest, is_told):
    notes = read(f"Orla: AC 4, F3, hp 18, {rest}").notes
    assert any("STR" in note for note in notes) == is_told


@pytest.mark.parametrize(("calling", "is_told"), [("Elf 3", False), ("E3", True), ("Bard 3", True)])
def test_the_gm_is_told_its_class_only_where_that_was_put_another_way(calling, is_told):
    assert any("taken as" in note for note in read(f"Orla, {calling}: AC 4, hp 18").notes) == is_told


def test_spells_that_the_book_lacks_are_kept_and_skills_are_not():
    listed = "First level: sleep, herbalism 12\n\nSecond level: Moss Step, Owl Eye"
    assert spells_of(f"Orla (AC 9; MU3; hp 7)\n\n{listed}") == ("sleep", "moss step", "owl eye")


def test_a_weapon_that_it_has_left_at_home_is_no_attack():
    assert (
        write_attacks(read("Orla: AC 4, F3, hp 18\n\nShe has a sword (1d8+2).\n\nStored at the inn: mace (1d6)"))
        == "sword (1d8+2)"
    )


@pytest.mark.parametrize(
    "saves",
    [
        "Saving Throws: Death 11, Wands 12, Paralysis 10, Breath 14, Spells 13",
        "Saves: Poison 11; Petrification 10; Rod, Staff or Wand 12; Breath Weapon 14; Spell 13",
        "Saving Throws\nDeath Ray or Poison: 11\nMagic Wands: 12\nParalysis: 10\nDragon Breath: 14\nSpells: 13",
        "- Paralyzation, Poison, Death Magic: 11\n- Rod, Staff, Wand: 12\n- Polymorph: 10\n- Breath: 14\n- Spell: 13",
        "Save As: T3\nDeath Ray: 11\nWands: 12\nStone: 10\nBreath: 14\nSpells: 13",
        "Saves: Doom 11, Ray 12, Hold 10, Blast 14, Rods, Staves or Spells 13",
    ],
)
def test_its_saves_may_be_listed_by_name(saves):
    block = read(f"Orla\nClass: Thief\nLevel: 3\n{SCORES}\nAC: 6\nHP: 12\n{saves}\nWeapons: short sword")
    assert (block.saves, write_attacks(block)) == ((11, 12, 10, 14, 13), "short sword")


def test_its_scores_may_follow_its_saves():
    block = read("Orla, F3: AC 5, hp 12, SV D12 W13 P14 B15 S16 STR 17 INT 9 WIS 9 DEX 14 CON 9 CHA 9")
    assert (block.saves, block.dex) == ((12, 13, 14, 15, 16), 14)


def test_a_sheet_may_be_in_markdown_tables():
    scores = "".join(f"| {name} | **11** |\n" for name in ("STR", "INT", "WIS", "DEX", "CON", "CHA"))
    numbers = "| AC | HP | Saves (D/W/P/B/S) |\n|--|--|--|\n| 6 [13] | 7 | 12/13/14/15/16 |"
    block = read(f"### Orla -- Level 2 Fighter\n\n| Stat | Score |\n|--|--|\n{scores}\n{numbers}\n\nSpear (1d6+1)")
    assert write_stat_line(block).startswith("Orla: AC 6 [13], HD 2 (7 hp), Att spear (1d6+1), SV D12 W13 P14 B15 S16")


def test_its_weapons_may_be_a_row_of_its_table():
    block = read(
        "**Orla (Fighter 1)**\n\n| HP | 6 |\n| AC | 4 |\n| Weapons | Spear (1d6), dagger (1d4) |\n| Morale | 9 |"
    )
    assert write_attacks(block) == "spear (1d6) or dagger (1d4)"


@pytest.mark.parametrize(
    "text",
    [
        "hey try this one\nBog Hound\nAC 7, HD 2, Att claw (1d8)",
        "(Bog Hound AC 7, HD 2, Att claw (1d8))",
        "Bog Hound: 7 AC, 2 HD, claw 1d8",
    ],
)
def test_a_name_is_found_with_no_question(text):
    block = read(text)
    assert (write_stat_line(block), block.doubts) == ("Bog Hound: AC 7 [12], HD 2, Att claw (1d8)", ())


def test_a_name_that_lists_weapons_is_not_the_gear_of_the_one_above():
    first, second = find_monsters("Orla: AC 6, HD 1, hp 5\nSpear, Axe, and Sword Clans\nAC 7, HD 1, hp 4", {})
    assert write_attacks(first) == "attack (1d6)"
    assert second.monster.name.startswith("Spear")
