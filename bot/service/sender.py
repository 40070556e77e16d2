"""The one place where a post becomes a Discord message."""

import asyncio
import io
import re
from collections import OrderedDict
from typing import Any

import discord

from bot.drawing import draw_battle_line
from bot.store import Place
from bot.wording.battle_line import BattleLine
from bot.wording.post import MOST_PINGS, Picker, Post
from bot.wording.text import NO_ID

PREFIX, IN_PLACE = "sw:", "~"
PICTURE = "battle-line.png"
_PICTURES_KEPT = 200
# Between backticks it is what somebody typed, and stays as it is.
_COMMAND = re.compile(rf"`[^`\n]*`|(?<!\\)</([a-z ]+):{NO_ID}>")


class Composer:
    """Gives the arguments for sending one page."""

    def __init__(self, client: discord.Client) -> None:
        self.client = client
        self.command_ids: dict[str, int] = {}  # by name, once Discord has said
        self._drawn: OrderedDict[BattleLine, bytes] = OrderedDict()

    async def message(self, page: Post, may_attach: bool, mark: str | None = None) -> dict[str, Any]:
        text = _COMMAND.sub(self._clickable, page.text)
        embed = discord.Embed(title=page.title or None, description=text or None, colour=page.colour, url=mark)
        files = [discord.File(io.BytesIO(page.file[1]), page.file[0])] if page.file else []
        if page.picture and may_attach:
            drawn = io.BytesIO(await self._draw(page.picture))
            files.append(discord.File(drawn, PICTURE, description=page.picture.alt_text))
            embed.set_image(url=f"attachment://{PICTURE}")
        pinged = [discord.Object(user) for user in page.pings[:MOST_PINGS]]
        arguments = {
            "content": page.content or None,
            "embed": embed,
            "files": files,
            "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged, replied_user=False),
        }
        return {**arguments, "view": components(page)} if page.rows else arguments

    async def edit(self, page: Post, may_attach: bool) -> dict[str, Any]:
        """Nothing is left of what the message had."""
        arguments = await self.message(page, may_attach)
        return {"view": None, "attachments": arguments.pop("files"), **arguments}

    def may_attach(self, place: Place) -> bool:
        """For a plain message. Of a thread that has been archived, its permissions are not known until it is tried."""
        channel = self.client.get_channel(place.channel)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
            return True
        return channel.permissions_for(channel.guild.me).attach_files

    def _clickable(self, found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        id_ = self.command_ids.get(found[1].split()[0])
        return f"</{found[1]}:{id_}>" if id_ else f"`/{found[1]}`"

    async def _draw(self, line: BattleLine) -> bytes:
        drawn = self._drawn.pop(line, None) or await asyncio.to_thread(draw_battle_line, line)
        self._drawn[line] = drawn
        if len(self._drawn) > _PICTURES_KEPT:
            self._drawn.popitem(last=False)
        return drawn


def page_mark(place: Place, interaction_id: int, number: int) -> str:
    """By this a page is known again after a crash. It goes in the embed's `url`, which with no title is not shown."""
    return f"https://discord.com/channels/{place.guild}/{place.channel}?sidewise={interaction_id}-{number}"


def components(page: Post) -> discord.ui.View:
    view, prefix = discord.ui.View(timeout=None), PREFIX + IN_PLACE if page.picks else PREFIX
    for number, row in enumerate(page.rows):
        if isinstance(row, Picker):
            options = [
                discord.SelectOption(
                    label=option.label[:100], value=option.value, description=option.description[:100] or None
                )
                for option in row.options
            ]
            most = len(options) if row.several else 1
            select: discord.ui.Select[Any] = discord.ui.Select(
                custom_id=prefix + row.action,
                placeholder=row.placeholder[:150],
                options=options,
                max_values=most,
                row=number,
            )
            view.add_item(select)
            continue
        for button in row:
            style = discord.ButtonStyle[button.style]
            view.add_item(
                discord.ui.Button(label=button.label, custom_id=prefix + button.action, style=style, row=number)
            )
    # discord.py keeps no finished view. Clicks are routed by their ids alone, so they outlive any restart.
    view.stop()
    return view


class Responder:
    """Answers one interaction, whether or not it has been deferred."""

    def __init__(self, interaction: discord.Interaction, composer: Composer) -> None:
        self.interaction, self.composer = interaction, composer
        self.may_attach = interaction.app_permissions.attach_files
        self.thinking = False
        # The panel that was clicked, until something has taken its place.
        self.has_panel = str(dict(interaction.data or {}).get("custom_id")).startswith(PREFIX + IN_PLACE)
        self.prompt: int | None = None  # the message, if it has posted one whose buttons supersede the last's

    async def defer(self) -> None:
        """Privately, since what comes of the command may be a secret or a mistake."""
        await self.interaction.response.defer(ephemeral=True, thinking=not self.has_panel)
        self.thinking, self.has_panel = True, False

    async def send_privately(self, post: Post) -> None:
        for page in post.pages():
            if self.thinking:
                self.thinking = False
                await self.interaction.edit_original_response(**await self.composer.edit(page, self.may_attach))
            elif self.has_panel and not self.interaction.response.is_done():
                self.has_panel = False
                await self.interaction.response.edit_message(**await self.composer.edit(page, self.may_attach))
            else:
                await self._send(page, None, private=True)

    async def send_publicly(self, post: Post, place: Place | None) -> None:
        """With a place, its pages are marked. After a deferral, a private reply must come first and take its place."""
        for number, page in enumerate(post.pages()):
            sent = await self._send(page, place and page_mark(place, self.interaction.id, number), private=False)
            self.prompt = sent if page.prompts else self.prompt

    async def _send(self, page: Post, mark: str | None, private: bool) -> int | None:
        arguments = await self.composer.message(page, self.may_attach, mark)
        if self.interaction.response.is_done():
            followup: discord.WebhookMessage = await self.interaction.followup.send(
                **arguments, ephemeral=private, wait=True
            )
            return followup.id
        return (await self.interaction.response.send_message(**arguments, ephemeral=private)).message_id
