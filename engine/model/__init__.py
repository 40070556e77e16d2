"""The state of a table. Whatever is frozen here is shared between copies of a table."""

from engine.model.action import Action, Objection, Order
from engine.model.creature import MONSTERS, PARTY, TOTAL_COVER, CombatState, Creature, Post, Stance, Status
from engine.model.effect import Ability, Condition, Effect, Label, MagicOrigin
from engine.model.sheets import Blow, Character, Gear, HitDice, Impact, Manner, Monster, Size, Weapon
from engine.model.table import Caller, Fight, Morale, Pace, Question, Table, TurnKey
from engine.model.terms import Area, Chance, SaveKind, Setting, Terms
from engine.model.turn import TurnState

__all__ = [
    "MONSTERS",
    "PARTY",
    "TOTAL_COVER",
    "Ability",
    "Action",
    "Area",
    "Blow",
    "Caller",
    "Chance",
    "Character",
    "CombatState",
    "Condition",
    "Creature",
    "Effect",
    "Fight",
    "Gear",
    "HitDice",
    "Impact",
    "Label",
    "MagicOrigin",
    "Manner",
    "Monster",
    "Morale",
    "Objection",
    "Order",
    "Pace",
    "Post",
    "Question",
    "SaveKind",
    "Setting",
    "Size",
    "Stance",
    "Status",
    "Table",
    "Terms",
    "TurnKey",
    "TurnState",
    "Weapon",
]  # fmt: skip
