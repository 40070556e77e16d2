"""A party as a table: CSV, the way spreadsheets save it, or Markdown."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.content.callings import ANCESTRY_NAMES
from engine.effects.house.dying import Down
from engine.errors import Refusal, quoted
from engine.model import Creature
from engine.parsing import foundry, values
from engine.parsing.party.characters import BY_THE_BOOK, fields_of, hit_points, new_character
from engine.rules import Ruleset
from engine.text import items, key, listed, plain

LONGEST_TEXT = 500_000
MOST_IN_A_PARTY = 100
MOST_COLUMNS = 500
MOST_IN_A_CELL = 2000
_LONGEST_HEADING = 60
_MOST_FAULTS = 5  # that are named at once
_HEADINGS = {
    heading: field
    for field, headings in {
        "name": "name character charactername pc",
        "class": "class characterclass classlevel classandlevel",
        "fights_as": "fightsas baseclass bookclass",
        "level": "level lvl lv",
        "hp": "hp hitpoints hits",
        "current_hp": "currenthp hpcurrent currenthitpoints hitpointscurrent curhp hpnow hpleft remaininghp",
        "max_hp": "maxhp hpmax maximumhp maxhitpoints hitpointsmax totalhp",
        "dies_at": "diesat",
        "ac": "ac armourclass armorclass",
        "damage": "damage dmg",
        "aac": "aac ascendingac",
        "weapons": "weapons weapon arms meleeweapon rangedweapon missileweapon weapondamage weaponsdamage"
        " weaponanddamage weaponsanddamage attack attacks",
        "shield": "shield",
        "str": "str strength",
        "con": "con constitution",
        "wis": "wis wisdom",
        "dex": "dex dexterity",
        "int": "int intelligence",
        "cha": "cha charisma chr",
        "xp": "xp exp experience experiencepoints currentxp totalxp",
        "gold": "gold gp goldpieces money",
        "loyalty": "loyalty",
        "ancestry": "ancestry race species kin",
        "retainer": "retainer henchman hireling",
        "move": "move mv movement speed",
        "thac0": "thac0 thaco",
        "attack_bonus": "attackbonus ab bhb tohit",
        "saves": "saves save sv savingthrow savingthrows",
        "spells": "spells memorised memorized",
        "items": "items magicitems",
        "alignment": "alignment al align",
        "player": "player playername owner",
    }.items()
    for heading in headings.split()
}
# A spreadsheet runs a cell that starts with one of the first four, so such a cell is written behind an apostrophe.
_GUARDED = ("=", "+", "-", "@", "'")
_RULE = re.compile(r"[-: ]*")  # under a Markdown table's header
_BLANK = ("", "-", "n/a", "#n/a")


class Row(NamedTuple):
    number: int
    creature: Creature
    fields: dict[str, str]  # those that it states
    notes: list[str]


def read_party(text: str, rules: Ruleset = BY_THE_BOOK) -> tuple[list[Row], list[str]]:
    """Every character, and what was skipped. One bad row refuses the whole sheet."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"That is too long for a party sheet: the limit is {LONGEST_TEXT:,} characters.")
    if actors := foundry.characters_in(text):
        return _read_actors(actors, rules), []
    if not (found := _find_header(text)):
        raise Refusal("I find no header row. The sheet must have the columns name, class, level, hp and ac.")
    header, rest = found
    if len(header) > MOST_COLUMNS and any(heading.strip() for heading in header[MOST_COLUMNS:]):
        raise Refusal(f"That is too many columns: the limit is {MOST_COLUMNS}.")
    header = header[:MOST_COLUMNS]
    fields = [_field(heading) for heading in header]
    headings = [key(heading) for heading in header]
    if "name" in headings and "character" in headings:  # then the name is the player's
        fields[headings.index("name")] = None if "player" in fields else "player"
    if twice := [
        field for field in dict.fromkeys(fields) if field not in (None, "weapons") and fields.count(field) > 1
    ]:
        raise Refusal(f"Two columns are both `{twice[0]}`. Remove or rename one.")
    rows: dict[str, Row] = {}
    faults: list[str] = []
    skipped = [quoted(heading) for heading, field in zip(header, fields, strict=True) if key(heading) and not field]
    notes = [f"skipped the column{'s' if len(skipped) > 1 else ''} {listed(skipped[:20])}"] if skipped else []
    for number, cells in rest:
        given = {field: value for field, cell in zip(fields, cells, strict=False) if field and (value := _value(cell))}
        given = {field: value for field, value in given.items() if field == "name" or value.lower() != "null"}
        if arms := [
            _value(cell) for field, cell in zip(fields, cells, strict=False) if field == "weapons" and _value(cell)
        ]:
            given["weapons"] = ", ".join(arm for arm in arms if arm.lower() != "null")
        if not given or cells[:MOST_COLUMNS] == header or _RULE.fullmatch("".join(cells)):
            continue
        if _is_footer(given, cells):
            notes.append(f"skipped row {number}, {quoted(next(cell for cell in cells if cell.strip()))}")
            continue
        try:
            if any(cell.strip() for cell in cells[len(header) :]):
                raise Refusal(
                    f"Row {number} has more cells than the header. Put quotes round a list such as the weapons."
                )
            _add(_read_row(number, given, rules), rows)
        except Refusal as refusal:
            faults.append(str(refusal))
        if len(rows) > MOST_IN_A_PARTY:
            raise Refusal(f"That is too many characters: the limit is {MOST_IN_A_PARTY}.")
        if len(faults) == _MOST_FAULTS:
            break
    if faults:
        raise Refusal("\n".join(faults))
    if not rows:
        raise Refusal("The sheet has a header but no characters.")
    return list(rows.values()), notes[:20]


