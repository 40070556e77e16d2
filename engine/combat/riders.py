"""What a hit threatens besides damage, such as poison."""

from engine.combat import ledger
from engine.combat.impact import is_spared
from engine.combat.play import Play
from engine.combat.saves import Threat, roll_save
from engine.combat.terms import fits, happens, is_kind, roll_rounds
from engine.combat.wounds import disturb
from engine.content.riders import RIDERS, Rider
from engine.events import Modifier
from engine.model import Creature, Question, Terms


def threaten(play: Play, attacker: Creature, victim: Creature, name: str, terms: Terms) -> None:
    """A player is asked for the save; a monster makes it at once."""
    rider = RIDERS[name]
    if not fits(play, terms, victim) or _suffers_already(victim, rider):
        return
    if is_spared(play, victim, attacker, rider.condition, rider.threat) or not happens(play, terms.chance):
        return
    question = Question("save", victim.id, name, terms, attacker.id)
    if victim.player is None or (terms.save or rider.save) == "none":
        resist(play, victim, question)
    else:
        play.ask(question)
        play.happen(victim, "⚠️", "must save against {}", rider.threat)


def resist(play: Play, victim: Creature, question: Question, face: int | None = None, modifier: int = 0) -> None:
    rider, terms, source = RIDERS[question.subject], question.terms, play.creatures.get(question.source or 0)
    if _suffers_already(victim, rider):
        return
    if (against := terms.save or rider.save) != "none":
        modifiers = Modifier("potency", terms.save_bonus), Modifier("modifier", modifier)
        save = roll_save(play, victim, Threat(against, frozenset({rider.threat}), source), *modifiers, face=face)
        play.tell(save)
        if save.success:
            return
        disturb(play, victim)
    rounds = roll_rounds(play, lasts) if (lasts := terms.lasts or rider.lasts) else None
    if rounds and rider.through_armour and is_kind(play, victim, "armoured"):
        rounds += rider.through_armour
    if (rider.threat, rider.condition) == ("poison", "dead"):
        victim.poisoned_at = play.table.clock
    ledger.afflict(play, victim, rider.condition, rounds, source)
    if rider.reminder:
        play.remind(victim, rider.reminder)


def _suffers_already(victim: Creature, rider: Rider) -> bool:
    return rider.only_once and victim.has(rider.condition) is not None
