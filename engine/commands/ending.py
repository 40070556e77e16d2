"""`/fight end`: the outcome, the XP, the rest of the turn, and who is left behind."""

from dataclasses import dataclass, replace

from engine.combat.aftermath import break_off_fight
from engine.combat.roster import standing_sides
from engine.combat.wounds import end_together
from engine.commands.base import Command, Context
from engine.commands.fight import STALE
from engine.commands.rooms import leave_behind
from engine.dungeon.clock import finish_the_turn
from engine.dungeon.experience import announce_levels, share_out
from engine.errors import Refusal
from engine.events import FightEnded, health, who
from engine.model import PARTY, Creature
from engine.rounds import scheduler


@dataclass(frozen=True)
class EndFight(Command):
    stop: int | None = None

    def run(self, play: Context) -> None:
        fight, table = play.need_fight(), play.table
        if self.stop not in (None, table.stop):
            raise Refusal(STALE)
        scheduler.answer_by_default(play)
        end_together(play)
        for creature in play.creatures.values():
            for effect in creature.effects:
                effect.as_fight_ends(play, creature)
        defeated = [creature for creature in play.creatures.values() if not creature.hidden and _is_defeated(creature)]
        _tell_the_outcome(play, defeated)
        for unseen in [c for c in play.creatures.values() if c.hidden and c.status == "dead" and c.side != PARTY]:
            play.remind(unseen, f"died unseen, so its {play.book.xp(unseen):,} XP is for you to give: `/gm award`")
        beaten = {creature.id for creature in defeated}
        foes = [creature for creature in break_off_fight(play) if creature.side != PARTY and creature.status != "dead"]
        if fight.begun:
            # At the top of a round, the clock shows a moment that the fight has not used.
            last_moment = table.clock - (fight.stage == "declaring")
            finish_the_turn(play, table.clock if fight.began_at is None else fight.began_at, last_moment)
        table.delve = replace(table.delve, beaten=tuple(_worth_nothing(foe) for foe in foes if foe.id in beaten))
        leave_behind(play, [foe for foe in foes if foe.id not in beaten])


def _tell_the_outcome(play: Context, defeated: list[Creature]) -> None:
    fight = play.fight
    everyone = [creature for creature in play.creatures.values() if not creature.hidden]
    party = [creature for creature in everyone if creature.character and creature.side == PARTY]
    survivors = [creature for creature in party if creature.status != "dead"]
    fallen = [creature for creature in party if creature.status == "dead" and creature.combat.damage_taken]
    fighting = {creature.side for creature in everyone if creature.status == "fighting"}
    xp = sum(map(play.book.xp, defeated))
    shares = share_out(play, survivors, xp)
    play.tell(
        FightEnded(
            rounds=max(fight.round - 1 if fight.stage == "declaring" else fight.round, 0),
            standing=tuple(side for side in standing_sides(play) if side in fighting),
            defeated=tuple(map(who, defeated)),
            fallen=tuple(map(who, fallen)),
            xp=xp,
            survivors=tuple(zip(shares, map(health, survivors), strict=True)),
        )
    )
    announce_levels(play, shares, survivors)


def _is_defeated(creature: Creature) -> bool:
    if creature.side == PARTY:
        return any(effect.counts_as_defeated() for effect in creature.effects)
    return creature.status != "fighting" or creature.helpless


def _worth_nothing(monster: Creature) -> Creature:
    """Should it be met again."""
    assert monster.monster
    monster.sheet, monster.status = replace(monster.monster, gave_xp=True), "fighting"
    return monster
