"""A stat block reads the same wherever a PDF's column has ended, and however it has set a table."""

import textwrap

import pytest

from engine import find_monster, write_stat_line
from engine.content import BX
from engine.parsing.statblock import write_attacks

ENTRIES = [
    "3 Drowned Oarsmen: AC 8 [11], HD 2 (hp 7, 9, 12), Att 2 × claw (1d3), 1 × oar (1d8), THAC0 18 [+1], "
    "MV 60' (20'), SV D12 W13 P14 B15 S16 (1), ML 12, AL Chaotic, XP 20",
    "Mire Hawk: AC 15, HD 3+1, #At 2 talons or 1 beak, Dam 1d4/1d4 or 2d6, Mv 10' Fly 80', Sv F3, Ml 9",
    "Toll Guard (Ftr4): HP 25; AC 2[17]; Atk +1 longsword (1d8+2); Move 12; Save 9; AL L; CL/XP 5/240",
    "Wheel Spiders (HD 1-1 AC 7 1d6 + paralysis F1 MV 15 ML 7 XP 100)",
    "Cliff Ogre (AC 4, HD 4+1, hp 25, #AT 1, D 3-12, MV 90' (30'), Save F4, ML 10)",
]


def line(typed):
    block = find_monster(typed, {})
    assert not block.doubts
    return write_stat_line(block)


@pytest.mark.parametrize("entry", ENTRIES)
@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
def test_a_line_may_be_broken_anywhere(entry, line_end):
    wrapped = {line_end.join(textwrap.wrap(entry, width, break_on_hyphens=False)) for width in range(36, 70)}
    assert {text: line(text) for text in wrapped} == dict.fromkeys(wrapped, line(entry))


@pytest.mark.parametrize("gap", ["\t", " ", "      "])
def test_a_table_may_have_two_fields_in_each_row(gap):
    rows = [
        ("Armor Class: 5", "No. Appearing: 1-2 (1-6)"),
        ("Hit Dice: 4", "Save As: Fighter: 2"),
        ("Move: 120' (40')", "Morale: 7"),
        ("Attacks: 1 bite/1 tail", "Treasure Type: U"),
        ("Damage: 1-10/1-4", "Alignment: Neutral"),
    ]
    assert line("Reef Skink\n" + "\n".join(map(gap.join, rows))) == (
        "Reef Skink: AC 5 [14], HD 4, Att bite (1d10), tail (1d4), MV 120' (40'), SV D12 W13 P14 B15 S16, ML 7, "
        "AL neutral"
    )


def test_saves_that_are_cut_short_are_not_a_dwarfs():
    assert find_monster("Imp: AC 7, HD 1, Att bite (1d3), SV D12 W13", {}).saves is None


def test_a_bracket_that_closes_nothing_does_not_end_a_block():
    assert line("Imp\nAC 7, HD 1, Att bite (1d3) + poison), ML 9, XP 13").endswith("ML 9, XP 13")


