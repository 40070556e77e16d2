"""The GM's word on creatures: damage, healing, numbers, conditions and engagement."""

from dataclasses import dataclass, field, replace
from typing import get_args

from engine.combat import initiative, ledger, morale
from engine.combat.arrivals import join_fight
from engine.combat.roster import change_side, name_monsters, reveal
from engine.combat.wounds import Harm, heal, hurt, revive, settle, take_out
from engine.commands.base import Command, Context
from engine.commands.cast import MOST_ROUNDS
from engine.commands.monsters import read_side
from engine.commands.party import follow_hit_points
from engine.content.tags import split_types
from engine.dice import Rolled, roll_amount
from engine.effects.house.temporary import give_temporary_hit_points
from engine.errors import Refusal, quoted
from engine.events import Amount, Changed, Happened, Told, who
from engine.model import TOTAL_COVER, Creature, Status
from engine.model.table import MOST_FEET
from engine.names import NOBODY, check_not_reserved
from engine.parsing import values
from engine.parsing.monster_options import edited_monster, read_attacks
from engine.parsing.party.characters import edit_numbers
from engine.space import Line, melee
from engine.text import key, likely, plural, singular

_MONSTERS_ONLY = ("morale", "xp", "undead", "needs", "attacks", "hidden", "name")


def _roll(play: Context, typed: str) -> Rolled:
    """Once, however many it falls on."""
    rolled = roll_amount(typed, play.dice)
    if rolled.total < 0 and not rolled.faces:
        raise Refusal("An amount can't be negative. Use `/gm damage` to hurt and `/gm heal` to heal.")
    return rolled


def _living(play: Context, typed: str) -> list[Creature]:
    named = play.names.find(typed)
    if living := [creature for creature in named if creature.status != "dead"]:
        return living
    raise Refusal(f"{quoted(named[0].name)} is dead. `/gm set hp` brings a creature back.")


@dataclass(frozen=True)
class Damage(Command):
    who: str
    amount: str

    def run(self, play: Context) -> None:
        amount, types = split_types(self.amount)
        creatures, rolled = _living(play, self.who), _roll(play, amount)
        for creature in creatures:
            hurt(play, creature, Harm(max(rolled.total, 0), frozenset(types)), rolled)
        settle(play)


@dataclass(frozen=True)
class Heal(Command):
    who: str
    amount: str
    magic: bool = True
    temporary: bool = False

    def run(self, play: Context) -> None:
        creatures, rolled = _living(play, self.who), _roll(play, self.amount)
        amount = Amount(max(rolled.total, 0), (rolled,) if rolled.faces else ())
        for creature in creatures:
            if self.temporary:
                give_temporary_hit_points(play, creature, amount.total)
                continue
            only_magic = f"{quoted(creature.name)} has saved against death, and heals only by magic today."
            play.rule("only magic heals", self.magic or not creature.death_save_spent, only_magic)
            heal(play, creature, amount)


@dataclass(frozen=True)
class SetCondition(Command):
    who: str
    condition: str
    rounds: int | None = None
    remove: bool = False

    def run(self, play: Context) -> None:
        name, creatures = ledger.condition_name(self.condition), _living(play, self.who)
        if self.remove or self.rounds == 0:
            if not any(creature.has(name) for creature in creatures):
                raise Refusal(f"{quoted(creatures[0].name)} is not {quoted(name)}.")
            for creature in creatures:
                ledger.lift(play, creature, creature.has(name))
            return
        rounds = None if self.rounds is None else values.read_number(self.rounds, "`rounds`", 1, MOST_ROUNDS)
        for creature in creatures:
            laid = ledger.condition(name)
            ledger.impose(play, creature, laid, rounds, laid.skips_first_round)
        settle(play)
        if name not in ledger.conditions():
            hint = likely(name, ledger.conditions(), closeness=0.75)
            play.reply(Told(f"{quoted(name)} is only a label, which changes no roll.{hint}"))


@dataclass(frozen=True)
class Engage(Command):
    who: str
    foe: str | None = None
    apart: bool = False

    def run(self, play: Context) -> None:
        play.need_fight()
        creatures = _living(play, self.who)
        foes = [] if self.foe is None or key(self.foe) in NOBODY else _living(play, self.foe)
        if self.foe is None and not self.apart:
            raise Refusal("Name the `foe` to engage, or add `apart:True` to take them out of melee.")
        if foes and not self.apart:
            reveal(play, creatures + foes)
            _engage(play, creatures, foes)
        else:
            for creature in creatures:
                for foe in foes or play.some(creature.engaged):
                    melee.disengage(creature, foe)
                    creature.combat.foe = None
                    if foe.combat.foe == creature.id:
                        foe.combat.foe = None
        names = ", ".join(foe.name for foe in foes if not foe.hidden)
        change = ("engaged with", names) if foes and not self.apart else ("clear of", names or "melee")
        play.tell(Changed(tuple(map(who, creatures)), (change,)))


def _engage(play: Context, creatures: list[Creature], foes: list[Creature]) -> None:
    """Two lists are paired off, the shorter going round again."""
    for number in range(max(len(creatures), len(foes))):
        creature, foe = creatures[number % len(creatures)], foes[number % len(foes)]
        if creature.side == foe.side:
            raise Refusal(f"{quoted(creature.name)} and {quoted(foe.name)} are on the same side.")
        if stopped := [one for one in (creature, foe) if not one.able]:
            raise Refusal(f"{quoted(stopped[0].name)} can't fight, and so holds nobody in melee.")
        play.space.put_beside(creature, foe)
        melee.engage(creature, foe)
        creature.combat.foe = foe.id


