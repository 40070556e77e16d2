"""Flying, swimming, blinking and vanishing."""

import re
from dataclasses import dataclass
from typing import Self

from engine.combat import ledger
from engine.combat.flight import get_away
from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.combat.terms import applies
from engine.effects.conditions import Listed
from engine.effects.phrases import OF_THE_BEARER, Phrased, take
from engine.model import Ability, Creature
from engine.model.effect import Means, Passing

_FLYING_BY_MAGIC = 120


@dataclass(frozen=True)
class Flies(Ability, kind="flies"):
    """Its move in a round, where it has [room to fly](rules.md#ranks)."""

    feet: int

    examples = ("flies (50')",)

    @classmethod
    def read(cls, phrase: str) -> Self | None:
        found = re.fullmatch(r"(?i)flies \((\d{1,3})'\)", phrase)
        return cls(int(found[1])) if found else None

    def write(self) -> str:
        return f"flies ({self.feet}')"

    def speed(self, play: Play, bearer: Creature, feet: int) -> int:
        return max(feet, self.feet) if play.ranks.flies_over(bearer) else feet


@dataclass(frozen=True)
class Moves(Phrased, kind="moves"):
    """Its move in a round on those terms, if that is faster."""

    feet: int

    examples = ("moves (40'; in water)",)
    takes = OF_THE_BEARER

    @classmethod
    def from_parts(cls, found: re.Match[str], own: list[str]) -> Self | None:
        feet = take(own, r"(\d{1,3})'")
        return cls(int(feet[1])) if feet and not own else None

    def parts(self) -> tuple[str, ...]:
        return self.kind, f"{self.feet}'"

    def speed(self, play: Play, bearer: Creature, feet: int) -> int:
        return max(feet, self.feet) if applies(play, self.terms, bearer) else feet


def _is_aloft(play: Play, creature: Creature) -> bool:
    return creature.tagged("flying") or any(isinstance(effect, Levitating | Flying) for effect in creature.effects)


@dataclass(frozen=True)
class Levitating(Listed, kind="levitating"):
    def keeps_apart(self, play: Play, bearer: Creature, attacker: Creature, target: Creature, means: Means) -> bool:
        return means == "melee" and not (_is_aloft(play, attacker) and _is_aloft(play, target))

    def makes_it(self, kind: str) -> bool:
        return kind == "flying"


@dataclass(frozen=True)
class Flying(Listed, kind="flying"):
    gives_flight = True

    def speed(self, play: Play, bearer: Creature, feet: int) -> int:
        return max(feet, _FLYING_BY_MAGIC)

    def keeps_apart(self, play: Play, bearer: Creature, attacker: Creature, target: Creature, means: Means) -> bool:
        return (
            means == "melee"
            and bearer is target
            and attacker.id not in bearer.engaged
            and not _is_aloft(play, attacker)
        )

    def makes_it(self, kind: str) -> bool:
        return kind == "flying"


@dataclass(frozen=True)
class Blinks(Phrased, kind="blinks"):
    """It passes any rank, and once it has attacked it is out of melee for the rest of the round."""

    examples = ("blinks",)

    def slips_past(self) -> bool:
        return True

    def on_attack(self, play: Play, swing: Swing) -> None:
        if not (play.fight.simultaneous or swing.attacker.find(Blinked)):
            ledger.lay(play, swing.attacker, Blinked(), rounds=1)
            play.happen(swing.attacker, "✨", "blinks in to strike, and away")


@dataclass(frozen=True)
class Blinked(Passing, kind="blinked"):
    leaves_the_ranks = True

    def keeps_apart(self, play: Play, bearer: Creature, attacker: Creature, target: Creature, means: Means) -> bool:
        return means == "melee" and bearer is target


@dataclass(frozen=True)
class Vanishes(Phrased, kind="vanishes"):
    """When it flees, it gets away at once and draws no blows. `at 0 hp`, it does so instead of dying."""

    how: str = ""
    when_slain: bool = False

    examples = ("vanishes (in a cloud of ink; in water)", "vanishes at 0 hp (as a gas)")
    words = "vanishes( at 0 hp)?"
    takes = OF_THE_BEARER

    @classmethod
    def from_parts(cls, found: re.Match[str], own: list[str]) -> Self | None:
        how = take(own, r"(?:in|into|as) [a-z ]{1,30}")
        return None if own else cls(how[0].lower() if how else "", bool(found[1]))

    def parts(self) -> tuple[str, ...]:
        return "vanishes at 0 hp" if self.when_slain else "vanishes", self.how

    def on_flight(self, play: Play, bearer: Creature) -> None:
        if not self.when_slain and applies(play, self.terms, bearer):
            self._vanish(play, bearer)

    def survives_zero(self, bearer: Creature) -> bool:
        return self.when_slain

    def on_felled(self, play: Play, bearer: Creature) -> None:
        if self.when_slain and bearer.present:
            self._vanish(play, bearer)

    def _vanish(self, play: Play, bearer: Creature) -> None:
        play.happen(bearer, "🌫️", "vanishes {}" if self.how else "vanishes", self.how)
        get_away(play, bearer)
