"""Who gets the GM's seat, what a stranger in it can't do, and moving the party."""

import pytest

from tests.discord.server import text_of

BRAND = {"name": "Brand", "class_": "fighter", "level": 2, "hp": 10, "ac": "4"}


async def names_at(server, channel=None):
    return [creature.name for creature in (await server.table(channel)).creatures.values()]


@pytest.fixture
async def usurped(server):
    """A passer-by has sat down at a table where Ann has a character."""
    await server.ann("pc add", **BRAND)
    server.taken = await server.bob("fight start")
    await server.bob("monster add", monster="Lurker: AC 2, HD 2", hidden=True)
    return server


async def test_taking_a_seat_is_announced_by_name(usurped):
    assert "Bob takes the empty seat" in usurped.taken.public


async def test_somebody_who_has_just_walked_in_cannot_erase_or_rewrite_a_character(usurped):
    bob, before = usurped.bob, await usurped.creature("Brand")
    sheet = ("party.csv", b"name,class,level,hp,ac\nBrand,thief,1,1,9")
    for said in (
        await bob("gm forget"),
        await bob("pc remove", who="Brand"),
        await bob("pc edit", who="Brand", player=bob),
        await bob("pc import", file=sheet),
    ):
        assert (said.refused, "order in a fight of yours" in said.private) == (True, True)
    assert [(await bob("undo")).refused for _ in range(3)] == [False, False, True]
    assert await usurped.creature("Brand") == before


async def test_once_the_player_has_played_the_gm_has_the_say(usurped):
    await usurped.ann("declare hold")
    assert "leaves the table" in (await usurped.bob("pc remove", who="Brand")).public


@pytest.mark.parametrize("who", ["ann", "bob"])
async def test_the_seat_is_given_back_and_the_next_gm_finds_no_secrets(usurped, who):
    person = getattr(usurped, who)
    asked = await person.click(usurped.taken, "Give back the GM's seat")
    assert "Bob is no longer the GM" in (await person.click(asked, "Empty the seat")).public
    assert (await names_at(usurped), usurped.trackers()) == (["Brand"], [])
    await usurped.gm("gm handover")
    assert (await usurped.gm("undo")).refused
    assert b"Lurker" not in await (await usurped.gm("fight log", secrets=True)).file()


async def test_nobody_else_can_empty_the_seat_nor_a_player_once_anyone_has_played(skirmish):
    assert (await skirmish.person("Passer")("gm vacate")).refused
    asked = await skirmish.bob("gm vacate")
    await skirmish.ann("declare hold")
    assert (await skirmish.bob.click(asked, "Empty the seat")).refused
    assert (await skirmish.table()).gm == skirmish.gm.id


async def test_a_strangers_fight_is_no_prison(usurped):
    elsewhere = usurped.new_channel("elsewhere")
    await usurped.ann("pc bring", channel=elsewhere, **{"from": usurped.channel})
    assert (await names_at(usurped, elsewhere), await names_at(usurped)) == (["Brand"], ["Lurker A"])


async def test_the_gm_who_brings_the_party_is_its_gm_and_undo_stops_there_at_both_tables(played):
    gm, crypt, source = played.gm, await played.new_thread("The crypt"), {"from": played.channel}
    assert "A fight is going on" in (await gm("pc bring", channel=crypt, **source)).private
    await gm("gm damage", who="Brand", amount="3")
    await gm("fight end")
    await gm("pc bring", channel=crypt, **source)
    assert f"Gone to <#{crypt.id}>: Brand, Mab" in text_of(played.channel.last_message)
    assert (await played.table(crypt)).gm == gm.id
    assert (await played.person("Passer")("fight start", channel=crypt)).refused
    for channel in (crypt, played.channel):
        assert "never past a /pc bring" in (await gm("undo", channel=channel)).private
    assert (await names_at(played, crypt), await names_at(played)) == (["Brand", "Mab"], [])
    assert "7/10 hp" in (await played.ann("pc show", channel=crypt)).private


async def test_a_player_brings_only_their_own_and_takes_no_seat(played):
    await played.gm("fight end")
    elsewhere = played.new_channel("elsewhere")
    await played.bob("pc bring", channel=elsewhere, **{"from": played.channel})
    assert (await names_at(played, elsewhere), (await played.table(elsewhere)).gm) == (["Mab"], None)


@pytest.mark.parametrize("channel_has_a_gm", [True, False])
async def test_a_fight_in_a_thread_offers_the_channels_party_in_one_press(server, channel_has_a_gm):
    if channel_has_a_gm:
        await server.gm("gm handover")
    await server.ann("pc add", **BRAND)
    thread = await server.new_thread("The crypt")
    started = await server.gm("fight start", channel=thread)
    assert (await server.person("Passer").click(started, "Bring the party here")).refused
    await server.gm.click(started, "Bring the party here")
    assert "Brand 10/10 hp" in text_of(server.trackers(thread)[0])
    assert await names_at(server) == []
    assert (await server.gm("pc remove", channel=thread, who="Brand")).refused != channel_has_a_gm


