"""A description's abilities go only to the monster, and the blow, that it gives them to."""

import pytest

from engine import find_monster, write_stat_line
from engine.parsing.monsters import find_monsters
from engine.parsing.statblock import write_attacks

LORE = "It haunts the drowned cellars of old towns, and is seldom seen by day. " * 3
TABLE = "Wolf\n | {} | {}\nAC: | 6 | 5\nHD: | 4 | 6\nAttacks: | 1 | 1\nDamage: | 2d4 | 2d4\nMove: | 18 | 18\n\n{}"


def entry(name, attacks, special, description):
    return f"{name}\nAC: 5\nHD: 4\nAttacks: {attacks}\nSpecial: {special}\nMove: 12\n\n{LORE}{description}"


@pytest.mark.parametrize(
    ("heads", "description", "has_it"),
    [
        (("Worg", "Winter"), "Worgs are cunning. Winter wolves are white. They are immune to cold.", [False, True]),
        (("Worg", "Winter"), "Winter wolves are white. Worgs are grey. They are immune to cold.", [True, False]),
        (("Worg", "Winter"), "All are immune to cold. Worgs are cunning.", [True, True]),
        (("Normal", "Winter"), "Winter wolves are immune to cold.", [False, True]),
        (("Normal", "Winter"), "Winter wolves are white. Wolves and winter wolves are immune to cold.", [True, True]),
    ],
)
def test_kinds_that_share_a_description_take_only_their_own_part(heads, description, has_it):
    blocks = find_monsters(TABLE.format(*heads, description), {})
    assert ["immune cold" in write_stat_line(block) for block in blocks] == has_it
    assert all(description in block.prose for block in blocks)


@pytest.mark.parametrize(
    ("attacks", "special", "description", "expected"),
    [
        ("strike (1d6)", "paralysis", "", "strike (1d6)"),
        ("bite (1d6) or claw (1d6)", "poison", "", "bite (1d6) or claw (1d6)"),
        ("bite (1d6)", "poison", "", "bite (1d6 + poison)"),
        ("bite (1d6)", "paralysis", "It is a kind of ghoul.", "bite (1d6 + paralysis)"),
        ("bite (1d6)", "paralysis", "Once inside, one who was bitten is paralysed.", "bite (1d6)"),
        ("slam (1d6)", "paralysis", "Whoever its tongue touches is paralysed.", "slam (1d6)"),
        ("bite (1d6)", "paralysis", "Its bite paralyses. A victim is drained in 5 turns.", "bite (1d6 + paralysis)"),
        ("bite (1d6 + poison)", "none", "Its poison is deadly. It saves at +1 against cold.", "bite (1d6 + poison)"),
    ],
)
def test_a_rider_is_only_as_the_description_bears_out(attacks, special, description, expected):
    block = find_monster(entry("Gibber", attacks, special, description), {})
    assert write_attacks(block) == expected
    assert "+" in expected or special in block.monster.special


def test_another_games_monster_is_not_given_the_books_immunity():
    other = entry("Black Pudding", "pseudopod (3d8)", "none", "Fire harms it, and so do spells.")
    assert "harmed only by" not in write_stat_line(find_monster(other, {}))
    assert "harmed only by fire" in write_stat_line(find_monster(f"{other} It is harmed only by fire.", {}))


def test_a_breath_goes_as_far_as_its_description_says():
    other = entry("White Dragon", "bite (2d8)", "breath weapon", "It breathes a cone of frost 50 ft long.")
    assert "cone 50'" in write_stat_line(find_monster(other, {}))


