"""`/declare spell`, and all that works like it: scrolls, items, breath, gazes and turning."""

import re
from dataclasses import dataclass, replace
from functools import partial

from engine.actions.casting import Casting
from engine.actions.legality import objections, take_from_order
from engine.actions.minor import speak
from engine.actions.powers import action_for, powers_of
from engine.actions.spells import PreparedSpell, Spell, made_ready
from engine.combat import ledger
from engine.commands.base import Context
from engine.commands.orders import Given, OrderCommand, able_to_act, give, read_timing
from engine.content.gear import gear_name
from engine.content.spells import ITEMS, SPELLS, known_item, spell_name
from engine.content.tags import split_types
from engine.dice import read_dice
from engine.errors import Refusal, quoted
from engine.events import Source, Told, who
from engine.events import Spell as SpellEvent
from engine.model import Action, Creature, Impact, SaveKind, TurnState
from engine.names import NOBODY, ONESELF
from engine.parsing.values import read_choice, read_name, read_number
from engine.space.melee import is_unseen
from engine.text import key, listed, misspelling_of, plain

MOST_ROUNDS = 9999
_SCROLL = re.compile(r"(?i)scroll of (.+)|(.+) scroll")
SAVES: tuple[SaveKind, ...] = ("spells", "wands", "breath", "paralysis", "poison", "death")


@dataclass(frozen=True)
class Cast(OrderCommand):
    source: Source
    name: str | None = None
    target: str | None = None
    damage: str | None = None
    heal: str | None = None
    save: str | None = None
    condition: str | None = None
    rounds: int | None = None
    who: str | None = None
    after: str | None = None
    hold: bool | None = None  # between fights: for the next one, or cast now. None for whichever is obvious.

    def run(self, play: Context) -> None:
        if self.source == "item" and (on_a_scroll := _SCROLL.fullmatch(plain(self.name or ""))):
            replace(self, source="scroll", name=on_a_scroll[1] or on_a_scroll[2]).run(play)
            return
        orders = []
        for caster in able_to_act(play, self.who):
            if self.source == "gaze" and key(self.target or "") in NOBODY:
                _stop_gazing(play, caster)
                continue
            casting = self._casting(play, caster)
            if refusal := casting.why_not_its_own(caster):
                play.refuse(*refusal)
            casting = _warned_of_friends(play, caster, casting)
            if play.table.fight is None and _between_fights(play, caster, casting, self.hold):
                speak(play, caster, self.words)
                continue
            timing = read_timing(play, caster, self.after)
            orders.append(Given(caster, casting, timing, partial(_check_range, play, caster, casting)))
            if casting.is_spell and play.fight.stage == "declaring" and play.rules.declares("spells"):
                play.tell(SpellEvent(who(caster), "declares", "spell", casting.name))
        give(play, orders, self.words)

    def _casting(self, play: Context, caster: Creature) -> Casting:
        ready = [casting for casting in made_ready(caster) if casting.source == self.source]
        action = caster.action
        ordered = [action] if isinstance(action, Casting) and action.source == self.source else []
        fresh = (
            _power_called(caster, self.name)
            if self.source == "power"
            else self._fresh(play, caster, [*ready, *ordered])
        )
        # What was said when the spell was prepared or declared still holds.
        casting = next((earlier for earlier in (*ordered, *ready) if earlier.name == fresh.name), fresh)
        if self.target is not None:
            casting = _aimed(play, caster, replace(casting, unasked=False), self.target)
        if any(stated is not None for stated in (self.damage, self.heal, self.save, self.condition, self.rounds)):
            return replace(casting, stated=self._impact(play, caster, casting))
        return casting

    def _fresh(self, play: Context, caster: Creature, in_hand: list[Casting]) -> Casting:
        kind = Action.kinds[self.source]
        assert issubclass(kind, Casting)
        return kind(self._put_right(play, caster, self._name(caster, in_hand)))

    def _put_right(self, play: Context, caster: Creature, name: str) -> str:
        """Not one that is on its sheet, or whose effect is stated."""
        own = [*(caster.spells_left() or ()), *caster.spells_spent, *(item.name for item in caster.gear)]
        stated = self.damage or self.heal or self.condition
        if stated or name in own or known_item(name) or self.source not in ("spell", "scroll", "item"):
            return name
        if meant := misspelling_of(name, ITEMS if self.source == "item" else SPELLS):
            play.reply(Told(f"{quoted(name)} is taken as {quoted(meant)}."))
        return meant or name

    def _name(self, caster: Creature, in_hand: list[Casting]) -> str:
        if self.name is None:
            if not in_hand and self.source in ("spell", "scroll", "item"):
                raise Refusal(f"Say which {self.source} with `name`.")
            return in_hand[0].name if in_hand else self.source
        typed = read_name(self.name)
        if self.source == "item":
            name, own = gear_name(typed), [item.name for item in caster.gear]
        else:
            name, own = (
                spell_name(typed) or typed.lower(),
                (caster.spells_left() or []) if self.source == "spell" else [],
            )
        started = {each for each in own if key(each).startswith(key(name))}
        return started.pop() if len(started) == 1 and not (spell_name(name) or name in started) else name

    def _impact(self, play: Context, caster: Creature, casting: Casting) -> Impact:
        """What is stated, over whatever the spell or the monster's power has of its own."""
        impact = casting.impact(play, caster) or Impact()
        only_adjusted = self.damage is None and self.heal is None and self.condition is None
        impact = replace(impact, as_written=only_adjusted and (impact.as_written or not casting.stated))
        if self.damage is not None:
            amount, types = split_types(self.damage)
            impact = replace(impact, damage=read_dice(amount), types=types or impact.types)
        if self.heal is not None:
            impact = replace(impact, heal=read_dice(self.heal))
        if self.condition is not None:
            impact = replace(impact, condition=ledger.condition_name(self.condition))
        if self.rounds is not None:
            if not impact.condition:
                raise Refusal("`rounds` is how long a condition lasts. Name the `condition` too.")
            impact = replace(impact, rounds=str(read_number(self.rounds, "`rounds`", 1, MOST_ROUNDS)))
        if self.save is not None:
            against, half = _read_save(self.save, impact.save or casting.usual_save, impact)
            impact = replace(impact, save=against, half=half)
        return impact


