"""A player's way through the panels, from the first button to an order."""

from dataclasses import replace

import discord

from bot.service.dispatcher import request_of
from bot.service.tables import Tables
from bot.wording import pickers
from bot.wording.help import NEW_CHARACTER, ROLL_CHARACTER
from bot.wording.outcome import Outcome
from bot.wording.post import Post
from engine import PARTY, Kit, Refusal, Table, View, commands
from engine.commands import Command

_BETWEEN_FIGHTS = ("cast", "spell", "item", "check", "light")


class Picking:
    def __init__(self, tables: Tables, interaction: discord.Interaction, table: Table) -> None:
        self.tables, self.interaction = tables, interaction
        self.view = View.of(table, interaction.user.id)
        self.fight = self.view.fight()
        living = [each for each in table.characters if each.player == interaction.user.id and each.status != "dead"]
        self.needs_a_character = not (self.view.gm or living or self.view.kits(interaction.user.id))

    async def answer(self, words: list[str], picked: str) -> Outcome:
        if not self.fight and (words[0] not in _BETWEEN_FIGHTS or (words[0] == "cast" and words[1])):
            raise Refusal("That fight is over.")
        if self.needs_a_character and words != ["more", ""]:
            return Outcome(
                private=Post(
                    ["🚫 You have no living character here."], rows=((NEW_CHARACTER, ROLL_CHARACTER),), picks=True
                )
            )
        match words:
            case ["attack", round_]:
                return await self._attack(usual=self._is_now(round_))
            case ["cast", round_]:
                return await self._cast(usual=self._is_now(round_))
            case ["hold", round_] if not (picked or self._is_now(round_)):
                return _show(pickers.who_picker(self._free(), "hold"))
            case ["spell", who]:
                return await self._spell(who, picked)
            case ["loose", who]:
                return await self._cast_what_is_held(self._able(who)[0], in_advance=True)
            case ["item", ""]:
                return _show(pickers.item_picker(self._free()))
            case ["item", who]:
                return await self._item(who, picked)
            case ["hold" | "flee" as order, _]:
                return await self._hold_or_flee(order, picked)
            case ["move", _]:
                return _show(pickers.move_picker(self._free()))
            case ["check", _]:
                return _show(pickers.check_picker(self._characters()))
            case ["light", _]:
                return _show(pickers.light_picker(self._characters()))
            case ["stance", _]:
                return _show(pickers.stance_picker(self._able()))
            case ["more", _]:
                return _show(pickers.more_picker(self.view.kits(self.interaction.user.id), self.view.creatures()))
        raise Refusal("That button no longer works. `/status` gives fresh ones.")

    def _is_now(self, round_: str) -> bool:
        """One tap acts only in the round that its button was for, or a double tap would play the next one too."""
        return self.fight is not None and round_ == str(self.fight.round)

    def _able(self, who: str = "") -> list[Kit]:
        if kits := self.view.kits(self.interaction.user.id, who or None):
            return kits
        gm = "Monsters fight by themselves. To order them, use `/attack who:` or `/declare`."
        raise Refusal(gm if self.view.gm else "You have no character who can act now. `/status` says why.")

    def _characters(self) -> list[Kit]:
        """A GM who has none chooses for the party."""
        user = self.interaction.user.id
        return self._able(
            PARTY if self.view.gm and not self.view.kits(user) and self.view.marching(PARTY).ranks else ""
        )

    def _free(self, who: str = "") -> list[Kit]:
        if free := [kit for kit in self._able(who) if kit.free]:
            return free
        raise Refusal("You have already acted this round. To give next round's order now, type it.")

    async def _play(self, command: Command, label: str, in_advance: bool = False) -> Outcome:
        request = request_of(self.interaction, label)
        if in_advance:  # so it is no doubled click
            request = replace(request, caller=replace(request.caller, by_button=False))
        return await self.tables.play(request, command)

    async def _attack(self, usual: bool) -> Outcome:
        assert self.fight
        kits, everyone = self._free(), self.view.creatures()
        if usual and (only := pickers.only_attack(kits, everyone)):
            return await self._play(commands.OrderAttack(only[1].typed, who=only[0].typed), "/attack")
        return _show(pickers.attack_picker(kits, everyone, self.fight), "There is no foe in sight.")

    async def _cast(self, usual: bool) -> Outcome:
        kits = self._free()
        asked = {each.name for each in (self.fight.asked if self.fight else ()) if each.kind == "target"}
        if usual and (caster := next((kit for kit in kits if kit.ready and kit.name in asked), None)):
            return await self._spell(caster.typed, caster.ready)
        holders = [kit for kit in kits if kit.seen.holding and not kit.seen.plans]
        if usual and len(holders) == 1:
            return await self._cast_what_is_held(holders[0])
        return _show(pickers.spell_picker(kits, self.fight), "You have no spell. **More…** has your items.")

    async def _cast_what_is_held(self, kit: Kit, in_advance: bool = False) -> Outcome:
        if not (spell := kit.seen.holding):
            raise Refusal("You no longer hold a spell. **Cast** prepares another.")
        everyone = self.view.creatures()
        target = pickers.only_aim(kit, everyone)
        picker = None if kit.is_aimed or target or not kit.free else pickers.aim_picker(kit, spell, everyone)
        if picker:
            return Outcome(private=picker)
        return await self._play(commands.Cast("spell", spell, target, who=kit.typed), "/declare spell", in_advance)

    async def _spell(self, who: str, spell: str) -> Outcome:
        kit = self._free(who)[0]
        # A spell that is only being prepared gets its target when it is cast.
        fight = self.fight
        goes_off = (spell == kit.ready or not fight.prepares_spells) if fight else pickers.helps(spell)
        if goes_off and (picker := pickers.aim_picker(kit, spell, self.view.creatures())):
            return Outcome(private=picker)
        return await self._play(commands.Cast("spell", spell, who=who), "/declare spell")

    async def _item(self, who: str, item: str) -> Outcome:
        if picker := pickers.aim_picker(self._free(who)[0], item, self.view.creatures(), is_item=True):
            return Outcome(private=picker)
        return await self._play(commands.Cast("item", item, who=who), "/declare item")

    async def _hold_or_flee(self, order: str, who: str) -> Outcome:
        kits = self._free(who)
        kits = pickers.leading(kits) if order == "hold" and not who else kits
        if len(kits) > 1 and not who:
            return _show(pickers.who_picker(kits, order))
        who = who or kits[0].typed
        command = commands.OrderHold(who) if order == "hold" else commands.OrderMove("flee", who=who)
        return await self._play(command, f"/declare {order}")


def _show(picker: Post | None, otherwise: str = "There is nothing to pick.") -> Outcome:
    if not picker:
        raise Refusal(otherwise)
    return Outcome(private=picker)
