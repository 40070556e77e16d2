"""The rules that OSRIC's and AD&D's entries give in their descriptions. The monsters are made up."""

import pytest

from engine import find_monster
from engine.parsing.monsters import find_monsters
from engine.parsing.statblock import write_attacks

ABOUT = "These dull creatures are found in most marshes."
LONG = " ".join([ABOUT] * 35)
SPARED = "It is immune to piercing, blunt, and slashing damage, unless the weapon"


def entry(about, name="MIRE BRUTE", attacks="2 claws (1d3) and 1 bite (1d8)"):
    return find_monster(
        f"{name}\nFREQUENCY Rare\nARMOUR CLASS 6 [14]\nHIT DICE 6\nMELEE ATTACKS {attacks}\nEXPERIENCE 40\n{about}", {}
    )


def played(block):
    return [own.write() for own in block.monster.abilities]


def two_kinds(heads, about):
    rows = "ARMOUR CLASS 6 [14] 5 [15]\nHIT DICE 3 6\nMELEE ATTACKS 1 bite (1d8) 1 bite (2d6)\nEXPERIENCE 40 165"
    return find_monsters(f"{heads}\nFREQUENCY Rare Rare\n{rows}\n{about}", {})


@pytest.mark.parametrize(
    ("rule", "abilities"),
    [
        ("Magic Resistance (35%). A spell has a 35% chance to have no effect.", ["magic resistance (35%)"]),
        (f"Hard Hide. {SPARED} has a magical bonus of +2 or more.", ["needs +2"]),
        (f"Hard Hide. {SPARED} has a magical bonus of +1 or more, or is a silver weapon.", ["needs silver"]),
        (f"Hard Hide. {SPARED} is magical.", ["needs magic"]),
        ("Hard Hide. Only iron or magical weapons can harm them.", ["needs magic or iron"]),
        ("Hard Hide. Either silver or a magical weapon is needed to hit it.", ["needs silver"]),
        ("Hard Hide. It cannot be harmed by normal weapons.", ["needs magic"]),
        ("Grounded. It is immune to electrical damage and paralysation.", ["immune (lightning, paralysis)"]),
        ("Grounded. It is born with an immunity to electricity.", ["immune lightning"]),
        ("Cool. It is immune to harm from both magical and normal fires.", ["immune fire"]),
        ("Hard Hide. It is immune to damage from weapons of less than +2 enchantment.", ["needs +2"]),
        ("Godless. It cannot be turned.", ["immune turning"]),
        ("Healing. If injured, it regenerates 1 hp per round.", ["regenerates 1"]),
        ("Healing. It regenerates 2 hp per round (except fire and acid damage).", ["regenerates 2 (not fire or acid)"]),
        ("Healing. It regenerates 2 hp per round but cannot rejoin severed limbs.", ["regenerates 2"]),
        (
            "Healing. After 3 rounds its regeneration starts, recovering 3 hp per round.",
            ["regenerates 3 (after 3 rounds)"],
        ),
        ("Stealth. It surprises on a die roll of 1-4.", ["surprises 1-4"]),
        ("Grip. A claw on a roll of 18 or more has its foe hugged for an extra 2d6.", ["hugs (2d6; on 18)"]),
    ],
)
def test_a_section_of_rules_is_played_however_far_down_it_is(rule, abilities):
    block = entry(f"{LONG}\nSpecial Features\n{rule}")
    assert (played(block), block.monster.unplayed) == (abilities, ())


def test_so_is_a_combat_paragraph_but_not_what_follows_it():
    block = entry(f"{LONG}\n\nCombat: It is immune to cold.\n\nEcology: It is immune to fire.")
    assert played(block) == ["immune cold"]


