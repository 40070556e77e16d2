"""Magic that lasts while its caster keeps still, and creatures that magic has brought."""

from dataclasses import dataclass
from typing import Self

from engine.combat import ledger
from engine.combat.play import Play
from engine.combat.roster import change_side
from engine.combat.swing import Swing
from engine.combat.wounds import Harm, take_out
from engine.model import MONSTERS, PARTY, Creature, Effect


@dataclass(frozen=True)
class Concentrating(Effect, kind="concentrating"):
    """Until its bearer moves, attacks, casts or is hurt."""

    keeps_up = "keeps a spell going"

    @property
    def name(self) -> str:
        return self.kind

    def keeps_busy(self, play: Play, bearer: Creature) -> bool:
        return True

    def on_attack(self, play: Play, swing: Swing) -> None:
        ledger.lift(play, swing.attacker, self)

    def on_cast(self, play: Play, bearer: Creature) -> None:
        ledger.lift(play, bearer, self)

    def on_struck(self, play: Play, bearer: Creature, harm: Harm) -> None:
        if harm.total:
            ledger.lift(play, bearer, self)

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        moved = bearer.turn.moved and play.table.clock > self.since
        if moved or not bearer.able or not _sustained_by(play, bearer):
            ledger.lift(play, bearer, self)

    def on_lifted(self, play: Play, bearer: Creature) -> None:
        for creature, effect in _sustained_by(play, bearer):
            if not effect.on_concentration_lost(play, creature):
                ledger.lift(play, creature, effect)

    def dismiss(self, play: Play, bearer: Creature) -> None:
        """Of its own will, which is always safe."""
        for creature, effect in _sustained_by(play, bearer):
            ledger.lift(play, creature, effect)
        ledger.lift(play, bearer, self)

    def after_fight(self, play: Play, bearer: Creature) -> None:
        self.dismiss(play, bearer)


def _sustained_by(play: Play, caster: Creature) -> list[tuple[Creature, Effect]]:
    return [(bearer, effect) for bearer, effect in play.effects_from(caster) if effect.magic and effect.magic.sustained]


@dataclass(frozen=True)
class Conjured(Effect, kind="conjured"):
    """Its bearer lasts as long as it does."""

    ends_badly = True

    @property
    def name(self) -> str:
        return self.kind

    def makes_it(self, kind: str) -> bool:
        return kind == "enchanted"

    def on_concentration_lost(self, play: Play, bearer: Creature) -> bool:
        """It turns on its summoner."""
        assert self.magic
        ledger.change(bearer, self, Conjured(since=self.since, magic=self.magic._replace(sustained=False)))
        play.happen(bearer, "🌪️", "breaks free")
        change_side(play, bearer, MONSTERS if bearer.side == PARTY else PARTY)
        bearer.combat.foe = self.source
        return True

    def on_lifted(self, play: Play, bearer: Creature) -> None:
        bearer.combat.got_away = False
        if bearer.present:
            play.happen(bearer, "✨", "is gone")
            take_out(play, bearer, "fled")

    def after_fight(self, play: Play, bearer: Creature) -> Self | None:
        return None if self.magic and self.magic.sustained else self
