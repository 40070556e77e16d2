"""The spells of the book. What their conditions then do is in `test_conditions.py`."""

import pytest

from engine import Refusal, RulesRefusal, commands
from engine import events as e
from engine.content.spells import SPELLS, known_spell
from tests.rules.book.scenes import (
    DUMMY,
    FAIL,
    HIT,
    MISS,
    PASS,
    as_players_see,
    beast,
    cast,
    foe,
    lay,
    monsters_first,
    party,
    party_first,
    strike,
    with_mab,
)

ORC = "Orc: AC 9, HD 1, hp 50, Att none, SV 15"
TURN = 60


def test_all_are_known_with_their_reverses():
    assert len([spell for spell in SPELLS.values() if not spell.form_of]) == 97
    assert len([spell for spell in SPELLS.values() if spell.reverse]) == 13
    for name, spell in SPELLS.items():
        assert known_spell(name.title().replace(" ", "  ")) is spell


@pytest.mark.parametrize(
    ("spell", "caster", "faces", "condition", "rounds"),
    [
        ("hold monster", "magic-user", [FAIL], "held", 17 * TURN),
        ("hold person", "magic-user", [FAIL], "held", 11 * TURN),
        ("hold person", "cleric", [FAIL], "held", 9 * TURN),
        ("charm monster", "magic-user", [FAIL], "charmed", None),
        ("silence", "cleric", [FAIL], "silenced", 12 * TURN),
        ("silence", "cleric", [PASS], "in silence", 12 * TURN),
        ("darkness", "magic-user", [FAIL], "blinded", 17 * TURN),
        ("continual light", "magic-user", [FAIL], "blinded", None),
        ("continual darkness", "cleric", [FAIL], "blinded", None),
        ("growth of plants", "magic-user", [], "entangled", None),
        ("rock to mud", "magic-user", [1, 1, 1], "mired", 3 * 144 * TURN),
        ("wall of fire", "magic-user", [], "behind fire", None),
        ("wall of ice", "magic-user", [], "behind ice", 12 * TURN),
        ("wall of stone", "magic-user", [], "behind stone", None),
        ("cause disease", "cleric", [1, 1, FAIL], "diseased", 2 * 144 * TURN),
        ("curse", "cleric", [FAIL], "cursed", None),
        ("blight", "cleric", [FAIL], "blighted", 6 * TURN),
        ("flesh to stone", "magic-user", [FAIL], "petrified", None),
        ("confusion", "magic-user", [3, 4], "confused", 12),
    ],
)
def test_a_spell_on_a_foe(spell, caster, faces, condition, rounds):
    game = cast(with_mab(ORC, caster=caster), spell, "orc", *faces)
    assert game.conditions("Orc") == {condition: rounds and rounds - 1}


@pytest.mark.parametrize(
    ("spell", "target", "faces", "condition", "on"),
    [
        ("haste", None, [], "hasted", ["Brand", "Mab"]),
        ("protection from evil", None, [], "protected", ["Mab"]),
        ("protection from evil 10' radius", None, [], "protected", ["Brand", "Mab"]),
        ("protection from normal missiles", "Brand", [], "proof against missiles", ["Brand"]),
        ("anti-magic shell", None, [], "proof against magic", ["Mab"]),
        ("resist cold", None, [], "resisting cold", ["Brand", "Mab"]),
        ("resist fire", "Brand", [], "resisting fire", ["Brand"]),
        ("striking", "Brand", [], "striking", ["Brand"]),
        ("mirror image", None, [(4, 3)], "mirrored", ["Mab"]),
        ("invisibility", "me", [], "invisible", ["Mab"]),
        ("invisibility 10 ft radius", None, [], "invisible", ["Brand", "Mab"]),
        ("detect invisible", None, [], "seeing the invisible", ["Mab"]),
        ("fly", "Brand", [(6, 1)], "flying", ["Brand"]),
        ("levitate", None, [], "levitating", ["Mab"]),
    ],
)
def test_a_spell_on_friends(spell, target, faces, condition, on):
    game = cast(with_mab(), spell, target, *faces)
    assert [c.name for c in game.table.creatures.values() if c.has(condition)] == on


@pytest.mark.parametrize(
    ("spell", "monster", "faces", "status"),
    [
        ("disintegrate", ORC, [FAIL], "dead"),
        ("disintegrate", ORC, [PASS], "fighting"),
        ("finger of death", ORC, [FAIL], "dead"),
        ("finger of death", beast("undead", "none"), [], "fighting"),
        ("death spell", ORC, [1, 1, 1, 1, FAIL], "dead"),
        ("death spell", beast(attacks="none", dice=8), [8, 8, 8, 8], "fighting"),
        ("dispel evil", beast("undead", "none"), [(20, 16)], "dead"),
        ("dispel evil", beast("enchanted", "none"), [(20, 17)], "fleeing"),
        ("dispel evil", ORC, [], "fighting"),
        ("raise dead", beast("undead", "none"), [FAIL], "dead"),
        ("cure disease", "green slime", [], "dead"),
        ("cause fear", ORC, [FAIL], "fleeing"),
        ("insect plague", ORC, [], "fleeing"),
        ("dimension door", ORC, [FAIL], "fled"),
        ("teleport", ORC, [PASS], "fighting"),
        ("cloudkill", ORC, [FAIL], "dead"),
        ("cloudkill", beast(attacks="none", dice=5), [], "fighting"),
    ],
)
def test_a_spell_that_ends_a_foes_fight(spell, monster, faces, status):
    game = with_mab(monster)
    assert foe(cast(game, spell, foe(game).name, *faces)).status == status