@pytest.mark.parametrize(
    "rule",
    [
        f"When it is a mist, {SPARED.lower()} is magical.",
        f"{SPARED} has a magical bonus of +3 or more, or is made of silver.",
        "It regenerates 2 hp per round unless the wound is from holy water.",
        "It can also spit at a foe within 30ft.",
        "It adds its hit dice as bonus damage.",
        "If it bites, it does its damage (1d8 hp) automatically from then on.",
        "Wounds from its claws can only be healed by a high priest.",
        "It is immune to polymorph.",
        "Its touch steals one experience level from a victim.",
        "It is immune to piercing, blunt, and slashing damage.",
        "It cannot be harmed by normal weapons while in mist form.",
        "It is immune to edged weapons of less than +2.",
        "If injured, it goes to its pool, where it regenerates 3 hp per round.",
        "It regenerates 3 hp per round until it is killed, but only while it stands in water.",
        "It then takes an automatic 1d8 points in every later round.",
        "It is immune to extremes of heat and cold.",
    ],
)
def test_what_is_not_plain_is_read_out(rule):
    block = entry(f"{ABOUT} {rule}")
    assert (played(block), block.monster.unplayed) == ([], (rule.rstrip("."),))


def test_a_paste_that_is_cut_off_amid_its_immunity_has_none():
    assert played(entry(f"{ABOUT} It is immune to piercing, blunt")) == []


def test_an_example_is_no_rule():
    assert entry(f"{ABOUT} For example, a fighter who is bitten takes 3d6 damage.").monster.unplayed == ()


@pytest.mark.parametrize(
    ("about", "hugs"),
    [
        ("They do not have a bear hug attack.", []),
        ("A paw that hits with 18 or better draws its foe into a hug.", ["hugs (2d8; on 18)"]),
    ],
)
def test_a_bear_hugs_as_its_own_entry_says(about, hugs):
    block = entry(f"{ABOUT * 5} {about}", "CAVE BEAR")
    assert played(block) == hugs
    assert "hugs (2d8)" not in " ".join(block.notes)


@pytest.mark.parametrize(
    ("rule", "attacks"),
    [
        ("Poison Bite. Its bite is poisonous. One who fails a save dies.", "2 × claw (1d3), bite (1d8 + poison)"),
        ("Fangs. If it is hungry, its bite is poisonous.", "2 × claw (1d3), bite (1d8)"),
        (
            "Fangs. If the brute's bite hits, the victim must save vs poison or die.",
            "2 × claw (1d3), bite (1d8 + poison)",
        ),
        (
            "Paralysation. A man hit by a brute must save or be paralysed for 3d4 full turns.",
            "2 × claw (1d3 + paralysis; 3d4 turns), bite (1d8 + paralysis; 3d4 turns)",
        ),
    ],
)
def test_a_special_attack_arms_the_blows_that_it_names(rule, attacks):
    assert write_attacks(entry(f"{ABOUT}\nSpecial Attacks\n{rule}")) == attacks


def test_a_poison_that_the_gm_must_rule_on_is_read_out():
    rule = "Whoever is bitten must save vs poison or fall asleep for an hour"
    block = entry(f"{ABOUT} {rule}.", attacks="1 bite (1d8 + poison)")
    assert (write_attacks(block), block.monster.unplayed) == ("bite (1d8 + weak poison)", (rule,))


@pytest.mark.parametrize("heading", ["Example", "See also", "Wild Dogs", "Clerics", "These are", "Under 100 bandits"])
def test_a_heading_that_names_no_ability_is_no_reminder(heading):
    assert entry(f"{ABOUT}\n\n{heading}: Nothing much.\n\nSummon Wolves: It howls.").monster.special == "Summon Wolves"


@pytest.mark.parametrize(
    "about",
    [
        "The bog newt is the larger.\nSpecial Attacks\nGulp. It can swallow a victim whole.",
        "Newts are dull and damp. The dampest is the bog newt.\n\nGulp: It can swallow a victim whole.",
        "Of newts there are two breeds: reed, bog.\nGulp: It can swallow a victim whole.",
    ],
)
def test_a_rule_that_names_no_kind_is_for_all(about):
    assert [block.monster.special for block in two_kinds("NEWT\nREED BOG", about)] == ["Gulp", "Gulp"]


def test_the_plain_kind_has_nothing_of_another_ones_rule():
    rule = "Spines (Crested Newt Only). The giant crested newt is spiny. One who grips the newt takes 3d4 damage."
    plain, crested = two_kinds("NEWT, GIANT\nGIANT GIANT\nCRESTED", f"{ABOUT}\nSpecial Attacks\n{rule}")
    assert (plain.monster.unplayed, crested.monster.unplayed) == ((), ("One who grips the newt takes 3d4 damage",))


