"""The one place where a typed name becomes creatures: exactly, then by a unique prefix, and otherwise by asking."""

import re
from collections.abc import Callable
from functools import cached_property

from engine.errors import Refusal, quoted
from engine.model import MONSTERS, PARTY, Creature
from engine.text import items, key, likely, listed, plain, plural, singulars

LONGEST_TEXT, MOST_ITEMS = 2000, 50
EVERYONE, ONESELF, NOBODY = ("all", "everyone", "everybody"), ("me", "myself", "self"), ("none", "nobody")
# Wherever a name is typed these mean something else.
_RESERVED = frozenset({*EVERYONE, *ONESELF, *NOBODY, key(PARTY), key(MONSTERS), "dead", "hidden", "auto"})
# Put before a name, each narrows down who is meant.
_QUALIFIERS: dict[str, Callable[[Creature], bool]] = {
    "hidden": lambda creature: creature.hidden,
    "character": lambda creature: creature.character is not None,
    "monster": lambda creature: creature.monster is not None,
}
_SIZES = {"big": "large", "biggest": "large", "large": "large", "little": "small", "small": "small"}
_NUMBERED = re.compile(r"(\D*)(\d+)")
_SPAN = re.compile(r"(\D*?) ?(\d{1,3}) ?- ?\D*(\d{1,3})")


def check_not_reserved(name: str) -> str:
    if key(name) in _RESERVED:
        raise Refusal(f"{quoted(name)} means something else in commands, so it can't be a name. Choose another.")
    return name