def _power_called(monster: Creature, typed: str | None) -> Casting:
    powers = {power.label: power for power in powers_of(monster)}
    if not powers:
        raise Refusal(f"{quoted(monster.name)} has no powers. For a wand or the like, use `/declare item`.")
    label = next(iter(powers)) if typed is None and len(powers) == 1 else read_choice(typed or "", "`name`", powers)
    return replace(action_for(powers[label]), unasked=True)


def _stop_gazing(play: Context, monster: Creature) -> None:
    monster.combat.gazing_at = ()
    take_from_order(monster, "gaze")
    play.drop_questions("target", monster)
    play.reply(Told(f"{quoted(monster.name)} gazes at nobody until you say otherwise."))


def _read_save(typed: str, usual: SaveKind, impact: Impact) -> tuple[SaveKind | None, bool]:
    words = [key(word) for word in plain(typed).replace(",", " ").split()]
    words = [word for word in words if word not in ("", "save", "vs", "versus", "against", "for", "damage")]
    if words == ["no"]:
        return None, False
    if words == ["none"] and "for" not in typed.lower():
        raise Refusal("`none` could mean two things. Type `negates` if a save stops it all, or `no save`.")
    choices = (*SAVES, "half", "negates", "none")
    meant = [read_choice("half" if word == "halves" else word, "`save`", choices) for word in words]
    against = next((kind for kind in SAVES if kind in meant), usual)
    return against, "half" in meant or (impact.damage is not None and {"negates", "none"}.isdisjoint(meant))


def _aimed(play: Context, caster: Creature, casting: Casting, typed: str) -> Casting:
    if key(typed) in ONESELF:
        return replace(casting, targets=(caster.id,), aim="")
    try:
        targets = play.names.find(typed)
    except Refusal:
        if play.table.fight or play.is_gm:
            raise
        return replace(casting, targets=(), aim=read_name(typed))
    spell = casting.known()
    if all(map(casting.comes_too_late_for, targets)) and casting.impact(play, caster):
        why = "is in melee already" if targets[0].present else f"is out of the fight ({targets[0].status})"
        raise Refusal(f"{quoted(targets[0].name)} {why}. Name another `target`.")
    most = casting.most_targets(caster)
    if most is not None and len(targets) > most:
        play.refuse("too many targets", f"{quoted(casting.name)} affects at most {most}. Name which.")
    if spell and spell.aims == "self" and targets != [caster]:
        play.refuse("only the caster", f"{quoted(casting.name)} affects only the caster.")
    return replace(casting, targets=tuple(target.id for target in targets), aim="")


def _warned_of_friends(play: Context, caster: Creature, casting: Casting) -> Casting:
    """One that would catch friends never goes off at the first asking, unless the GM has allowed just that."""
    aimed = play.table.fight is not None and casting.is_ready(play, caster) and not casting.unasked
    caught, waived = casting.friends_caught(play, caster) if aimed else [], play.waived
    _check_harm(play, caster, casting, caught)
    known = play.overridden or play.waived > waived or all(friend.id in casting.warned_of for friend in caught)
    if not known:
        play.reply(Told(f"⚠️ It will also catch {listed(quoted(friend.name) for friend in caught[:20])}."))
    return replace(casting, warned_of=tuple(friend.id for friend in caught), wary=not known)


