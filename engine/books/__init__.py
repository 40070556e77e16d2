"""The numbers of the two games: classes, monsters, weapons, XP and turning."""

from engine.books.book import Book
from engine.books.bx import BX
from engine.books.whitebox import WHITE_BOX

BOOKS: dict[str, Book] = {"bx": BX, "whitebox": WHITE_BOX}

__all__ = ["BOOKS", "BX", "WHITE_BOX", "Book"]
