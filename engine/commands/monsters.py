"""`/monster add` and `/monster save`, and taking creatures into view or off the table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import get_args

from engine.actions.hatching import hatch_all
from engine.combat.arrivals import admit, check_room_for, roll_monsters_hit_points
from engine.combat.left_to_the_gm import left_to_the_gm
from engine.combat.morale import USUAL_SCORE
from engine.combat.roster import reveal
from engine.combat.terms import kin_of
from engine.combat.wounds import take_out
from engine.commands.base import Command, Context
from engine.content import BOOKS, Book
from engine.effects.encounter import LedBy
from engine.errors import Refusal, quoted
from engine.events import Offered, Understood
from engine.model import MONSTERS, PARTY, Creature, Monster, Table
from engine.model.sheets import CASTERS
from engine.model.table import MOST_FEET
from engine.names import Names, check_not_reserved
from engine.parsing import values
from engine.parsing.bestiary import from_book, has_line_in
from engine.parsing.monster_options import with_options
from engine.parsing.monsters import as_a_kind, find_monsters, wishes_in
from engine.parsing.pastes import Wishes
from engine.parsing.statblock import Doubted, StatBlock
from engine.space.line import set_out
from engine.space.roles import hangs_back
from engine.text import key, singular

MOST_SIDES = 12
_PICK_ONE = "Pick one with `name`. With no other option, `/monster add` adds them all."


@dataclass(frozen=True)
class AddMonsters(Command):
    seat = "claims"

    monster: str
    count: str | None = None
    name: str | None = None
    side: str | None = None
    hidden: bool = False
    distance: int | None = None
    options: dict[str, str] = field(default_factory=dict)  # hp, size, shield, weapons and the like
    own: dict[str, str] = field(default_factory=dict)  # the server's own stat lines, by title
    behind: bool = False  # the party
    answers: tuple[str, ...] = ()  # to what was `Unsettled` about it, in order

    def run(self, play: Context) -> None:
        wishes = _wishes(self, wants_one=bool(self.name or self.count or self.options))
        forget_descriptions(play.table)
        for block in find_monsters(self.monster, self.own, play.book, wishes):
            self._add(play, with_options(block, self.options, play.rules.own))

    def _add(self, play: Context, block: StatBlock) -> None:
        newcomers, notes = hatch_all(play, block, self.count)
        check_capacity(play, count := len(newcomers))
        side = read_side(play, self.side or MONSTERS)
        group = block.monster.name if self.name is None else _group_name(play, self.name, count)
        check_not_reserved(group)
        if self.distance is not None and play.table.fight and not play.space.measured:
            raise Refusal("This fight has no distances. Leave out `distance`, or give one at `/fight start`.")
        if self.behind and side == PARTY:
            raise Refusal("`from` is for the party's foes. An ally's place is set with `/march`.")
        for creature in newcomers:
            creature.side, creature.group, creature.hidden = side, group, self.hidden
            creature.combat.at_the_rear = self.behind
            if self.distance is not None:
                feet = values.read_number(self.distance, "`distance`", -MOST_FEET, MOST_FEET)
                creature.combat.at_the_rear = side != PARTY and (self.behind or feet < 0)
                set_out(creature, -abs(feet) if self.behind else feet)
        bring_on(play, newcomers, [*notes, *block.all_notes])


@dataclass(frozen=True)
class SaveMonster:
    """It is no `Command`, since a GM's own monsters are kept apart from any table."""

    monster: str
    name: str | None = None
    options: dict[str, str] = field(default_factory=dict)
    answers: tuple[str, ...] = ()

    def read(self, own: Mapping[str, str], book: Book) -> StatBlock:
        [block] = find_monsters(self.monster, own, book, _wishes(self, wants_one=True))
        return as_a_kind(with_options(block, self.options, book.own), self.name)


def _wishes(typed: AddMonsters | SaveMonster, wants_one: bool) -> Wishes:
    """The GM is not asked about what an option has settled."""
    given = {"name": typed.name} | dict.fromkeys(("attacks", "damage"), typed.options.get("weapons")) | typed.options
    unsettled = frozenset(part for part in get_args(Doubted) if not given.get(part))
    wishes = replace(wishes_in(typed.options), if_several=_PICK_ONE if wants_one else "")
    return replace(wishes, answers=typed.answers, name=typed.name or "", confirms=unsettled)


def forget_descriptions(table: Table) -> None:
    """Of the kinds that are neither at the table nor left in a room."""
    in_rooms = (creature for visit in table.delve.visits.values() for creature in visit.monsters)
    everyone = (*table.creatures.values(), *table.delve.beaten, *in_rooms)
    kinds = {creature.monster.name for creature in everyone if creature.monster}
    table.descriptions = {name: prose for name, prose in table.descriptions.items() if name in kinds}


def bring_on(play: Context, newcomers: list[Creature], notes: Iterable[str] = ()) -> None:
    """They are all of one kind."""
    for creature in newcomers:
        creature.staged = play.table.fight is None and creature.side != PARTY
        play.space.enter(creature)
    admit(play, newcomers)
    play.reply(Understood(tuple(newcomers), (*notes, *_notes_on(play, newcomers[0]))))
    if leaders := _leaders_of(play, newcomers[0]):
        play.reply(Offered(newcomers[0].id, leaders))


