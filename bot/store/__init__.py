"""Storage: one transaction for each command, on SQLite or PostgreSQL."""

from bot.store.database import Database, StoreError, database_url
from bot.store.ledger import AlreadyApplied, Entry, Ledger, Place, Stored
from bot.store.snapshots import Unreadable

__all__ = [
    "AlreadyApplied",
    "Database",
    "Entry",
    "Ledger",
    "Place",
    "StoreError",
    "Stored",
    "Unreadable",
    "database_url",
]