@pytest.mark.parametrize(
    ("text", "name", "tag"),
    [
        ("Muirasso, a wight: AC 5, HD 3", "Muirasso", "undead"),
        ("Temrin, goblin artist: AC 6, HD 1-1", "Temrin", "goblin"),
        ("Squid, giant: AC 7, HD 6", "Giant Squid", "animal"),
        ("ELEMENTAL PRINCE, WATER: AC -3, HD 20, SP enchanted", "Water Elemental Prince", "enchanted"),
        ("2 purple, jelly-like marsh zombies: AC 8, HD 2", "Jelly-Like Marsh Zombie", "undead"),
        (f"bog_zombie:\n  Summary:\n    {LORE}\n  Stats:\n    AC: 8\n    HD: 2", "Bog Zombie", "undead"),
        ("Bog Zombie: Int Low (5); AL N; AC 8; HD 2", "Bog Zombie", "undead"),
        (f"Bog Zombie\nBog ZombieBog Zombie Lord\n\n{LORE}\n\nAC: 8\nHD: 2", "Bog Zombie", "undead"),
        ("Bog Zombie ×6 (lake): AC 8, HD 2", "Bog Zombie (lake)", "undead"),
        ("20 vicious flying zombies (AC 8, HD 2)", "Vicious Flying Zombie", "undead"),
        ("Bog Zombie\n\nPHBR5\n\nAC: 8\nHD: 2", "Bog Zombie", "undead"),
        ("Bog Zombie\n\n- **Lair:** the fen\n- **Stats:** AC 8, HD 2", "Bog Zombie", "undead"),
        ("Gibber\n\nSize: Large\n\nType: Undead\n\nAC: 8\n\nHD: 2", "Gibber", "undead"),
        ("***Bog Zombie***\n\n***HD: 2***\n\n***AC: 8***", "Bog Zombie", "undead"),
    ],
)
def test_a_title_gives_a_name_and_says_what_it_is(text, name, tag):
    monster = find_monster(text, {}).monster
    assert (monster.name, monster.hit_dice.stars) == (name, 0)
    assert tag in monster.tags


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ("HD 5\n+ 5; #AT 1; Dmg 3d6", "HD 5+5"),
        ("HD 6* (27)", "HD 6* (27 hp)"),
        ("HD 4 1d6 (attaches to its victim)", "SP attaches to its victim"),
        ("HD 7; MV Sw 18; THAC0 13; SZ L", "MV 180' (60')"),
        ("HD 4; Att 1-4 × tentacle (1d10)", "3 × tentacle (1d10)"),
        ("HD 2; Att 3 × claw/bite (1-3/1-3/1-3)", "3 × claw-bite (1d3)"),
        ("HD 4; ATK: 2 (antlers + weapon); DMG: 1d4 + by weapon", "antlers (1d4), weapon (1d6)"),
        ("HD 9; Att bite (1d3 + constriction)\n\nIt squeezes for 2d4 automatic damage.", "constricts (2d4)"),
        ("HD 2; Att sting (1d3 + poison)\n\nPoison: A near-death coma (save versus poison).", "weak poison"),
        ("HD 2 (8hp, leader 14hp)", "HD 2 (8 hp)"),
        ("HD %; #AT I; Drag 1d8+1", "HD 1/2, Att attack (1d8+1)"),
        ("HD 4; #AT 3 (hooves and bite); Dmg, 1d8/1d8/1d4", "2 × hoof (1d8), bite (1d4)"),
        ("HD 4; #AT 3; Dmg 1d4 (each claw)/2d8 (bite)", "2 × claw (1d4), bite (2d8)"),
        ("HD 4; #AT 1; D by wpn +3", "weapon (1d6+3)"),
        ("HD 4; #AT 1; Dmg by weapon type, usually 1d4 (dagger)", "Att dagger (1d4)"),
        ("HD 4; Att 1 × sword or 1 × arrow (short bow) (1d8 or 1d6)", "sword (1d8) or short bow (1d6)"),
        ("HD 4; Attacks: 2x Claw (1d4) Bite (2d4)", "2 × claw (1d4), bite (2d4)"),
        ("HD 4; SA can strike creatures hit only by +2 magical weapons", "SP can strike"),
        ("HD 4; Special: Immunity (Normal Weapons, Poison)", "immune poison, needs magic"),
        ('M15" HD9 AT3 D1-6/1-6/2-16 INT semi S Large', "2 × attack (1d6), attack (2d8), MV 150' (50'), SP large"),
        ("HP 80, attacks as 12HD monster, does 3-36 points of damage.", "HD 12 (80 hp), Att attack (3d12)"),
        ("HD 4 (32hp, 30hp, 24hp)", "HD 4 (32, 30, 24 hp)"),
        ("HD 4 (HP: 25,\n20)", "HD 4 (25, 20 hp)"),
        ("HD 2, Att 3 x claw/claw/bite (1-3/1-3/1-6)", "Att 2 × claw (1d3), bite (1d6)"),
        ("HD 7; Attack: +7, Weapon", "Att weapon, THAC0 12"),
        ("HD 8; Atk; battle axe (1d8)", "Att battle axe (1d8)"),
        ("HD 8; Att bite (1d6 + poison)\n\nIts poison kills. Variants: Some have a poison save at -2.", "poison)"),
        ("HD 6 (HP 43, 2x 39)", "(43, 39, 39 hp)"),
        ("HD 6, Att mattock +1 (2d10)", "Att mattock +1 (2d10)"),
        ("HD 3; Equipment: potion of healing (see below)", "carries (potion of healing)"),
        ("HD 3; Spells: sleep (in her book), web", "casts (sleep, web)"),
        ("HD 5 (40hp, 8hp per head)", "HD 5 (40 hp)"),
        ("HD 1/6", "HD 1/2"),
        ("HD 9; #AT 3; Dmg 3d8/3d8/4d8 horn/horn/bite", "2 × horn (3d8), bite (4d8)"),
        ("HD 9; #AT 1; Dmg by spell or weapon type", "Att weapon"),
        ("HD 9; Att#: 3/1; Damage: 1-10", "3 × attack (1d10)"),
        ("HD 9; Att touch (age 1d4x10 years)", "touch (age 1d4x10 years)"),
        ("HD 1, Att 1 × bite, (1d3)", "Att bite (1d3)"),
        ("HD 2, Att +1, Dmg 1d8", "Att attack (1d8), THAC0 18"),
        ("HD 5; MV 48", "MV 480' (160')"),
        ("HD 5; MV 1,200' (400')", "MV 1200' (400')"),
        ("HD 9 4d8 with +4 to hit", "SP +4 to hit"),
        ("HD 9 2d6 SV 17; 2/day: 6d6 fire cone", "2/day: 6d6 fire cone"),
        ("HD 6; Dmg 2-8. Constant abilities: infravision. Special defenses: immune to fire.", "immune fire"),
    ],
)
def test_nothing_in_a_block_is_lost(fields, shown):
    assert shown in write_stat_line(find_monster(f"Gibber: AC 5; {fields}", {}))


