"""What harms a monster, and what comes of striking it."""

import pytest

from engine import book_of, commands
from tests.game import Game
from tests.rules.book.scenes import (
    FAIL,
    HIT,
    MISS,
    PASS,
    beast,
    cast,
    deal,
    foe,
    meet,
    monsters_first,
    party,
    party_first,
    reminders,
    strike,
    with_mab,
)


@pytest.mark.parametrize(
    ("monster", "amount", "lost"),
    [
        ("fire giant", "9 fire", 0),
        ("fire giant", "9 cold", 9),
        ("frost giant", "9 cold", 0),
        ("gelatinous cube", "9 lightning", 0),
        ("green slime", "9 cold", 9),
        ("green slime", "9 lightning", 0),
        ("green slime", "9", 9),
        ("mummy", "9 fire", 4),
        ("mummy", "9 cold", 0),
        ("hellhound (3", "9 fire", 0),
    ],
)
def test_damage_of_a_type(monster, amount, lost):
    game = party()
    game.monster(monster, hp=40)
    deal(game, amount)
    assert foe(game).hp == 40 - lost


@pytest.mark.parametrize(
    ("special", "weapon", "lost"),
    [
        ("needs silver", "sword", None),
        ("needs silver", "silver sword", 6),
        ("needs magic", "silver sword", None),
        ("needs magic", "sword +1", 7),
        ("needs silver, half damage (from silver)", "silver sword", 3),
        ("needs silver, half damage (from silver)", "silver sword +1", 7),
        ("needs +2", "sword +1", None),
        ("needs +2", "sword +2", 8),
        ("+2 or better weapon to hit", "sword +3", 9),
        ("half damage from normal weapons", "sword", 3),
        ("half damage from normal weapons", "sword +1", 7),
        ("harmed only by fire or magic, half damage", "sword +2", 4),
        ("double damage from fire", "flaming sword +1", 14),
        ("takes double damage from blunt weapons", "mace", 12),
        ("double damage from fire", "sword", 6),
        ("immune blunt", "mace", None),
        ("immune blunt", "sword", 6),
    ],
)
def test_which_weapons_bite(special, weapon, lost):
    game = meet(beast(special), weapons=weapon)
    strike(game, HIT, *([6] if lost else []))
    assert game["Beast"].hp == 40 - (lost or 0)


def test_what_is_always_hit_needs_no_roll():
    game = meet(beast("always hit"))
    strike(game, (8, 5))
    assert game["Beast"].hp == 35


def test_a_fireball_is_no_normal_fire():
    game = with_mab(beast("immune normal fire", "none"), level=5)
    cast(game, "fireball", "beast", *[2] * 5, FAIL)
    assert game["Beast"].hp == 30


def test_one_that_always_saves_rolls_nothing():
    game = with_mab(beast("always saves (vs fire)", "none"), level=5)
    cast(game, "fireball", "beast", *[2] * 5)
    assert game["Beast"].hp == 35


def test_the_flammable_take_one_more_on_each_die():
    game = meet("wood golem")
    deal(game, "3d6 fire", 1, 1, 1)
    assert foe(game).hp == 34


@pytest.mark.parametrize(("face", "asleep"), [(50, False), (51, True)])
def test_magic_resistance(face, asleep):
    game = with_mab(beast("magic resistance (50%)", "none"))
    cast(game, "sleep", "beast", 8, 8, 1, 1, 1, 1, (100, face))
    assert bool(game["Beast"].has("asleep")) == asleep


def test_a_gargoyle_does_not_sleep():
    game = with_mab("gargoyle")
    game.hold("Gargoyle")
    cast(game, "sleep", "gargoyle", 8, 8, 1, 1, 1, 1)
    assert game["Gargoyle"].able


def test_a_sword_only_divides_a_black_pudding():
    game = meet("black pudding")
    strike(game, HIT, (8, 3), (8, 4))
    small = game["Small Black Pudding"]
    assert (game["Black Pudding"].hp, small.hp, small.weapons[0].blows[0].damage) == (40, 7, "1d8")


def test_an_ochre_jelly_gives_way_to_its_parts_which_split_no_more():
    game = meet("ochre jelly")
    strike(game, HIT, (4, 1), *[(8, 2)] * 4)
    assert [c.name for c in game.table.creatures.values() if c.monster and c.present] == [
        "Small Ochre Jelly 1",
        "Small Ochre Jelly 2",
    ]
    game.do(commands.Damage("Small Ochre Jelly 1", "3 lightning"))
    assert len(game.table.creatures) == 3


@pytest.mark.parametrize(("lost", "bites"), [(7, 5), (8, 4), (31, 2), (39, 1)])
def test_a_hydra_bites_with_the_heads_that_it_has_left(lost, bites):
    game = meet("hydra (5")
    deal(game, str(lost))
    monsters_first(game, *[MISS] * bites)
    assert len(game.blows) == bites