def _notes_on(play: Context, creature: Creature) -> list[str]:
    monster, notes = creature.monster, []
    assert monster
    if monster.morale is None and "undead" not in monster.tags and play.book.morale == "score":
        notes.append(f"no morale is given, so it is {USUAL_SCORE}")
    if monster.entry and not has_line_in(monster.entry[0], play.book):
        notes.append(f"{play.book.title} has no line for it, so its AC, damage and move are the other game's")
    if creature.hidden:
        notes.append("hidden monsters attack by themselves only in a surprise round. Otherwise order or reveal them")
    if creature.is_a(*CASTERS) and creature.spells_left() is None:
        notes.append("no spells are listed, so it casts only on your order. To list them: `SP casts (sleep, web)`")
    if creature.side != PARTY and play.rules.orders.cautious and hangs_back(creature):
        notes.append("it keeps out of melee unless you order it in, or give it `/stance fight`")
    notes += [note for ability in monster.abilities if (note := ability.note_for_gm(play))]
    if monster.has_powers and not play.rules.orders.monsters_use_powers:
        notes.append("it uses its powers only when you order it, with `/declare`")
    later = "you are told more of its rules when it first fights" if monster.told_whole else ""
    return list(filter(None, dict.fromkeys([*notes, later, left_to_the_gm(monster)])))


def _leaders_of(play: Context, follower: Creature) -> tuple[str, ...]:
    """Those for whom there are enough followers, and who aren't here yet."""
    assert follower.monster
    numbers = len(kin_of(play, follower))
    here = {key(c.monster.name) for c in play.creatures.values() if c.monster and c.side == follower.side and c.present}
    usual = [own for own in follower.monster.abilities if isinstance(own, LedBy) and numbers >= (own.terms.group or 0)]
    return tuple(own.leader for own in usual if key(own.leader) not in here)


@dataclass(frozen=True)
class AddLeader(Command):
    """One of those who were offered, where its followers are."""

    follower: int
    leader: str  # or the start of that, with no spaces
    own: dict[str, str] = field(default_factory=dict)

    def run(self, play: Context) -> None:
        follower = play.creatures.get(self.follower)
        offered = _leaders_of(play, follower) if follower and follower.monster else ()
        leader = next((leader for leader in offered if key(leader).startswith(key(self.leader))), None)
        if not (follower and leader):
            raise Refusal("That offer no longer stands. `/monster add` adds any monster.")
        feet = play.space.place_of(follower) if follower.combat.placed else None
        rear = follower.combat.at_the_rear
        AddMonsters(leader, None, None, follower.side, follower.hidden, feet, own=self.own, behind=rear).run(play)


def fit_to_the_book(play: Context, creature: Creature) -> bool:
    """For a monster added before the table chose its game. Whatever the GM has changed stays. Whether anything did."""
    monster = creature.monster
    if not monster or creature.hp != creature.max_hp:
        return False
    changed = False
    if monster.entry and monster.entry[1] != play.book.name:
        title, book = monster.entry
        changed = _change_line(creature, monster, from_book(title, BOOKS[book]), from_book(title, play.book))
    if monster.rolled_die not in (None, play.book.hit_die_of(monster)):
        roll_monsters_hit_points(play, creature)
        return True
    return changed


def _change_line(creature: Creature, monster: Monster, was: StatBlock, now: StatBlock) -> bool:
    for number in ("ac", "weapons", "move", "thac0", "saves", "bx_numbers"):
        if getattr(creature, number) == getattr(was, number):
            setattr(creature, number, getattr(now, number))
    untouched = [
        name
        for name in ("hit_dice", "xp", "abilities", "entry")
        if getattr(monster, name) == getattr(was.monster, name)
    ]
    creature.sheet = replace(monster, **{name: getattr(now.monster, name) for name in untouched})
    if was.hp == (creature.max_hp,) and now.hp:
        creature.hp = creature.max_hp = now.hp[0]
    return (was.ac, was.weapons, was.move) != (now.ac, now.weapons, now.move)


def check_capacity(play: Context, count: int) -> None:
    check_room_for(len(play.creatures) + count)


def read_side(play: Context, typed: str) -> str:
    known = {key(side): side for side in (PARTY, MONSTERS, *(creature.side for creature in play.creatures.values()))}
    name = values.read_name(typed).lstrip("#")
    if key(name) not in known and len(known) >= MOST_SIDES:
        raise Refusal(f"That is too many sides: the limit is {MOST_SIDES}.")
    return known.get(key(name)) or check_not_reserved(name[0].upper() + name[1:])


def _group_name(play: Context, typed: str, count: int) -> str:
    name = values.read_name(singular(typed.strip()) if count > 1 else typed)
    known = (creature.group for creature in play.creatures.values() if creature.monster)
    return next((group for group in known if key(group) == key(name)), name[0].upper() + name[1:])


@dataclass(frozen=True)
class Reveal(Command):
    who: str = "all"

    def run(self, play: Context) -> None:
        hidden = [creature for creature in play.creatures.values() if creature.hidden]
        if not hidden:
            raise Refusal("Nobody here is hidden.")
        reveal(play, Names(hidden, true_names=True).find(self.who))


@dataclass(frozen=True)
class Remove(Command):
    who: str

    def run(self, play: Context) -> None:
        dead = [creature for creature in play.creatures.values() if creature.monster and creature.status == "dead"]
        for creature in dead if dead and key(self.who) == "dead" else play.names.find(self.who):
            if creature.character:
                raise Refusal(f"{quoted(creature.name)} is a character. `/pc remove` deletes one for good.")
            remove(play, creature)


def remove(play: Context, creature: Creature) -> None:
    if creature.character:
        play.happen(creature, "🧭", "leaves the table")
    else:
        play.happen(creature, "▫️", "is gone")
    take_out(play, creature, "fled")
    play.fight.questions = tuple(question for question in play.fight.questions if question.about != creature.id)
    del play.creatures[creature.id]