def test_hit_point_boxes_that_have_lost_their_font():
    assert find_monster("2 Imps: AC 13, HD 1, #At 1, Dam 1d6\nHP 4 ¨¨¨¨\n3 ¨¨¨", {}).hp == (4, 3)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (
            "Dragon, Salt\nPale wyrms of the dry lakes. Hoard fresh water as others do gold.\nAC 1, HD 8, D 3-18",
            "Salt Dragon",
        ),
        ("Monday, March 4, 2019\nBog Hound\nAC 6\nHD 3\nDamage 1d8", "Bog Hound"),
        ("Chapter Four\nBog Hound\nAC 6\nHD 3\nDamage 1d8", "Bog Hound"),
        ("Odo said:\nBog Hound\nAC 6\nHD 3\nDamage 1d8", "Bog Hound"),
        ("Guard Room\nBog Hound (AC 6; HD 3; D 1-8)", "Bog Hound"),
        ("Room 12 - 3x rust cultists, AC5, 2HD, flail 1d6", "Rust Cultist"),
        ("The hedge is really a widow briar (AC 7; HD 6; D 1-4).", "Widow Briar"),
        ("The forge is run by Dagna Coalbraid (AC 4; F4; hp 31; D 1-8).", "Dagna Coalbraid"),
        ("This is what I have in my key: Vat-spawn (2-12) AC 8, HD 2, D 1-4", "Vat-spawn"),
        ("Silent Wenna\nPoses as a laundress.\nLevel 6 assassin. AC 6 [13], HP 17, Att dagger (1d4)", "Silent Wenna"),
        (
            "Dorva Flint\nHistory: She keeps the toll road.\nCombat Notes: 7th-level dwarf; AC 2; hp 44; D 1d6",
            "Dorva Flint",
        ),
        (
            "Eel-Catcher\nMedium Mortal—Sentient—Any Alignment\nLevel 1\nAC 10 HP 1d4 (2) Att Spear (+0, 1d4)",
            "Eel-Catcher",
        ),
        (
            "Pike, ironjaw\nFREQUENCY: Rare\nARMOR CLASS: 5\nMOVE: 3\nHIT DICE: 4\nATTACKS: 1\nDAMAGE: 3-12",
            "Ironjaw Pike",
        ),
        ("NEW MONSTER\n\nBog Hound\n\nAC 6\nHD 3\nDamage 1d8", "Bog Hound"),
        ("◆ Bog hounds (2): AC 6; HD 3; D 1-8", "Bog hound"),
        ("[b]Bog Hound[/b]: AC 6; HD 3; D 1-8", "Bog Hound"),
        ("B. Lookout: Bog Hounds (5) AC: 6, HD: 3, DMG: 1d8", "Bog Hound"),
        ("Hireling of the week: Bartosz, F1, hp 6, AC 6, spear 1d6", "Bartosz"),
        ("i would just reskin a bear. moss bear: ac 6, hd 4, bite 1d6", "Moss bear"),
        ("The noise brings the ogre ferryman (AC 5, HD 4, D 2-12).", "Ogre Ferryman"),
        (
            "17. DEN: Here sleeps Grund the Flayer, an ogre of great size (H.P.: 41, AC 3, HD 7, D 4-14).",
            "Grund the Flayer",
        ),
        ("Hrolf Ninefingers, dwarf fighter 6 (AC 1; HP 49; Dmg 1-8+4) wears plate.", "Hrolf Ninefingers"),
        ("Bog Hound\n● Armor Class: 6\n● Hit Dice: 3\n● Damage: 1d8", "Bog Hound"),
        ("[b]Bog Hound[/b]\n[b]AC:[/b] 6\n[b]HD:[/b] 3\n[b]Damage:[/b] 1d8", "Bog Hound"),
        ("Mr Pellam\nLevel\t4\nAC\t13\nHP\t15\nAtt\tSword (+1, 1d6)", "Mr Pellam"),
        (
            "B. Whoever disturbs the slab awakens the Bog Thane (1)\nAL: CE, AC: 4, HD: 5, HP: 28, #AT: 1, DMG: 1d6",
            "Bog Thane",
        ),
        ("The things in the cove were Shale Crabs (AC 3, HD 2, #AT 2, D 1-4/1-4).", "Shale Crabs"),
        ("Prior Vesk - Chaotic Cleric 9\nAC 0, 38 hp, Att staff (1d6)", "Prior Vesk"),
        ("31. THE MUSIC ROOM\nA silver automaton (AC 2; HD 7; D 1-10) sits here.", "Silver Automaton"),
        ("A lone shell borer (AC 2; HD 8; Dmg 3-18) has broken in.", "Shell Borer"),
        ("The 2 tomb jackals (AC 6; HD 3; Dmg 2-8) lie here.", "Tomb Jackal"),
        ("14 Turnip Store\nEarth walls.\n4 Root Gnawers\nHairless rodents.\nAC 7, HD 1, Att bite (1d6)", "Root Gnawer"),
        ("Quillon (Illusionist 5)\nS 9, I 17, W 10, D 16, C 13, Ch 12\nAC: 6; HP: 14; #AT: 1; Dmg: 1-4", "Quillon"),
        ("If the bowl is touched, the jade serpent animates (AC 1; HD 8; D 1-10).", "Jade Serpent"),
        ("The thing in the net is a young river wyrm (AC 3; HD 6; D 2-12).", "Young River Wyrm"),
        ("Room #31: The Hall of Mirrors\nA glass gorgon (AC 2; HD 8; D 2d6) paces here.", "Glass Gorgon"),
        ("New B/X Monster: Ditch Troll\nAC 5\nHD 4\nDamage 1d8", "Ditch Troll"),
        ("Zenobia Crake\n\nLevel 5 Illusionist, Neutral\nHP 12, AC 8\nAttack: dagger 1d4", "Zenobia Crake"),
        (
            "Candle Eater\nHD 3 AC as leather Bite 1d8\n\nIt snuffs flames. Falls do it no damage. It is shy.",
            "Candle Eater",
        ),
        ("**Gutter Knight**\n* **HD** 4\n* **AC** 3 [16]\n* **Atk** rusty lance (1d8+1)", "Gutter Knight"),
        ("Name         AC  HD   #AT  Dmg\nSlag Beetle  3   3+1  1    2-8", "Slag Beetle"),
    ],
)
def test_a_name_is_told_from_what_stands_about_it(typed, name):
    block = find_monster(typed, {})
    assert (block.monster.name, block.doubts) == (name, ())