async def test_a_player_is_stopped_from_making_a_double_in_a_thread(server):
    await server.ann("pc add", **BRAND)
    thread = await server.new_thread("The crypt")
    await server.ann.click(await server.ann("pc add", channel=thread, **BRAND), "Bring them here")
    assert (await names_at(server, thread), await names_at(server)) == (["Brand"], [])


async def test_a_party_is_brought_out_of_a_fight_in_a_deleted_channel(played):
    await played.gm("gm damage", who="Brand", amount="3")
    await played.gm("gm engage", who="ogre", foe="Brand")
    gone, played.channel = played.channel, played.new_channel("new table")
    await played.delete_channel(gone)
    asked = await played.gm("pc bring")
    ((_, picker),) = asked.controls()
    (option,) = picker["options"]
    assert (option["label"], option["description"]) == ("A channel that is gone", "Brand, Mab")
    await played.gm.pick(asked, option["value"], picker="table")
    brand = await played.creature("Brand")
    assert (brand.hp, brand.engaged, await names_at(played)) == (7, (), ["Brand", "Mab"])
    assert (await played.gm("pc bring")).refused


async def test_harm_to_another_players_character_waits_for_the_gm(played):
    await played.gm("fight end")
    refused = await played.bob("declare item", name="hug", target="Brand", heal="0", damage="999")
    asked = await played.bob.click(refused, "Ask the GM to allow it")
    assert "Bob asks the GM" in asked.public
    assert "hug (999 damage) would harm Brand" in asked.public
    assert (await played.creature("Brand")).hp == 10
    assert "Brand takes 999" in (await played.gm.click(asked, "Allow")).public


async def test_no_embed_holds_a_mention_of_a_person_even_after_a_restart(played):
    await played.restart()
    saids = [
        await played.ann("next"),
        await played.ann("pc show", who="party"),
        await played.gm("gm deputy", user=played.bob),
        await played.gm("pc edit", who="Brand", player=played.bob),
        await played.gm("undo"),
    ]
    assert "Only the GM, GM, can" in saids[0].private
    assert "Mab, level 2 magic-user · Bob" in saids[1].private
    assert not any("<@" in said.public + said.private for said in saids)
    assert b"<@" not in await (await played.ann("fight log")).file()


async def test_a_party_brought_into_a_strangers_thread_is_still_safe_from_them(played):
    await played.gm("fight end")
    passer, thread = played.person("Passer"), await played.new_thread("Come in")
    await played.gm.click(await passer("fight start", channel=thread), "Bring the party here")
    assert (await passer("gm forget", channel=thread)).refused
    assert (await passer("pc remove", channel=thread, who="Brand")).refused
    await played.ann("pc bring", **{"from": thread})
    assert await names_at(played) == ["Brand"]


@pytest.mark.parametrize("way_out", ["vacate", "leave"])
async def test_what_a_stranger_did_to_a_character_goes_with_them(usurped, way_out):
    bob, ann, channel = usurped.bob, usurped.ann, usurped.channel
    await bob("gm set", who="party", max_hp=1, ac="9", status="dead")
    await bob("pc add", **BRAND | {"name": "Stooge"}, player=usurped.gm)
    await usurped.gm("declare hold")
    if way_out == "vacate":
        await ann.click(await ann("gm vacate"), "Empty the seat")
    else:
        await ann("pc bring", channel=(channel := usurped.new_channel("elsewhere")), **{"from": usurped.channel})
    assert "10/10 hp · AC 4" in (await ann("pc show", channel=channel)).private


async def test_a_stranger_cannot_carry_a_character_off(usurped):
    await usurped.bob("fight end")
    assert (await usurped.bob("pc bring", channel=usurped.new_channel("lair"), **{"from": usurped.channel})).refused


async def test_a_gm_who_entered_the_party_is_no_stranger_to_it(server):
    await server.gm("pc add", **BRAND, player=server.ann)
    await server.gm("monster add", monster="ogre")
    assert not (await server.gm("pc edit", who="Brand", level=3)).refused
    assert (await server.ann("gm vacate")).refused


async def test_undoing_a_secret_command_that_took_the_seat_stays_secret(server):
    await server.gm("monster add", monster="ogre")
    assert (await server.gm("undo")).public == ""


async def test_a_party_left_in_last_weeks_thread_is_offered_to_its_gm_and_a_double_is_pointed_out(server):
    first, second = await server.new_thread("Week 1"), await server.new_thread("Week 2")
    await server.gm("gm handover", channel=first)
    await server.ann("pc add", channel=first, **BRAND)
    started = await server.gm("fight start", channel=second)
    assert ("Brand" in started.public, "Brand" in started.private) == (False, True)
    assert "If they are the same" in (await server.ann("pc add", **BRAND)).private
    await server.gm.click(started, "Bring the party here")
    assert await names_at(server, second) == ["Brand"]


async def test_a_gm_is_told_what_does_not_come_with_the_party(server):
    await server.gm("rules set", rule="dying.who", value="characters")
    await server.ann("pc add", **BRAND)
    await server.gm("monster add", monster="wolf", side="Party")
    told = (await server.gm("pc bring", channel=server.new_channel("crypt"), from_=server.channel)).private
    assert ("Allies stay at the old table: Wolf" in told, "other rules" in told) == (True, True)