def test_a_bare_line_has_no_description():
    assert find_monster("Gibber: AC 5, HD 4", {}).prose == ""


def test_a_second_edition_line_has_that_games_armour_and_morale():
    block = find_monster("Felix: AC 10 unarmored; AC 8 armored; MV 12; F6; hp 45; THAC0 15; ML 13; AL LN", {})
    assert (block.ac, block.monster.morale) == (8, 8)
    assert find_monster("Karla: AC 10; MV 9; HD 1; THAC0 20; AL LG", {}).ac == 10


def test_a_breath_of_sleep_does_no_damage():
    line = "Brass Dragon: AC 1, HD 7, Att bite (3d6) or breath\n\nBreath weapon: 70' cone of {}."
    assert not find_monster(line.format("sleep gas"), {}).monster.has_powers
    assert find_monster(line.format("fire"), {}).monster.has_powers


def test_an_entry_that_says_it_has_no_specials_borrows_none():
    line = "Hominid Troglodyte: AC 8; HD 1+1; #AT 1; Dmg 1d6"
    assert "stench" in write_stat_line(find_monster(line, {}))
    assert "stench" not in write_stat_line(find_monster(f"{line}; SA None; SD None", {}))


@pytest.mark.parametrize(
    ("title", "count"), [("Ghoul x3-12 (3d4)", "3d4"), ("Ghoul x1-4", "1d4"), ("[2d6] ghouls", "2d6")]
)
def test_a_count_may_be_rolled(title, count):
    block = find_monster(f"{title}: AC 6, HD 2", {})
    assert (block.monster.name, block.count) == ("Ghoul", count)