@pytest.mark.parametrize(
    ("typed", "level", "attacks", "spells"),
    [
        ("Halv (LE hm W12): AC 2; hp 34; #AT 1; Dmg 1d6", "12", "attack (1d6)", ""),
        (
            "Mauld, 4th level cleric (AC 2, C 4, hp 19, D 2-7 due to mace +1). His spells are: light.",
            "4",
            "mace +1 (1d6+1)",
            "light",
        ),
        (
            "Lira\nElf Fighter/Magic-User 3/4\nAC: 3\nHP: 23\nWeapons: Sword (1d8+1)\nSpells: (1st) sleep; (2nd) web",
            "4",
            "sword (1d8+1)",
            "sleep, web",
        ),
        (
            "Pobb, Halfling, Level 2\nAC 4, hp 9, Alignment: Lawful\nLeather armor, shield, short sword, rations",
            "2",
            "short sword",
            "",
        ),
    ],
)
def test_a_modules_npc(typed, level, attacks, spells):
    block = find_monster(typed, {})
    assert (str(block.monster.hit_dice), write_attacks(block)) == (level, attacks)
    assert line(typed).partition("casts (")[2].removesuffix(")") == spells


@pytest.mark.parametrize(
    "rule",
    [
        "Whoever loses half their blood to its bite gets lycanthropy",
        "Blunt weapons do nothing",
        "Lightning heals it",
        "A hit costs a point of Strength",
        "Its scratch paralyzes as a ghoul's does",
        "It is immune to all 1st and 2nd level spells",
        "It is immune to fear, and takes double damage from cold iron",
        "Its bite drains 1 point of strength unless a save is made",
        "Any spell aimed at it has a 50% chance of rebounding",
    ],
)
def test_more_rules_that_are_read_out(rule):
    assert find_monster(f"Lurker: AC 5, HD 3, Att bite (1d6)\n{rule}.", {}).monster.unplayed == (rule,)


@pytest.mark.parametrize(
    ("rest", "ending"),
    [
        ("; SA touch drains one level", "SP drains 1"),
        ("; SA paralysis\nAnyone bitten must save or be paralysed.", "2 × attack (1d3), attack (1d6 + paralysis)"),
        (", lie in wait under the water", "SP lie in wait under the water"),
        (", silver or magic to hit", "SP needs silver"),
        ("; SD iron or magic weapons to hit", "SP needs magic or iron"),
        ("\nIt is immune to cold and has +2 on saves versus fire and lightning.", "SP immune cold"),
        ("\nSilver or magic to hit.", "SP needs silver"),
        ("; SD immune to cold, spells", "SP immune cold, spells"),
        ("\nThe villagers swear that it breathes fire.", "attack (1d6)"),
        ("\nWhen the moon is up it howls. It regains 2 hp per round.", "SP regenerates 2"),
        ("; SA paralysis\nAnyone clawed must save or be paralysed.", "2 × attack (1d3 + paralysis), attack (1d6)"),
    ],
)
def test_abilities_as_modules_state_them(rest, ending):
    assert line(f"Lurker: AC 5; HD 3; #AT 3; D 1-3/1-3/1-6{rest}").endswith(ending)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Gate Warden: Old Odo, AC 5, HD 2, D 1-6", "Old Odo"),
        ("Gate Warden: Odo, AC 5, HD 2, D 1-6", "Odo"),
        ("In the far cellar sleeps a naga: HD 9 AC 7 1d8", "taken its name"),
        ("7) GUARDROOM. Dice on a barrel. Skeletons demand a toll. AC 7, HD 1, D 1-6", "taken its name"),
        ("Eel-Catcher: AC 9, HD 1, Att weapon\nWeapons: Club (1d4) or fork (1d4).", "its description says"),
        ("Anyone who knocks wakes a Bog Thane (1)\nAC: 4\nHD: 5\nDMG: 1d6", "Bog Thane"),
        ("Gorrbash, the old cave ogre chief (AC 3; HD 7; D 4-14) sleeps here.", "Gorrbash"),
        ("ogre for tonight - hd 4, ac 5, hook 1d10", "taken its name"),
        ("Lurker: AC 5; HD 3; #AT 2; D 1d8/1d8 + Disease", "only to the last blow"),
    ],
)
def test_what_could_be_read_either_way_is_asked_about(typed, why):
    assert why in find_monster(typed, {}).doubts[0].why


