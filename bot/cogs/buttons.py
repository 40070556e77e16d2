"""Buttons, pickers and the paste box. Each id says all that is needed, and every click is checked afresh."""

from typing import Any, get_args

import discord
from discord.ext import commands as ext

from bot.cogs.base import Cog
from bot.service.desk import place_of, request_of
from bot.service.sender import PREFIX, Responder
from bot.store import Ledger, Unreadable
from bot.wording import choices, help
from bot.wording.outcome import Outcome
from bot.wording.post import Post
from engine import Refusal, View, commands
from engine.combat.morale import Answer
from engine.commands import Command
from engine.view import Kit

_LABELS = {"hold": "/declare hold", "flee": "/declare flee"}


class Buttons(Cog):
    @ext.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        if not str(data.get("custom_id", "")).startswith(PREFIX):
            return
        action, *arguments = data["custom_id"].removeprefix(PREFIX).split(":")
        try:
            await self._route(interaction, action, arguments, data.get("values") or [], data)
        except Exception as error:
            await self.desk.complain(Responder(interaction), error)

    async def _route(
        self,
        interaction: discord.Interaction,
        action: str,
        arguments: list[str],
        values: list[str],
        data: dict[str, Any],
    ) -> None:
        desk, tables, picked = (
            self.desk,
            self.desk.tables,
            ", ".join(value for value in values if value != choices.LATER),
        )
        match action, arguments:
            case "next", [beat]:
                await desk.play(interaction, commands.Next(beat=int(beat)))
            case "end", [beat]:
                await desk.play(interaction, commands.EndFight(int(beat)), "/fight end")
            case "morale", [beat, answer]:
                result = next((known for known in get_args(Answer) if known == answer), None)
                await desk.play(interaction, commands.CheckMorale(result=result, beat=int(beat)), "/gm morale")
            case "undo", [entry]:
                await desk.answer(interaction, tables.undo(request_of(interaction, "/undo"), int(entry)))
            case "ask", [appeal]:
                await desk.answer(interaction, tables.ask_the_gm(request_of(interaction), int(appeal)))
            case "allow", [appeal]:
                await desk.answer(
                    interaction, tables.allow(request_of(interaction), int(appeal)), logged_as=int(appeal)
                )
            case "save", _:
                await desk.play(interaction, commands.Save(only_if_due=True), "/save")
            case "bind", _:
                await desk.play(interaction, commands.Bind(), "/bind")
            case "initiative", _:
                await desk.play(interaction, commands.RollInitiative(), "/initiative")
            case "strike", [who, weapon]:
                await desk.play(interaction, commands.OrderAttack(picked, weapon, who), "/attack")
            case "aim", [who, spell]:
                await desk.play(interaction, commands.Cast("spell", spell, picked or None, who=who), "/declare spell")
            case (("attack" | "cast" | "spell" | "hold" | "flee"), [who]):
                await desk.answer(
                    interaction, self._order(interaction, action, who or (picked if action in _LABELS else ""), picked)
                )
            case "paste", [hidden]:
                await desk.play(interaction, _pasted_monsters(data, hidden == "hidden"), "/monster paste")
            case "forget", [user]:
                await desk.answer(interaction, self._forget(interaction, int(user)))
            case "help", [reader]:
                await Responder(interaction).send(help.GM if reader == "gm" else help.PLAYER, private=True)
            case _:
                raise Refusal("That button no longer works. `/status` gives fresh ones.")

    async def _order(self, interaction: discord.Interaction, action: str, who: str, picked: str) -> Outcome:
        """Gives the order if the click says enough, and otherwise a picker for the rest."""
        view = View.of(await self.table(interaction), interaction.user.id)
        if not (fight := view.fight()):
            raise Refusal("That fight is over.")
        kits = _free_to_act(view, interaction.user.id, who)
        command: Command
        if action == "attack":
            return _or_refuse(choices.attack_picker(kits, view.creatures(), fight), "There is no foe in sight.")
        if action == "cast":
            return _or_refuse(
                choices.spell_picker(kits), "You have no spell to cast. For a wand or scroll, see `/declare`."
            )
        if action == "spell":
            # A spell that is only being prepared gets its target when it is cast.
            goes_off = picked == kits[0].ready or not fight.prepares_spells
            if goes_off and (picker := choices.aim_picker(kits[0], picked, view.creatures())):
                return Outcome(private=picker)
            command = commands.Cast("spell", picked, who=who)
        elif len(kits) > 1 and not who:
            return Outcome(private=choices.who_picker(kits, action))
        else:
            who = who or kits[0].name
            command = commands.OrderHold(who) if action == "hold" else commands.OrderMove("flee", who=who)
        return await self.desk.tables.play(request_of(interaction, _LABELS.get(action, "/declare spell")), command)

    async def _forget(self, interaction: discord.Interaction, asker: int) -> Outcome:
        request = request_of(interaction)

        def work(ledger: Ledger) -> tuple[int, ...]:
            check_may_forget(ledger, interaction)
            return ledger.forget(request.place)

        if asker != request.caller.id or (interaction.message and _is_old(interaction, interaction.message)):
            raise Refusal("That question has lapsed. Use `/gm forget` again.")
        await self.desk.tracker.take_down(request.place, await self.desk.database.write(work))
        return Outcome(Post([f"🧹 <@{asker}> has erased this table: its party, fight, rules and log."]))


def check_may_forget(ledger: Ledger, interaction: discord.Interaction) -> None:
    manages = interaction.permissions.manage_channels
    try:
        stored = ledger.load(place_of(interaction))
    except Unreadable:
        if manages:
            return
        raise
    if not stored.last_number:
        raise Refusal("There is nothing stored for this channel.")
    if interaction.user.id != stored.table.gm and not manages:
        raise Refusal("Only the GM, or somebody with the Manage Channels permission, can erase a table.")


def _is_old(interaction: discord.Interaction, question: discord.Message) -> bool:
    """An answer days later might erase a game that has been played since."""
    return (interaction.created_at - question.created_at).total_seconds() > 300


def _free_to_act(view: View, user: int, who: str) -> list[Kit]:
    kits = view.kits(user, who or None)
    if not kits:
        gm = "Monsters fight by themselves. To order them, use `/attack who:` or `/declare`."
        raise Refusal(gm if view.gm else "You have no character who can act here. `/pc add` makes one.")
    if not (free := [kit for kit in kits if kit.free]):
        raise Refusal("You have already acted this round. To give next round's order now, type it.")
    return free


def _or_refuse(picker: Post | None, otherwise: str) -> Outcome:
    if not picker:
        raise Refusal(otherwise)
    return Outcome(private=picker)


def _pasted_monsters(data: dict[str, Any], hidden: bool) -> Command:
    boxes = [box for row in data["components"] for box in row.get("components") or [row["component"]]]
    typed = {box["custom_id"]: box["value"].strip() for box in boxes if (box.get("value") or "").strip()}
    return commands.AddMonsters(
        typed.get("monster", ""), typed.get("count"), typed.get("name"), typed.get("side"), hidden
    )
