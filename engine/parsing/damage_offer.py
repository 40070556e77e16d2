"""Offering the GM the dice in a description, for a blow whose own line has no damage."""

from dataclasses import dataclass, replace

from engine.errors import quoted
from engine.parsing.attacks.described import damages_described
from engine.parsing.attacks.routines import note_on_a_guess
from engine.parsing.statblock import StatBlock

_MOST_SENTENCES, _LONGEST_SENTENCE, _MOST_DAMAGES = 4, 300, 8


@dataclass(frozen=True)
class Offer:
    block: StatBlock | None = None
    sentences: tuple[str, ...] = ()
    damages: tuple[str, ...] = ()

    @property
    def lines(self) -> list[str]:
        said = [f"▫️ {quoted(sentence, _LONGEST_SENTENCE)}" for sentence in self.sentences]
        return ["", "Press what a hit does, if its description has it:", *said] if said else []

    def taken(self, answer: str, block: StatBlock) -> StatBlock:
        """Any other block, or any other answer, leaves it as it is."""
        if block is not self.block or answer not in self.damages:
            return block
        [weapon], [blow] = block.weapons, block.blows
        special = "" if blow.special in ("special", blow.name) else blow.special
        weapon = replace(weapon, blows=(replace(blow, damage=answer, special=special),))
        notes = tuple(note for note in block.notes if note != note_on_a_guess(blow.name))
        return replace(block, weapons=(weapon,), notes=notes)


def offer_for(blocks: list[StatBlock], asked_about: frozenset[str]) -> Offer:
    """It is empty unless one monster is in doubt and has one blow, so that it is plain what a button is for."""
    block, *others = (each for each in blocks if any(doubt.about in asked_about for doubt in each.doubts))
    if others or len(block.blows) != 1 or "damage" not in asked_about & {doubt.about for doubt in block.doubts}:
        return Offer()
    described = [*damages_described(block.own_prose).items()][:_MOST_SENTENCES]
    damages = dict.fromkeys(dice for _, each in described for dice in each)
    return Offer(block, tuple(sentence for sentence, _ in described), tuple(damages)[:_MOST_DAMAGES])