def test_a_game_whose_armour_rises_from_0_is_known_by_its_rows():
    table = (
        "Wolf | Ordinary | Dire\nDungeon Enc: | 2d6 | 1d4\nArmor Class: | 0 | 3\nHit Dice: | 2 | 4\nMorale: | -1 | +2"
    )
    read = [(block.monster.name, block.ac, block.monster.morale) for block in find_monsters(f"Wolf\n\n{table}", {})]
    assert read == [("Wolf", 9, 7), ("Dire Wolf", 6, 10)]


@pytest.mark.parametrize(
    ("title", "description", "has_it"),
    [
        ("Wolf, Worg", "A Winter Wolf is white. It is immune to cold.\n\nA Worg is grey.", False),
        ("Wolf, Winter", "A Winter Wolf is white. It is immune to cold.\n\nA Worg is grey.", True),
        ("Wolf, Worg", "Most wolves are grey. They are immune to cold.", True),
        ("Roach, Giant", "The Balroach is a variety of roach.\n\nThe balroach is immune to cold.", False),
    ],
)
def test_one_kind_takes_nothing_from_a_paragraph_about_its_kin(title, description, has_it):
    block = find_monster(entry(title, "bite (1d6)", "none", f"\n\n{description}"), {})
    assert ("immune cold" in write_stat_line(block)) == has_it


@pytest.mark.parametrize(
    ("name", "special", "description", "wrong"),
    [
        ("Vampire", "drain", "Each bite drains one energy level.", "drains 2"),
        ("Purple Worm", "swallow", "It swallows on a natural 19 or 20.", "on 20"),
        ("Gibber", "silver weapons to hit, magic weapons to hit", "", "needs magic"),
        ("Gibber", "none", "It is immune to earth-based attacks and magics.", "immune spells"),
        ("Helga", "class fighter, undead", "", "person"),
        ("Warhorse (Medium)", "none", "", "caster"),
        ("Mummy Golem", "none", "", "undead"),
        ("Noble Djinni", "none", "", "person"),
    ],
)
def test_it_is_given_nothing_that_its_entry_contradicts(name, special, description, wrong):
    assert wrong not in write_stat_line(find_monster(entry(name, "bite (1d6)", special, description), {}))


@pytest.mark.parametrize(
    "special",
    [
        "resistant to fire, poison, and cold",
        "they are immune to sleep, paralysis, and cold",
        "immune to all forms of mind control, illusions, paralyzation, and spells which harm only the living",
        "+2 on saves vs. fear, poison, paralysis",
        "half damage from cold, poison, acid",
        "cure disease, paralysis",
        "immune to fire, poison",
    ],
)
def test_what_is_listed_among_its_defences_arms_no_blow(special):
    block = find_monster(f"Lurker: AC 5; HD 3; Atk bite (1d6); Special: {special}", {})
    assert block.weapons[0].blows[0].rider is None


@pytest.mark.parametrize(
    "rest",
    [
        "Special: immune to fire; poison",
        "Special: immune to fire and cold, poison",
        "Special: immune to fire, poison bite",
        "SD immune to fire; SA poison",
        "Special: immune to fire, poison\n\nThose bitten must save against its poison or die.",
    ],
)
def test_a_poison_beside_its_defences_may_still_be_plain(rest):
    assert find_monster(f"Lurker: AC 5; HD 3; Atk bite (1d6); {rest}", {}).weapons[0].blows[0].rider == "poison"


