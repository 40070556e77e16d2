import pytest

from engine import Refusal, commands
from engine import events as e
from tests.rules.dungeon.scenes import ORC, delve, lasting, party, short_fight, turn


def light(game, kind="torch", who="Brand"):
    game.order(commands.SetLight(kind, who))


@pytest.mark.parametrize("ruleset", ["whitebox", "phased", "bx"])
def test_a_fight_takes_a_whole_turn_and_what_was_running_runs_on(ruleset):
    game = party(ruleset)
    game.cast("Mab", "haste")
    assert lasting(game, "Brand") == {"hasted": "3 turns"}
    game.start()
    game.monster("Statue: AC 2, HD 1, hp 4, Att none, ML 12")
    game.hold("Brand", "Mab", "Odo")
    game.next(5, 2)
    game.do(commands.EndFight())
    assert (game.table.clock, lasting(game, "Brand")) == (600, {"hasted": "2 turns"})
    turn(game, 2)
    assert "are no longer hasted" in game.story


@pytest.mark.parametrize(("rounds", "turns"), [(1, 1), (10, 1), (11, 2)])
def test_a_long_fight_takes_as_many_turns_as_it_has_begun(rounds, turns):
    game = party("whitebox")
    game.do(commands.SetStance("stay back", "party"))
    game.start()
    game.monster("Statue: AC 2, HD 1, hp 4, Att none, ML 12")
    for _ in range(rounds):
        game.next(5, 2)
    game.do(commands.EndFight())
    assert game.table.clock == 600 * turns


def test_a_fight_that_never_began_takes_no_time():
    game = party()
    game.start()
    game.do(commands.EndFight())
    assert game.table.clock == 0


def test_paralysis_outlasts_the_fight_and_can_be_waited_out_without_keeping_time():
    game = party()
    game.do(commands.SetCondition("Brand", "paralysed", 6 * 60))
    short_fight(game)
    assert (lasting(game, "Brand"), delve(game).disabled) == ({"paralysed": "5 turns"}, ("Brand",))
    turn(game, None)
    assert (game.told(e.TimePassed)[0].turns, game["Brand"].able, delve(game).keeps_time) == (5, True, False)


def test_slow_poison_works_as_turns_pass():
    game = party()
    game.do(commands.SetCondition("Brand", "dying of poison", 2 * 60))
    turn(game)
    assert game["Brand"].status == "fighting"
    turn(game)
    assert game["Brand"].status == "dead"


@pytest.mark.parametrize("cured", [True, False])
def test_nobody_dies_of_the_rounding_up_before_there_is_a_chance_of_a_cure(cured):
    game = party()
    game.do(commands.SetCondition("Brand", "dying of poison", 6))
    short_fight(game)
    assert game["Brand"].status == "fighting"
    if cured:
        game.cast("Odo", "neutralize poison", "Brand")
    turn(game)
    assert game["Brand"].status == ("fighting" if cured else "dead")


def test_one_just_dead_of_poison_can_still_be_revived_after_the_fight():
    game = party()
    game.start()
    game.monster("Statue: AC 2, HD 1, hp 4, Att none, ML 12")
    game.do(commands.SetCondition("Brand", "dying of poison", 1))
    game.hold("Brand", "Mab", "Odo")
    game.next(5, 2)
    assert game["Brand"].status == "dead"
    game.do(commands.EndFight())
    game.cast("Odo", "neutralize poison", "Brand")
    assert game["Brand"].hp == 1


@pytest.mark.parametrize(("kind", "turns"), [("torch", 6), ("lantern", 24)])
def test_a_light_burns_down_and_warns_first(kind, turns):
    game = party(rules={"dungeon.rest_every": 0})
    light(game, kind)
    turn(game, turns - 2)
    assert not game.told(e.LightChanged)
    turn(game)
    assert [each.what for each in game.told(e.LightChanged)] == ["low"]
    turn(game)
    assert [each.what for each in game.told(e.LightChanged)] == ["burnt out"]
    assert "The party has no light" in game.story


def test_there_is_no_darkness_while_another_light_burns():
    game = party(rules={"dungeon.torch": 1})
    light(game)
    light(game, "lantern", "Odo")
    turn(game)
    assert "no light" not in game.story
    assert delve(game).lights == (("Odo", "lantern", 23),)


def test_torches_and_oil_are_counted_off_and_a_doused_light_keeps_what_it_had():
    game = party()
    game.pc("Hob", items="torches x1", weapons="oil x2")
    light(game, "lantern", "Hob")
    turn(game, 4)
    light(game, "out", "Hob")
    turn(game, 3, rest=True)
    light(game, "lantern", "Hob")
    light(game, "torch", "Hob")
    assert delve(game).lights == (("Hob", "lantern", 20), ("Hob", "torch", 6))
    assert {item.name: item.left for item in game["Hob"].gear} == {"oil": 1, "torches": 0}
    with pytest.raises(Refusal, match="no `torches` left"):
        light(game, "torch", "Hob")


