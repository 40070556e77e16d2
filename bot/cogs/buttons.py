"""Buttons, pickers and the paste box. Each id says all that is needed, and every click is checked afresh."""

from typing import Any, Literal, get_args

import discord
from discord.ext import commands as ext

from bot.cogs.base import Cog
from bot.service.appeals import find_appeal, word_question
from bot.service.dispatcher import place_of, request_of
from bot.service.erasing import Forgetting
from bot.service.journeys import Bringing
from bot.service.playing import Allowing
from bot.service.sender import PREFIX, Responder
from bot.store import Place
from bot.wording import choices, help
from bot.wording.outcome import Outcome
from bot.wording.post import Post
from bot.wording.questions import ask_to_vacate
from engine import Answer, FightView, Kit, Refusal, View, commands
from engine.commands import Command

ANSWER_SECONDS = 300  # an answer days later might erase a game that has been played since


class Buttons(Cog):
    @ext.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        if not str(data.get("custom_id", "")).startswith(PREFIX):
            return
        words = data["custom_id"].removeprefix(PREFIX).split(":")
        picked = ", ".join(value for value in data.get("values") or [] if value != choices.LATER)
        try:
            if meant := _command(words, picked, data):
                await self.dispatcher.play(interaction, *meant)
            else:
                await self.dispatcher.answer(interaction, self._answer(interaction, words, picked))
        except Exception as error:
            await self.dispatcher.complain(Responder(interaction), error)

    async def _answer(self, interaction: discord.Interaction, words: list[str], picked: str) -> Outcome:
        """For a click that is not simply a command."""
        tables = self.dispatcher.tables
        match words:
            case ["undo", entry]:
                return await self.dispatcher.undo(interaction, int(entry))
            case ["ask", appeal]:
                return await self._ask_the_gm(interaction, int(appeal))
            case ["allow", appeal]:
                return await tables.change(Allowing(request_of(interaction), int(appeal)))
            case ["bring", *source]:
                return await self._bring(interaction, Place(*map(int, source or picked.split(":"))))
            case ["vacate", ""]:
                return Outcome(private=ask_to_vacate(await self.table(interaction), request_of(interaction).caller))
            case ["vacate", gm]:
                _check_answered_in_time(interaction, (await self.table(interaction)).gm == int(gm), "/gm vacate")
                return await tables.play(request_of(interaction, "/gm vacate"), commands.VacateSeat())
            case ["attack", _]:
                view, fight, kits = await self._free_to_act(interaction)
                return _picker(choices.attack_picker(kits, view.creatures(), fight), "There is no foe in sight.")
            case ["cast", _]:
                *_, kits = await self._free_to_act(interaction)
                return _picker(choices.spell_picker(kits), "You have no spell. For a wand or scroll, see `/declare`.")
            case ["spell", who]:
                return await self._spell(interaction, who, picked)
            case ["hold" | "flee" as order, _]:
                return await self._hold_or_flee(interaction, "hold" if order == "hold" else "flee", picked)
            case ["forget", asker]:
                return await self._forget(interaction, int(asker))
            case ["help", reader]:
                return Outcome(private=help.GM if reader == "gm" else help.PLAYER)
        raise Refusal("That button no longer works. `/status` gives fresh ones.")

    async def _free_to_act(self, interaction: discord.Interaction, who: str = "") -> tuple[View, FightView, list[Kit]]:
        view = View.of(await self.table(interaction), interaction.user.id)
        if not (fight := view.fight()):
            raise Refusal("That fight is over.")
        if not (kits := view.kits(interaction.user.id, who or None)):
            gm = "Monsters fight by themselves. To order them, use `/attack who:` or `/declare`."
            raise Refusal(gm if view.gm else "You have no character who can act here. `/pc add` makes one.")
        if not (free := [kit for kit in kits if kit.free]):
            raise Refusal("You have already acted this round. To give next round's order now, type it.")
        return view, fight, free

    async def _spell(self, interaction: discord.Interaction, who: str, spell: str) -> Outcome:
        view, fight, (kit, *_) = await self._free_to_act(interaction, who)
        # A spell that is only being prepared gets its target when it is cast.
        goes_off = spell == kit.ready or not fight.prepares_spells
        if goes_off and (picker := choices.aim_picker(kit, spell, view.creatures())):
            return Outcome(private=picker)
        request = request_of(interaction, "/declare spell")
        return await self.dispatcher.tables.play(request, commands.Cast("spell", spell, who=who))

    async def _hold_or_flee(
        self, interaction: discord.Interaction, order: Literal["hold", "flee"], who: str
    ) -> Outcome:
        *_, kits = await self._free_to_act(interaction, who)
        if len(kits) > 1 and not who:
            return Outcome(private=choices.who_picker(kits, order))
        who = who or kits[0].typed
        command = commands.OrderHold(who) if order == "hold" else commands.OrderMove("flee", who=who)
        return await self.dispatcher.tables.play(request_of(interaction, f"/declare {order}"), command)

    async def _ask_the_gm(self, interaction: discord.Interaction, appeal_id: int) -> Outcome:
        place = place_of(interaction)
        appeal = await self.dispatcher.database.read(lambda transaction: find_appeal(transaction, place, appeal_id))
        return word_question(request_of(interaction), await self.table(interaction), appeal, appeal_id)

    async def _bring(self, interaction: discord.Interaction, source: Place) -> Outcome:
        await self.dispatcher.sweeper.check(source)
        return await self.dispatcher.tables.change(Bringing(request_of(interaction, "/pc bring"), source))

    async def _forget(self, interaction: discord.Interaction, asker: int) -> Outcome:
        _check_answered_in_time(interaction, asker == interaction.user.id, "/gm forget")
        forgetting = Forgetting(request_of(interaction), confirmed=True)
        outcome = await self.dispatcher.tables.change(forgetting)
        await self.dispatcher.database.scrub()
        await self.dispatcher.tracker.take_down(place_of(interaction), forgetting.tracker)
        return outcome


