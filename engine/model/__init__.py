"""The state of a table. It is all plain data: whatever is frozen here is shared between copies of a table."""

from engine.model.creature import Condition, Creature, Held, Status, ThisRound
from engine.model.orders import Attack, Casting, Effect, Manner, Move, Order, SaveKind, Source, Switch
from engine.model.sheets import Blow, Character, HitDice, Monster, Rider, Size, Weapon
from engine.model.table import MONSTERS, PARTY, Caller, Fight, Nerve, Question, Table, TurnKey

__all__ = [
    "MONSTERS",
    "PARTY",
    "Attack",
    "Blow",
    "Caller",
    "Casting",
    "Character",
    "Condition",
    "Creature",
    "Effect",
    "Fight",
    "Held",
    "HitDice",
    "Manner",
    "Monster",
    "Move",
    "Nerve",
    "Order",
    "Question",
    "Rider",
    "SaveKind",
    "Size",
    "Source",
    "Status",
    "Switch",
    "Table",
    "ThisRound",
    "TurnKey",
    "Weapon",
]
