"""Whether those who run get away."""

from engine.combat.play import Play
from engine.combat.wounds import take_out
from engine.model import PARTY, Creature, Question
from engine.space.melee import enemies


def see_who_gets_away(play: Play) -> None:
    """At the end of a round. By speed the faster escape, and for the rest the GM is asked."""
    runners = [creature for creature in play.creatures.values() if creature.turn.leaving and creature.able]
    if not runners:
        return
    effects = [effect for creature in play.creatures.values() if creature.able for effect in creature.effects]
    runners = [runner for runner in runners if not any(effect.clings_to(runner) for effect in effects)]
    if play.rules.movement.escape == "unless caught":
        for runner in runners:
            if not runner.engaged:
                get_away(play, runner)
        return
    free = {runner.side: runner for runner in runners}
    pursuers = {side: _free_to_pursue(play, runner) for side, runner in free.items()}
    chased = {runner.id for runner in runners if _could_be_caught(play, runner, pursuers[runner.side])}
    for runner in runners:
        if runner.id in chased:
            play.ask(Question("pursuit", runner.id))
        else:
            get_away(play, runner)


def _free_to_pursue(play: Play, runner: Creature) -> list[Creature]:
    """Those who are in melee with somebody who stays are not free."""
    foes = [foe for foe in enemies(play, runner) if foe.able and foe.status == "fighting" and not foe.turn.leaving]
    return [foe for foe in foes if not foe.held_fast and all(other.turn.leaving for other in play.some(foe.engaged))]


def _could_be_caught(play: Play, runner: Creature, pursuers: list[Creature]) -> bool:
    speed = play.speed(runner)
    as_fast = (foe for foe in pursuers if play.speed(foe) >= speed and not play.barrier(foe, runner, "melee"))
    return any(not play.ranks.covers_the_flight_of(runner, foe) for foe in as_fast)


def get_away(play: Play, runner: Creature) -> None:
    take_out(play, runner, "fled")
    runner.combat.got_away = True
    play.happen(runner, "💨", "gets away")


def pursued_by_default(runner: Creature) -> bool:
    """Monsters give chase. The party goes nowhere unless it says so."""
    return runner.side == PARTY