def test_a_paralysis_does_not_last_as_long_as_what_a_save_leaves():
    about = "One who is bitten must save vs. poison or be paralysed. If the save is made, he is numb for 2d6 rounds."
    assert write_attacks(entry(about, attacks="1 bite (1d8 + poison)")) == "bite (1d8 + paralysing poison)"


def test_of_too_many_rules_the_weightiest_are_read_out():
    minor = [f"It has a bonus of +{number} to initiative" for number in range(1, 7)]
    unplayed = entry(f"Combat: {'. '.join(minor)}. Lightning does it only half damage.").monster.unplayed
    assert unplayed == (*minor[:5], "Lightning does it only half damage")


def test_a_long_list_of_powers_loses_their_levels_before_their_names():
    spells = ["fear", "light", "sleep", "web", "haste", "slow", "knock", "levitate"]
    listed = ", ".join(f"{spell} (as the 2nd level magic-user spell)" for spell in spells)
    assert entry(f"{ABOUT} At will: {listed}.").monster.unplayed == (f"At will: {', '.join(spells)}",)


@pytest.mark.parametrize(
    "rule",
    [
        "It grips with its claws and then bites, and the victim must save vs. poison or die.",
        "Any creature that bites it must save vs. poison or die.",
        "On a natural 20 the bite injects venom, and the victim must save vs. poison or die.",
        "The bite of the female is poisonous.",
        "Anyone hit by a quill must save vs. paralysis or be paralyzed.",
        "It is cold to the touch, and anyone who hits it must save or be paralyzed.",
        "After two claw hits in one round the victim must save or be paralyzed.",
        "Poison: Its bite is poisonous, but merely itches.",
    ],
)
def test_a_rider_that_is_not_of_every_such_blow_is_only_read_out(rule):
    block = entry(f"{ABOUT}\n\n{rule}")
    assert (write_attacks(block), block.monster.unplayed) == ("2 × claw (1d3), bite (1d8)", (rule.rstrip("."),))


@pytest.mark.parametrize(
    "about",
    [
        "Pythons are big. Vipers are small.\n\nTheir bite is poisonous.",
        "Pythons are big. Vipers are small.\n\nThe bite is poisonous.",
        "Both are scaly. Much the smaller of them is the viper.\n\nIts bite is poisonous.",
        "The viper is a small and rather quick snake.\nSpecial Attacks\nIts bite is poisonous.",
    ],
)
def test_a_paragraph_may_go_on_about_the_kind_last_named(about):
    assert [block.blows[0].rider for block in two_kinds("SNAKE\nPYTHON VIPER", about)] == [None, "poison"]


@pytest.mark.parametrize(
    ("about", "ability"),
    [
        ("It hugs for an extra 2d8 damage. A man with Strength 16 or more can break the hug.", "hugs (2d8)"),
        ("It regenerates 2 hp per round. It cannot regenerate except in cold water.", "regenerates 2"),
        ("It regenerates 2 hp per round. It regenerates all except silver's harm, and loves fire.", "regenerates 2"),
    ],
)
def test_what_is_only_like_a_proviso_is_none(about, ability):
    assert played(entry(about)) == [ability]


@pytest.mark.parametrize("heading", ["Shadow Brute: ", "Greater Brute\n\n", "Society: "])
def test_a_combat_paragraph_ends_at_the_next_heading(heading):
    assert played(entry(f"{LONG}\n\nCombat: It is shy.\n\n{heading}This one is black. It is immune to cold.")) == []


def test_a_long_list_of_numbers_is_no_abilities():
    assert entry(f"{ABOUT}\n\n" + " ".join(f"Age {age}: {age},000" for age in range(1, 30))).monster.special == ""


@pytest.mark.parametrize(
    ("about", "drain"),
    [
        ("Its bite drains one level.", "drains 1 (with bite)"),
        ("Its bite drains one level. So does a claw drain a level.", "drains 1"),
        ("Each hit drains one level.", "drains 1"),
    ],
)
def test_a_drain_is_in_the_blow_that_is_said_to_have_it(about, drain):
    assert played(entry(f"{ABOUT} {about}")) == [drain]


