"""`/pc`: the party, which outlives any fight."""

from dataclasses import dataclass, field, replace

from engine.combat.arrivals import join_fight
from engine.combat.roster import give_way_to
from engine.combat.wounds import note_healing, revive, settle
from engine.commands.base import Command, Context
from engine.commands.monsters import check_capacity, remove
from engine.commands.seats import keep_as_found
from engine.dungeon.experience import fit_xp_to_level
from engine.dungeon.newcomers import roll_character
from engine.effects.house.dying import Down
from engine.errors import Refusal, quoted
from engine.events import Changed, Understood, who
from engine.model import Creature
from engine.model.sheets import ABILITY_SCORES
from engine.names import check_not_reserved
from engine.parsing.party.characters import edit_character, fields_of, new_character, update_from_sheet
from engine.parsing.party.sheet import MOST_IN_A_PARTY, read_party
from engine.parsing.values import read_name
from engine.text import key
from engine.view import View


@dataclass(frozen=True)
class AddCharacter(Command):
    seat = "anyone"
    fields: dict[str, str]
    player: int | None = None

    def run(self, play: Context) -> None:
        _welcome(play, *new_character(0, self.fields, play.rules), self.player)


@dataclass(frozen=True)
class RollCharacter(Command):
    """The scores are public, so that nobody rolls until they like them."""

    seat = "anyone"
    name: str | None = None
    character_class: str | None = None
    retainer: bool = False

    def run(self, play: Context) -> None:
        name = None if self.name is None else read_name(self.name)
        creature, notes = roll_character(play, name, self.character_class)
        assert creature.character
        creature.sheet = sheet = replace(creature.character, retainer=self.retainer)
        _welcome(play, creature, notes, None)
        scores = ", ".join(f"{ability.upper()} {creature.score(ability)}" for ability in ABILITY_SCORES)
        calling = f"{sheet.people} {sheet.own_class or sheet.character_class}".strip()
        play.happen(creature, "🎲", "is a new {}", f"{calling}, with {creature.hp} hp: {scores}")


def _welcome(play: Context, creature: Creature, notes: list[str], player: int | None) -> None:
    if old := namesake(play, creature):
        way = (
            "is dead, but still listed. Use `/pc remove`" if old.status == "dead" else "is here already. Use `/pc edit`"
        )
        raise Refusal(f"{quoted(old.name)} {way}, or another name.")
    _check_new_name(play, creature.name)
    creature.player = _owner(play, player)
    _note_who_entered(play, creature)
    seat(play, creature)
    play.reply(Understood((creature,), tuple(notes)))


@dataclass(frozen=True)
class EditCharacter(Command):
    seat = "anyone"
    fields: dict[str, str] = field(default_factory=dict)
    who: str | None = None
    player: int | None = None

    def run(self, play: Context) -> None:
        creature, *others = _characters(play, self.who)
        if others:
            raise Refusal("Edit one character at a time.")
        if not self.fields and self.player is None:
            raise Refusal("Say what to change, like `/pc edit level:3 max_hp:14`.")
        before = fields_of(creature)
        notes = edit_character(creature, self.fields, play.rules)
        if "xp" not in self.fields:
            fit_xp_to_level(play, creature, int(before["level"]))
        if namesake(play, creature):
            raise Refusal(f"There is already a {quoted(creature.name)} here.")
        if key(creature.name) != key(before["name"]):
            _check_new_name(play, creature.name)
            give_way_to(play, creature)
        creature.player = self.player or creature.player
        _tell_changes(play, creature, before)
        play.reply(Understood((creature,), tuple(notes)))


@dataclass(frozen=True)
class RemoveCharacter(Command):
    seat = "anyone"
    who: str

    def run(self, play: Context) -> None:
        for creature in _characters(play, self.who):
            remove(play, creature)


