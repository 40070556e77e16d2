"""Being charmed, which takes a creature over to the charmer's side."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Self

from engine.combat import ledger
from engine.combat.play import Play
from engine.combat.roster import change_side
from engine.effects.conditions import Listed
from engine.errors import quoted
from engine.model import MONSTERS, PARTY, Action, Creature, Objection
from engine.model.effect import Passing


@dataclass(frozen=True)
class Charmed(Listed, kind="charmed"):
    own_side: str = ""  # once it has left that
    old_conquest: bool = False  # of an earlier fight, which gave the experience for it

    changes_side = True

    @property
    def identity(self) -> Hashable:
        """So that being controlled takes the place of being charmed."""
        return Charmed.kind

    def objections(self, play: Play, bearer: Creature, action: Action) -> Iterable[Objection]:
        by_a_power = self.source is not None and self.magic is None
        if by_a_power and action.deed(bearer) in ("spell", "scroll", "item"):
            yield Objection("charmed", f"{quoted(bearer.name)} is charmed, and can use no magic.", "can use no magic")

    def take_hold(self, play: Play, bearer: Creature) -> Self:
        # In a simultaneous turn it first does what it was about to.
        return self if bearer.turn.at_start and not bearer.turn.acted else self._go_over(play, bearer)

    def after_simultaneous_turn(self, play: Play, bearer: Creature) -> None:
        if not self.own_side and bearer.present:
            ledger.change(bearer, self, self._go_over(play, bearer))

    at_end_of_round = after_simultaneous_turn

    def on_source_stopped(self, play: Play, bearer: Creature, source: Creature) -> None:
        if bearer.character and (source.helpless or (self.own_side and source.side != bearer.side)):
            ledger.lift(play, bearer, self)

    def on_lifted(self, play: Play, bearer: Creature) -> None:
        if self.own_side and not (self.old_conquest and bearer.status == "dead"):
            _change_side(play, bearer, self.own_side)

    def spares_from_default_blows(self, attacker: Creature) -> bool:
        return self.own_side == PARTY == attacker.side

    def counts_as_defeated(self) -> bool:
        return self.own_side != PARTY and not self.old_conquest

    def as_fight_ends(self, play: Play, bearer: Creature) -> None:
        if bearer.character:
            ledger.lift(play, bearer, self)

    def after_fight(self, play: Play, bearer: Creature) -> Self | None:
        if not bearer.monster:
            return None
        if self.counts_as_defeated():
            bearer.sheet = replace(bearer.monster, gave_xp=True)
        return replace(self, old_conquest=True)

    def _go_over(self, play: Play, bearer: Creature) -> Self:
        """Laid on by hand, it has no charmer, and so takes its bearer to the other of the two usual sides."""
        own_side, charmer = bearer.side, play.creatures.get(self.source or 0)
        if charmer and bearer.character:
            if not charmer.present:
                return replace(self, own_side=own_side, until=play.table.clock)
            if not charmer.find(Charmer):
                ledger.lay(play, charmer, Charmer())
        if play.table.fight or bearer.monster:
            _change_side(play, bearer, charmer.side if charmer else MONSTERS if own_side == PARTY else PARTY)
        return replace(self, own_side=own_side)


@dataclass(frozen=True)
class Controlled(Charmed, kind="controlled"):
    pass


@dataclass(frozen=True)
class Charmer(Passing, kind="charmer"):
    """It ends when its bearer leaves the fight, and that frees the characters whom it has charmed."""

    def on_lifted(self, play: Play, bearer: Creature) -> None:
        for character in play.table.characters:
            if (charm := character.find(Charmed)) and charm.source == bearer.id:
                ledger.lift(play, character, charm)


def _change_side(play: Play, creature: Creature, side: str) -> None:
    if side != creature.side:
        if play.ranks.width and not any(
            other is creature for rank in play.ranks.column_of(creature)[:1] for other in rank
        ):
            play.remind(creature, "was behind others, and is taken to have pushed through to its new side")
        change_side(play, creature, side)
        if play.fight.stage == "acting":
            creature.turn.sit_out()
