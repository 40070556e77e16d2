import pytest

from engine import Refusal, commands
from tests.rules.house.scenes import MONSTERS_FIRST, ORC, PARTY_FIRST, duel, table

ANY_BLOW = {"defence.splinter": "any blow"}
SPIDER = "Spider: AC 6, HD 1, hp 9, Att claw (1d8), bite (1d4 + poison), ML 12"


def test_a_blow_waits_for_the_player_and_the_shield_takes_it():
    game = duel(ANY_BLOW)
    game.next(*MONSTERS_FIRST, 18, 8)
    assert (game["Brand"].hp, game.awaited) == (5, ["Brand"])
    game.do(commands.AnswerForShield(True), by="Brand")
    assert (game["Brand"].hp, game["Brand"].ac, game["Brand"].shield, game.fight.questions) == (5, 5, False, ())


def test_a_blow_that_is_taken_lands_with_all_that_follows_from_it():
    game = duel(ANY_BLOW, SPIDER)
    game.next(*MONSTERS_FIRST, 2, 18, 3)
    game.do(commands.AnswerForShield(False), by="Brand")
    assert (game["Brand"].hp, game["Brand"].shield, game.fight.questions[0].subject) == (2, True, "poison")


def test_of_several_blows_the_shield_takes_the_worst():
    game = duel(ANY_BLOW, SPIDER)
    game.next(*MONSTERS_FIRST, 18, 4, 18, 1)
    game.do(commands.AnswerForShield(True), by="Brand")
    assert (game["Brand"].hp, game.fight.questions) == (1, ())


@pytest.mark.parametrize(("damage", "hp", "shield"), [(4, 1, True), (5, 5, False)])
def test_with_no_answer_it_breaks_only_to_keep_its_bearer_standing(damage, hp, shield):
    game = duel(ANY_BLOW)
    game.next(*MONSTERS_FIRST, 18, damage)
    game.next()
    assert (game["Brand"].hp, game["Brand"].shield) == (hp, shield)


@pytest.mark.parametrize(
    ("rule", "weapons", "damage", "asked"),
    [
        ("a felling blow", "sword, shield", 4, False),
        ("a felling blow", "sword, shield", 5, True),
        ("any blow", "sword", 4, False),
    ],
)
def test_the_player_is_asked_only_when_the_rule_says(rule, weapons, damage, asked):
    game = duel({"defence.splinter": rule}, weapons=weapons)
    game.next(*MONSTERS_FIRST, 18, damage)
    assert bool(game.fight.questions) == asked


def test_only_its_player_or_the_gm_answers_for_a_shield():
    game = duel(ANY_BLOW)
    game.pc("Wren")
    game.next(*MONSTERS_FIRST, 18, 3)
    with pytest.raises(Refusal, match="No blow is waiting"):
        game.do(commands.AnswerForShield(True), by="Wren")


def test_a_parry_declared_beforehand_meets_a_quicker_foe_and_costs_the_attack():
    game = duel({"defence.parry": "armour class", "defence.parry_bonus": 4})
    game.order(commands.OrderParry("Brand"))
    game.next(*MONSTERS_FIRST, 18)
    assert (game.blow.outcome, game.modifiers) == ("miss", {"parry": -4})


def test_a_parry_made_after_the_foes_turn_lasts_through_its_next_and_no_longer():
    game = duel({"defence.parry": "armour class"})
    game.next(*MONSTERS_FIRST, 2)
    game.order(commands.OrderParry("Brand"))
    game.next()
    game.next(*MONSTERS_FIRST, 2)
    assert game.modifiers == {"parry": -2}
    game.attack("Brand", "orc", 2)
    assert game.conditions("Brand") == {}


@pytest.mark.parametrize(("faces", "hp"), [((17,), 5), ((16, 3), 2)])
def test_an_opposed_parry_must_match_the_attack_roll(faces, hp):
    game = duel({"defence.parry": "opposed roll"})
    game.order(commands.OrderParry("Brand"))
    game.next(*MONSTERS_FIRST, 17, *faces)
    assert (game["Brand"].hp, game.conditions("Brand")) == (hp, {})


def test_a_defensive_stance_trades_to_hit_for_armour_until_it_is_changed():
    game = duel({"defence.stance_bonus": 2, "defence.stance_penalty": -3})
    game.next(*PARTY_FIRST)
    game.attack("Brand", "orc", 2, how="defensive")
    assert game.modifiers == {"defensive": -3}
    game.next(2)
    assert game.modifiers == {"defensive": -2}
    game.next(*PARTY_FIRST)
    game.attack("Brand", "orc", 2)
    assert game.modifiers == {"defensive": -3}
    game.next(2)
    game.next(*PARTY_FIRST)
    game.attack("Brand", "orc", 2, how="normal")
    game.next(2)
    assert game.modifiers == {}


