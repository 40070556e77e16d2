"""One stat line for monsters of several sizes, like "6 ghouls: HD 4(x2), 2(x4)", as a line for each size."""

import re
from itertools import accumulate

from engine.parsing.numbers.hit_dice import read_hit_points
from engine.text import one_of

_SIZE = r"(\d\d?(?:\+\d\d?)?)(?: ?\([×x](\d\d?)\))?"
_SIZES = re.compile(rf"\bHD ((?:{_SIZE}(?:,? and |, )){{1,5}}{_SIZE}); HP:? (\d[^;]*)(?=;)")
_FOR_SO_MANY = r"([\dd+/-]+) ?\([×x](\d\d?)\)"
_DAMAGES = re.compile(rf"(?<=\bDmg )(?:{_FOR_SO_MANY}(?:,? and |, ))+{_FOR_SO_MANY}")


def line_for_each_size(title: str, fields: str) -> list[tuple[str, str]]:
    """Each title and its fields, if all its counts agree. The largest have the most hit points."""
    total, found = re.search(r"(?:^|(?<=: ))\d+(?= [a-z])", title), _SIZES.search(fields)
    if not (total and found and re.search("[×x]", found[1])):
        return [(title, fields)]
    sizes = [(hit_dice, int(count or 1)) for hit_dice, count in re.findall(_SIZE, found[1])]
    listed = re.sub(r" ?\(\d+ HD\)", "", found[found.lastindex or 0])
    hit_points = sorted(read_hit_points(listed, int(total[0])).each, reverse=True)
    if not sum(count for _, count in sizes) == len(hit_points) == int(total[0]):
        return [(title, fields)]
    largest_first = sorted(enumerate(sizes), key=lambda each: list(map(int, each[1][0].split("+"))), reverse=True)
    ends = accumulate(count for _, (_, count) in largest_first)
    lines = []
    for (place, (hit_dice, count)), end in zip(largest_first, ends, strict=True):
        own = fields.replace(found[0], f"HD {hit_dice}; HP {', '.join(map(str, hit_points[end - count : end]))}")
        name = title[total.end() :].partition(" (")[0].strip()
        lines.append((f"{count} {one_of(name) if count == 1 else name}", _with_its_own_damage(own, sizes, place)))
    return lines


def _with_its_own_damage(fields: str, sizes: list[tuple[str, int]], place: int) -> str:
    """From "3-18 (x2) and 2-12 (x4)", where those are the counts of its sizes and not of its blows."""
    found = _DAMAGES.search(fields)
    damages = re.findall(_FOR_SO_MANY, found[0]) if found else []
    is_by_size = [int(count) for _, count in damages] == [count for _, count in sizes]
    return fields.replace(found[0], damages[place][0]) if found and is_by_size else fields
