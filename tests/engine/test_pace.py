"""Going on with no `/next`."""

import pytest

from engine import Refusal, View, commands
from engine import events as e
from tests.game import Game

PARTY_WINS, MONSTERS_WIN, MISS = ((6, 6), (6, 1)), ((6, 1), (6, 6)), (20, 2)
OGRE = "Ogre: AC 5, HD 4, hp 40, Att club (1d6), ML 12"


def table(pace, ruleset="whitebox", monster=OGRE, names=("Brand", "Hob")):
    game = Game(ruleset)
    for name in names:
        game.pc(name, hp=30, ac=2, weapons="sword, dagger")
    game.do(commands.SetPace(pace))
    game.monster(monster)
    game.start()
    return game


def deadline(game, *faces):
    game.do(commands.PassDeadline(), *faces, by=0)


def has_deadline(game):
    return View(game.table, gm=False).has_deadline()


def test_manual_waits_for_the_gm():
    game = table("manual")
    game.next(*PARTY_WINS)
    game.hold("Brand", "Hob")
    assert (game.fight.round, game.fight.waiting) == (1, True)


def test_flowing_goes_on_once_all_have_answered_and_stops_at_the_top_of_the_round():
    game = table("flowing")
    game.next(*PARTY_WINS)
    game.attack("Brand", "ogre", MISS)
    game.attack("Hob", "ogre", MISS, MISS)
    assert (game.fight.round, game.fight.stage, len(game.blows)) == (2, "declaring", 2)
    game.hold("Brand", "Hob")
    assert game.fight.stage == "declaring"


def test_an_order_that_has_been_carried_out_is_not_said_to_be_kept():
    game = table("flowing", "phased", names=["Brand"])
    game.next(*PARTY_WINS)
    game.attack("Brand", "ogre", MISS, MISS)
    assert not game.told(e.OrderKept)


def test_a_stance_is_an_answer():
    game = table("flowing", names=["Brand"])
    game.next(*PARTY_WINS)
    game.order(commands.SetStance("fight", "Brand"), MISS, MISS)
    assert game.fight.round == 2


def test_it_waits_for_the_blow_of_one_who_has_only_drawn_a_weapon():
    game = table("flowing", "phased", names=["Brand"])
    game.next(*PARTY_WINS)
    game.order(commands.OrderSwitch("dagger", who="Brand"))
    game.attack("Brand", "ogre", MISS, MISS, weapon="dagger")
    assert game.fight.round == 2


def test_it_waits_for_one_who_has_been_warned_to_think_again():
    game = table("flowing", "phased", names=[])
    game.pc("Sil", weapons="short bow")
    game.monster("Guard: AC 5, HD 1, hp 9, Att sword", side="Party")
    game.engage("Guard", "ogre")
    game.next(*PARTY_WINS)
    game.attack("Sil", "ogre")
    assert (game.kept.delay, game.fight.round) == ("wary", 1)
    game.attack("Sil", "ogre", MISS, 1, MISS, MISS)
    assert game.fight.round == 2


def test_a_save_is_waited_for_and_then_it_goes_on():
    game = table("flowing", monster="Asp: AC 5, HD 1, hp 4, Att bite (poison)", names=["Brand"])
    game.next(*MONSTERS_WIN, (20, 20))
    game.do(commands.Save(), (20, 20), by="Brand")
    assert (game.awaited, game.fight.waiting) == (["Brand"], True)


def test_one_step_is_one_step():
    game = table("by post", "bx")
    game.next(step=True)
    assert game.fight.stage == "initiative"


def test_by_post_the_next_round_starts_by_itself():
    game = table("by post", names=["Brand"])
    game.next(*PARTY_WINS)
    game.attack("Brand", "ogre", MISS, MISS, *MONSTERS_WIN, MISS)
    assert (game.fight.round, game.awaited) == (2, ["Brand"])


def test_by_post_declarations_are_waited_for():
    game = table("by post", "bx", names=["Brand"])
    game.next(*PARTY_WINS)
    game.attack("Brand", "ogre", MISS, MISS)
    assert (game.fight.stage, game.awaited) == ("declaring", ["Brand"])
    game.attack("Brand", "ogre", *PARTY_WINS, MISS, MISS)
    assert (game.fight.round, game.awaited) == (3, ["Brand"])


def test_the_gm_begins_the_fight():
    game = table("by post", "bx")
    game.hold("Brand", "Hob")
    assert (game.fight.begun, has_deadline(game)) == (False, False)


def test_with_everyone_on_a_stance_a_command_runs_one_round():
    game = table("by post")
    game.do(commands.SetStance("fight", "party"))
    game.next(*PARTY_WINS, MISS, MISS, MISS)
    deadline(game, *PARTY_WINS, MISS, MISS, MISS)
    assert (game.fight.round, game.fight.stage) == (3, "declaring")