@pytest.mark.parametrize(
    ("spell", "monster"),
    [
        ("hold person", "wolf"),
        ("charm person", "wolf"),
        ("hold monster", "skeleton"),
        ("charm monster", "zombie"),
        ("feeblemind", "orc"),
        ("growth of animal", "orc"),
    ],
)
def test_a_spell_on_the_wrong_kind_does_nothing(spell, monster):
    game = with_mab(monster)
    game.hold(monster)
    assert cast(game, spell, monster).conditions(monster.title()) == {}


@pytest.mark.parametrize(
    ("spell", "monster", "faces", "condition"),
    [
        ("snake charm", beast("snake", "none"), [(4, 2)], "entranced"),
        ("feeblemind", beast("caster", "none"), [(20, 18)], "feebleminded"),
        ("growth of animal", beast("animal", "none"), [], "enlarged"),
    ],
)
def test_a_spell_on_the_right_kind(spell, monster, faces, condition):
    assert cast(with_mab(monster), spell, "beast", *faces)["Beast"].has(condition)


def test_a_blade_kills_one_who_is_under_a_sleep_spell():
    game = cast(with_mab(ORC), "sleep", "orc", 1, 1, 1, 1, 1, 1)
    strike(game)
    assert game["Orc"].status == "dead"


def test_hold_person_takes_only_as_many_as_its_die():
    game = cast(with_mab(ORC, count=3), "hold person", "orcs", (4, 2), FAIL, FAIL)
    assert [bool(game[f"Orc {number}"].has("held")) for number in (1, 2, 3)] == [True, True, False]


@pytest.mark.parametrize(("faces", "hp"), [([HIT, 3, 3], 42), ([MISS], 50)])
def test_a_spell_of_touch_needs_a_hit(faces, hp):
    assert cast(with_mab(ORC, caster="cleric"), "cause serious wounds", "orc", *faces)["Orc"].hp == hp


@pytest.mark.parametrize(
    ("spell", "condition", "faces"),
    [
        ("cure light wounds", "paralysed", []),
        ("neutralize poison", "dying of poison", []),
        ("remove curse", "cursed", []),
        ("remove fear", "terrified", [(20, 3)]),
        ("stone to flesh", "petrified", []),
    ],
)
def test_a_cure(spell, condition, faces):
    game = with_mab(caster="cleric")
    lay(game, "Brand", condition)
    assert cast(game, spell, "Brand", *faces).conditions("Brand") == {}


def test_neutralize_poison_revives_one_who_has_just_died_of_it():
    game = with_mab(beast(attacks="sting (poison)"), caster="cleric")
    game.attack("Beast", "Brand")
    monsters_first(game, HIT, FAIL)
    game.hold("Beast")
    assert cast(game, "neutralize poison", "Brand")["Brand"].hp == 1


def test_neutralize_poison_is_no_cure_for_a_second_death():
    game = with_mab(beast(attacks="sting (poison)"), caster="cleric")
    game.attack("Beast", "Brand")
    monsters_first(game, HIT, FAIL)
    game.set("Brand", status="fighting")
    game.set("Brand", hp=0)
    game.hold("Beast")
    assert cast(game, "neutralize poison", "Brand")["Brand"].status == "dead"


def test_the_raised_are_weak():
    game = with_mab(caster="cleric")
    game.set("Brand", status="dead")
    cast(game, "raise dead", "Brand")
    assert (game["Brand"].hp, list(game.conditions("Brand"))) == (1, ["sick"])


@pytest.mark.parametrize(("level", "faces", "ended"), [(9, [], True), (5, [(20, 4)], False), (5, [(20, 5)], True)])
def test_dispel_magic_may_fail_against_a_greater_caster(level, faces, ended):
    game = with_mab("Zargo: AC 9, MU9, hp 20, Att none, Spells: shield", level=level)
    lay(game, "Zargo", "blessed")  # by hand, and so no spell
    monsters_first(game)
    cast(game, "dispel magic", "Zargo", *faces)
    assert set(game.conditions("Zargo")) == ({"blessed"} if ended else {"blessed", "shielded"})


def test_an_elemental_serves_until_its_summoner_is_hurt():
    game = cast(with_mab(), "conjure fire elemental", None, *[(8, 4)] * 16)
    assert (game["Greater Fire Elemental"].side, game["Greater Fire Elemental"].hp) == ("Party", 64)
    game.do(commands.Damage("Mab", "1"))
    assert game["Greater Fire Elemental"].side == "Monsters"


