"""Rulesets as data: the model, the presets, and a table's changes to them."""

from engine.rules.house import PRESETS, HouseRules, preset
from engine.rules.ruleset import Activity, Ruleset, Step

__all__ = ["PRESETS", "Activity", "HouseRules", "Ruleset", "Step", "preset"]
