"""A GM's own monsters."""

from bot.service.changes import Request
from bot.store import Transaction
from bot.wording.post import Post
from bot.wording.replies import note_lines, stat_line
from bot.wording.text import bold
from engine import Book, Refusal, block_to_save, find_title, key, write_stat_line

MOST_SAVED = 1000


def save_monster(
    transaction: Transaction, request: Request, typed: str, name: str | None, options: dict[str, str], book: Book
) -> Post:
    owner = request.place.guild, request.caller.id
    own = transaction.bestiary(*owner)
    block = block_to_save(typed, name, options, own, book)
    title, line = block.monster.name, write_stat_line(block)
    if old := next((known for known in own if key(known) == key(title)), None):
        transaction.forget_monster(*owner, old)
    elif len(own) >= MOST_SAVED:
        raise Refusal(f"That is too many monsters: the limit is {MOST_SAVED:,}. `/monster forget` makes room.")
    transaction.keep_monster(*owner, title, line)
    replaced = ["It replaces:", stat_line(own[old])] if old else []
    return Post([f"Saved {bold(title)}.", stat_line(line), *note_lines(block.notes), *replaced])


def forget_monster(transaction: Transaction, request: Request, typed: str) -> Post:
    owner = request.place.guild, request.caller.id
    own = transaction.bestiary(*owner)
    title = find_title(typed, list(own))
    transaction.forget_monster(*owner, title)
    return Post([f"Forgot {bold(title)}. To have it back, save this line:", stat_line(own[title])])
