"""Exact odds. These can be slow, and icepool's caches are unbounded, so this runs in a worker process."""

from fractions import Fraction
from typing import Any, NamedTuple

import icepool

from engine.dice.tree import ARITHMETIC, DIGIT_DICE, Expression, Negative, Operation, Pool, Request, pools

EXPLOSION_DEPTH = 9


class Odds(NamedTuple):
    request: Request
    chances: dict[int, Fraction]  # by total, lowest first
    explosions: int | None  # how many are counted for each die, if any die explodes

    @property
    def mean(self) -> Fraction:
        return sum((total * chance for total, chance in self.chances.items()), Fraction())

    @property
    def success(self) -> Fraction:
        return sum((chance for total, chance in self.chances.items() if self.request.passes(total)), Fraction())


def odds(request: Request) -> Odds:
    die = _die(request.expression)
    every = die.denominator()
    chances = {total: Fraction(ways, every) for total, ways in die.items() if ways}
    return Odds(request, chances, EXPLOSION_DEPTH if any(pool.explode for pool in pools(request.expression)) else None)


def _die(node: Expression) -> Any:
    if isinstance(node, int):
        return icepool.Die([node])
    if isinstance(node, Pool):
        one = _one_die(node)
        if node.keep is None:
            return node.number @ one
        return (one.highest if node.keep_highest else one.lowest)(node.number, node.keep)
    if isinstance(node, Operation):
        return ARITHMETIC[node.symbol](_die(node.left), _die(node.right))
    return -_die(node.inner) if isinstance(node, Negative) else _die(node.inner)


def _one_die(pool: Pool) -> Any:
    if pool.sides in DIGIT_DICE:
        return sum(icepool.d(6) * 10**place for place in range(DIGIT_DICE[pool.sides]))
    die: Any = icepool.d(pool.sides)
    if pool.reroll:
        die = die.reroll(list(pool.reroll), depth=1 if pool.reroll_once else "inf")
    if pool.explode:
        die = die.explode(list(pool.explode), depth=EXPLOSION_DEPTH)
    return die.clip(pool.minimum, None) if pool.minimum else die
