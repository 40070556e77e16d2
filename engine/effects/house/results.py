"""Criticals and fumbles, and what a result on any of a referee's own tables does."""

from dataclasses import dataclass

from engine.combat import ledger
from engine.combat.blows import strike
from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.combat.wounds import hurt_by_dice, lives, settle, slay
from engine.dice import roll_amount
from engine.effects.house.injuries import AimChanged, ArmourChanged, LostAttack, MortalWound
from engine.effects.house.manoeuvres import disarm
from engine.effects.house.strays import friend_in_the_way
from engine.events import FUMBLES
from engine.model import PARTY, Creature, HouseRule, Weapon
from engine.rules import Ruleset
from engine.rules.rows import Result, dice_for

_FUMBLES = {
    "drops weapon": Result(roll="1", says="the weapon flies wide", does="drop weapon"),
    "loses an attack": Result(roll="1", says="overreaches", does="lose attack"),
    "loses a turn": Result(roll="1", says="a stumble", condition="off balance", rounds="1"),
    "hits a friend": Result(roll="1", says="a wild swing", does="hit friend"),
}


def roll_on(play: Play, table: tuple[Result, ...]) -> Result:
    """With the number that was rolled as its `roll`."""
    rolled = roll_amount(dice_for(table), play.dice).total
    return result_for(table, rolled).model_copy(update={"roll": str(rolled)})


def result_for(table: tuple[Result, ...], number: int) -> Result:
    """The first serves for anything less, and the last for anything more."""
    return next((row for row in table if number <= row.span[1]), table[-1])


def tell_result(play: Play, creature: Creature, what: str, result: Result, table: tuple[Result, ...]) -> None:
    rolled = f" ({dice_for(table)} [{result.roll}])" if table[1:] else ""
    play.happen(creature, "🎲", f"{what}{rolled}: {{}}", result.says.rstrip("."))


def suffer(
    play: Play, creature: Creature, result: Result, source: Creature | None = None, off_hand: Weapon | None = None
) -> None:
    """What a result does whichever table it is on, apart from damage."""
    if result.does == "die":
        slay(play, creature)
        return
    if result.does == "drop weapon":
        disarm(play, creature, off_hand)
    if result.does == "lose attack":
        ledger.impose(play, creature, LostAttack(), rounds=1)
    lasts = result.rounds and (result.condition.strip() or result.to_hit or result.ac)
    rounds = _at_least_one(play, result.rounds) if lasts else None
    if result.condition.strip():
        ledger.afflict(play, creature, ledger.condition_name(result.condition), rounds, source)
    if result.to_hit:
        ledger.impose(play, creature, AimChanged(result.to_hit), rounds)
    if result.ac:
        ledger.impose(play, creature, ArmourChanged(result.ac), rounds)
    if result.dies_in:
        _wound_mortally(play, creature, result.dies_in)


def _wound_mortally(play: Play, creature: Creature, dies_in: str) -> None:
    dice, _, unit = dies_in.rpartition(" ")
    rounds = _at_least_one(play, dice) * (play.book.rounds_per_turn if unit == "turns" else 1)
    earlier = creature.find(MortalWound)
    if not earlier or rounds < (ledger.rounds_left(play, earlier) or 0):  # a second one buys no time
        ledger.impose(play, creature, MortalWound(creature.hp), rounds, skips_first_round=True)


def _at_least_one(play: Play, dice: str) -> int:
    return max(roll_amount(dice, play.dice).total, 1)


@dataclass(frozen=True)
class CriticalsAndFumbles(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return bool(rules.hits.criticals or rules.hits.fumbles) or rules.hits.natural_1 != "misses"

    def _counts(self, swing: Swing) -> bool:
        """A blow that came of a fumble leads to no other."""
        return not swing.gone_astray and (self.rules.hits.tables_for == "everyone" or swing.attacker.side == PARTY)

    def before_damage(self, play: Play, swing: Swing) -> None:
        if swing.critical and self.rules.hits.criticals and self._counts(swing):
            swing.result = roll_on(play, self.rules.hits.criticals)

    def more_dice(self, play: Play, swing: Swing) -> str:
        return swing.result.damage if swing.result else ""

    def doubles_damage(self, play: Play, swing: Swing) -> str:
        doubles = swing.result is not None and swing.result.does == "double damage"
        return "critical" if doubles and self.rules.hits.natural_20 != "double damage" else ""  # and not twice

    def on_hit(self, play: Play, swing: Swing, victim: Creature) -> None:
        if swing.result:
            tell_result(play, victim, "takes a critical hit", swing.result, self.rules.hits.criticals)
            if lives(play, victim):
                suffer(play, victim, swing.result, swing.attacker)

    def on_miss(self, play: Play, swing: Swing) -> None:
        hits, attacker = self.rules.hits, swing.attacker
        table = hits.fumbles or ((_FUMBLES[hits.natural_1],) if hits.natural_1 in _FUMBLES else ())
        if swing.face != 1 or not (table and self._counts(swing)):
            return
        result = roll_on(play, table)
        tell_result(play, attacker, FUMBLES, result, table)
        victim = attacker if result.does == "hit self" else None
        if victim := friend_in_the_way(play, swing) if result.does == "hit friend" else victim:
            strike(play, swing.astray_at(victim, automatic="fumbled"))
        if result.damage and lives(play, attacker):
            hurt_by_dice(play, attacker, result.damage, "fumble")
        if lives(play, attacker):
            suffer(play, attacker, result, off_hand=swing.weapon if swing.off_hand else None)
        settle(play)
