"""The one place where a post becomes a Discord message."""

import io
from typing import Any

import discord

from bot.wording.post import MOST_PINGS, Picker, Post

PREFIX = "sw:"


def message(page: Post) -> dict[str, Any]:
    """The arguments for sending one page."""
    pinged = [discord.Object(user) for user in page.pings[:MOST_PINGS]]
    arguments = {
        "content": page.content or None,
        "embed": discord.Embed(title=page.title or None, description=page.text or None, colour=page.colour),
        "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged, replied_user=False),
    }
    return {**arguments, "view": components(page)} if page.rows else arguments


def components(page: Post) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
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
                custom_id=PREFIX + row.action,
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
                discord.ui.Button(label=button.label, custom_id=PREFIX + button.action, style=style, row=number)
            )
    # discord.py keeps no finished view. Clicks are routed by their ids alone, so they outlive any restart.
    view.stop()
    return view


class Responder:
    """Answers one interaction, whether or not it has been deferred."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.thinking = False

    async def defer(self) -> None:
        """Privately, since what comes of the command may be a secret or a mistake."""
        await self.interaction.response.defer(ephemeral=True, thinking=True)
        self.thinking = True

    async def send(self, post: Post, private: bool) -> None:
        for page in post.pages():
            arguments = message(page)
            files = [discord.File(io.BytesIO(page.file[1]), page.file[0])] if page.file else []
            if not self.interaction.response.is_done():
                await self.interaction.response.send_message(**arguments, files=files, ephemeral=private)
                continue
            # The first follow-up to a deferral would take its place, and its privacy with it.
            thinking, self.thinking = self.thinking, False
            if thinking and private:
                await self.interaction.edit_original_response(**arguments, attachments=files)
                continue
            if thinking:
                await self.interaction.edit_original_response(content="Done.")
            await self.interaction.followup.send(**arguments, files=files, ephemeral=private)
