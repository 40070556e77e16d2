"""Morale, which goes by group: the goblins may run while the ogre stands."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from engine.combat.play import Play
from engine.combat.wounds import take_out
from engine.dice import roll_amount
from engine.events import MoraleChecked, Who, who
from engine.model import Creature, Nerve, Question
from engine.text import plural

USUAL_SCORE = 7
NEVER_FIGHTS, NEVER_CHECKS = 2, 12
Answer = Literal["flee", "surrender", "hold"]


def group_key(creature: Creature) -> str:
    return f"{creature.side}/{creature.group}{'/hidden' if creature.hidden else ''}"


def groups(creatures: Iterable[Creature]) -> dict[str, list[Creature]]:
    found: dict[str, list[Creature]] = {}
    for creature in creatures:
        found.setdefault(group_key(creature), []).append(creature)
    return found


def group_of(play: Play, member: Creature) -> list[Creature]:
    return groups(play.creatures.values())[group_key(member)]


def check_when_due(play: Play, among: list[Creature] | None = None) -> None:
    """At a group's first death, and when half of it is out of the fight. If both are due, one roll serves."""
    wanted = None if among is None else {group_key(creature) for creature in among}
    for name, members in groups([c for c in play.creatures.values() if c.monster and not c.hidden]).items():
        down = [creature for creature in members if creature.status != "fighting" or creature.helpless]
        if not down or len(down) == len(members) or (wanted is not None and name not in wanted):
            continue
        nerve = play.fight.nerves.get(name, Nerve())
        death, half = any(creature.status == "dead" for creature in down), 2 * len(down) >= len(members)
        if (death and not nerve.first_death) or (half and not nerve.half_down):
            cause: Literal["first death", "half down"] = "half down" if half and not nerve.half_down else "first death"
            fearless = _score(members) >= NEVER_CHECKS or nerve.passes >= play.rules.morale.passes
            offered = play.rules.morale.when == "offered" and not fearless
            play.fight.nerves[name] = Nerve(offered, nerve.first_death or death, nerve.half_down or half, nerve.passes)
            if offered:
                play.tell(MoraleChecked(_label(members), cause, "offered"))
            elif not fearless:
                check(play, members, cause)


def check(
    play: Play,
    members: list[Creature],
    cause: Literal["first death", "half down", "called"],
    modifier: int = 0,
    score: int | None = None,
) -> None:
    method = play.book.morale if play.rules.morale.roll == "book" else play.rules.morale.roll
    by_table = method == "table" and score is None
    score = score or _score(members)
    rolled, answer = None, "hold"
    if score <= NEVER_FIGHTS:
        answer = "flee"
    elif score < NEVER_CHECKS:
        modifier += any(creature.has("blessed") for creature in members)
        rolled = roll_amount("2d6", play.dice)
        if by_table:
            total = rolled.total + modifier
            answer = "surrender" if total <= 2 else "flee" if total <= 5 else "hold" if total <= 8 else "press"
        elif rolled.total > score + modifier:
            answer = "flee"
    broken = answer in ("flee", "surrender")
    name = group_key(members[0])
    nerve = play.fight.nerves.get(name, Nerve())
    play.fight.nerves[name] = replace(nerve, offered=False, passes=nerve.passes + (not broken))
    result: Literal["holds", "presses on", "breaks"] = (
        "breaks" if broken else "holds" if answer == "hold" else "presses on"
    )
    play.tell(MoraleChecked(_label(members), cause, result, rolled, modifier, None if by_table else score))
    _drop_question(play, members)
    if broken:
        play.ask(Question("morale", members[0].id, answer))


def decide(play: Play, members: list[Creature], answer: Answer) -> None:
    _drop_question(play, members)
    for creature in members:
        if not creature.present or creature.helpless:
            continue
        if answer == "surrender":
            take_out(play, creature, "surrendered")
            play.happen(creature, "surrenders")
        elif answer == "flee":
            rout(creature)
            play.happen(creature, "flees")
        else:
            if creature.status == "fleeing":
                creature.status, creature.order, creature.round.leaving = "fighting", None, False
            play.happen(creature, "stands firm")


def rout(creature: Creature) -> None:
    """From now on it runs by default. In a simultaneous turn it first does what it was about to."""
    creature.status, creature.next_order = "fleeing", None
    if not (creature.round.sure and creature.order):
        creature.order, creature.round.ordered = None, False


def _drop_question(play: Play, members: list[Creature]) -> None:
    for creature in members:
        play.drop_questions("morale", creature)


def _score(members: list[Creature]) -> int:
    """That of the bravest still fighting, who leads the rest."""
    sheets = [creature.monster for creature in members if creature.monster and creature.status == "fighting"]
    return max((m.morale or (NEVER_CHECKS if m.undead else USUAL_SCORE) for m in sheets), default=USUAL_SCORE)


def _label(members: list[Creature]) -> Who:
    first = members[0]
    return Who(plural(first.group) if len(members) > 1 else first.name, first.monster is not None, who(first).hidden)