def _check_harm(play: Context, caster: Creature, casting: Casting, caught: list[Creature]) -> None:
    if play.is_gm or not casting.is_harmful(play, caster):
        return
    spell, impact = casting.known(), casting.impact(play, caster)
    assert impact
    does = [impact.damage and f"{impact.damage} damage", impact.condition, impact.save and f"save vs {impact.save}"]
    what = f"{quoted(casting.name)} ({quoted(', '.join(filter(None, does)), 120)})"
    if spell and spell.aims == "allies" and not casting.targets:
        play.refuse("harm to a friend", f"{what} would harm the whole party, so it needs the GM's leave.")
    if harmed := casting.harmed_characters(play, caster, [*play.some(casting.targets), *caught]):
        names = listed(quoted(character.name) for character in harmed[:10])
        needs_leave = "To harm another player's character needs the GM's leave."
        play.refuse("harm to a friend", f"{what} would harm {names}. {needs_leave}")


def _check_range(play: Context, caster: Creature, casting: Casting) -> None:
    far = [target for target in play.some(casting.targets) if not casting.reaches(play, caster, target)]
    # Whether an area would reach one who is unseen is not for a player to know beforehand.
    far = [target for target in far if play.is_gm or not is_unseen(target) or casting.barrier(play, caster, target)]
    if far and casting.is_ready(play, caster):
        name, barrier = quoted(far[0].name), casting.barrier(play, caster, far[0])
        limit = "range" if play.space.measured and not barrier else "reach"
        problem = f"{name} is out of {limit} of {quoted(casting.name)}."
        if barrier and barrier in far[0].effects and barrier.name and not barrier.secret:
            problem = f"{name} is {barrier.name}, so {quoted(casting.name)} can't be aimed there."
        # Until the caster's turn has come, somebody may yet close the gap.
        if play.fight.turn and play.fight.waiting and len(far) == len(casting.targets):
            play.refuse("out of range", problem)
        elif not play.overridden:
            play.reply(Told(f"As things stand, {problem}"))


def _between_fights(play: Context, caster: Creature, casting: Casting, hold: bool | None) -> bool:
    """It goes off at once, or is prepared. False if it is an order for the next fight."""
    prepares = isinstance(casting, Spell) and play.rules.magic.timing == "prepared"
    if hold is None:
        hold = _is_for_a_fight(play, caster, casting) or (prepares and _lacks_a_friend(play, caster, casting))
    if not hold:
        _cast_at_once(play, caster, casting)
    elif prepares:
        assert isinstance(casting, Spell)
        casting.prepare(play, caster)
    return not hold or prepares


def _is_for_a_fight(play: Context, caster: Creature, casting: Casting) -> bool:
    spell, targets = casting.known(), play.some(casting.targets) or casting.untargeted(play, caster)
    if casting.deed(caster) not in ("spell", "scroll", "item") or any(each.side != caster.side for each in targets):
        return True
    if spell and spell.shines:
        return bool(casting.aim) and not re.match(r"(?i)(my|our|a|an) ", casting.aim)
    if casting.impact(play, caster) is None:
        return bool(casting.aim)
    return not targets and casting.is_harmful(play, caster) and not (spell and spell.is_for_the_dead)


def _lacks_a_friend(play: Context, caster: Creature, casting: Casting) -> bool:
    return not (casting.targets or casting.aim) and casting.lacks_target(play, caster)


def _cast_at_once(play: Context, caster: Creature, casting: Casting) -> None:
    if casting.lacks_target(play, caster) and not _is_for_a_fight(play, caster, casting):
        named = play.names.find(casting.aim) if casting.aim else play.some(casting.targets)
        past = f"{quoted(named[0].name)} is past its help. " if named else ""
        raise Refusal(f"{past}Say whom {quoted(casting.name)} is for, with `target`.")
    for objection in objections(play, caster, casting):
        if objection.refusal:
            play.refuse(objection.code, objection.refusal)
    prepared = caster.find(PreparedSpell)
    casting.cast(play, caster, step=-1)
    if prepared and prepared.spell.name != casting.name and caster.present:  # there is time to prepare it again
        ledger.lay(play, caster, prepared)
    caster.combat.turn = TurnState(has_order=caster.turn.has_order)
    spell = casting.as_written()
    if not play.is_gm and (casting.impact(play, caster) is None or (spell and spell.asks_gm)):
        play.remind(caster, f"has used {quoted(casting.name)}, and you say what it does")
