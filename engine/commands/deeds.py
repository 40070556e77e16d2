"""`/declare other`: a deed in the player's own words, which is an attack if it is plainly no more than one."""

import re
from dataclasses import dataclass

from engine.actions.minor import Note
from engine.combat.arms import missile_weapon
from engine.commands.attack import OrderAttack
from engine.commands.base import Command, Context
from engine.commands.orders import Given, able_to_act, give, read_words
from engine.events import Told
from engine.model import Creature
from engine.space.melee import enemies
from engine.text import plural

_STRIKES = "attack|bash|charg|chop|cut|hack|hit|kill|lung|slash|smash|smit|stab|strik|swing|thrust"
_AN_ATTACK = (
    r"(?:(?:i'll|i will|i|we|{actor}) )?(?:\w+ly )?(?:(?P<shoots>shoot|fir)|{strikes})[a-z]?(?:e?s|ing)? "
    r"(?:(?:at|into|the|that|a|an|nearest) )*(?P<foe>{foes})s?(?: again)?"
    r"(?: with (?:(?:my|his|her|their|the|a|an) )?(?P<weapon>[\w +-]+?))?(?:[,.!;]|$| (?:and|as|while) )"
)


@dataclass(frozen=True)
class OrderOther(Command):
    seat = "anyone"
    text: str
    who: str | None = None

    def run(self, play: Context) -> None:
        text, actors = read_words(self.text), able_to_act(play, self.who)
        if attack := self._as_an_attack(play, actors[0], text):
            play.reply(Told("That is taken as an attack. `/attack say:` does the same."))
            attack.run(play)
            return
        if play.table.fight and not all(actor.action or actor.turn.acted for actor in actors):
            play.reply(Told("That takes the place of an attack, unless you `/attack` too. `say:` costs nothing."))
        give(play, [Given(actor, Note(text)) for actor in actors])

    def _as_an_attack(self, play: Context, actor: Creature, text: str) -> OrderAttack | None:
        """As "I hack at the ogre" is. "I cut the ogre loose" and "I hit the ogre with a pie" are not."""
        if not play.table.fight or actor.action or actor.turn.acted or not (targets := _targets(play, actor)):
            return None
        foes = "|".join(map(re.escape, sorted(targets, key=len, reverse=True)))
        pattern = _AN_ATTACK.format(actor=re.escape(actor.name.lower()), strikes=_STRIKES, foes=foes)
        if not (found := re.match(pattern, text.lower())):
            return None
        if found["weapon"]:
            weapon = next((each for each in actor.weapons if found["weapon"] in each.name.lower()), None)
        else:
            weapon = missile_weapon(actor) if found["shoots"] else None
        if not weapon and (found["weapon"] or found["shoots"]):
            return None
        return OrderAttack(targets[found["foe"]], weapon.name if weapon else None, self.who, say=text)


def _targets(play: Context, actor: Creature) -> dict[str, str]:
    """Each foe and each group of them, by its name in lower case."""
    foes = enemies(play, actor)
    groups = {foe.group.lower(): plural(foe.group) for foe in foes if foe.name != foe.group}
    return {foe.name.lower(): foe.name for foe in foes} | groups
