"""Rolling an expression with dice that the caller supplies."""

from collections.abc import Callable
from typing import NamedTuple

from engine.dice.bounds import bounds
from engine.dice.parse import parse_amount
from engine.dice.tree import ARITHMETIC, DIGIT_DICE, Expression, Negative, Operation, Pool

MOST_EXPLOSIONS = 50

# Given a number of sides, gives the face rolled.
Dice = Callable[[int], int]


class Face(NamedTuple):
    """One die as it fell. An exploded die's `parts` add up to its value; a raised die's hold what it showed."""

    value: int
    dropped: bool = False
    parts: tuple[int, ...] = ()


class Rolled(NamedTuple):
    expression: Expression
    total: int
    faces: list[list[Face]]  # a list for each pool; none where the total was not rolled


def roll(expression: Expression, dice: Dice) -> Rolled:
    faces: list[list[Face]] = []
    return Rolled(expression, _total(expression, dice, faces), faces)


def roll_amount(text: str, dice: Dice) -> Rolled:
    return roll(parse_amount(text), dice)


def maximum(text: str) -> Rolled:
    expression = parse_amount(text)
    return Rolled(expression, bounds(expression)[1], [])


def _total(node: Expression, dice: Dice, faces: list[list[Face]]) -> int:
    if isinstance(node, Pool):
        fallen = _roll_pool(node, dice)
        faces.append(fallen)
        return sum([face.value for face in fallen if not face.dropped])
    if isinstance(node, int):
        return node
    if isinstance(node, Operation):
        return ARITHMETIC[node.symbol](_total(node.left, dice, faces), _total(node.right, dice, faces))
    inner = _total(node.inner, dice, faces)
    return -inner if isinstance(node, Negative) else inner


def _roll_pool(pool: Pool, dice: Dice) -> list[Face]:
    if pool.sides in DIGIT_DICE:
        places = range(DIGIT_DICE[pool.sides])
        fallen = [Face(int("".join(str(dice(6)) for _ in places))) for _ in range(pool.number)]
    elif pool.reroll or pool.explode or pool.minimum:
        fallen = [face for _ in range(pool.number) for face in _roll_die(pool, dice)]
    else:
        fallen = [Face(dice(pool.sides)) for _ in range(pool.number)]
    if pool.keep is not None:
        standing = [index for index, face in enumerate(fallen) if not face.dropped]
        standing.sort(key=lambda index: fallen[index].value, reverse=pool.keep_highest)
        for index in standing[pool.keep :]:
            fallen[index] = Face(fallen[index].value, True, fallen[index].parts)
    return fallen


def _roll_die(pool: Pool, dice: Dice) -> list[Face]:
    """The faces thrown away by rerolls, then the one that stands."""
    rerolled: list[Face] = []
    parts: list[int] = []
    while not parts or (parts[-1] in pool.explode and len(parts) <= MOST_EXPLOSIONS):
        face = dice(pool.sides)
        while face in pool.reroll:
            rerolled.append(Face(face, dropped=True))
            face = dice(pool.sides)
            if pool.reroll_once:
                break
        parts.append(face)
    value = max(sum(parts), pool.minimum)
    return [*rerolled, Face(value, parts=() if parts == [value] else tuple(parts))]
