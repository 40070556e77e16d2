"""The least and the most that an expression can give."""

from engine.dice.tree import ARITHMETIC, DIGIT_DICE, Expression, Labelled, Negative, Pool


def bounds(expression: Expression) -> tuple[int, int]:
    """An exploding die has no true maximum: it counts at its highest face."""
    if isinstance(expression, int):
        return expression, expression
    if isinstance(expression, Pool):
        low, high = _die_bounds(expression)
        kept = expression.keep or expression.number
        return low * kept, high * kept
    if isinstance(expression, Labelled):
        return bounds(expression.inner)
    if isinstance(expression, Negative):
        low, high = bounds(expression.inner)
        return -high, -low
    # The two sides are independent, and each operation is monotonic in each, so the extremes lie at the corners.
    lefts, rights = bounds(expression.left), bounds(expression.right)
    corners = [ARITHMETIC[expression.symbol](left, right) for left in lefts for right in rights]
    return min(corners), max(corners)


def _die_bounds(pool: Pool) -> tuple[int, int]:
    if pool.sides in DIGIT_DICE:
        return int("1" * DIGIT_DICE[pool.sides]), pool.sides
    faces = range(1, pool.sides + 1)
    never = range(0) if pool.reroll_once else pool.reroll
    low = next(face for face in faces if face not in never and face not in pool.explode)
    high = next(face for face in reversed(faces) if face not in never)
    return max(low, pool.minimum), max(high, pool.minimum)
