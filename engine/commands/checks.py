"""Saves and checks, and the GM's button for a secret one."""

from dataclasses import dataclass

from engine.combat import riders
from engine.combat.saves import Threat, roll_save
from engine.combat.wounds import disturb, settle
from engine.commands.base import Command, Context
from engine.commands.cast import SAVES
from engine.commands.orders import able_to_act
from engine.dungeon.checks import find_check
from engine.errors import Refusal, quoted
from engine.events import Modifier, Told
from engine.model import Creature
from engine.parsing.values import read_choice, read_number
from engine.rounds.waiting import resolve_ready


@dataclass(frozen=True)
class Save(Command):
    """Makes the saves that a hit has called for, or else any save."""

    seat = "anyone"
    who: str | None = None
    against: str | None = None
    modifier: int = 0
    rolled: int | None = None
    only_if_due: bool = False

    def run(self, play: Context) -> None:
        face, modifier = play.physical(self.rolled, 20), read_number(self.modifier, "`modifier`", -20, 20)
        asked = play.some(dict.fromkeys(q.about for q in play.fight.questions if q.kind == "save"))
        asked = [creature for creature in asked if creature.player == play.caller.id or play.is_gm]
        if self.only_if_due and not asked:
            raise Refusal("No save is due from you now.")
        creatures = asked if self.who is None and asked else play.commanded(self.who)
        if face and len(creatures) > 1:
            raise Refusal("A physical die is for one creature. Name it with `who`.")
        for creature in [creature for creature in creatures if creature.status != "dead"] or creatures[:1]:
            if creature.status == "dead":
                raise Refusal(f"{quoted(creature.name)} is dead.")
            if not self._answer(play, creature, face, modifier):
                self._roll(play, creature, face, modifier)
        if play.table.fight:
            resolve_ready(play, [])

    def _answer(self, play: Context, creature: Creature, face: int | None, modifier: int) -> bool:
        """One typed die answers one question. Otherwise all that are due are rolled."""
        due = [q for q in play.fight.questions if q.kind == "save" and q.about == creature.id]
        for question in due[:1] if face else due:
            questions = list(play.fight.questions)
            if question in questions:
                questions.remove(question)
                play.fight.questions = tuple(questions)
                riders.resist(play, creature, question, face, modifier)
                settle(play)
        return bool(due)

    def _roll(self, play: Context, creature: Creature, face: int | None, modifier: int) -> None:
        if self.against is None:
            if len(play.book.saves(creature)) > 1:
                raise Refusal("Say what the save is against, like `/save against:poison`.")
            save = roll_save(play, creature, Threat(None), Modifier("modifier", modifier), face=face)
        else:
            against = read_choice(self.against, "`against`", SAVES)
            save = roll_save(play, creature, Threat(against), Modifier("modifier", modifier), face=face)
        play.tell(save)
        if not save.success:
            disturb(play, creature)
            settle(play)


@dataclass(frozen=True)
class MakeCheck(Command):
    """With nobody named, it is the caller's character's; and for the GM, that of all in the party who can."""

    seat = "anyone"
    what: str
    who: str | None = None
    modifier: int = 0

    def run(self, play: Context) -> None:
        check, modifier = find_check(self.what), read_number(self.modifier, "`modifier`", -99, 99)
        if check.is_secret(play) and play.table.gm is None:
            raise Refusal("The GM rolls that in secret, and this table has none yet.")
        if self.who is None and play.is_gm:
            named = [character for character in play.table.characters if character.able]
        else:
            named = able_to_act(play, self.who)
        if not (characters := [creature for creature in named if creature.character]):
            raise Refusal("Checks are for characters who can act. For a monster, use `/roll` or `/gm morale`.")
        if not (able := [character for character in characters if not check.why_not(play, character)]):
            raise Refusal(check.why_not(play, characters[0]))
        for character in able:
            result = check.roll(play, character, modifier)
            if not check.is_secret(play):
                play.happen(character, "🎲", check.deed + ", and {}", str(result))
                continue
            play.happen(character, "🎲", check.deed)
            play.remind(character, f"{check.deed}, and {result}")
        if check.takes_a_turn and play.is_gm and not play.table.fight:
            play.reply(Told("That takes a turn: `/turn`."))


@dataclass(frozen=True)
class ReadReminders(Command):
    """Any command of the GM's delivers them, so this one need do nothing."""

    def run(self, play: Context) -> None:
        if not play.table.reminders:
            raise Refusal("You have been shown that already. `/fight log secrets:True` has it too.")
