"""A GM's own monsters."""

from bot.service.appeals import Appeal, word_choices
from bot.service.changes import Change, Request
from bot.service.threads import LARGE, LONG_TEXT
from bot.store import Transaction
from bot.store.monsters import Monsters
from bot.wording.outcome import Outcome
from bot.wording.post import Post
from bot.wording.replies import note_lines, stat_line
from bot.wording.text import bold, escape
from engine import (
    AT_ITS_LEAST,
    Refusal,
    StatBlock,
    Unsettled,
    batches,
    book_of,
    find_title,
    key,
    require_gm,
    write_saved,
    write_stat_line,
)
from engine.commands import SaveMonster
from engine.dice import Dice

MOST_SAVED = 1000
_MOST_SHOWN, _NAMES_IN_A_LINE = 10, 20
_TOO_MANY = f"That is too many monsters: the limit is {MOST_SAVED:,}. `/monster forget` makes room."


def monsters_of(transaction: Transaction, request: Request) -> Monsters:
    return Monsters(transaction, request.place.guild, request.caller.id)


class Saving(Change):
    """Keeps one monster, unless there is something to ask about it first."""

    def __init__(self, request: Request, wanted: SaveMonster) -> None:
        super().__init__(request)
        self.wanted = wanted
        self.result: StatBlock | Unsettled

    def read(self, transaction: Transaction) -> None:
        self.stored = self.load_own_table(transaction)
        self.own = monsters_of(transaction, self.request).all()

    def is_large(self) -> bool:
        return len(self.stored.snapshot.text) > LARGE or len(self.wanted.monster) > LONG_TEXT

    def work(self, dice: Dice, budget: int) -> None:
        table = self.stored.table
        if table.gm is not None:
            require_gm(table, self.request.caller)
        try:
            self.result = self.wanted.read(self.own, book_of(table.rules))
        except Unsettled as unsettled:
            self.result = unsettled

    def write(self, transaction: Transaction) -> Outcome:
        request = self.request
        if isinstance(self.result, StatBlock):
            return Outcome(private=_keep(transaction, request, self.result))
        Appeal.of(request, self.stored, self.wanted, self.result).keep(transaction, self.stored, request.id)
        return word_choices(request, self.result)


def _keep(transaction: Transaction, request: Request, block: StatBlock) -> Post:
    saved = monsters_of(transaction, request)
    own, title = saved.all(), block.monster.name
    if old := next((known for known in own if key(known) == key(title)), None):
        saved.forget(old)
    elif len(own) >= MOST_SAVED:
        raise Refusal(_TOO_MANY)
    saved.add({title: write_saved(block)})
    lines = [f"Saved {bold(title)}.", stat_line(write_stat_line(block)), *note_lines(block.all_notes)]
    return _with_the_old([*lines, "It replaces:"], own[old]) if old else Post(lines)


def _with_the_old(lines: list[str], saved: str) -> Post:
    """There is no undo, so the GM is handed back all that was saved."""
    line, _, description = saved.partition("\n")
    if not description:
        return Post([*lines, stat_line(line)])
    note = "The file has its description too, for `/monster import`."
    return Post([*lines, stat_line(line), note], file=("monster.txt", f"{saved}\n".encode()))


def import_monsters(
    transaction: Transaction, request: Request, found: list[tuple[StatBlock, str]], unread: list[str]
) -> Post:
    """Each has its text to keep. One that the GM has already is left as it is, since a file may hold hundreds."""
    saved = monsters_of(transaction, request)
    taken = set(map(key, saved.titles()))
    new, left, texts = [], [], {}
    for block, text in found:
        if key(block.monster.name) in taken:
            left.append(block)
        else:
            taken.add(key(block.monster.name))
            new.append(block)
            texts[block.monster.name] = text
    if len(taken) > MOST_SAVED:
        raise Refusal(_TOO_MANY)
    saved.add(texts)
    return Post(_word_import(new, left, unread))


def _word_import(saved: list[StatBlock], taken: list[StatBlock], unread: list[str]) -> list[str]:
    """What needs the GM's eye comes first, since the end of a long reply is cut off."""
    lines = [f"**Saved {len(saved)}.** `/monster add` takes each by its name."]
    if unread:
        lines += [f"**{len(unread)} could not be read.** `/monster save` takes one at a time."]
        lines += [f"· {why}" for why in unread]
    if taken:
        lines.append(f"Left out, since the name is taken: {_names(taken)[0]}. `/monster forget` frees one.")
    if doubtful := [block for block in saved if block.doubts]:
        lines += ["⚠️ **These may be misread.** Check them with `/monster show`.", *_names(doubtful)]
    if least := [block for block in saved if AT_ITS_LEAST in block.notes]:
        lines += ["**These have the least of their sizes.** For another, paste the entry.", *_names(least)]
    if len(saved) > _MOST_SHOWN:
        return [*lines, "**All that were saved**", *_names(saved)]
    return lines + [
        line for block in saved for line in (stat_line(write_stat_line(block)), *note_lines(block.all_notes))
    ]


def _names(blocks: list[StatBlock]) -> list[str]:
    """In lines, since one that is too long for a message would be cut off."""
    names = [escape(block.monster.name) for block in blocks]
    return [", ".join(some) for some in batches(names, _NAMES_IN_A_LINE)]


def forget_monster(transaction: Transaction, request: Request, typed: str) -> Post:
    saved = monsters_of(transaction, request)
    own = saved.all()
    title = find_title(typed, list(own))
    saved.forget(title)
    return _with_the_old(
        [f"Forgot {bold(title)}, also for any room that names it. To have it back, save this:"], own[title]
    )