def _check_answered_in_time(interaction: discord.Interaction, still_applies: bool, command: str) -> None:
    question = interaction.message
    age = (interaction.created_at - question.created_at).total_seconds() if question else 0
    if age > ANSWER_SECONDS or not still_applies:
        raise Refusal(f"That question has lapsed. Use `{command}` again.")


def _command(words: list[str], picked: str, data: dict[str, Any]) -> tuple[Command, str] | None:
    """The command that the click stands for, and what it would be typed as."""
    match words:
        case ["next", stop]:
            return commands.Next(stop=int(stop)), "/next"
        case ["end", stop]:
            return commands.EndFight(int(stop)), "/fight end"
        case ["morale", stop, answer]:
            result = next((known for known in get_args(Answer) if known == answer), None)
            return commands.CheckMorale(result=result, stop=int(stop)), "/gm morale"
        case ["pursue", stop, answer]:
            return commands.Pursue(answer == "yes", stop=int(stop)), "/gm pursue"
        case ["intend", stop, first, choice]:
            return commands.SetIntent(int(first), choice, int(stop)), "/declare power"
        case ["leader", follower, leader]:
            return commands.AddLeader(int(follower), leader), "/monster add"
        case ["save", _]:
            return commands.Save(only_if_due=True), "/save"
        case ["bind", _]:
            return commands.Bind(), "/bind"
        case ["initiative", _]:
            return commands.RollInitiative(), "/initiative"
        case ["strike", who, weapon]:
            return commands.OrderAttack(picked, weapon, who), "/attack"
        case ["aim", who, spell]:
            return commands.Cast("spell", spell, picked or None, who=who), "/declare spell"
        case ["paste", hidden]:
            boxes = [box for row in data["components"] for box in row.get("components") or [row["component"]]]
            typed = {box["custom_id"]: (box.get("value") or "").strip() or None for box in boxes}
            monster, count, name, side = map(typed.get, ("monster", "count", "name", "side"))
            return commands.AddMonsters(monster or "", count, name, side, hidden == "hidden"), "/monster paste"
    return None


def _picker(picker: Post | None, otherwise: str) -> Outcome:
    if not picker:
        raise Refusal(otherwise)
    return Outcome(private=picker)