@pytest.mark.parametrize(("subject", "is_undead"), [("The skeleton lord is", False), ("Its hounds are", True)])
def test_it_may_be_said_late_not_to_be_undead(subject, is_undead):
    assert ("undead" in entry(f"{LONG} {subject} not undead.", "SKELETON LORD").monster.tags) == is_undead


def test_a_death_that_follows_paralysis_is_read_out():
    rule = "One who is stung must save vs poison or be paralysed for 3 days, followed by death"
    assert entry(f"{ABOUT} {rule}.", attacks="1 sting (1d4 + poison)").monster.unplayed == (rule,)


def test_a_list_of_saves_gives_no_breath():
    assert entry(f"{ABOUT} It saves as follows: Breath weapons 13, Spells 12.").monster.special == ""


def test_a_penalty_for_range_is_not_its_namesakes():
    assert played(entry(f"{ABOUT * 5} It attacks with rocks (-2 at 40ft).", "CYCLOPS")) == []


def test_a_weapon_beside_a_blow_is_asked_about_where_its_description_has_other_damage():
    block = entry(f"{ABOUT} Its weapon is a fork, for 2d6 damage.", attacks="1 weapon and 1 tail (1d3)")
    assert "its description says" in block.doubts[0].why


def test_a_shared_rule_is_not_for_a_kind_that_is_never_said_to_have_it():
    about = "Special Attacks\nGulpers can swallow prey whole.\nSwallow Whole. On a natural 20, its victim is swallowed."
    gulper, nibbler = two_kinds("MIRE FISH\nGULPER NIBBLER", f"{ABOUT}\n{about}")
    assert (gulper.monster.special, nibbler.monster.special) == ("Swallow Whole", "")
    assert nibbler.monster.unplayed == ()


def test_a_rule_for_all_of_a_family_is_for_one_with_another_name():
    rows = "ARMOUR CLASS 6 [14] 5 [15] 4 [16]\nHIT DICE 3 6 7\nMELEE ATTACKS 1 bite (1d8) 1 bite (2d6) 1 bite (2d8)"
    about = "NEWT\nIt is wet.\nEFT\nIt is dry.\nGIANT NEWT\nIt is big."
    about += "\nSpecial Attacks\nSlime. All newts do 1d4 damage to a foe."
    kinds = find_monsters(f"NEWT\nNEWT EFT GIANT\nFREQUENCY Rare Rare Rare\n{rows}\nEXPERIENCE 40 165 200\n{about}", {})
    assert [kind.monster.unplayed for kind in kinds] == [("Slime: All newts do 1d4 damage to a foe",)] * 3


@pytest.mark.parametrize(
    ("about", "is_in_doubt"),
    [
        ("It gains 6 hit points per hit die besides what is rolled.", True),
        ("Each head counts as a die and has 8 full hit points.", True),
        ("Its breath does damage of 2 hit points per hit die.", False),
        ("One with 6 hit points per die can talk.", False),
    ],
)
def test_hit_points_that_only_its_description_gives_are_asked_about(about, is_in_doubt):
    assert [doubt.about for doubt in entry(about).doubts] == ["hd"] * is_in_doubt


def test_columns_are_told_apart_where_a_blow_has_no_brackets():
    rows = "ARMOUR CLASS 6 [14] 5 [15]\nHIT DICE 3 6\nMELEE ATTACKS 1 fist 4d10 1 (3d8)\nEXPERIENCE 40 165"
    kinds = find_monsters(f"TIN HULK LEAD HULK\nFREQUENCY Rare Rare\n{rows}", {})
    assert list(map(write_attacks, kinds)) == ["fist (4d10)", "attack (3d8)"]


def test_a_head_may_have_two_lines():
    rows = "Armor Class:\t6\t3\nHit Dice:\t3\t6\nNo. of Attacks:\t1\t1\nDamage/Attack:\t1d4\t1d8"
    kinds = find_monsters(f"Gibber\n\tLesser\nMarsh\tGreater\nFen\n{rows}", {})
    assert [kind.monster.name for kind in kinds] == ["Lesser Marsh Gibber", "Greater Fen Gibber"]
