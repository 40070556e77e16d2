"""The storage format as JSON Schema. `make docs` renews the checked-in copy, but only for what old data survives."""

import dataclasses
import json
import sys
from pathlib import Path

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, NoDefault

from bot.service.appeals import Appeal
from bot.store.snapshots import StoredTable
from bot.store.upgrades import FORMAT
from engine import Action, Effect, Room, commands

SCHEMA_FILE = Path(__file__).parents[1] / "bot/store/format.schema.json"
NEVER_STORED = (commands.ReceiveParty, commands.SendParty)  # the others may be, in an appeal


class _Terse(GenerateJsonSchema):
    """With every default, and no prose."""

    def get_default_value(self, schema):
        return schema["default_factory"]() if "default_factory" in schema else schema.get("default", NoDefault)

    def field_title_should_be_set(self, schema):
        return False


def current_schema():
    kinds = {f"{family.__name__}: {name}": kind for family in (Effect, Action) for name, kind in family.kinds.items()}
    typed = [kind for kind in vars(commands).values() if dataclasses.is_dataclass(kind) and kind not in NEVER_STORED]
    roots = {
        "Snapshot": StoredTable,
        "Appeal": Appeal,
        "Room": Room,
        **kinds,
        **{f"Command: {kind.__name__}": kind for kind in typed},
    }
    inputs = [(name, "validation", TypeAdapter(root)) for name, root in roots.items()]
    references, definitions = TypeAdapter.json_schemas(inputs, schema_generator=_Terse)
    stored = {name: reference for (name, _), reference in references.items()}
    return _without_prose({"format": FORMAT, "stored": stored, **definitions})


def _without_prose(node):
    if isinstance(node, list):
        return [_without_prose(child) for child in node]
    if not isinstance(node, dict):
        return node
    prose = [name for name in ("title", "description") if isinstance(node.get(name), str)]
    return {name: _without_prose(child) for name, child in node.items() if name not in prose}


def breaks(old, new, path=""):
    """The changes after which what was stored could fail to read, or mean something else."""
    if path.endswith("/enum"):
        return [f"{path} has lost {value!r}" for value in old if value not in new]
    if path.endswith("/anyOf") and all(kind in new for kind in old):
        return []
    if isinstance(old, dict) and isinstance(new, dict) and "prefixItems" in old.keys() & new.keys():
        # A tuple may grow at its end: a new item with no default shows under `minItems`.
        length = len(old["prefixItems"])
        new = {**new, "prefixItems": new["prefixItems"][:length], "maxItems": min(new["maxItems"], length)}
    if isinstance(old, dict) and isinstance(new, dict):
        # More kinds, and more fields, are safe: a new field with no default shows under `required`.
        may_grow = path.endswith(("/stored", "/$defs", "/properties")) or "/default" in path
        found = [f"{path}/{name} is new" for name in new.keys() - old.keys() if not may_grow]
        found += [f"{path}/{name} is gone" for name in old.keys() - new.keys()]
        return found + [
            each for name in old.keys() & new.keys() for each in breaks(old[name], new[name], f"{path}/{name}")
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [each for was, now in zip(old, new, strict=True) for each in breaks(was, now, path)]
    return [] if old == new else [f"{path} was {old!r}, and is {new!r}"]


if __name__ == "__main__":
    schema = current_schema()
    checked_in = json.loads(SCHEMA_FILE.read_text())
    if checked_in["format"] == FORMAT and (faults := breaks(checked_in, schema)):
        sys.exit("\n".join([*sorted(faults), "That needs a new format: see Storage in docs/architecture.md."]))
    SCHEMA_FILE.write_text(json.dumps(schema, indent=1, ensure_ascii=False, sort_keys=True) + "\n")
