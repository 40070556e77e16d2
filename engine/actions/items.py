"""Using a potion, wand, staff or ring."""

from dataclasses import dataclass, replace

from engine.actions.casting import Casting
from engine.combat.play import Play
from engine.content.gear import find_gear, use_up
from engine.content.spells import ITEMS, KnownSpell, known_item
from engine.errors import quoted
from engine.model import Creature, Gear, Impact


def none_left(creature: Creature, item: Gear | None) -> tuple[str, str] | None:
    """The code and the text of a refusal. What isn't listed is never demanded."""
    if item and item.left == 0:
        return (
            "none left",
            f"{quoted(creature.name)} has used up the {quoted(item.name)}. `/pc edit` gives a new count.",
        )
    return None


@dataclass(frozen=True)
class Item(Casting, kind="item"):
    source = "item"
    usual_save = "wands"
    plan_text = "use *{subject}*[ on {targets}]"

    def known(self) -> KnownSpell | None:
        return known_item(self.name)

    def deed(self, actor: Creature) -> str:
        return "item"

    def level(self, caster: Creature, spell: KnownSpell) -> int:
        return spell.item_level or spell.least_level

    def own_impact(self, play: Play, caster: Creature) -> Impact | None:
        impact, known = super().own_impact(play, caster), self.known()
        casts_a_spell = known is not None and known.name not in ITEMS
        return replace(impact, save="wands") if impact and impact.save and casts_a_spell else impact

    def gear(self, caster: Creature) -> Gear | None:
        known = self.known()
        return find_gear(caster, known.form_of if known and known.form_of in ITEMS else self.name)

    def why_not_its_own(self, caster: Creature) -> tuple[str, str] | None:
        return none_left(caster, self.gear(caster))

    def untargeted(self, play: Play, caster: Creature) -> list[Creature]:
        known = self.known()
        drinks = "potion" in self.name and (known is None or known.aims != "several")
        return [caster] if drinks else super().untargeted(play, caster)

    def spend(self, play: Play, caster: Creature, step: int) -> None:
        caster.turn.act(step)
        caster.uses_items = caster.uses_items or "potion" not in self.name
        use_up(caster, self.gear(caster))
