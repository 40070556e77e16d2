"""Where a creature belongs in its side's ranks, and what it does when it is given no order."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from engine.content.spells import known_spell
from engine.model import PARTY, Creature, Post, Stance

if TYPE_CHECKING:
    from engine.combat.play import Play

FRONT, MIDDLE, BACK = 1, 2, 1000  # the last is behind any rank that is typed
_WORST_ARMOUR_IN_FRONT = 6
_AFTER_THOSE_NAMED = 1000
_NO_FIGHTERS_WEAPONS = ("torch", "dagger", "club", "staff", "fists")
_SPEAKS_OF_ITS_SPELLS = re.compile(
    r"(?i)(?:^|[,;] )spell(?![^()]*\)| (?:immun|resist|reflect|turn))|\b(?:casts?|knows|uses) [^,;]*spell|spell-?cast"
)


def hangs_back(creature: Creature) -> bool:
    """Magic-users, torchbearers and their like."""
    if monster := creature.monster:
        if monster.has_powers and _has_cast_its_all(creature):
            return False
        casts = creature.combat.has_cast or _SPEAKS_OF_ITS_SPELLS.search(monster.special) is not None
        return creature.tagged("caster", "bearer") or (casts and _is_lightly_armed(creature))
    assert creature.character
    holds_a_torch = bool(creature.weapons) and creature.weapons[0].kind == "torch"
    servant = creature.character.retainer or creature.is_a("normal human")
    return creature.is_a("magic-user") or holds_a_torch or (servant and creature.ac > 7 and _is_lightly_armed(creature))


def _has_cast_its_all(monster: Creature) -> bool:
    """All that it would cast unordered."""
    left = monster.spells_left()
    return left is not None and all(
        (spell := known_spell(name)) and (spell.asks_gm or not spell.unordered) for name in left
    )


def _is_lightly_armed(creature: Creature) -> bool:
    return all(weapon.missile or weapon.kind in _NO_FIGHTERS_WEAPONS for weapon in creature.weapons)


def is_archer(creature: Creature) -> bool:
    return bool(creature.weapons) and creature.weapons[0].missile


def usual_post(creature: Creature) -> Post:
    """Its place in the marching order. Failing that, the party goes by armour, and monsters as they were added."""
    if creature.march and creature.side == PARTY:
        return creature.march
    file = _AFTER_THOSE_NAMED + (creature.ac if creature.side == PARTY else 0)
    if creature.stance == "stay back" or (hangs_back(creature) and creature.stance != "fight"):
        return Post(BACK, file)
    if creature.stance == "shoot" or (is_archer(creature) and creature.stance != "fight"):
        return Post(MIDDLE, file)
    lightly_armoured = creature.character is not None and creature.ac > _WORST_ARMOUR_IN_FRONT
    return Post(MIDDLE if lightly_armoured or creature.is_a("thief") else FRONT, file)


def stance_of(play: Play, creature: Creature) -> Stance:
    """The one that it was given, or else the obvious one. Only a creature with a player can be asked."""
    rules, chosen = play.rules.orders, creature.stance
    if chosen and (chosen != "ask" or creature.player is not None):
        return chosen
    retainer = rules.retainer_stances and creature.character is not None and creature.character.retainer
    if creature.player is not None and not retainer:
        return "ask"
    hireling = retainer or (rules.retainer_stances and creature.monster is not None and creature.side == PARTY)
    if (hireling or rules.cautious) and hangs_back(creature):
        return "shoot" if is_archer(creature) else "stay back"
    return "shoot" if hireling and is_archer(creature) else "fight"


def would_step_up(play: Play, creature: Creature) -> bool:
    """Into a friend's place in a melee, with no order to."""
    if creature.hp <= 0 or creature.held_fast or play.is_busy(creature):
        return False
    if creature.stance in ("fight", "shoot", "stay back"):
        return creature.stance == "fight"
    return not (hangs_back(creature) or is_archer(creature))
