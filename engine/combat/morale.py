"""Morale, which each kind of monster checks against its own score: the goblins may run while the ogre stands."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from engine.combat.play import Play
from engine.combat.wounds import take_out
from engine.content.bx import loyalty_for
from engine.dice import Rolled, roll_amount
from engine.events import MoraleChecked, Reacted, Who, who
from engine.model import Creature, Morale, Question
from engine.text import plural

USUAL_SCORE = 7
NEVER_FIGHTS, NEVER_CHECKS = 2, 12
Answer = Literal["flee", "surrender", "hold"]
Cause = Literal["first death", "half down", "routine", "called"]
_UNTRIED = Morale()
_WHITE_BOX_TABLE = ((2, "surrender"), (5, "flee"), (8, "hold"))  # by the highest total of each row
_RESULTS: dict[str, Literal["holds", "presses on", "breaks"]] = {
    "surrender": "breaks",
    "flee": "breaks",
    "hold": "holds",
    "press on": "presses on",
}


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
    """At the first death, and when half are out of the fight. One roll serves for both, and for a whole side."""
    rules = play.rules.morale
    due_anyway = rules.routine_check and play.fight.round == 2
    wanted = None if among is None else {creature.side for creature in among}
    acting = None if among is None else {creature.id for creature in among}
    companies: dict[object, list[Creature]] = {}
    for creature in play.creatures.values():
        if not creature.hidden and (wanted is None or creature.side in wanted) and (rules.by_side or creature.monster):
            companies.setdefault((creature.side, rules.by_side or creature.group), []).append(creature)
    for company in companies.values():
        down = [creature for creature in company if _is_down(creature)]
        if not (down or due_anyway):
            continue
        death, half = any(creature.status == "dead" for creature in down), 2 * len(down) >= len(company)
        rolled, kinds = None, groups([creature for creature in company if creature.monster])
        tried = [play.fight.morale[name] for name in kinds if name in play.fight.morale]
        for name in [name for name in kinds if tried and name not in play.fight.morale]:
            # They have joined the side since, and were not there to see it.
            play.fight.morale[name] = replace(tried[0], offered=False, passes=0)
        for members in kinds.values():
            in_turn = acting is None or any(member.id in acting for member in members)
            if in_turn and not all(map(_is_down, members)):
                rolled = _check_if_new(play, members, Morale(False, death, half, routine=due_anyway), rolled)


def _is_down(creature: Creature) -> bool:
    return creature.status != "fighting" or creature.helpless


def _check_if_new(play: Play, members: list[Creature], due: Morale, rolled: Rolled | None) -> Rolled | None:
    """Gives the roll, for the rest of its side to share."""
    name = group_key(members[0])
    was = play.fight.morale.get(name, _UNTRIED)
    causes: tuple[tuple[Cause, bool], ...] = (
        ("half down", due.half_down > was.half_down),
        ("first death", due.first_death > was.first_death),
        ("routine", due.routine > was.routine),
    )
    if not (cause := next((cause for cause, is_new in causes if is_new), None)):
        return rolled
    fearless = _score(play, members) >= NEVER_CHECKS or was.passes >= play.rules.morale.passes
    offered = play.rules.morale.when == "offered" and not fearless
    play.fight.morale[name] = Morale(
        offered,
        was.first_death or due.first_death,
        was.half_down or due.half_down,
        was.passes,
        was.routine or due.routine,
    )
    if offered:
        play.tell(MoraleChecked(_label(members), cause, "offered"))
    return rolled if offered or fearless else check(play, members, cause, rolled=rolled) or rolled


def check(
    play: Play,
    members: list[Creature],
    cause: Cause,
    modifier: int = 0,
    score: int | None = None,
    rolled: Rolled | None = None,
) -> Rolled | None:
    """Gives the roll, if there was one."""
    method = play.book.morale if play.rules.morale.roll == "book" else play.rules.morale.roll
    if members[0].character:
        score = score or loyalty(play, members[0])
    by_table = method == "table" and score is None
    score = score or _score(play, members)
    answer = "flee" if score <= NEVER_FIGHTS else "hold"
    if not NEVER_FIGHTS < score < NEVER_CHECKS:
        rolled = None
    else:
        standing = [creature for creature in members if creature.present] or members
        modifier += max(sum(effect.to_morale() for effect in play.effects_on(creature)) for creature in standing)
        rolled = rolled or roll_amount("2d6", play.dice)
        if by_table:
            answer = next((result for top, result in _WHITE_BOX_TABLE if rolled.total + modifier <= top), "press on")
        elif rolled.total > score + modifier:
            answer = "flee"
    result = _RESULTS[answer]
    name = group_key(members[0])
    state = play.fight.morale.get(name, Morale())
    passes = state.passes if result == "breaks" else state.passes + 1
    play.fight.morale[name] = replace(state, offered=False, passes=passes)
    play.tell(MoraleChecked(_label(members), cause, result, rolled, modifier, None if by_table else score))
    _drop_question(play, members)
    if result == "breaks":
        play.ask(Question("morale", members[0].id, answer))
    return rolled


def decide(play: Play, members: list[Creature], answer: Answer) -> None:
    _drop_question(play, members)
    for creature in members:
        if not creature.present or creature.helpless:
            continue
        if answer == "surrender":
            take_out(play, creature, "surrendered")
            play.happen(creature, "🏳️", "surrenders")
        elif answer == "flee":
            rout(play, creature)
            play.happen(creature, "🏳️", "will run")
        else:
            if creature.status == "fleeing":
                rally(creature)
                creature.combat.order = None
            play.happen(creature, "🚩", "stands firm")


def rout(play: Play, creature: Creature) -> None:
    """From now on it runs by default. In a simultaneous turn it first does what it was about to."""
    creature.status, creature.combat.next_order = "fleeing", None
    play.ranks.reform()
    if not (creature.turn.at_start and creature.order):
        creature.combat.order = None
        creature.turn.lose_order()


def rally(creature: Creature) -> None:
    creature.status = "fighting"
    creature.turn.rally()


def loyalty(play: Play, retainer: Creature) -> int:
    """Unless it is on the sheet, it goes by the CHA of its player's own character."""
    assert retainer.character
    own = (c for c in play.table.characters if c.player == retainer.player and c.status != "dead")
    employer = next((c for c in own if c.character and not c.character.retainer), None)
    return retainer.character.loyalty or loyalty_for(employer.score("cha") if employer else None)


def roll_reaction(play: Play, modifier: int = 0) -> Reacted:
    rolled = roll_amount("2d6", play.dice)
    return Reacted(rolled, modifier, play.book.reactions[bisect_left((2, 5, 8, 11), rolled.total + modifier)])


def _drop_question(play: Play, members: list[Creature]) -> None:
    for creature in members:
        play.drop_questions("morale", creature)


def _score(play: Play, members: list[Creature]) -> int:
    """That of the bravest still fighting, who leads the rest."""
    fighting = [creature for creature in members if creature.monster and creature.status == "fighting"]
    return max((_own_score(play, creature) for creature in fighting), default=USUAL_SCORE)


def _own_score(play: Play, creature: Creature) -> int:
    assert creature.monster
    score = creature.monster.morale or (NEVER_CHECKS if creature.tagged("undead") else USUAL_SCORE)
    for effect in play.effects_on(creature):
        score = effect.morale_score(play, creature, score)
    return score


def _label(members: list[Creature]) -> Who:
    first = members[0]
    return Who(plural(first.group) if len(members) > 1 else first.name, first.monster is not None, who(first).hidden)
