"""Playing a condition from its row in `content/conditions.toml`."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil
from typing import ClassVar, Self

from engine.combat import ledger
from engine.combat.morale import NEVER_CHECKS
from engine.combat.play import Play
from engine.combat.saves import Threat
from engine.combat.swing import Swing
from engine.combat.wounds import Harm, hurt_by_dice, settle, slay
from engine.content.conditions import CONDITIONS, ConditionRow
from engine.content.tags import comes_only_of
from engine.errors import quoted
from engine.events import Modifier
from engine.model import PARTY, Action, Blow, Condition, Creature, Effect, Objection

_SWITCHES = (
    "meaning", "other_names", "helpful", "plain_to_see", "spares", "secret_end", "stops_action",
    "makes_helpless", "holds_in_place", "slips_grips", "leaves_the_ranks", "costs_the_turn",
)  # fmt: skip
_CANNOT = {
    "attack": "attack",
    "spell": "cast",
    "scroll": "read a scroll",
    "item": "use an item",
    "power": "use its powers",
    "sound": "be heard",
    "turning": "turn the undead",
}


@dataclass(frozen=True)
class Listed(Condition):
    """A subclass adds whatever its row can't say."""

    row: ClassVar[ConditionRow]

    def __init_subclass__(cls, kind: str = "") -> None:
        super().__init_subclass__(kind=kind)
        if kind:
            cls.row = CONDITIONS[kind]
            cls.ends_badly = cls.is_deadly = bool(cls.row.kills)
            for switch in _SWITCHES:
                setattr(cls, switch, getattr(cls.row, switch))

    def modifier(self, value: int) -> Iterable[Modifier]:
        return (Modifier(self.name, value, self.secret),) if value else ()

    # Its bearer's deeds.

    def objections(self, play: Play, bearer: Creature, action: Action) -> Iterable[Objection]:
        if self.costs_the_turn and action.slot != "idle":
            yield Objection(self.kind, f"{quoted(bearer.name)} is {self.name}.", f"is {self.name}", may_yet_pass=True)
        for deed in self.row.forbids:
            if deed == action.deed(bearer):
                why = f"is {self.name} and can't {_CANNOT[deed]}"
                yield Objection(self.kind, f"{quoted(bearer.name)} {why}.", why, may_yet_pass=True, secret=self.secret)

    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        return self.modifier(self.row.to_hit)

    def to_damage(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        return self.modifier(self.row.to_damage)

    def more_dice(self, play: Play, swing: Swing) -> str:
        return self.row.more_dice

    def damage_types(self) -> Iterable[str]:
        return ("magic",) if self.row.more_dice else ()

    def doubles_damage(self, play: Play, swing: Swing) -> str:
        doubles = self.row.doubles == "all" or (self.row.doubles == "melee" and not swing.missile)
        return ("magic" if self.secret else self.name) if doubles else ""

    def blows(self, play: Play, bearer: Creature, blows: list[Blow]) -> list[Blow]:
        return (blows * 2)[: ceil(len(blows) * self.row.blows / 100)]

    def speed(self, play: Play, bearer: Creature, feet: int) -> int:
        return feet * self.row.speed // 100

    def sees_invisible(self) -> bool:
        return self.row.sees_invisible

    # What comes to its bearer.

    def to_be_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        return self.modifier(self.row.to_be_hit)

    def armour_class(self, swing: Swing, ac: int) -> int:
        return min(ac, self.row.ac_at_worst[swing.missile]) if self.row.ac_at_worst else ac

    def to_save(self, play: Play, bearer: Creature, threat: Threat) -> Iterable[Modifier]:
        return self.modifier(2 if self.row.resists in threat.types else self.row.saves)

    def to_morale(self) -> int:
        return self.row.morale

    def morale_score(self, play: Play, bearer: Creature, score: int) -> int:
        return NEVER_CHECKS if self.row.fearless else score

    def ignores(self, types: frozenset[str]) -> bool:
        return comes_only_of(types, self.row.ignores) and types.isdisjoint(self.row.unless)

    def resists(self, play: Play, threats: frozenset[str], source: Creature) -> bool:
        return not threats.isdisjoint(self.row.immune)

    def on_damage(self, bearer: Creature, harm: Harm) -> None:
        if comes_only_of(harm.types, self.row.resists):
            harm.total = max(harm.total - harm.dice, min(harm.total, harm.dice))
            harm.notes.append("resisted")

    def bars_healing(self) -> bool:
        return self.row.bars_healing

    def days_to_heal(self) -> int:
        return self.row.days_to_heal

    # Its end.

    def on_wounded(self, play: Play, bearer: Creature, harm: Harm) -> None:
        if self.row.ended_by == "fire" and "fire" in harm.types:
            ledger.lift(play, bearer, self)

    def on_source_out(self, play: Play, bearer: Creature, source: Creature) -> None:
        if self.row.ended_by == "its source's attack":
            ledger.lift(play, bearer, self)

    on_source_attacks = on_source_out

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        held = bearer.order is not None and bearer.order.idle is not None and bearer.able
        if (self.row.ended_by == "holding" and held) or (self.row.ended_by == "moving" and bearer.turn.moved):
            ledger.lift(play, bearer, self)
        elif self.row.each_round and play.table.clock > self.since:
            hurt_by_dice(play, bearer, self.row.each_round, self.name)
            settle(play)

    def on_expired(self, play: Play, bearer: Creature) -> None:
        if self.row.kills and bearer.status != "dead":
            play.happen(bearer, "☠️", self.row.kills)
            if "poison" in self.row.kills:
                bearer.poisoned_at = play.table.clock
            slay(play, bearer)
            settle(play)

    def after_fight(self, play: Play, bearer: Creature) -> Self | None:
        if self.row.kills and (rounds := ledger.rounds_left(play, self)) and bearer.side == PARTY:
            when = ledger.write_rounds(play, rounds)
            play.remind(
                bearer, f"is {self.name}, and has {when} to live. Cures work at once, until `/turn` passes time"
            )
        return None if self.row.ended_by in ("the fight", "holding", "moving", "its source's attack") else self


def define_the_rest() -> None:
    """A row with no class of its own gets a plain one, kept here so that it can be pickled."""
    for kind in [kind for kind in CONDITIONS if kind not in Effect.kinds]:
        name = "".join(filter(str.isalpha, kind.title()))
        globals()[name] = dataclass(frozen=True)(type(name, (Listed,), {"__module__": __name__}, kind=kind))
