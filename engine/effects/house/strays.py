"""A shot into a melee that misses, and may hit a friend. Those that stray before the roll are in `combat/strays.py`."""

from dataclasses import dataclass

from engine.combat.blows import strike
from engine.combat.play import Play
from engine.combat.strays import is_exposed
from engine.combat.swing import Swing
from engine.model import Creature, HouseRule
from engine.rules import Ruleset
from engine.space.melee import friends_fighting, melee_around


def friend_in_the_way(play: Play, swing: Swing) -> Creature | None:
    """One at random of those who are fighting its target, or else of those in the attacker's own melee."""
    attacker = swing.attacker
    friends = [c for c in friends_fighting(play, attacker, swing.target) if is_exposed(play, attacker, c)]
    friends = friends or [
        c for c in melee_around(play, attacker) if c.side == attacker.side and is_exposed(play, attacker, c)
    ]
    return friends[play.dice(len(friends)) - 1] if friends[1:] else next(iter(friends), None)


@dataclass(frozen=True)
class MissesStray(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return rules.missiles.strays in ("near miss", "any miss")

    def on_miss(self, play: Play, swing: Swing) -> None:
        rules = self.rules.missiles
        is_near = rules.strays == "near miss"
        if not swing.missile or swing.gone_astray or (is_near and not rules.into_melee <= swing.margin < 0):
            return
        if friend := friend_in_the_way(play, swing):
            play.happen(swing.attacker, "🏹", "sends it wide, towards {}", friend.name)
            strike(play, swing.astray_at(friend, automatic="a near miss" if is_near else ""))