def test_one_blow_has_the_damage_for_its_size():
    typed = "Eel: AC 6 [13], HD 2/4/6, Att 1 × bite (1d6/1d10/2d8)"
    assert write_attacks(find_monster(typed, {}, options={"hd": "4"})) == "bite (1d10)"


def test_spells_may_have_a_line_for_each_level():
    typed = "Odo (AC 6; MU3; hp 7; D 1-4). His spells are:\nFirst level: sleep, light\nSecond level: web"
    assert line(typed).endswith("casts (sleep, light, web)")


def test_a_porter_of_many_hit_dice_is_no_bearer():
    assert [find_monster(f"Rime Porter: AC 5, HD {dice}", {}).monster.tags for dice in (1, 6)] == [("bearer",), ()]


def test_a_blow_whose_victim_saves_is_no_power():
    typed = (
        "Hob: AC 6, HD 2, Att switch (1d4)\nOne struck by the switch must save versus spell or have their speed halved."
    )
    assert write_attacks(find_monster(typed, {})) == "switch (1d4)"


def test_a_poison_is_not_put_on_a_bite_that_is_said_to_have_none():
    prose = "Its bite is not venomous; the tail has a deadly poison."
    typed = f"Newt: AC 4; HD 5; Att bite (1d10), tail (1d6); SA poison\n{prose}"
    assert write_attacks(find_monster(typed, {})) == "bite (1d10), tail (1d6 + poison)"


def test_a_magic_weapon_is_shown_with_its_plus_in_its_damage():
    shown = write_stat_line(find_monster("Torvi: AC 3, HD 3, Att mace +2 or sword -1", {}), BX)
    assert "Att mace +2 (1d6+2) or sword -1 (1d8-1)," in shown


@pytest.mark.parametrize(("hp", "read"), [("4d6 (14)", "(4d6 hp)"), ("4d6 (19)", "(19 hp)")])
def test_hit_points_in_brackets_are_its_own_unless_they_are_the_average(hp, read):
    assert f"HD 4 {read}" in line(f"Grummle: Level 4 AC 13 HP {hp} Att Cudgel (+2, 1d4)")


def test_a_quarter_of_a_hit_die_is_1d2_hit_points():
    assert find_monster("Mite: AC 9, HD 1/4, Att bite (1)", {}).hp_dice == "1d2"


def test_what_a_room_says_of_a_bite_before_the_stat_line_is_played():
    room = "Two centipedes hide overhead. Anyone bitten must save vs. Poison or be paralyzed for 1d4 turns."
    typed = f"{room}\n2 Root Centipedes: AC 13, HD 1, #At 1 bite, Dam 1d2 + poison"
    assert find_monster(typed, {}).blows[0].rider == "paralysing poison"


@pytest.mark.parametrize("rest", ["spells: bless; chain mail, morning star", "MV 6 Weapons: morning star"])
def test_weapons_after_another_field_are_fought_with(rest):
    block = find_monster(f"Grukka: AC 4; C3; hp 25; #AT 1; Dmg by weapon type; {rest}", {})
    assert write_attacks(block) == "morning star"
    assert "mail" not in write_stat_line(block)


def test_a_dolmenwood_level_makes_no_class_of_its_name():
    assert line("Puddle Knight\nLevel 2 AC 15 HP 2d8 (9) Att Lance (+1, 1d6)").startswith("Puddle Knight: ")
