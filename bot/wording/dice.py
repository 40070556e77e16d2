"""Rolls, with every face shown and dropped dice struck through; and exact odds."""

from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING

from bot.wording.post import BLUE, Post
from bot.wording.text import bar, code, escape
from engine.dice import Face, Request, Rolled, write_dice, write_pool

if TYPE_CHECKING:
    from engine.dice.odds import Odds

MOST_FACES = 100  # in one reply; past that, each pool shows its first few
_BARS = 20


def _face(face: Face) -> str:
    text = str(face.value)
    if face.parts:
        text = "+".join(map(str, face.parts)) if sum(face.parts) == face.value else f"{face.parts[0]}→{face.value}"
    return f"~~{text}~~" if face.dropped else text


def _faces(faces: list[Face], most: int) -> str:
    shown = ", ".join([_face(face) if face.dropped or face.parts else str(face.value) for face in faces[:most]])
    return f"[{shown}, and {len(faces) - most} more]" if len(faces) > most else f"[{shown}]"


def working(rolled: Rolled, most: int = 20) -> str:
    """As `1d6 [4]+2`, for a roll that is part of something else."""
    if not rolled.faces:
        return write_dice(rolled.expression, write_pool)
    pools = iter(rolled.faces)
    return write_dice(rolled.expression, lambda pool: f"{write_pool(pool)} {_faces(next(pools), most)}")


def understood(request: Request) -> str:
    test = f" {request.test[0]} {request.test[1]}" if request.test else ""
    times = f"{request.times} rolls of " if request.times > 1 else ""
    return f"{times}`{code(write_dice(request.expression))}{test}`" + (
        f" {escape(request.comment)}" if request.comment else ""
    )


def roll_lines(results: list[tuple[Request, list[Rolled]]]) -> list[str]:
    pools = [faces for _, rolls in results for rolled in rolls for faces in rolled.faces]
    most = MOST_FACES if sum(map(len, pools)) <= MOST_FACES else max(MOST_FACES // len(pools), 3)
    lines = []
    for request, rolls in results:
        outcomes = [_outcome(request, rolled, most) for rolled in rolls]
        head = f"🎲 {understood(request)}"
        lines += [f"{head}: {outcomes[0]}"] if len(rolls) == 1 else [head, *outcomes]
    return lines


def _outcome(request: Request, rolled: Rolled, most: int) -> str:
    pools = iter(rolled.faces)
    faces = write_dice(rolled.expression, lambda _: _faces(next(pools), most), " ")
    verdict = "" if not request.test else ", **success**" if request.passes(rolled.total) else ", **failure**"
    return f"{faces} = **{rolled.total}**{verdict}"


def percent(chance: Fraction | float, places: int = 2) -> str:
    """Only the certain and the impossible are shown as 100% and 0%."""
    step = 10**-places
    if 0 < 100 * chance < step or 100 - step < 100 * chance < 100:
        return f"<{step:.{places}f}%" if chance < 0.5 else f">{100 - step:.{places}f}%"
    return f"{float(100 * chance):.{places}f}%"


def odds_lines(odds: "Odds") -> list[str]:
    request, chances, explosions = odds
    most = "no max" if explosions else f"max {max(chances)}"
    lines = [
        f"📊 {understood(request._replace(times=1))}",
        f"min {min(chances)} · {most} · mean {float(odds.mean):.2f}",
    ]
    if request.test:
        lines.insert(1, f"**{percent(odds.success)}** chance of success")
    if explosions:
        lines.append(f"The odds are cut off after {explosions} explosions of each die.")
    return [*lines, _histogram(chances)]


def _histogram(chances: dict[int, Fraction]) -> str:
    totals = list(chances)
    if len(totals) <= _BARS:
        rows = [(str(total), chance) for total, chance in chances.items()]
    else:
        # The thin tails join the first and last bars, which leaves the others for where the rolls fall.
        below = list(accumulate(float(chance) for chance in chances.values()))
        low = next(total for total, share in zip(totals, below, strict=True) if share >= 0.0005)
        high = next(total for total, share in zip(totals, below, strict=True) if share >= 0.9995)
        width = (high - low) // _BARS + 1
        bins: dict[int, list[int]] = {}
        for total in totals:
            bins.setdefault((min(max(total, low), high) - low) // width, []).append(total)
        rows = []
        for binned in bins.values():
            span = f"{binned[0]}–{binned[-1]}" if len(binned) > 1 else str(binned[0])
            rows.append((span, sum((chances[total] for total in binned), Fraction())))
    tallest, label = max(chance for _, chance in rows), max(len(name) for name, _ in rows)
    body = [f"{name:>{label}} {percent(chance, 1):>6} {bar(float(chance / tallest), 12)}" for name, chance in rows]
    return "```\n" + "\n".join(body) + "\n```"


def dice_post(lines: list[str]) -> Post:
    return Post(lines, colour=BLUE)
