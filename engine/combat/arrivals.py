"""Bringing creatures to the table, whether the GM adds them or they split, rise or are summoned."""

from dataclasses import replace

from engine.combat import initiative
from engine.combat.play import Play
from engine.combat.roster import name_monsters
from engine.errors import Refusal
from engine.events import Joined, who
from engine.model import PARTY, Creature, HitDice

MOST_CREATURES = 600


def check_room_for(creatures: int) -> None:
    if creatures > MOST_CREATURES:
        raise Refusal(f"That is too many: a table holds {MOST_CREATURES} creatures. `/gm remove` clears the dead.")


def roll_hit_points(play: Play, hit_dice: HitDice, die: int | None = None) -> int:
    die = die or play.book.hit_die
    rolled = sum(play.dice(die) for _ in range(hit_dice.number)) if hit_dice.number else play.dice(die // 2)
    return max(rolled + hit_dice.plus, 1)


def roll_monsters_hit_points(play: Play, creature: Creature) -> None:
    """An NPC has the hit dice of its class and level."""
    monster = creature.monster
    assert monster
    die, dice = play.book.hit_die_of(monster), monster.hit_dice
    if (row := play.book.class_row(monster)) and dice.number and not dice.plus:
        dice = row.hit_dice_at(dice.number)
    creature.hp = creature.max_hp = roll_hit_points(play, dice, die)
    creature.sheet = replace(monster, rolled_die=die)


def admit(play: Play, newcomers: list[Creature]) -> None:
    """Monsters, all of one group, who have their side and their place."""
    for creature in newcomers:
        assert creature.monster
        was_here_before = creature.id != 0
        creature.id, play.table.next_id = play.table.next_id, play.table.next_id + 1
        play.creatures[creature.id] = creature
        for ability in () if was_here_before else creature.monster.abilities:
            ability.on_arrival(play, creature)
    name_monsters(play, newcomers)
    play.ranks.reform()
    if play.table.fight:
        first = newcomers[0]
        play.tell(Joined(tuple(map(who, newcomers)), first.side, at_the_rear=first.combat.at_the_rear))
        join_fight(play, newcomers)


def appear_beside(play: Play, newcomers: list[Creature], maker: Creature) -> list[Creature]:
    """On its side, to act from the next round. Gives those for whom the table had room."""
    newcomers = newcomers[: MOST_CREATURES - len(play.creatures)]
    for creature in newcomers:
        creature.side, creature.hidden, creature.staged = maker.side, maker.hidden, maker.staged
        creature.room, creature.combat.at_the_rear = maker.room, maker.combat.at_the_rear
        play.space.put_with(creature, maker)
    if newcomers:
        admit(play, newcomers)
    for creature in newcomers if play.fight.stage == "acting" else ():
        creature.turn.sit_out()
    return newcomers


def join_fight(play: Play, newcomers: list[Creature]) -> None:
    fight, side = play.fight, newcomers[0].side
    if not fight.begun:
        if side not in fight.surprised and fight.roll_surprise:
            initiative.roll_surprise(play, side)
        elif side != PARTY and fight.ambushed:
            fight.surprised[side] = True
        initiative.reconsider_surprise(play)
        fight.round = 0 if initiative.has_surprise_round(play, as_seen=True) else 1
    for creature in newcomers:
        initiative.join_round(play, creature)