def line_of(typed):
    return write_stat_line(find_monster(typed, {}))


@pytest.mark.parametrize(
    ("sentence", "ability"),
    [
        ("He knows that the werewolf can only be hit by silver weapons.", "needs"),
        ("His master is immune to fire.", "immune"),
        ("His servants are undead.", "undead"),
        ("The queen has 8 HD and can only be hit by magic weapons.", "needs"),
        ("His familiar, a quasit, regenerates 1 hp per round.", "regenerates"),
        ("Armour made from its hide is immune to acid.", "immune"),
        ("They claim to be immune to normal weapons.", "needs"),
        ("With care, the party will surprise them on a 1-4.", "surprises"),
        ("Elves are immune to paralysis.", "immune"),
    ],
)
def test_what_is_said_of_somebody_else_is_not_its_own(sentence, ability):
    assert ability not in line_of(f"Warden: AC 7, HD 3, Att bow (1d6)\n{sentence}")


@pytest.mark.parametrize(
    ("name", "sentence", "shown"),
    [
        ("Ant Queen", "The queen is immune to fire.", "immune fire"),
        ("Husk", "It is led by its creator, and is immune to fire.", "immune fire"),
        ("Husk", "Unharmed by gas; unaffected by charm and sleep spells.", "immune (gas, charm, sleep)"),
        ("Husk", "Each hit drains one level.", "drains 1"),
        ("Husk", "Anyone meeting its gaze is turned to stone.", "SP gaze"),
        ("Husk", "Three times a day it can breathe fire for 4d6 damage.", "SP breath weapon"),
        ("Troll", "Damage from fire or acid cannot be regenerated.", "regenerates 3"),
        ("Troll", "If it is burned, it cannot regenerate.", "regenerates 3"),
    ],
)
def test_what_is_said_of_itself_is_played_or_is_a_reminder(name, sentence, shown):
    assert shown in line_of(f"{name}: AC 7, HD 3, Att claw (1d6)\n{sentence}")


@pytest.mark.parametrize(
    ("name", "sentence", "ability"),
    [
        ("Lesser Wight", "It does not drain levels.", "drains"),
        ("Wight", "It drains 1 point of Constitution rather than a level.", "drains"),
        ("Rock Troll", "Unlike others, it cannot regenerate.", "regenerates"),
        ("Sea Troll", "It regenerates 2 hp per round only while in water.", "regenerates"),
        ("Gargoyle", "It can be hit by normal weapons.", "needs"),
        ("Gargoyle", "They do not require magic weapons.", "needs"),
        ("Zombie", "They roll initiative normally.", "initiative"),
    ],
)
def test_its_description_outweighs_the_bestiary(name, sentence, ability):
    line = f"{name}: AC 7, HD 3, Att claw (1d6)"
    assert ability in line_of(line)
    assert ability not in line_of(f"{line}\n{sentence}")


@pytest.mark.parametrize(
    "sentence",
    [
        "The victim must save or be paralysed for an hour.",
        "Those who fail a save lose 1d4 points of Strength.",
        "Its sting causes paralysis.",
        "Save vs. poison or die; elves fall unconscious.",
    ],
)
def test_the_gm_says_what_a_poison_does_that_may_not_kill(sentence):
    block = find_monster(f"Lurker: AC 6, HD 2, Att sting (1d6 + poison)\n{sentence}", {})
    assert (block.blows[0].rider, block.doubts) == ("weak poison", ())
    assert block.monster.told_whole


def test_its_claws_may_have_one_poison_and_its_sting_another():
    about = "Its claws are poisonous: save vs. poison or take 1d3 damage. Its stinger has one save vs. poison or die."
    block = find_monster(f"Lurker: AC 6, HD 2, Att 2 claws (1d4 + poison), sting (1d6 + poison)\n{about}", {})
    assert [blow.rider for blow in block.blows] == ["weak poison", "poison"]