def guarded(rule):
    game = duel({"defence.guard": rule}, ORC)
    game.pc("Wren", ac=2)
    game.order(commands.OrderGuard("Brand", "Wren"))
    game.attack("Orc", "Brand")
    return game


def test_a_guard_takes_the_blow_against_their_own_armour():
    game = guarded("takes the blows")
    game.next(*MONSTERS_FIRST, 17, 6)
    assert (game.blow.target.name, game.blow.ac, game["Wren"].hp, game["Brand"].hp) == ("Wren", 2, 4, 5)


def test_or_a_guard_makes_the_friend_harder_to_hit():
    game = guarded("armour class")
    game.next(*MONSTERS_FIRST, 16)
    assert (game.blow.target.name, game.modifiers) == ("Brand", {"guarded": -2})


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        (commands.OrderParry("Brand"), "defence.parry"),
        (commands.OrderGuard("Orc", "Brand"), "defence.guard"),
        (commands.OrderAttack(who="Brand", how="defensive"), "defence.stance_bonus"),
        (commands.OrderAttack(who="Brand", how="two weapons"), "melee.two_weapons"),
        (commands.OrderAttack(who="Brand", how="trip"), "manoeuvres.allowed"),
    ],
)
def test_each_is_off_until_the_gm_sets_it(command, rule):
    with pytest.raises(Refusal, match=f"rule:{rule}"):
        duel({}).order(command)


@pytest.mark.parametrize(("save", "hp"), [(12, 5), (11, 2)])
def test_a_splintered_shield_may_need_a_save_to_stop_the_blow(save, hp):
    game = duel(ANY_BLOW | {"defence.splinter_save": "death"})
    game.next(*MONSTERS_FIRST, 18, 3)
    game.do(commands.AnswerForShield(True), save, by="Brand")
    assert (game["Brand"].hp, game["Brand"].shield) == (hp, False)


def test_a_reckless_fighter_hits_and_is_hit_more_easily_until_he_stops():
    game = duel({"defence.reckless_bonus": 2, "defence.reckless_penalty": 3})
    game.next(*PARTY_FIRST)
    game.attack("Brand", "orc", 2, how="all out")
    assert game.modifiers == {"reckless": 2}
    game.next(2)
    assert game.modifiers == {"reckless": 3}
    game.next(*PARTY_FIRST)
    game.attack("Brand", "orc", 2, how="normal")
    game.next(2)
    assert game.modifiers == {}


def test_a_reckless_stance_needs_its_rule_and_is_not_also_defensive():
    with pytest.raises(Refusal, match=r"defence\.reckless_bonus"):
        duel({}).attack("Brand", "orc", how="reckless")
    with pytest.raises(Refusal, match="not both"):
        duel({"defence.reckless_bonus": 2, "defence.stance_bonus": 2}).attack("Brand", "orc", how="reckless, defensive")


def test_blows_that_waited_pass_by_one_whom_an_earlier_one_has_felled():
    game = duel(ANY_BLOW | {"dying.who": "characters"}, "Thugs (3): AC 7, HD 1, hp 4, Att club (4), ML 12", hp=3)
    game.pc("Wren", ac=-9)
    game.next(*MONSTERS_FIRST, 19, 19, 19)
    game.do(commands.AnswerForShield(True), by="Brand")
    assert (game["Brand"].status, game.conditions("Brand")) == ("fighting", {"down": None})


def test_a_stance_is_kept_by_one_who_falls_short_of_the_foe():
    game = table({"defence.reckless_bonus": 2})
    game.pc("Brand", weapons="sword", move="20'")
    game.monster("Statue: AC 6, HD 1, hp 9, Att none, MV 0")
    game.start(distance=40)
    game.next(*PARTY_FIRST)
    game.attack("Brand", "statue", how="reckless")
    game.next()
    game.next(*PARTY_FIRST)
    game.attack("Brand", "statue", 2)
    assert game.modifiers == {"reckless": 2}


@pytest.mark.parametrize(("counts", "modifiers"), [(True, {"parry": -2}), (False, {})])
def test_a_parry_may_count_against_missiles(counts, modifiers):
    game = table({"defence.parry": "armour class", "defence.against_missiles": counts})
    game.pc("Brand", weapons="sword")
    game.monster("Archer: AC 6, HD 1, hp 9, Att short bow (1d6), ML 12")
    game.start(distance=80)
    game.next(*PARTY_FIRST)
    game.order(commands.OrderParry("Brand"))
    game.next(2)
    assert game.modifiers == modifiers


