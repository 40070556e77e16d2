"""Storage: one transaction for each command, on SQLite or PostgreSQL."""

from bot.store.database import Database, database_url
from bot.store.errors import StoreError
from bot.store.snapshots import Snapshot, Unreadable
from bot.store.transaction import AlreadyApplied, Entry, Place, Stored, Transaction, Wait

__all__ = [
    "AlreadyApplied",
    "Database",
    "Entry",
    "Place",
    "Snapshot",
    "StoreError",
    "Stored",
    "Transaction",
    "Unreadable",
    "Wait",
    "database_url",
]