def test_a_wall_of_fire_falls_when_its_caster_attacks():
    game = cast(with_mab(ORC, count=2), "wall of fire", "orc 1")
    game.attack("Mab", "orc 2")
    party_first(game, MISS)
    assert game.conditions("Orc 1") == {}


def test_sticks_become_snakes_that_fight_for_the_party():
    game = cast(with_mab(caster="cleric"), "sticks to snakes", None, (2, 1), (8, 1), (8, 1), 4, 4)
    party_first(game, MISS, MISS)
    assert [blow.attacker.name for blow in game.blows] == ["Snake 1", "Snake 2"]


def test_animate_dead_raises_a_hit_die_for_each_level():
    game = with_mab(ORC, count=4, level=5)
    game.do(commands.Damage("orc 1, orc 2, orc 3", "99"))
    cast(game, "animate dead", None, *[(8, 4)] * 4)
    assert [c.hit_dice.number for c in game.table.creatures.values() if c.tagged("undead")] == [2, 2]


def test_one_that_the_gm_rules_on_starts_its_duration_and_asks():
    game = with_mab()
    game.hold("Brand")
    game.cast("Mab", "polymorph self")
    game.next(6, 1)
    assert game.conditions("Mab") == {"polymorphed": 17 * TURN}
    assert [question.kind for question in game.fight.questions] == ["ruling"]


def fireball_into_a_melee(rules=None):
    game = with_mab(ORC, level=5, game=party(rules=rules))
    game.engage("Brand", "orc")
    game.hold("Brand")
    return game


def test_a_player_needs_the_gms_leave_to_catch_another_players_character():
    with pytest.raises(RulesRefusal, match="would harm `Brand`"):
        fireball_into_a_melee().cast("Mab", "fireball", "orc")


def test_an_area_says_which_friends_it_will_catch_and_catches_them():
    game = fireball_into_a_melee()
    game.do(commands.Cast("spell", "fireball", "orc", who="Mab"))
    assert "also catch `Brand`" in game.told(e.Told)[0].text
    party_first(game, *[2] * 5, FAIL, PASS)
    assert (game["Orc"].hp, game["Brand"].hp) == (40, 45)


def test_it_stops_to_ask_if_a_friend_has_since_come_into_its_way():
    game = with_mab(beast(), level=5)
    game.hold("Brand")
    game.cast("Mab", "fireball", "beast")
    game.attack("Beast", "Brand")
    game.next(1, 6, MISS)
    assert [(spell.what, [c.name for c in spell.targets]) for spell in game.told(e.Spell)] == [("warns", ["Brand"])]
    assert game["Beast"].hp == 40


def test_a_rule_key_spares_friends():
    game = cast(fireball_into_a_melee({"magic.areas_catch_friends": False}), "fireball", "orc", *[2] * 5, FAIL)
    assert game["Brand"].hp == 50


def test_a_fireball_at_one_of_a_band_catches_the_rest_and_those_who_hide_with_them():
    game = with_mab(ORC, count=2, level=5, start={"distance": 100})
    game.monster(DUMMY, hidden=True)
    game.monster(beast(attacks="none"), distance=130)
    cast(game, "fireball", "orc 2", *[2] * 5, FAIL, FAIL, FAIL)
    assert [creature.hp for creature in game.table.creatures.values()] == [50, 30, 40, 40, 40, 40]
    assert game["Beast"].hp == game["Beast"].max_hp
    assert "Dummy" not in str(as_players_see(game).events(game.events))


def test_with_no_distances_it_catches_those_of_the_same_kind_who_are_clear_of_the_melee():
    game = with_mab(ORC, count=3, level=5)
    game.engage("Brand", "orc 1")
    cast(game, "fireball", "orc 2", *[2] * 5, FAIL, FAIL)
    assert [game[name].hp for name in ("Brand", "Orc 1", "Orc 2", "Orc 3")] == [50, 50, 40, 40]


def test_a_second_sleep_goes_to_those_who_are_awake():
    game = with_mab(ORC, count=4)
    cast(game, "sleep", "orcs", 1, 1, 1, 1, 1, 1)
    assert [game[f"Orc {number}"].helpless for number in (1, 2, 3, 4)] == [True, True, False, False]
    cast(game, "sleep", "orcs", 1, 1, 1, 1, 1, 1)
    assert [game[f"Orc {number}"].helpless for number in (3, 4)] == [True, True]


def test_bless_is_too_late_for_one_who_is_named_but_in_melee():
    game = with_mab(caster="cleric")
    game.engage("Brand", "Dummy")
    with pytest.raises(Refusal, match="is in melee already"):
        game.cast("Mab", "bless", "Brand")


def test_one_who_concentrates_takes_no_free_blow():
    game = with_mab(ORC, game=party("phased"))
    cast(game, "phantasmal force", None)
    game.engage("Mab", "Orc")
    game.move("Orc", "flee")
    party_first(game)
    assert (game.blows, "concentrating" in game.conditions("Mab")) == ([], True)
