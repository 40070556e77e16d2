"""Making creatures of a stat block that has been read: how many, and with what hit points."""

from engine.combat.arrivals import check_room_for, roll_monsters_hit_points
from engine.combat.play import Play
from engine.dice import read_damage, roll_amount
from engine.errors import Refusal, quoted
from engine.model import Creature
from engine.parsing.groups import Group
from engine.parsing.pastes import AT_ITS_LEAST
from engine.parsing.statblock import StatBlock
from engine.parsing.values import MOST_HP


def hatch_all(play: Play, block: StatBlock, count: str | None = None) -> tuple[list[Creature], list[str]]:
    """As many as its count comes to, and what is worth saying about that."""
    text = count or block.count or "1"
    rolled = roll_amount(read_damage(text), play.dice)
    if rolled.total < 1:
        raise Refusal(f"{quoted(text)} came to {rolled.total}. The count must be at least 1.")
    check_room_for(rolled.total)
    notes = [f"{quoted(text)} came to {rolled.total}"] if rolled.faces else []
    if 1 < len(block.hp) != rolled.total:
        rest = "the rest were rolled" if len(block.hp) < rolled.total else "the rest were not used"
        notes.append(f"{len(block.hp)} hit point totals are given for {rolled.total}, so {rest}")
    if block.prose:
        play.table.descriptions = play.table.descriptions | {block.monster.name: block.prose}
    return [hatch(play, block, number) for number in range(rolled.total)], notes


def hatch(play: Play, block: StatBlock, number: int) -> Creature:
    """That one of its kind, counting from 0, with its hit points but as yet no id."""
    if len(block.hp) == 1 or number < len(block.hp):
        return block.creature(0, block.hp[min(number, len(block.hp) - 1)])
    if block.hp_dice:
        return block.creature(0, min(max(roll_amount(block.hp_dice, play.dice).total, 1), MOST_HP))
    creature = block.creature(0, 1)
    roll_monsters_hit_points(play, creature)
    return creature


def hatch_group(play: Play, group: Group) -> list[Creature]:
    creatures, _ = hatch_all(play, group.block)
    # Nobody could be asked about these, and a module's rooms may have been keyed unseen.
    for doubt in group.block.doubts:
        play.remind(creatures[0], doubt.why)
    if AT_ITS_LEAST in group.block.notes:
        play.remind(creatures[0], AT_ITS_LEAST)
    for creature in creatures:
        creature.group = group.disguise or creature.group
        creature.hidden, creature.combat.at_the_rear = group.hidden, group.behind
    return creatures
