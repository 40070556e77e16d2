"""How a fight is likely to go from here, found by playing it out many times on default orders."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from math import sqrt

from engine.actions.intents import form_intents
from engine.actions.spells import PreparedSpell
from engine.combat import ledger
from engine.combat.play import Play
from engine.combat.roster import standing_sides
from engine.dice import Dice
from engine.errors import Refusal
from engine.model import PARTY, Table
from engine.rounds import scheduler
from engine.rounds.opening import aim_early_orders

FIGHTS = 1000
MOST_ROUNDS = 30


@dataclass
class Forecast:
    fights: int = 0
    victories: int = 0
    wipe_outs: int = 0  # every character dead
    driven_off: int = 0  # beaten, with some characters alive: fled, or helpless
    undecided: int = 0  # after MOST_ROUNDS
    deaths: dict[str, int] = field(default_factory=dict)  # by character
    rounds: Counter[int] = field(default_factory=Counter)  # fights by how many rounds they took from here
    party_casts: bool = False

    def __add__(self, other: "Forecast") -> "Forecast":
        """Of the same fight."""
        return Forecast(
            self.fights + other.fights,
            self.victories + other.victories,
            self.wipe_outs + other.wipe_outs,
            self.driven_off + other.driven_off,
            self.undecided + other.undecided,
            {name: deaths + other.deaths[name] for name, deaths in self.deaths.items()},
            self.rounds + other.rounds,
            self.party_casts,
        )

    def margin(self, count: int) -> float:
        """Half the width of the 95% Wilson interval, which holds up near 0% and 100%."""
        z, n, share = 1.96, self.fights, count / self.fights
        return z * sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n)


def make_forecast(
    table: Table,
    dice: Dice,
    fights: int = FIGHTS,
    out_of_time: Callable[[], bool] = lambda: False,
    party_casts: bool = False,
) -> Forecast:
    """Plays at least one fight, and stops early when time is up."""
    start = _unattended(table, dice)
    characters = [c for c in start.creatures.values() if c.character and c.side == PARTY and c.present]
    result = Forecast(deaths=dict.fromkeys((creature.name for creature in characters), 0), party_casts=party_casts)
    while result.fights < fights and not (result.fights and out_of_time()):
        play = Play(start.copy(), dice)
        play.party_casts, play.is_watched = party_casts, False
        form_intents(play)
        rounds, standing = _play_out(play)
        dead = [creature.name for creature in characters if play.creatures[creature.id].status == "dead"]
        result.fights += 1
        result.victories += standing == {PARTY}
        result.undecided += PARTY in standing and len(standing) > 1
        result.wipe_outs += bool(dead) and len(dead) == len(characters)
        result.driven_off += PARTY not in standing and len(dead) < len(characters)
        result.rounds[rounds] += 1
        for name in dead:
            result.deaths[name] += 1
    return result


def _unattended(table: Table, dice: Dice) -> Table:
    """Characters seek out foes as monsters do, and hidden monsters join in."""
    if not table.fight:
        raise Refusal("There is no fight to forecast. Start one with `/fight start`, and add its monsters.")
    play = Play(table := table.copy(), dice)
    if not play.fight.begun:
        aim_early_orders(play)
    for creature in table.creatures.values():
        creature.player, creature.hidden = None, False
        if not creature.order:  # or it would stand holding its spell for ever
            ledger.drop(play, creature, creature.find(PreparedSpell))
    standing = set(standing_sides(play))
    if PARTY not in standing or len(standing) < 2:
        raise Refusal("There is nothing to forecast: it takes the party and at least one foe, both able to fight.")
    return table


def _play_out(play: Play) -> tuple[int, set[str]]:
    rounds, standing = 0, set(standing_sides(play))
    while PARTY in standing and len(standing) > 1 and rounds < MOST_ROUNDS:
        scheduler.advance(play)
        play.events.clear()
        if play.fight.stage == "declaring":
            rounds, standing = rounds + 1, set(standing_sides(play))
    return rounds, standing