class Names:
    """Knows only the creatures that it is given, so no answer or hint can reveal another."""

    def __init__(self, creatures: list[Creature], true_names: bool = False) -> None:
        self.creatures = creatures
        self.true_names = true_names
        self.by_key = {key(creature.name): creature for creature in reversed(creatures)}

    def find(self, typed: str) -> list[Creature]:
        return list({creature.id: creature for named in self.each(typed) for creature in named}.values())

    def exactly(self, typed: str) -> list[Creature]:
        """By a whole name or a group's, or nobody."""
        forms = {key(typed), *singulars(key(typed))}
        return self._where(
            lambda creature: key(creature.name) == key(typed) or not forms.isdisjoint(self._kinds(creature))
        )

    def is_monsters_name(self, name: str) -> bool:
        """Whether monsters answer to it: as their kind, their side, or a short form like `g3`."""
        wanted = key(name)
        if numbered := _NUMBERED.fullmatch(wanted):
            return any(creature.monster for creature in self._by_prefix(wanted, {numbered[1]}, later_words=False))
        return not self._monsters_words.isdisjoint((wanted, *singulars(wanted)))

    def spelling(self, creature: Creature) -> str:
        """What to type to mean this creature and no other."""
        shared = creature.character and (key(creature.name) in _RESERVED or self.is_monsters_name(creature.name))
        return f"character {creature.name}" if shared else creature.name

    @cached_property
    def _monsters_words(self) -> set[str]:
        return {word for c in self.creatures if c.monster for word in (*self._kinds(c), key(c.side))}

    def each(self, typed: str) -> list[list[Creature]]:
        """What each item of a typed list stands for."""
        if len(typed) > LONGEST_TEXT:
            raise Refusal(f"That list is too long: the limit is {LONGEST_TEXT:,} characters. Name a group instead.")
        if self._spelled(typed):
            return [self._one(typed)]
        found: list[list[Creature]] = []
        stem = ""
        parts = [part for listed_item in items(typed) for part in self._split(listed_item)]
        if len(parts) > MOST_ITEMS:
            raise Refusal(
                f"That list is too long: the limit is {MOST_ITEMS} names. Use a group, or a span like `g1-50`."
            )
        for part in parts:
            # In "goblin 1, 2" the bare number goes with the name before it.
            item = stem + part if part[0].isdigit() and key(part) not in self.by_key else part
            if (span := _SPAN.fullmatch(item)) and not self._spelled(item):
                low, high = sorted((int(span[2]), int(span[3])))
                kind = self._one(f"{span[1]} {low}")[0].group
                found += [self._one(f"{kind} {number}") for number in range(low, high + 1)]
            else:
                found.append(self._one(item))
            stem = numbered[1] if (numbered := _NUMBERED.match(item)) else ""
        if not found:
            raise Refusal("Type a name, like `goblin 2` or `g2`.")
        return found

    def _spelled(self, typed: str) -> Creature | None:
        """With its punctuation: "goblin 1-2" and "goblin 1, 2" are not Goblin 12."""
        creature = self.by_key.get(key(typed))
        return creature if creature and creature.name.casefold() == plain(typed).casefold() else None

    def _split(self, item: str) -> list[str]:
        if self._spelled(item):
            return [item]
        return [part for part in re.split(r"(?i) (?:and|&) |(?<=\d) (?=[^\W_])", item) if key(part)]

    def _one(self, typed: str) -> list[Creature]:
        wanted = key(typed)
        if (named := self.by_key.get(wanted)) and wanted not in _RESERVED:
            if named.character and self.is_monsters_name(typed):
                ways = (quoted(f"{kind} {typed}", 60) for kind in ("character", "monster"))
                raise Refusal(f"{quoted(typed)} is a character's name and a monster's. Type {listed(ways, 'or')}.")
            return [named]
        if (plainly := re.sub(r"(?i)^(?:the|that|nearest|closest) (?=\S)", "", typed)) != typed and not self.exactly(
            typed
        ):
            return self._one(plainly)
        forms = {wanted, *singulars(wanted)}
        if group := self._where(lambda c: not forms.isdisjoint(self._kinds(c)) or key(c.side) in forms):
            return _group(group)
        if wanted in EVERYONE and self.creatures:
            return _group(self.creatures)
        for word, test in _QUALIFIERS.items():
            if wanted.startswith(word) and (some := self._where(test)):
                narrowed, rest = Names(some, self.true_names), wanted.removeprefix(word)
                if rest in narrowed.by_key:
                    return [narrowed.by_key[rest]]
                return _group(some) if rest in ("", "s") else narrowed._one(rest)
        for later_words in (False, True):
            found = self._by_prefix(wanted, forms, later_words)
            if len(found) == 1:
                return found
            if len({(creature.side, creature.group) for creature in found}) == 1:
                return _group(found)
            if found:
                numbered = _NUMBERED.fullmatch(wanted)
                choices = dict.fromkeys(quoted(creature.name if numbered else creature.group) for creature in found)
                raise Refusal(f"Which do you mean by {quoted(typed)}: {listed(list(choices)[:8], 'or')}?")
        if (size := _SIZES.get(wanted.removesuffix("one"))) and (sized := self._foes_of_size(size)):
            if sized[1:]:
                choices = dict.fromkeys(quoted(creature.name) for creature in sized)
                raise Refusal(f"Which do you mean by {quoted(typed)}: {listed(list(choices)[:8], 'or')}?")
            return sized
        known = [name for creature in self.creatures for name in (creature.name, creature.group)]
        hint = likely(typed, [*known, *(plural(creature.group) for creature in self.creatures if creature.monster)])
        raise Refusal(f"There is nobody called {quoted(typed)} here.{hint or ' `/status` lists everyone.'}")

    def _where(self, test: Callable[[Creature], bool]) -> list[Creature]:
        return [creature for creature in self.creatures if test(creature)]

    def _foes_of_size(self, size: str) -> list[Creature]:
        return self._where(lambda creature: creature.size == size and creature.side != PARTY and creature.present)

    def _kinds(self, creature: Creature) -> list[str]:
        if not creature.monster:
            return []
        return [key(creature.group), key(creature.monster.name)] if self.true_names else [key(creature.group)]

    def _by_prefix(self, wanted: str, forms: set[str], later_words: bool) -> list[Creature]:
        """`g3` is Goblin 3; and failing all else, `archer 1` or `ga1` is Goblin Archer 1."""
        numbered = _NUMBERED.fullmatch(wanted)
        stems = (numbered[1], *singulars(numbered[1])) if numbered else tuple(forms)

        def fits(creature: Creature) -> bool:
            if numbered and not creature.name.endswith(f" {numbered[2]}"):
                return False
            words = [key(word) for word in creature.name.split()]
            if not later_words:
                return "".join(words).startswith(stems)
            initials = "".join(word[:1] for word in creature.group.lower().split())
            return initials in stems or any("".join(words[n:]).startswith(stems) for n in range(1, len(words)))

        return self._where(fits) if wanted else []


def _group(members: list[Creature]) -> list[Creature]:
    """A group's name means those who are seen and still on the field, if any are."""
    seen = [creature for creature in members if not creature.hidden] or members
    return [creature for creature in seen if creature.present] or seen
