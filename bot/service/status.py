"""`/status`: the table, what a player has missed there, and where else they are awaited."""

from dataclasses import replace
from functools import partial

from bot.service.changes import Request
from bot.service.threads import by_size
from bot.store import Database, Stored, Transaction, waits
from bot.store.fight_log import told_since_last_command
from bot.store.transaction import Place
from bot.wording.catching_up import catching_up_lines
from bot.wording.post import MOST_MESSAGES, Post
from bot.wording.tracker import tracker_post
from engine import View


async def status(database: Database, request: Request) -> Post:
    stored, missed, elsewhere = await database.read(partial(_read, request))

    def word() -> Post:
        table, user = stored.table, request.caller.id
        post = tracker_post(View.of(table, user), table.stop)
        own = [character.name for character in table.characters if character.player == user]
        fallen = [character.name for character in table.characters if character.status == "dead"]
        channels = [place.channel for place in elsewhere]
        before, after = catching_up_lines(own, fallen, missed, stored.wait.deadline_at, channels)
        return replace(post, lines=[*before, *post.lines, *after]).within(MOST_MESSAGES)

    return await by_size(len(stored.snapshot.text) + sum(map(len, missed)), word)


def _read(request: Request, transaction: Transaction) -> tuple[Stored, list[str], list[Place]]:
    place, user = request.place, request.caller.id
    elsewhere = [other for other in waits.awaiting(transaction, place.guild, user) if other != place]
    return transaction.load(place), told_since_last_command(transaction, place, user), elsewhere
