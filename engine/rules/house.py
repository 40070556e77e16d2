"""A table's rules as a preset plus changes, and the TOML file that says the same."""

import json
import re
import tomllib
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import tomlkit
from pydantic import ValidationError

from engine.errors import Refusal, quoted
from engine.rules.keys import KEYS, find_key
from engine.rules.ruleset import Own, Ruleset
from engine.text import key, likely, listed

PRESETS = ("whitebox", "phased", "bx")
MOST_FILE_CHARACTERS = 50_000
MOST_DOTS = 50
_STRAIGHT_QUOTES = str.maketrans("“”‘’−–\u00a0", "\"\"''-- ")
_CAPITALS = re.compile(r"(?<==) *(?:True|False|TRUE|FALSE)\b")
_FIXES = {
    "Invalid value": 'Words need quotes, as in `ties = "reroll"`.',
    "twice": "Put all of a section's rules under one heading.",
    "Expected '='": 'Each line is a key with no spaces, an `=`, and a value, as in `natural_20 = "hits"`.',
}


@dataclass(frozen=True)
class HouseRules:
    preset: str = PRESETS[0]
    changes: dict[str, Any] = field(default_factory=dict)  # by dotted key

    def resolve(self) -> Ruleset:
        return _resolve(self.preset, json.dumps(self.changes))

    def changed(self, changes: dict[str, Any]) -> "HouseRules":
        """With these values too. Those that only repeat the preset are left out."""
        return HouseRules(self.preset, differences(amend(self.resolve(), changes), self.preset))

    def with_what_is_typed(self, changes: dict[str, Any]) -> "HouseRules":
        """Even what repeats this preset, for a table that has yet to say which game it plays."""
        rules = amend(self.resolve(), changes)
        return HouseRules(self.preset, {name: KEYS[name].value_in(rules) for name in self.changes | changes})


@lru_cache(maxsize=256)
def _resolve(name: str, changes: str) -> Ruleset:
    return amend(preset(name), json.loads(changes))


@cache
def preset(name: str) -> Ruleset:
    extends, values = _read_values(files(__package__).joinpath("presets", f"{name}.toml").read_text("utf-8"))
    return amend(preset(extends) if extends else None, values)


def find_preset(typed: str) -> str:
    if key(typed) in PRESETS:
        return key(typed)
    choices = listed((f"`{name}`" for name in PRESETS), "or")
    raise Refusal(f"There is no ruleset called {quoted(typed)}: choose {choices}.{likely(typed, PRESETS)}")


def amend(rules: Ruleset | None, changes: dict[str, Any]) -> Ruleset:
    sections = defaultdict(dict, rules.model_dump(mode="json") if rules else {})
    for name, value in changes.items():
        section, rule = name.split(".")
        sections[section][rule] = value
    try:
        return Ruleset.model_validate(sections)
    except ValidationError as error:
        first = error.errors()[0]
        where = _place(first["loc"], sections)
        raise Refusal(f"`{where}`: {first['msg'].removeprefix('Value error, ').rstrip('.')}.") from None


def _place(path: tuple[int | str, ...], sections: dict[str, Any]) -> str:
    """Of a mistake, as the referee wrote it."""
    rule = KEYS.get(".".join(map(str, path[:2])))
    if not rule:
        return ".".join(map(str, path))
    if not (rule.needs_a_file and path[2:] and isinstance(index := path[2], int)):
        return rule.heading
    entry = rule.entry(sections[str(path[0])][path[1]][index], index + 1)
    return ", ".join([entry, *(f"entry {part + 1}" if isinstance(part, int) else part for part in path[3:])])


def differences(rules: Ruleset, preset_name: str) -> dict[str, Any]:
    base = preset(preset_name)
    return {name: value for name, rule in KEYS.items() if (value := rule.value_in(rules)) != rule.value_in(base)}


def read_rules(text: str) -> HouseRules:
    extends, values = _read_values(text)
    if extends:
        return HouseRules(extends).changed(values)
    if any(rule.required and name not in values for name, rule in KEYS.items()):
        raise Refusal('The file must name the preset that it changes: put `extends = "bx"` or the like at the top.')
    whole = amend(None, values)
    nearest = min(PRESETS, key=lambda name: len(differences(whole, name)))
    return HouseRules(nearest, differences(whole, nearest))


def write_rules(house: HouseRules, everything: bool = False) -> str:
    document = tomlkit.document()
    document.add(tomlkit.comment("House rules for Sidewise. Any rule not named here is as the preset has it."))
    document.add("extends", house.preset)
    for name, rule in KEYS.items():
        if everything or name in house.changes:
            value = rule.value_in(house.resolve())
            section, short = name.split(".")
            if section == "own":
                for row in value:
                    fields = {field: stated for field, stated in row.items() if field != "name"}
                    document.setdefault(short, tomlkit.table(is_super_table=True)).add(row["name"], fields)
                continue
            table = document.setdefault(section, tomlkit.table())
            table.add(tomlkit.comment(f"{rule.meaning}. Takes {rule.takes.replace('`', '')}."))
            table.add(short, _rows(value) if rule.needs_a_file else value)
    return tomlkit.dumps(document)


def _rows(entries: list[dict[str, Any]]) -> Any:
    rows = tomlkit.array().multiline(bool(entries))
    for entry in entries:
        row = tomlkit.inline_table()
        row.update({name: value for name, value in entry.items() if value})
        rows.append(row)
    return rows


def _read_values(text: str) -> tuple[str | None, dict[str, Any]]:
    if len(text) > MOST_FILE_CHARACTERS:
        raise Refusal(f"That is too long for a rules file: the limit is {MOST_FILE_CHARACTERS:,} characters.")
    for number, line in enumerate(text.splitlines(), 1):
        # tomllib's time and memory grow with the square of the parts of a dotted key.
        if line.count(".") > MOST_DOTS and not line.lstrip().startswith("#"):
            raise Refusal(f"Line {number} has more than {MOST_DOTS} dots. Put long comments on lines of their own.")
    try:
        document = tomllib.loads(
            _CAPITALS.sub(lambda word: word[0].lower(), "\n".join(text.translate(_STRAIGHT_QUOTES).splitlines()))
        )
    except (ValueError, RecursionError) as error:
        fix = next((fix for fault, fix in _FIXES.items() if fault in str(error)), "")
        raise Refusal(f"That is not valid TOML: {quoted(str(error), 200)}. {fix}".strip()) from None
    extends, values = None, {}
    for outer, content in document.items():
        if key(outer) in ("name", "title", "author", "description") and isinstance(content, str):
            continue
        if key(outer) == "extends":
            extends = find_preset(str(content))
            continue
        if key(outer) in Own.model_fields and isinstance(content, dict):
            content = [{"name": name, **row} if isinstance(row, dict) else row for name, row in content.items()]
            outer = f"own.{outer}"
        named = {f"{outer}.{name}": v for name, v in content.items()} if isinstance(content, dict) else {outer: content}
        for name, value in named.items():
            if key(name).endswith("extends"):
                raise Refusal("`extends` belongs at the top of the file, above the first `[section]`.")
            rule = find_key(name)
            if rule.name in values:
                raise Refusal(f"`{rule.name}` is set twice. Keep one.")
            values[rule.name] = rule.read(value)
    return extends, values
