"""The boxes that Discord opens for typing. As with buttons, an answer is routed by its id."""

from typing import Any

import discord

from bot.service.sender import IN_PLACE, PREFIX
from bot.wording.post import LONGEST_BOX
from engine import LONGEST_SPEECH

CHARACTER_FIELDS = ("name", "class", "level", "hp", "ac", "weapons")


def _form(title: str, action: str, *boxes: tuple[str, discord.ui.TextInput[Any]]) -> discord.ui.Modal:
    form = discord.ui.Modal(title=title, custom_id=PREFIX + action)
    for label, box in boxes:
        form.add_item(discord.ui.Label(text=label, component=box))
    form.stop()
    return form


def _box(name: str, required: bool = True, max_length: int = 40, **more: Any) -> discord.ui.TextInput[Any]:
    return discord.ui.TextInput(custom_id=name, required=required, max_length=max_length, **more)


def monsters(hidden: bool) -> discord.ui.Modal:
    return _form(
        "Add monsters",
        f"paste:{'hidden' if hidden else ''}",
        ("Stat blocks, or a whole entry", _box("monster", max_length=LONGEST_BOX, style=discord.TextStyle.paragraph)),
        ("How many, like 6 or 2d4", _box("count", required=False)),
        ("What the players are to call it", _box("name", required=False)),
        ("Side", _box("side", required=False)),
        ("Hit dice, in place of its own", _box("hd", required=False)),
    )


def correction(appeal_id: int, draft: str) -> discord.ui.Modal:
    box = _box("lines", max_length=LONGEST_BOX, style=discord.TextStyle.paragraph, default=draft)
    return _form("Correct it", f"{IN_PLACE}corrected:{appeal_id}", ("One line for each kind of monster", box))


def character(known: dict[str, str]) -> discord.ui.Modal:
    """A form has at most five boxes."""
    class_and_level = " ".join(known[name] for name in ("class", "level") if name in known)
    return _form(
        "A new character",
        "character:",
        ("Name", _box("name", default=known.get("name", "")[:40])),
        ("Class and level", _box("class", placeholder="fighter 2", default=class_and_level[:40])),
        ("Hit points", _box("hp", placeholder="10", default=known.get("hp", "")[:40])),
        ("Armour class, with any shield", _box("ac", placeholder="4, or [15]", default=known.get("ac", "")[:40])),
        (
            "Weapons, the usual one first",
            _box("weapons", False, 300, placeholder="sword, shield, long bow", default=known.get("weapons", "")[:300]),
        ),
    )


def words(who: str) -> discord.ui.Modal:
    return _form(
        "Say", f"{IN_PLACE}said:{who}", ("Your words. They cost nothing", _box("words", max_length=LONGEST_SPEECH))
    )


def answers(data: dict[str, Any]) -> dict[str, str]:
    """Those boxes that were filled in."""
    boxes = [box for row in data["components"] for box in row.get("components") or [row["component"]]]
    return {box["custom_id"]: typed for box in boxes if (typed := (box.get("value") or "").strip())}


def character_fields(data: dict[str, Any]) -> dict[str, str]:
    """A class with no level beside it is at level 1."""
    typed = answers(data)
    return typed if any(map(str.isdigit, typed.get("class", ""))) else {**typed, "level": "1"}
