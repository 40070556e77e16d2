"""`/bind`: binding wounds after a fight."""

from dataclasses import dataclass

from engine.combat.wounds import heal
from engine.commands.base import Command, Context
from engine.dice import Rolled, roll_amount
from engine.errors import Refusal, quoted
from engine.events import Amount
from engine.model import Creature


@dataclass(frozen=True)
class Bind(Command):
    """With nobody named, binds all the caller's characters who can gain by it; for the GM, the whole party."""

    seat = "anyone"
    who: str | None = None

    def run(self, play: Context) -> None:
        play.rule("no binding", play.rules.wounds.binding, "These rules have no binding of wounds.")
        play.rule(
            "in a fight",
            play.table.fight is None,
            "Wounds are bound after the fight, once the GM has used `/fight end`.",
        )
        own = [c for c in play.creatures.values() if c.character and (play.is_gm or c.player == play.caller.id)]
        named = self._helpless_friend(play, own) or (play.commanded(self.who) if self.who or not own else own)
        creatures = [creature for creature in named if not _why_not(play, creature)] or named[:1]
        has_a_binder = play.is_gm or any(each.able for each in play.creatures.values() if each.character)
        for creature in creatures:
            if creature.status == "dead" or creature.hp >= creature.max_hp:
                raise Refusal(_why_not(play, creature))
            play.rule("nobody to bind", has_a_binder, "Nobody is on their feet to bind wounds.")
            play.rule("cannot bind", not _why_not(play, creature), _why_not(play, creature))
            rolled = roll_amount(play.rules.wounds.binding_heals, play.dice)
            heal(play, creature, _what_binding_heals(play, creature, rolled), bound=True)
            creature.wounds_to_bind, creature.binding_spent = None, play.rules.wounds.binding_once_a_day

    def _helpless_friend(self, play: Context, own: list[Creature]) -> list[Creature]:
        """Whom any character who is on their feet may bind."""
        named = play.names.find(self.who) if self.who and any(creature.able for creature in own) else []
        return [creature for creature in named if creature.character and creature.helpless]


def _what_binding_heals(play: Context, creature: Creature, rolled: Rolled) -> Amount:
    rules = play.rules.wounds
    healed = min(rolled.total, (rules.binding_capped and creature.wounds_to_bind) or rolled.total)
    if rules.binding_revives and creature.hp + healed < 1:
        return Amount(1 - creature.hp, (rolled,), notes=("to come round",))
    return Amount(healed, (rolled,))


def _why_not(play: Context, creature: Creature) -> str:
    name = quoted(creature.name)
    if creature.status == "dead" or creature.hp >= creature.max_hp:
        return f"{name} is {'dead' if creature.status == 'dead' else 'unhurt'}."
    if creature.death_save_spent:
        return f"{name} has saved against death, and heals only by magic today."
    if creature.binding_spent:
        return f"The wounds of {name} have been bound once today."
    if creature.wounds_to_bind is None:
        return f"The wounds of {name} can be bound only once after each fight."
    if play.rules.wounds.binding_capped and not creature.wounds_to_bind:
        return f"{name} took no wounds in that fight."
    return ""