def _add(row: Row, rows: dict[str, Row]) -> None:
    earlier = rows.setdefault(key(row.creature.name), row)
    if earlier is not row:
        raise Refusal(f"Rows {earlier.number} and {row.number} are both {quoted(row.creature.name)}. Rename one.")


def _read_actors(actors: list[dict[str, str]], rules: Ruleset) -> list[Row]:
    if len(actors) > MOST_IN_A_PARTY:
        raise Refusal(f"That is too many characters: the limit is {MOST_IN_A_PARTY}.")
    return [_read_row(number, fields, rules) for number, fields in enumerate(actors, 1)]


def is_party_sheet(text: str) -> bool:
    return bool(foundry.characters_in(text)) or _find_header(text) is not None


def write_party(characters: list[Creature]) -> str:
    rows = [fields_of(each) for each in characters]
    if any(map(_dies_at, characters)):
        rows = [row | {"dies_at": _dies_at(each)} for row, each in zip(rows, characters, strict=True)]
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(rows[0])
    writer.writerows([f"'{cell}" if cell.startswith(_GUARDED) else cell for cell in row.values()] for row in rows)
    return sheet.getvalue()


def _dies_at(creature: Creature) -> str:
    """This is what tells one who is down at 0 hp or less from the dead."""
    if creature.hp > 0 or creature.status == "dead":
        return ""
    down = creature.find(Down)
    return str(min(-down.margin if down else 0, creature.hp - 1))


def _living_or_down(given: dict[str, str], rules: Ruleset) -> tuple[Creature, list[str]]:
    current, most = hit_points(given)
    if not (current and "dies_at" in given):
        return new_character(0, given, rules)
    dies_at = values.read_number(given["dies_at"], "`dies_at`", -values.MOST_HP, -1)
    hp = values.read_number(current, "Hit points", dies_at + 1, values.MOST_HP)
    creature, notes = new_character(0, given | {"current_hp": f"{max(hp, 1)}/{most}"}, rules)
    if hp <= 0:
        creature.hp, creature.effects = hp, (Down(-dies_at),)
    return creature, notes


def _field(heading: str) -> str | None:
    if len(heading) > _LONGEST_HEADING:
        return None
    return _HEADINGS.get(key(heading)) or _HEADINGS.get(key(re.sub(r"\(.*\)|\[.*\]|(?<=[Ww]eapon) ?\d", "", heading)))


def _value(cell: str) -> str:
    text = plain(cell)
    if text.lower() in _BLANK:
        return ""
    if found := re.fullmatch(r'="(.*)"', text):
        return found[1]
    return text[1:] if text.startswith("'") and (text[1:].startswith(_GUARDED) or text[1:].isdigit()) else text


def _is_footer(given: dict[str, str], cells: list[str]) -> bool:
    """A total or a comment below the characters."""
    first = next(cell.strip() for cell in cells if cell.strip())
    return "class" not in given and (first.startswith("#") or key(first).startswith(("total", "sum", "note", "source")))


def _find_header(text: str) -> tuple[list[str], Iterator[tuple[int, list[str]]]] | None:
    """The first row that names a character's columns, under whichever separator makes it do so."""
    for separator in ",;\t|":
        rows = _rows(text, separator)
        for number, cells in rows:
            fields = set(map(_field, cells[:100]))
            if "name" in fields and len(fields - {None}) >= 3:
                return cells, rows
            if number > 50:
                break
    return None


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    if separator == "|":  # Markdown, which may have bold or code in its cells
        text = re.sub(r"\*\*|__|`", "", text).replace("\\|", "/")
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        yield from enumerate(reader, 1)
    except csv.Error as error:
        raise Refusal(f"Line {reader.line_num} is not valid CSV: {error}.") from None


def _read_row(number: int, given: dict[str, str], rules: Ruleset) -> Row:
    if long := [field for field, value in given.items() if len(value) > MOST_IN_A_CELL]:
        raise Refusal(f"Row {number}: `{long[0]}` is too long. The limit is {MOST_IN_A_CELL:,} characters in a cell.")
    if (damage := given.pop("damage", "")) and len(items(given.get("weapons", ""))) == len(items(damage)):
        each = zip(items(given["weapons"]), items(damage), strict=True)
        given["weapons"] = ", ".join(weapon if "(" in weapon else f"{weapon} ({dice})" for weapon, dice in each)
    if "class" not in given and ANCESTRY_NAMES.get(key(given.get("ancestry", "")), "human") != "human":
        given["class"] = ANCESTRY_NAMES[key(given["ancestry"])]  # which in B/X is its class
    if "aac" in given:
        given.setdefault("ac", f"[{given['aac']}]")
    try:
        creature, notes = _living_or_down(given, rules)
    except Refusal as refusal:
        name = f" ({quoted(given['name'])})" if "name" in given else ""
        raise Refusal(f"Row {number}{name}: {refusal}") from None
    if player := re.fullmatch(r"<@!?(\d{1,19})>|(\d{17,19})", given.get("player", "")):
        creature.player = int(player[1] or player[2])
    elif "player" in given:
        notes.append(f"{quoted(given['player'])} is no Discord id. Hand the character over with `/pc edit player:`")
    if "unworn" in given:
        notes.append(f"AC is without its {quoted(given['unworn'], 80)}, which Foundry has as not equipped")
    return Row(number, creature, given, notes)
