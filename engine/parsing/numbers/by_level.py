"""The THAC0 and saves of an NPC whose hit dice are not its level. Otherwise the table's book supplies them."""

from engine.content import BX
from engine.model import Character, HitDice
from engine.model.sheets import Saves
from engine.parsing.draft import Draft


def thac0_and_saves(draft: Draft, hit_dice: HitDice) -> tuple[int | None, Saves | None]:
    """One of several classes may have their hit dice added up, and a troll with a class is still a troll."""
    calling = draft.calling
    if not (calling and calling.character_class and calling.level) or "hd" not in draft.fields:
        return None, None
    character = Character(calling.character_class, calling.level)
    if draft.get("size").startswith("L") and hit_dice.number != calling.level:
        return min(BX.monster_thac0(hit_dice), BX.character_thac0(character)), None
    if hit_dice.number < calling.level or (calling.has_several_classes and hit_dice.number > calling.level):
        return BX.character_thac0(character), BX.character_saves(character)
    if hit_dice.number > calling.level + 1:  # a ranger or a monk has one more
        return BX.monster_thac0(hit_dice), None
    return None, None