@pytest.mark.parametrize(("weapon", "faces", "hp"), [("sword +1", [3, 3, FAIL], 44), ("mace +1", [], 50)])
def test_a_blade_lets_out_a_bronze_golems_blood(weapon, faces, hp):
    game = meet("bronze golem", weapons=weapon)
    strike(game, (20, 20), 1, *faces)
    assert game["Brand"].hp == hp


def test_rust_takes_a_sword_and_spares_a_club():
    game = meet("rust monster", weapons="sword, club")
    strike(game, HIT, 1)
    strike(game, HIT, 1)
    assert [weapon.name for weapon in game["Brand"].weapons] == ["club"]


@pytest.mark.parametrize(("face", "left"), [(2, "sword +2"), (3, "sword +1")])
def test_a_magic_weapon_resists_rust_or_loses_a_plus(face, left):
    game = meet("rust monster", weapons="sword +2")
    strike(game, HIT, 1, (10, face))
    assert game["Brand"].weapons[0].name == left


@pytest.mark.parametrize(("ac", "weapons", "after"), [(3, "sword", 9), (2, "sword, shield", 8), (7, "sword", 7)])
def test_rust_takes_metal_armour(ac, weapons, after):
    game = meet("rust monster", ac=ac, weapons=weapons)
    monsters_first(game, (20, 19))
    assert game["Brand"].ac == after


@pytest.mark.parametrize(
    ("ruleset", "rules", "dex", "ac", "armour"),
    [
        ("bx", {}, 15, 2, 3),
        ("bx", {"numbers.ability_bonuses": "false"}, 15, 3, 3),
        ("whitebox", {}, 15, 3, 3),
        ("whitebox", {}, 6, 7, 7),
    ],
)
def test_dex_is_taken_out_of_an_ac_only_where_it_went_in(ruleset, rules, dex, ac, armour):
    game = Game(ruleset, rules)
    game.pc("Brand", ac=ac, dex=dex)
    assert book_of(game.table.rules).armour_of(game["Brand"]) == armour


@pytest.mark.parametrize(("save", "next_blow"), [(PASS, "sword"), (FAIL, "dagger")])
def test_an_iron_statue_traps_a_sword(save, next_blow):
    game = meet("iron living statue", weapons="sword, dagger")
    strike(game, HIT, 1, save)
    strike(game, MISS)
    assert game.blow.weapon == next_blow


def test_a_torch_routs_all_the_rats_even_if_it_misses():
    game = meet("giant rat", count=3, weapons="torch")
    game.attack("Brand", "giant rat 1")
    game.hold("giant rats")
    party_first(game, MISS)
    assert {c.status for c in game.table.creatures.values() if c.monster} <= {"fleeing", "fled"}


@pytest.mark.parametrize(("save", "runs"), [(PASS, False), (FAIL, True)])
def test_wolfsbane(save, runs):
    game = meet(beast("lycanthrope, flees (save poison; by wolfsbane)"), weapons="wolfsbane")
    strike(game, HIT, save)
    assert (game["Beast"].status != "fighting") == runs


@pytest.mark.parametrize(("face", "faces", "hp"), [(1, [HIT, 4, PASS], 46), (2, [], 50)])
def test_yellow_mould_answers_a_blow_half_the_time(face, faces, hp):
    game = meet("yellow mould")
    game.attack("Brand", "yellow mould")
    party_first(game, (2, face), *faces)
    assert game["Brand"].hp == hp


def test_a_shrieker_draws_a_wanderer_of_which_only_the_gm_hears():
    game = meet("shrieker")
    party_first(game, (3, 2), (2, 1), 3, 4)
    assert "arrives in 7 rounds" in reminders(game)
    party_first(game, (2, 2))
    party_first(game)


def test_a_vampire_turns_to_gas_at_no_hit_points():
    game = meet(beast("vanishes at 0 hp (as a gas)"))
    deal(game, "40")
    assert game["Beast"].status == "fled"


def test_an_octopus_flees_in_its_ink_and_draws_no_blow():
    game = meet("giant octopus")
    game.move("Giant Octopus", "flee")
    monsters_first(game)
    assert game["Giant Octopus"].status == "fled"


def test_subdual_wounds_nobody_and_ends_in_surrender():
    game = meet("Ogre: AC 9, HD 4, hp 10, Att none")
    strike(game, HIT, 6, how="subdue")
    assert (game["Ogre"].hp, game["Ogre"].status) == (10, "fighting")
    strike(game, HIT, 4, how="subdue")
    assert (game["Ogre"].hp, game["Ogre"].status) == (10, "surrendered")


@pytest.mark.parametrize(("weapon", "faces"), [("sword", []), ("cold iron sword", [3]), ("sword +1", [2])])
def test_iron_serves_for_magic_where_an_entry_says_so(weapon, faces):
    game = meet(beast("iron or +1 or better weapon to hit"), weapons=weapon)
    strike(game, HIT, *faces)
    assert game["Beast"].hp == (37 if faces else 40)