def test_a_friend_takes_up_the_torch_of_one_who_dies():
    game = party()
    light(game)
    game.do(commands.Damage("Brand", "10"))
    assert delve(game).lights == (("Mab", "torch", 6),)


def test_a_light_spell_with_no_target_is_a_light():
    game = party()
    game.cast("Mab", "light")
    assert delve(game).lights == (("Mab", "light", 11),)


def test_rest_falls_due_after_five_turns_and_missing_it_costs_one_to_hit_and_damage():
    game = party()
    turn(game, 4)
    assert "rest" not in game.story
    short_fight(game)
    assert "The next turn should be a rest" in game.story
    turn(game)
    game.start()
    game.monster(ORC)
    game.hold("Mab", "Odo")
    game.next(5, 2)
    game.attack("Brand", "orc", 19, 3)
    assert (game.modifiers, game.blow.damage.total) == ({"weary": -1}, 2)
    game.do(commands.EndFight())
    turn(game, rest=True)
    assert (game.conditions("Brand"), delve(game).rest_in) == ({}, 5)


def test_in_whitebox_rest_falls_due_but_has_no_price():
    game = party("whitebox")
    turn(game, 7)
    assert (game.story.count("should be a rest"), game.conditions("Brand"), delve(game).rest_in) == (1, {}, -2)


def test_a_table_that_keeps_no_time_never_tires():
    game = party()
    for _ in range(8):
        short_fight(game)
    assert (game.conditions("Brand"), delve(game).keeps_time, delve(game).rest_in) == ({}, False, None)


def test_the_hour_runs_from_eight_and_a_night_ends_at_eight():
    game = party(rules={"dungeon.rest_every": 0})
    light(game, "lantern")
    turn(game, 8)
    assert delve(game).hour == (1, 9 * 60 + 20)
    game.do(commands.NewDay())
    assert (delve(game).hour, delve(game).lights, delve(game).keeps_time) == ((2, 8 * 60), (), True)
    turn(game, 108)
    game.do(commands.NewDay())
    assert delve(game).hour == (3, 10 * 60)  # after eight hours' sleep
    game.do(commands.NewDay())
    assert not delve(game).keeps_time


@pytest.mark.parametrize(
    ("ruleset", "rules", "command", "faces", "hp"),
    [
        ("bx", {}, commands.NewDay(), (), 2),
        ("bx", {}, commands.NewDay(rest=True), (3,), 5),
        ("bx", {}, commands.NewDay(days=9), (3, 3, 3), 10),
        ("whitebox", {}, commands.NewDay(days=3), (), 5),
        ("bx", {"wounds.night_heals": 1}, commands.NewDay(), (), 3),
    ],
)
def test_natural_healing(ruleset, rules, command, faces, hp):
    game = party(ruleset, rules)
    game.set("Brand", hp=2)
    game.do(command, *faces)
    assert game["Brand"].hp == hp


def test_a_death_save_bars_healing_for_that_day_alone():
    game = party("whitebox")
    game.do(commands.Damage("Brand", "10"), 20)
    game.do(commands.NewDay(rest=True))
    assert (game["Brand"].hp, "healed nothing that day" in game.story) == (1, True)
    game.do(commands.NewDay(rest=True))
    assert game["Brand"].hp == 2


@pytest.mark.parametrize(("condition", "hp"), [("rotting", 2), ("diseased", 6)])
def test_disease_slows_natural_healing(condition, hp):
    game = party("whitebox")
    game.set("Brand", hp=1)
    game.do(commands.SetCondition("Brand", condition))
    game.do(commands.NewDay(days=10))
    assert game["Brand"].hp == hp


def test_no_turn_passes_in_a_fight_or_for_an_old_button():
    game = party()
    stop = game.table.stop
    game.do(commands.PassTurns(stop=stop))
    with pytest.raises(Refusal, match="earlier turn"):
        game.do(commands.PassTurns(stop=stop))
    game.start()
    with pytest.raises(Refusal, match="middle of a fight"):
        turn(game)


def test_a_torch_that_was_put_out_has_as_long_left_under_other_rules():
    game = party()
    game.do(commands.SetLight("torch", "Brand"))
    turn(game, 2)
    game.do(commands.SetLight("out", "Brand"))
    game.do(commands.ResetRules("whitebox"))
    game.do(commands.SetLight("torch", "Brand"))
    assert lasting(game, "Brand") == {"torch": "4 turns"}