@dataclass(frozen=True)
class ImportParty(Command):
    """A row with a name already at the table updates that character, as far as its cells are filled in."""

    seat = "anyone"
    sheet: str

    def run(self, play: Context) -> None:
        rows, notes = read_party(self.sheet, play.rules)
        seated = []
        for row in rows:
            creature, old = row.creature, namesake(play, row.creature)
            try:
                if old and old.character:
                    play.require_say_over(old)
                else:
                    _check_new_name(play, creature.name)
                creature.player = _owner(play, creature.player or (old.player if old else None))
            except Refusal as refusal:
                raise Refusal(f"Row {row.number}: {refusal}") from None
            if old:
                before = fields_of(old)
                row.notes.extend(update_from_sheet(old, row.fields, play.rules))
                if "xp" not in row.fields:
                    fit_xp_to_level(play, old, int(before["level"]))
                old.player = creature.player
                _tell_changes(play, old, before)
            else:
                _note_who_entered(play, creature)
                if down := creature.find(Down):  # it wakes as this table's rules say
                    creature.effects = (down.take_hold(play, creature),)
                seat(play, creature)
            seated.append(old or creature)
            notes += [f"{quoted(creature.name)}: {note}" for note in row.notes]
        play.reply(Understood(tuple(seated), tuple(notes)))


def seat(play: Context, creature: Creature) -> None:
    check_capacity(play, 1)
    if sum(other.character is not None for other in play.creatures.values()) >= MOST_IN_A_PARTY:
        raise Refusal(f"That is too many characters: a table holds {MOST_IN_A_PARTY}.")
    creature.id, play.table.next_id = play.table.next_id, play.table.next_id + 1
    creature.status = "dead" if creature.hp <= 0 and not creature.find(Down) else creature.status
    play.space.enter(creature)
    play.creatures[creature.id] = creature
    give_way_to(play, creature)
    play.happen(creature, "🧭", "joins the party")
    if play.table.fight and creature.present:
        join_fight(play, [creature])


def follow_hit_points(play: Context, creature: Creature) -> None:
    """After hit points have been set by hand, which can kill or raise the dead."""
    if creature.hp > 0 and creature.status == "dead":
        revive(play, creature)
        if play.table.fight:
            join_fight(play, [creature])
    elif creature.hp > 0:
        note_healing(play, creature)
    elif creature.status != "dead":
        play.unsettled.append(creature)
        settle(play)


def _tell_changes(play: Context, creature: Creature, before: dict[str, str]) -> None:
    """A change is public, so that no sheet is altered unseen in mid-fight."""
    changes = tuple((name, value) for name, value in fields_of(creature).items() if value != before[name])
    if creature.status == "dead" and creature.hp > 0:
        play.rule(
            "dead",
            play.is_gm or play.table.gm is None,
            f"{quoted(creature.name)} is dead. Only the GM can change that.",
        )
    if changes:
        play.tell(Changed((who(creature),), changes))
    follow_hit_points(play, creature)
    if creature.as_found:  # its owner's changes are not a stranger's
        keep_as_found(creature)


def _note_who_entered(play: Context, creature: Creature) -> None:
    creature.entered_by = None if creature.player == play.caller.id else play.caller.id


def _characters(play: Context, typed: str | None) -> list[Creature]:
    creatures = play.commanded(typed)
    if monsters := [creature for creature in creatures if creature.monster]:
        raise Refusal(f"{quoted(monsters[0].name)} is a monster. Use `/gm set` or `/gm remove`.")
    for creature in creatures:
        play.require_say_over(creature)
    return creatures


def _check_new_name(play: Context, name: str) -> None:
    check_not_reserved(name)
    if View(play.table, gm=False).names().is_monsters_name(name):
        raise Refusal(f"{quoted(name)} is what monsters here are called. Choose another name.")


def namesake(play: Context, creature: Creature) -> Creature | None:
    others = (other for other in play.creatures.values() if other is not creature and not who(other).hidden)
    return next((other for other in others if key(other.name) == key(creature.name)), None)


def _owner(play: Context, player: int | None) -> int:
    if player not in (None, play.caller.id) and play.table.gm is not None and not play.is_gm:
        raise Refusal("Only the GM can add a character for somebody else. Leave out `player`.")
    return player or play.caller.id
