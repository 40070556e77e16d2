import json

import pytest
from pydantic import Field, create_model

from bot.store.snapshots import Unreadable, read_snapshot, write_snapshot
from engine.rules import ruleset
from tests.game import Game
from tools.format_schema import SCHEMA_FILE, breaks, current_schema


def test_the_format_is_the_one_that_is_checked_in():
    checked_in, current = json.loads(SCHEMA_FILE.read_text()), current_schema()
    assert breaks(checked_in, current) == [], "this needs a new format: see Storage in docs/architecture.md"
    assert checked_in == current, "run `make docs`"


@pytest.mark.parametrize(
    ("change", "safe"),
    [
        (lambda kinds: kinds["Switch"]["properties"]["stow"].update(default=True), False),
        (lambda kinds: kinds["Switch"]["properties"].pop("stow"), False),
        (lambda kinds: kinds["Switch"]["required"].append("stow"), False),
        (lambda kinds: kinds["Move"]["properties"]["pace"]["enum"].pop(), False),
        (lambda kinds: kinds["Move"]["properties"]["pace"]["enum"].append("crawl"), True),
        (lambda kinds: kinds["Switch"]["properties"].update(slowly={"type": "boolean", "default": False}), True),
        (lambda kinds: kinds["Gear"]["prefixItems"].append({"type": "string", "default": ""}), True),
        (lambda kinds: kinds["Gear"]["prefixItems"].insert(0, {"type": "boolean"}), False),
        (lambda kinds: kinds["Gear"].update(minItems=3), False),
    ],
    ids=[
        *("changed default", "lost field", "newly required", "lost value", "new value", "new field"),
        *("new last item", "new first item", "newly required item"),
    ],
)
def test_the_guard_lets_through_only_what_old_data_survives(change, safe):
    changed = current_schema()
    change(changed["$defs"])
    assert (breaks(current_schema(), changed) == []) == safe


def test_a_running_fight_reads_after_a_rule_key_is_added():
    game = Game("bx")
    game.start()
    hits = create_model("Hits", __base__=ruleset.Hits, fumbles=(bool, Field(False)))
    later_rules = create_model("Ruleset", __base__=ruleset.Ruleset, hits=(hits, ...))
    stored = json.loads(write_snapshot(game.table))["table"]["fight"]["rules"]
    assert later_rules.model_validate(stored).hits.fumbles is False


@pytest.mark.parametrize("newer", ['"hp":10,"fatigue":2', '"hp":10,"effects":[{"kind":"moonstruck"}]'])
def test_what_a_newer_release_added_is_refused_and_not_dropped(newer):
    game = Game("bx")
    game.pc("Brand")
    with pytest.raises(Unreadable):
        read_snapshot(write_snapshot(game.table).replace('"hp":10', newer))
