"""Torches, lanterns and magical lights, which burn down by the table's clock."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from math import ceil

from engine.combat import ledger
from engine.combat.play import Play
from engine.content.book import SECONDS_PER_TURN
from engine.events import Announced, LightChanged, who
from engine.model import PARTY, Creature, Effect


@dataclass(frozen=True)
class Light(Effect, kind="light"):
    light: str  # "torch", "lantern", or a spell
    warned: bool = False

    ends_badly = True

    @property
    def name(self) -> str:
        return self.light

    def turns_left(self, play: Play) -> int | None:
        return None if self.until is None else ceil((self.until - play.table.clock) / SECONDS_PER_TURN)

    def as_time_passes(self, play: Play, bearer: Creature) -> None:
        if self.turns_left(play) == 1 and not self.warned:
            ledger.change(bearer, self, replace(self, warned=True))
            play.tell(LightChanged(who(bearer), self.light, "low"))

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        self.as_time_passes(play, bearer)

    def on_expired(self, play: Play, bearer: Creature) -> None:
        play.tell(LightChanged(who(bearer), self.light, "burnt out"))
        tell_if_dark(play, bearer)

    def on_lifted(self, play: Play, bearer: Creature) -> None:
        """It burns on when its bearer dies."""
        friends = (c for c in play.table.characters if c.side == bearer.side and c.present and not c.has(self.light))
        if bearer.status == "dead" and (heir := max(friends, key=lambda friend: friend.able, default=None)):
            heir.effects += (self,)
            play.tell(LightChanged(who(heir), self.light, "taken up"))


@dataclass(frozen=True)
class Doused(Effect, kind="doused"):
    """A light that was put out with some of it left."""

    light: str
    rounds: int
    seconds_per_round: int = 0  # under the rules that it was put out under, if those are known

    def rounds_left(self, play: Play) -> int:
        now = play.book.seconds_per_round
        return ceil(self.rounds * (self.seconds_per_round or now) / now)

    @property
    def identity(self) -> Hashable:
        return self.kind, self.light


def lights_of_the_party(play: Play) -> list[tuple[Creature, Light]]:
    party = (creature for creature in play.creatures.values() if creature.side == PARTY and not creature.hidden)
    return [(bearer, light) for bearer in party for light in bearer.effects if isinstance(light, Light)]


def kindle(play: Play, bearer: Creature, light: Light, rounds: int | None) -> None:
    lit = ledger.lay(play, bearer, light, rounds)
    assert isinstance(lit, Light)
    play.tell(LightChanged(who(bearer), light.light, "lit", lit.turns_left(play)))


def tell_if_dark(play: Play, last_bearer: Creature) -> None:
    if last_bearer.side == PARTY and not last_bearer.hidden and not lights_of_the_party(play):
        play.tell(Announced("darkness"))
