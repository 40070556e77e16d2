"""What a hit can do besides damage. `riders.toml` explains the fields."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from engine.content.files import read_toml
from engine.model import SaveKind


@dataclass(frozen=True)
class Rider:
    words: str
    threat: str
    save: SaveKind | Literal["none"]
    condition: str
    lasts: str = ""
    through_armour: int = 0  # more rounds
    only_once: bool = True  # a victim who has the condition makes no further save
    reminder: str = ""
    in_prose: bool = False  # it may be stated among the Special, away from its blow


RIDERS = TypeAdapter(dict[str, Rider]).validate_python(read_toml("riders.toml"))
