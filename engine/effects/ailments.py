"""Conditions that harm their bearer round by round, or spread."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from engine.combat import ledger
from engine.combat.impact import Cause, affect, is_spared
from engine.combat.play import Play
from engine.combat.saves import Threat, roll_save
from engine.combat.swing import Swing
from engine.combat.wounds import hurt_by_dice, settle
from engine.content.book import SECONDS_PER_TURN
from engine.content.weapons import qualities
from engine.effects.conditions import Listed
from engine.events import Modifier
from engine.model import Creature, Impact

_HARDY = 5  # hit dice
_TURNS_TO_EXHAUSTION = 5


class Splash(NamedTuple):
    """What is left of a flask that has hit."""

    dice: str
    types: tuple[str, ...]
    thrown_at: int  # on the table's clock


@dataclass(frozen=True)
class Burning(Listed, kind="burning"):
    splashes: tuple[Splash, ...] = ()  # with none, it has been set alight in some other way

    skips_first_round = True

    def left_by(self, play: Play, swing: Swing) -> Self:
        earlier, types = swing.target.find(Burning), qualities(swing.weapon) - {"missile", "splash"}
        splash = Splash(play.book.damage_of(swing.weapon), tuple(sorted(types)), play.table.clock)
        return replace(self, splashes=(*(earlier.still_to_burn if earlier else ()), splash))

    @property
    def still_to_burn(self) -> tuple[Splash, ...]:
        return self.splashes or (Splash("1d8", ("fire",), self.since),)

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        ledger.change(bearer, self, replace(self, splashes=tuple(s for s in self.splashes if _is_fresh(play, s))))
        for splash in self.still_to_burn:
            if bearer.present and not _is_fresh(play, splash):
                hurt_by_dice(play, bearer, splash.dice, "burning", splash.types)
                settle(play)


def _is_fresh(play: Play, splash: Splash) -> bool:
    return splash.thrown_at == play.table.clock


@dataclass(frozen=True)
class InTheCloud(Listed, kind="in the cloud"):
    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        cause = Cause(play.creatures.get(self.source or 0, bearer), magical=True)
        affect(play, cause, Impact("1", ("gas", "poison")), [bearer])
        if bearer.hit_dice.number < _HARDY:
            affect(play, cause, Impact(types=("gas", "poison"), save="death", condition="dead"), [bearer])
        settle(play)


@dataclass(frozen=True)
class Nauseated(Listed, kind="nauseated"):
    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        source = play.creatures.get(self.source or 0)
        near = source is None or any(foe.group == source.group for foe in play.some(swing.attacker.engaged))
        return self.modifier(-2 if near else 0)


@dataclass(frozen=True)
class Weary(Listed, kind="weary"):
    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        return self.modifier(play.rules.dungeon.weary)

    def to_damage(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        return self.to_hit(play, swing)


@dataclass(frozen=True)
class Dancing(Listed, kind="dancing"):
    watched: bool = False  # its friends have made their saves

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        if not self._tires(play, bearer, play.table.clock + play.book.seconds_per_round) and not self.watched:
            ledger.change(bearer, self, watched := replace(self, watched=True))
            for friend in [c for c in play.creatures.values() if c.side == bearer.side and c.able and not c.hidden]:
                watched._draw_in(play, friend, bearer)

    def as_time_passes(self, play: Play, bearer: Creature) -> None:
        self._tires(play, bearer, play.table.clock)

    def _tires(self, play: Play, bearer: Creature, now: int) -> bool:
        if now - self.since < _TURNS_TO_EXHAUSTION * SECONDS_PER_TURN:
            return False
        ledger.drop(play, bearer, self)
        ledger.afflict(play, bearer, "unconscious", ledger.rounds_left(play, self))
        settle(play)
        return True

    def _draw_in(self, play: Play, onlooker: Creature, dancer: Creature) -> None:
        if onlooker.has(self.name) or is_spared(play, onlooker, dancer, self.name):
            return
        play.tell(save := roll_save(play, onlooker, Threat("spells")))
        if not save.success:
            ledger.lay(play, onlooker, self, ledger.rounds_left(play, self))
            play.happen(onlooker, "🌀", "joins the dance")
