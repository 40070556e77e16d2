"""Reminders, deadlines, and coming back after a day."""

import asyncio

import pytest

from bot.service.changes import HOUR
from bot.service.timers import LONGEST_SLEEP, FallingDue
from bot.store import waits
from tests.discord.server import is_tracker, new_bot, text_of
from tests.game import Script

PARTY_WINS = [6, 1]


@pytest.fixture
async def by_post(skirmish):
    await skirmish.gm("gm remove", who="goblins")
    await skirmish.gm("gm pace", pace="by post", remind=6, deadline=24)
    skirmish.began = await skirmish.gm("next", faces=PARTY_WINS)
    skirmish.hours = 0
    return skirmish


async def timers(server):
    return await server.env.bot.database.read(waits.timers)


async def after(server, hours, faces=()):
    """What the clock posts once so many more hours have passed."""
    await server.env.advance_time(hours * HOUR)
    server.hours += hours
    latest, server.dice.script = server.channel.last_message.id, Script(*faces)
    await server.env.bot.dispatcher.timers.ring(now(server))
    await server.env.settle()
    assert not server.dice.script.faces
    server.dice.script = None
    return [message for message in server.channel.history() if message.id > latest and not is_tracker(message)]


def now(server):
    return server.began.posts[0].message.created_at.timestamp() + server.hours * HOUR + 1


async def test_those_awaited_are_reminded_once_and_at_the_deadline_it_goes_on(by_post):
    assert "goes on by itself <t:" in by_post.began.public
    await by_post.bob("declare hold")
    assert await after(by_post, 5) == []
    (reminder,) = await after(by_post, 1)
    assert (reminder.content, "Waiting for Brand" in text_of(reminder)) == (by_post.ann.mention, True)
    assert await after(by_post, 17) == []
    (post,) = await after(by_post, 1, [2, *PARTY_WINS])
    assert "Brand has missed the deadline" in text_of(post)
    assert post.content.split() == [by_post.ann.mention, by_post.bob.mention]
    assert ("Round 2" in text_of(by_post.tracker), len(await timers(by_post))) == (True, 1)


async def test_an_idle_table_rests_and_has_no_timer_until_somebody_acts(by_post):
    for hours, faces in ((6, []), (18, [2, *PARTY_WINS]), (6, [])):
        await after(by_post, hours, faces)
    (post,) = await after(by_post, 18)
    assert ("the fight rests" in text_of(post), await timers(by_post)) == (True, [])
    await by_post.bob("declare hold")
    assert len(await timers(by_post)) == 1


async def test_other_paces_and_ended_fights_have_no_timer(by_post):
    await by_post.gm("gm pace", pace="flowing")
    assert await by_post.env.bot.dispatcher.timers.ring(now(by_post)) == LONGEST_SLEEP
    await by_post.gm("undo")
    assert len(await timers(by_post)) == 1
    await by_post.gm("fight end")
    assert await timers(by_post) == []


async def test_after_a_long_outage_they_are_reminded_and_still_get_their_time(by_post):
    await by_post.restart()
    (post,) = await after(by_post, 100)
    assert "A reminder" in text_of(post)
    assert await after(by_post, 17) == []


async def test_two_processes_pass_a_deadline_once(by_post):
    await after(by_post, 6)
    by_post.hours, by_post.dice.script = 24, Script(2, *PARTY_WINS)
    other = new_bot(by_post.folder, by_post.dice)
    clocks = [bot.dispatcher for bot in (by_post.env.bot, other)]
    place = (await timers(by_post))[0][0]
    changes = [clock.tables.change(FallingDue(place, now(by_post) + n)) for n, clock in enumerate(clocks)]
    outcomes = await asyncio.gather(*changes)
    await other.database.close()
    assert sorted(bool(outcome.public) for outcome in outcomes) == [False, True]
    assert (await by_post.table()).fight.round == 2


async def test_the_gm_can_undo_a_deadline(by_post):
    await after(by_post, 6)
    await after(by_post, 18, [2, *PARTY_WINS])
    assert "The GM takes back the deadline." in (await by_post.gm("undo")).public
    assert (await by_post.table()).fight.round == 1


async def test_the_gm_is_pinged_for_a_ruling_and_in_flowing_to_start_the_round(by_post):
    await by_post.gm("gm pace", pace="flowing")
    await by_post.bob("declare hold")
    assert (await by_post.ann("declare hold", faces=[2])).pings == [by_post.gm.mention]
    await by_post.gm("next", faces=PARTY_WINS)
    assert (await by_post.bob("declare item", name="orb of doom")).pings == [by_post.gm.mention]


async def test_status_tells_what_a_player_has_missed_and_where_else_they_are_awaited(by_post):
    crypt = by_post.new_channel("crypt")
    await by_post.bob("pc add", channel=crypt, name="Wick", class_="thief", level=1, hp=4, ac="7")
    await by_post.gm("fight start", channel=crypt)
    await by_post.gm("monster add", channel=crypt, monster="Rat: AC 9, HD 1, hp 1")
    await by_post.gm("next", channel=crypt, faces=PARTY_WINS)
    await by_post.bob("declare hold")
    await by_post.gm("gm engage", who="ogre", foe="Mab")
    await by_post.ann("declare hold", faces=[19, 1, *PARTY_WINS])
    status = (await by_post.bob("status")).private
    assert "Since you last acted\n✏️ Ogre: engaged with Mab.\n🩸 Ogre hits Mab for 3 · 2/5 hp\n" in status
    assert status.endswith(f"You are also awaited in <#{crypt.id}>")
    status = (await by_post.ann("status")).private
    assert "Since" not in status
    assert "also awaited" not in status


@pytest.mark.parametrize("label", ["Attack", "Hold"])
async def test_a_double_tap_does_not_play_the_next_round_too(server, label):
    await server.ann("pc add", name="Brand", class_="fighter", level=1, hp=90, ac="4", weapons="sword")
    await server.gm("gm pace", pace="by post")
    await server.gm("fight start")
    await server.gm("monster add", monster="Ogre: AC 5, HD 4, hp 90, Att none, ML 12")
    buttons = server.frozen(await server.gm("next", faces=PARTY_WINS))
    await server.ann.click(buttons, label)
    again = await server.ann.click(buttons, label)
    assert (again.posts, (await server.table()).fight.round) == ([], 2)


async def test_a_button_answers_for_the_character_who_is_awaited(server):
    for name in ("Brand", "Wren"):
        await server.ann("pc add", name=name, class_="fighter", level=1, hp=9, ac="4", weapons="sword")
    await server.gm("fight start", ruleset="phased")
    await server.gm("monster add", monster="Ogre: AC 5, HD 4, hp 90, Att none, ML 12")
    await server.gm("next", faces=PARTY_WINS)
    await server.ann("attack", who="Brand")
    await server.ann.click(server.tracker, "Hold")
    assert (await server.creature("Wren")).order.idle
    assert (await server.creature("Brand")).action


async def test_no_button_is_for_a_foe_who_cannot_be_seen(server):
    await server.ann("pc add", name="Brand", class_="fighter", level=1, hp=9, ac="4", weapons="sword, sling")
    await server.gm("fight start")
    for monster in ("ogre", "orc"):
        await server.gm("monster add", monster=monster)
    await server.gm("gm condition", who="ogre", condition="invisible")
    assert (await server.ann.click(await server.gm("next", faces=PARTY_WINS), "Attack")).buttons == ["Orc"]