@dataclass(frozen=True)
class Set(Command):
    who: str
    fields: dict[str, str] = field(default_factory=dict)

    def run(self, play: Context) -> None:
        if not self.fields:
            raise Refusal("Say what to set, like `/gm set who:ogre hp:12`.")
        creatures = play.names.find(self.who)
        for creature in creatures:
            if creature.character and (wrong := [name for name in _MONSTERS_ONLY if name in self.fields]):
                raise Refusal(f"`{wrong[0]}` is for monsters, and {quoted(creature.name)} is a character.")
            self._set_numbers(play, creature)
            self._set_standing(play, creature)
        self._set_name(play, creatures)
        changes = tuple(self.fields.items())
        # Whoever has the flank may be hidden, and is seen soon enough.
        public = tuple(change for change in changes if change[0] != "flank")
        for monsters, told in ((True, changes), (False, public)):
            if named := tuple(who(c) for c in creatures if (c.monster is not None) == monsters):
                play.tell(Changed(named, told or changes, secret=monsters or not told))
        for creature in creatures if "hp" in self.fields else ():
            follow_hit_points(play, creature)

    def _set_numbers(self, play: Context, creature: Creature) -> None:
        fields = self.fields
        if creature.monster:
            if creature.bx_numbers and not {"thac0", "attack_bonus", "saves", "xp"}.isdisjoint(fields):
                creature.thac0, creature.saves = play.book.thac0(creature), play.book.saves(creature)
                creature.sheet, creature.bx_numbers = replace(creature.monster, xp=play.book.xp(creature)), False
            creature.sheet = edited_monster(creature.monster, fields)
            if "hp" in fields or "max_hp" in fields:
                creature.sheet = replace(creature.sheet, rolled_die=None)
        edit_numbers(creature, fields, play.rules)
        if "attacks" in fields:
            creature.weapons, creature.combat.wielded = read_attacks(fields["attacks"]), None
        if "size" in fields:
            points = fields["size"].strip().isdigit()
            creature.size = creature.size if points else values.read_size(fields["size"])
            creature.size_points = values.read_number(fields["size"], "Size points", 1, 50) if points else None
        if "cover" in fields:
            creature.combat.cover = values.read_number(fields["cover"], "`cover`", 0, TOTAL_COVER)
        if "initiative" in fields:
            creature.initiative_modifier = values.read_number(fields["initiative"], "The initiative modifier", -20, 20)
        if "death_save" in fields:
            creature.death_save_spent = not values.read_switch(fields["death_save"], "`death_save`")

    def _set_standing(self, play: Context, creature: Creature) -> None:
        fields = self.fields
        if "flank" in fields:
            flankers = [] if key(fields["flank"]) in (*NOBODY, "auto") else play.names.find(fields["flank"])
            creature.combat.flankers = None if key(fields["flank"]) == "auto" else tuple(each.id for each in flankers)
        if "place" in fields:
            _line(play).put(creature, values.read_number(fields["place"], "`place`", -MOST_FEET, MOST_FEET))
        if "side" in fields:
            change_side(play, creature, read_side(play, fields["side"]))
            if play.table.fight:
                join_fight(play, [creature])
        if "status" in fields:
            _set_status(play, creature, values.read_choice(fields["status"], "`status`", get_args(Status)))

    def _set_name(self, play: Context, creatures: list[Creature]) -> None:
        hidden = values.read_switch(self.fields["hidden"], "`hidden`") if "hidden" in self.fields else None
        if hidden is False:
            reveal(play, creatures)
        for creature in [creature for creature in creatures if hidden and not creature.hidden]:
            creature.hidden = True
            melee.leave_melee(play, creature)
            name_monsters(play, [creature])
        if "name" in self.fields:
            for members in morale.groups(creatures).values():
                _rename(play, members, check_not_reserved(values.read_name(self.fields["name"])))


def _line(play: Context) -> Line:
    """To place anybody gives the fight distances, if it had none."""
    fight = play.need_fight()
    if fight.distance is None:
        fight.distance = 0
        play.refresh()
    assert isinstance(play.space, Line)
    return play.space


def _rename(play: Context, members: list[Creature], name: str) -> None:
    """A whole group takes its dead and its morale with it."""
    group, old = morale.group_of(play, members[0]), morale.group_key(members[0])
    whole = sum(creature.present for creature in group) == sum(creature.present for creature in members)
    members = group if whole else members
    were, name = [who(creature) for creature in members], singular(name) if len(members) > 1 else name
    for creature in members:
        creature.group = name
    name_monsters(play, members)
    if whole and old in play.fight.morale:
        play.fight.morale.setdefault(morale.group_key(members[0]), play.fight.morale[old])
    several = len(members) > 1
    says = "turns out to be {}" if several else "turns out to be: {}"
    for was in were:
        play.tell(Happened(was, says, plural(name) if several else name, "🎭"))


def _set_status(play: Context, creature: Creature, status: Status) -> None:
    if status in ("fighting", "fleeing"):
        revive(play, creature)
        creature.status = status
        creature.turn.rally()
        if creature.turn.initiative is None:
            initiative.join_round(play, creature)
    else:
        take_out(play, creature, status)
