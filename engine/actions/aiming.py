"""Whom a spell or a power goes for when nobody has said."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.actions.targets import worth_a_blow
from engine.combat.play import Play
from engine.content.spells import KnownSpell
from engine.model import Creature
from engine.space.melee import enemies

if TYPE_CHECKING:
    from engine.actions.casting import Casting


def obvious_targets(play: Play, caster: Creature, casting: Casting) -> list[Creature]:
    """None of them, if it would be wasted or would catch a friend."""
    spell = casting.known()
    if spell and not casting.is_harmful(play, caster):
        return _friends_to_help(play, caster, casting, spell)
    foes = [
        foe
        for foe in enemies(play, caster)
        if worth_a_blow(play, foe)
        and casting.reaches(play, caster, foe)
        and casting.could_affect(play, caster, foe)
        and not replace(casting, targets=(foe.id,)).friends_caught(play, caster)
    ]
    foes.sort(key=lambda foe: (not foe.able, foe.id not in caster.engaged, play.space.gap(caster, foe)))
    area = casting.area(caster)
    if area and area.shape == "line" and not play.ranks.width and foes:
        return _one_file(play, foes)
    return foes[: casting.most_targets(caster)]


def _one_file(play: Play, foes: list[Creature]) -> list[Creature]:
    """One from each rank."""
    ids = {foe.id for foe in foes}
    ranks = [[foe for foe in rank if foe.id in ids] for rank in play.ranks.column_of(foes[0])]
    return [foes[0], *(rank[0] for rank in ranks if rank and all(foe is not foes[0] for foe in rank))]


def _friends_to_help(play: Play, caster: Creature, casting: Casting, spell: KnownSpell) -> list[Creature]:
    friends = [
        friend
        for friend in play.creatures.values()
        if friend.side == caster.side and friend.present and not friend.hidden and casting.reaches(play, caster, friend)
    ]
    if spell.cures or spell.heal:
        ailing = [friend for friend in friends if any(effect.name in spell.cures for effect in friend.effects)]
        hurt = [friend for friend in friends if spell.heal and 2 * friend.hp <= friend.max_hp]
        return (ailing or sorted((f for f in hurt if not f.tagged("undead")), key=lambda friend: friend.hp))[:1]
    if spell.aims == "self":
        friends = [caster]
    wanting = [friend for friend in friends if casting.could_affect(play, caster, friend)]
    wanting = [friend for friend in wanting if not (spell.not_in_melee and friend.engaged)]
    return sorted(wanting, key=lambda friend: friend is not caster)[: casting.most_targets(caster)]