@pytest.mark.parametrize("pace", ["flowing", "by post"])
def test_it_always_stops_for_a_ruling(pace):
    game = table(pace, names=["Brand"])
    game.next(*PARTY_WINS)
    game.cast("Brand", "orb of doom", source="item")
    assert ([question.kind for question in game.fight.questions], has_deadline(game)) == (["ruling"], False)


def test_at_the_deadline_the_silent_only_fight_back():
    game = table("by post")
    game.engage("Brand", "ogre")
    game.next(*PARTY_WINS)
    deadline(game, MISS, MISS, *PARTY_WINS)
    assert [blow.attacker.name for blow in game.blows] == ["Brand", "Ogre"]
    assert (game.fight.round, game.awaited) == (2, ["Brand", "Hob"])


def test_one_who_misses_a_deadline_is_not_waited_for_again_in_that_round():
    game = table("by post", "bx", names=["Brand"])
    game.next(*PARTY_WINS)
    game.attack("Brand", "ogre", MISS, MISS)
    deadline(game, *PARTY_WINS, MISS, MISS)
    assert game.fight.round == 3


def test_nor_for_the_target_of_a_spell():
    game = table("by post", "bx", names=["Brand"])
    game.pc("Mab", "magic-user")
    game.cast("Mab", "sleep")
    game.next(*PARTY_WINS)
    deadline(game, MISS)
    assert (game.fight.round, game.fight.absent) == (2, ())


def test_one_who_has_missed_a_deadline_and_comes_back_is_awaited_again():
    game = table("by post", "bx", names=["Brand"])
    game.pc("Mab", "magic-user")
    game.next(*PARTY_WINS)
    game.fight.absent = (game["Mab"].id,)
    game.cast("Mab", "orb of doom", source="item")
    assert game.fight.absent == ()


@pytest.mark.parametrize("kind", ["withdraw", "move"])
def test_a_move_as_the_last_answer_ends_the_turn(kind):
    game = table("flowing", names=["Brand"])
    game.next(*PARTY_WINS)
    game.move("Brand", kind, MISS)
    assert game.fight.round == 2


def test_one_who_has_only_drawn_a_weapon_is_shown_as_awaited():
    game = table("by post", "phased", names=["Brand"])
    game.next(*PARTY_WINS)
    game.order(commands.OrderSwitch("dagger", who="Brand"))
    assert game.awaited == ["Brand"]


def test_a_table_where_nobody_has_acted_rests_until_somebody_does():
    game = table("by post")
    game.next(*PARTY_WINS)
    deadline(game, MISS, *PARTY_WINS)
    deadline(game)
    assert (game.fight.round, has_deadline(game)) == (2, False)
    game.hold("Hob")
    assert has_deadline(game)
    deadline(game, MISS, MISS, *PARTY_WINS)
    assert game.fight.round == 3


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        (commands.SetPace("by post", 5, 4), "less than the `deadline`"),
        (commands.SetPace("by post", deadline=0), "in hours"),
        (commands.SetPace("by post", deadline=float("nan")), "in hours"),
        (commands.SetPace("flowing", remind=3), "only for `by post`"),
    ],
)
def test_hours_that_make_no_sense_are_refused(command, reply):
    with pytest.raises(Refusal, match=reply):
        Game().do(command)


def test_a_deadline_lets_off_no_fireball_that_was_never_confirmed():
    game = Game("whitebox")
    game.pc("Mab", "magic-user", level=5)
    game.pc("Hob", retainer="yes", player="Mab")
    game.do(commands.SetPace("by post"))
    game.cast("Mab", "fireball")
    game.monster("Ogre: AC 5, HD 4, hp 40, Att none, ML 12")
    game.start()
    game.engage("Hob", "Ogre")
    game.next(*PARTY_WINS)
    game.cast("Mab", "fireball", "Ogre")
    deadline(game, MISS, *PARTY_WINS)
    assert (game["Hob"].hp, game.seen("Mab").holding) == (10, "fireball")


def casting_in_phases(target):
    game = Game("phased")
    game.pc("Mab", "magic-user", spells="sleep")
    game.do(commands.SetPace("flowing"))
    game.monster("Ogre: AC 5, HD 4, hp 40, Att none, ML 12")
    game.start()
    game.cast("Mab", "sleep", target)
    game.next(*PARTY_WINS)
    return game


def test_a_spell_with_no_target_holds_up_no_phase_before_its_own():
    assert [question.kind for question in casting_in_phases(None).fight.questions] == ["target"]


def test_to_hold_is_to_keep_back_a_declared_spell():
    game = casting_in_phases(None)
    game.hold("Mab")
    assert (game["Mab"].spells_left(), game["Mab"].order, game.fight.round) == (["sleep"], None, 2)
