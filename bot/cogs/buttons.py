"""Buttons, pickers and forms. Each id says all that is needed, and every click is checked afresh."""

from typing import Any, Literal, get_args

import discord
from discord.ext import commands as ext

from bot.cogs import forms
from bot.cogs.base import Cog
from bot.cogs.picking import Picking
from bot.service.appeals import draft_for, find_appeal, word_question
from bot.service.dispatcher import place_of, request_of
from bot.service.erasing import Forgetting
from bot.service.journeys import Bringing
from bot.service.playing import Allowing, Settling
from bot.service.sender import IN_PLACE, PREFIX
from bot.service.status import status
from bot.service.whereabouts import add_character
from bot.store import Place
from bot.wording import help
from bot.wording.outcome import Outcome
from bot.wording.pickers import LATER
from bot.wording.questions import ask_to_vacate
from engine import Answer, MoveKind, Refusal, commands
from engine.commands import Command

_PACES: tuple[MoveKind, ...] = get_args(MoveKind)
_LIGHTS: tuple[Literal["torch", "lantern", "out"], ...] = ("torch", "lantern", "out")
ANSWER_SECONDS = 300  # an answer days later might erase a game that has been played since


class Buttons(Cog):
    @ext.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        if not str(data.get("custom_id", "")).startswith(PREFIX):
            return
        words = data["custom_id"].removeprefix(PREFIX).removeprefix(IN_PLACE).split(":")
        picked = ", ".join(value for value in data.get("values") or [] if value != LATER)
        try:
            if form := await self._form(interaction, words):
                await interaction.response.send_modal(form)
            elif meant := _command(words, picked, data):
                await self.dispatcher.play(interaction, *meant)
            else:
                await self.dispatcher.answer(interaction, self._answer(interaction, words, picked, data))
        except Exception as error:
            await self.dispatcher.complain(self.dispatcher.responder(interaction), error)

    async def _form(self, interaction: discord.Interaction, words: list[str]) -> discord.ui.Modal | None:
        match words:
            case ["new", _]:
                return forms.character({})
            case ["say", who]:
                return forms.words(who)
            case ["correct", appeal]:
                request, id_ = request_of(interaction), int(appeal)
                draft = await self.dispatcher.database.read(lambda transaction: draft_for(transaction, request, id_))
                return forms.correction(id_, draft)
        return None

    async def _answer(
        self, interaction: discord.Interaction, words: list[str], picked: str, data: dict[str, Any]
    ) -> Outcome:
        """For a click that is not simply a command."""
        tables = self.dispatcher.tables
        match words:
            case ["undo", entry]:
                return await self.dispatcher.undo(interaction, int(entry))
            case ["ask", appeal]:
                return await self._ask_the_gm(interaction, int(appeal))
            case ["allow", appeal]:
                return await tables.change(Allowing(request_of(interaction), int(appeal)))
            case ["settle", appeal, answer]:
                return await tables.change(Settling(request_of(interaction), int(appeal), answer))
            case ["corrected", appeal]:
                lines = forms.answers(data).get("lines", "")
                return await tables.change(Settling(request_of(interaction), int(appeal), lines))
            case ["bring", *source]:
                return await self._bring(interaction, Place(*map(int, source or picked.split(":"))))
            case ["vacate", ""]:
                return Outcome(private=ask_to_vacate(await self.table(interaction), request_of(interaction).caller))
            case ["vacate", gm]:
                _check_answered_in_time(interaction, (await self.table(interaction)).gm == int(gm), "/gm vacate")
                return await tables.play(request_of(interaction, "/gm vacate"), commands.VacateSeat())
            case ["forget", asker]:
                return await self._forget(interaction, int(asker))
            case ["help", reader]:
                return Outcome(private=help.GM if reader == "gm" else help.PLAYER)
            case ["status", _]:
                return Outcome(private=await status(self.dispatcher.database, request_of(interaction)))
            case ["character", _]:
                command = commands.AddCharacter(forms.character_fields(data))
                return await add_character(tables, request_of(interaction, "/pc add"), command)
        return await Picking(tables, interaction, await self.table(interaction)).answer(words, picked)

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
        case ["pass", stop, how]:
            return commands.PassTurns(None if how == "wait" else 1, how != "turn", int(stop)), "/turn"
        case ["rest", stop]:
            return commands.NewDay(rest=True, stop=int(stop)), "/gm newday"
        case ["meet", stop, answer]:
            return commands.MeetWanderers(
                answer == "fight", int(stop)
            ), "/fight start" if answer == "fight" else "/turn"
        case ["leave", stop]:
            return commands.LeaveInRoom(stop=int(stop)), "/room leave"
        case ["level", _]:
            return commands.TakeLevel(), "/pc level"
        case ["rollup", _]:
            return commands.RollCharacter(), "/pc roll"
        case ["reminders", _]:
            return commands.ReadReminders(), "/check"
        case ["check", who] if who:
            return commands.MakeCheck(picked, who), "/check"
        case ["light", who] if who and (light := next((known for known in _LIGHTS if known == picked), None)):
            return commands.SetLight(light, who), "/light"
        case ["save", _]:
            return commands.Save(only_if_due=True), "/save"
        case ["shield", who, answer]:
            return commands.AnswerForShield(answer == "splinter", who), "/declare shield"
        case ["parry", who]:
            return commands.OrderParry(who), "/declare parry"
        case ["guard", who] if picked:
            return commands.OrderGuard(picked, who), "/declare guard"
        case ["tend", who] if picked:
            return commands.OrderTend(picked, who), "/declare tend"
        case ["try", who] if picked:
            how, _, target = picked.partition(":")
            return commands.OrderAttack(target, who=who, how=how), "/attack"
        case ["bind", _]:
            return commands.Bind(), "/bind"
        case ["initiative", _]:
            return commands.RollInitiative(), "/initiative"
        case ["strike", who, weapon]:
            return commands.OrderAttack(picked, weapon, who), "/attack"
        case ["hit", who, target]:
            return commands.OrderAttack(target, who=who), "/attack"
        case ["use", who, item]:
            return commands.Cast("item", item, picked or None, who=who), "/declare item"
        case ["turn", who]:
            return commands.Cast("turn", who=who), "/declare turn"
        case ["go", who] if picked.startswith("draw "):
            return commands.OrderSwitch(picked.removeprefix("draw "), who=who), "/declare switch"
        case ["go", who] if pace := next((known for known in _PACES if known == picked), None):
            return commands.OrderMove(pace, who=who), f"/declare {pace}"
        case ["stance", who] if who:
            return commands.SetStance(picked, who), "/stance"
        case ["said", who]:
            return commands.Say(forms.answers(data).get("words", ""), who), "Say"
        case ["aim", who, spell]:
            return commands.Cast("spell", spell, picked or None, who=who), "/declare spell"
        case ["paste", hidden]:
            typed = forms.answers(data)
            monster, count, name, side = (typed.pop(box, None) for box in ("monster", "count", "name", "side"))
            adding = commands.AddMonsters(monster or "", count, name, side, hidden == "hidden", options=typed)
            return adding, "/monster paste"
    return None