@pytest.mark.parametrize(("how", "modifier"), [("defensive", -2), ("reckless", 2)])
def test_a_stance_that_is_ordered_counts_against_a_quicker_foe(how, modifier):
    game = duel({"defence.stance_bonus": 2, "defence.reckless_bonus": 2})
    game.attack("Brand", "orc", how=how)
    game.next(*MONSTERS_FIRST, 2, 2)
    assert [(each.name, each.value) for each in game.blows[0].modifiers] == [(how, modifier)]


def test_a_parry_that_counts_against_missiles_is_taken_up_at_the_first_shot():
    game = table({"defence.parry": "armour class", "defence.against_missiles": True})
    game.pc("Brand", weapons="sword")
    game.monster("Orc: AC 6, HD 1, hp 9, Att short bow (1d6), ML 12")
    game.start(distance=80)
    game.order(commands.OrderParry("Brand"))
    game.next(*MONSTERS_FIRST, 2)
    assert game.modifiers == {"parry": -2}


def test_another_deed_that_is_ordered_early_takes_the_place_of_the_attack():
    game = duel({})
    game.order(commands.OrderOther("rummages in his pack", "Brand"))
    game.next(*PARTY_FIRST, 2)
    assert [blow.attacker.name for blow in game.blows] == ["Orc"]


@pytest.mark.parametrize("how", ["normal", "reckless"])
def test_a_stance_that_has_met_a_blow_stands_for_that_round(how):
    game = duel({"defence.stance_bonus": 2, "defence.reckless_bonus": 2} | ANY_BLOW, hp=30, weapons="sword, shield")
    game.attack("Brand", "orc", how="defensive")
    game.next(*MONSTERS_FIRST, 19, 3)  # and the round waits for the shield
    game.attack("Brand", "orc", how=how)
    game.do(commands.AnswerForShield(False), by="Brand")
    game.next(2)
    assert (list(game.modifiers), list(game.conditions("Brand"))) == (["defensive"], ["defensive"])


def test_an_unanswered_shield_breaks_to_keep_its_bearer_alive():
    game = duel(ANY_BLOW | {"dying.who": "characters", "dying.margin": 3}, SPIDER.replace(" + poison", ""), hp=3)
    game.hold("Brand")
    game.next(*MONSTERS_FIRST, 18, 8, 18, 4)
    game.next()
    assert (game["Brand"].hp, game["Brand"].shield, game["Brand"].status) == (-1, False, "fighting")


def test_temporary_hit_points_spare_the_shield():
    game = duel({"defence.splinter": "a felling blow"})
    game.do(commands.Heal("Brand", "10", temporary=True))
    game.hold("Brand")
    game.next(*MONSTERS_FIRST, 18, 8)
    assert (game["Brand"].hp, game["Brand"].shield, game.fight.questions) == (5, True, ())


def test_a_shield_that_does_not_count_against_a_blow_cannot_take_it():
    game = duel(ANY_BLOW)
    game.move("Brand", "flee")
    game.next(*MONSTERS_FIRST, 18, 2)
    assert (game["Brand"].hp, game["Brand"].shield) == (3, True)


def test_a_new_shield_gives_back_the_ac_that_was_lost_with_the_old():
    game = duel(ANY_BLOW)
    game.hold("Brand")
    game.next(*MONSTERS_FIRST, 18, 8)
    game.next()
    assert game["Brand"].ac == 5
    game.do(commands.EditCharacter({"weapons": "sword, shield"}, "Brand"))
    assert game["Brand"].ac == 4


def test_a_guard_who_is_about_to_fall_takes_no_more_blows_for_his_friend():
    game = duel(ANY_BLOW | {"defence.guard": "takes the blows"}, SPIDER.replace(" + poison", ""))
    game.pc("Cael")
    game.engage("Cael", "Spider")
    game.order(commands.OrderGuard("Cael", who="Brand"))
    game.attack("Spider", "Cael")
    game.next(*MONSTERS_FIRST, 18, 5, 18, 2)
    assert ([blow.target.name for blow in game.blows], game["Cael"].hp) == (["Brand", "Cael"], 8)


@pytest.mark.parametrize(
    ("then", "style"),
    [("defensive", ("two weapons", "defensive")), ("subdue", ("two weapons", "reckless")), ("normal", ())],
)
def test_a_way_of_fighting_goes_on_beside_any_that_is_not_its_opposite(then, style):
    game = duel({"melee.two_weapons": "best damage", "defence.stance_bonus": 2, "defence.reckless_bonus": 2})
    for how in ("two weapons, reckless", then):
        game.attack("Brand", "orc", how=how)
        game.next(*PARTY_FIRST, 2, 2)
    assert game["Brand"].combat.style == style
