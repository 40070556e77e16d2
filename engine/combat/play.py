"""What one command works with: the table that it changes, the dice that it rolls and the events that it tells."""

from collections.abc import Iterable

from engine.combat.left_to_the_gm import left_to_the_gm, passage_to_tell
from engine.content import book_of
from engine.content.peoples import gifts
from engine.dice import Dice
from engine.events import Event, Happened, Reminder, TurnBegan, who
from engine.model import Creature, Effect, Fight, HouseRule, Monster, Question, Table
from engine.model.effect import Means
from engine.rules import Activity
from engine.space import REACH, Line, Ranks, Space, Unmeasured


class Play:
    # For a forecast.
    party_casts = False  # unordered
    is_watched = True  # if not, the commonest events are left untold

    def __init__(self, table: Table, dice: Dice) -> None:
        self.table = table
        self.creatures = table.creatures
        self.dice = dice
        self.events: list[Event] = []
        self.heading: TurnBegan | None = None  # told only if something happens under it
        self.unsettled: list[Creature] = []  # struck, with what follows from that yet to land
        self.refresh()

    def refresh(self) -> None:
        """Take up the table's fight and rules, after either has changed."""
        # Between fights the rules of wounds and magic still run, against a fight that nobody keeps.
        self.fight = self.table.fight or Fight(self.table.rules, self.table.house.preset)
        self.rules = self.fight.rules
        self.book = book_of(self.rules)
        self.house_rules = tuple(rule(self.rules) for rule in HouseRule.known if rule.is_in_force(self.rules))
        self.space: Space = Unmeasured(self) if self.fight.distance is None else Line(self, self.fight.distance)
        self.ranks = Ranks(self)
        self.stepwise = self.rules.sequence.nesting == "step by step"
        self.move_steps = [index for index, step in enumerate(self.rules.sequence.steps) if "move" in step.does]

    def step_of(self, activity: Activity) -> int:
        """For anything but movement, which may have several."""
        return next(index for index, step in enumerate(self.rules.sequence.steps) if activity in step.does)

    def effects_on(self, creature: Creature) -> tuple[Effect, ...]:
        """Those that it was born with, those laid on it, and the table's house rules."""
        sheet = creature.sheet
        if isinstance(sheet, Monster):
            return sheet.fighting_abilities + creature.effects + self.house_rules
        return gifts(self.book.name, sheet.ancestry) + creature.effects + self.house_rules

    def effects_from(self, source: Creature) -> list[tuple[Creature, Effect]]:
        """Those that it has laid on anybody, each with its bearer."""
        return [(c, effect) for c in self.creatures.values() for effect in c.effects if effect.source == source.id]

    def is_busy(self, creature: Creature) -> bool:
        """With a spell or the like, so that it does nothing else unordered."""
        if creature.combat.turn.committed:
            return True
        return bool(creature.effects) and any(effect.keeps_busy(self, creature) for effect in creature.effects)

    def barrier(self, attacker: Creature, target: Creature, means: Means) -> Effect | None:
        """Whatever on either of them keeps the one from getting at the other."""
        for bearer in (target, attacker):
            for effect in bearer.effects:
                if effect.keeps_apart(self, bearer, attacker, target, means):
                    return effect
        for effect in attacker.effects if means == "melee" else ():
            if effect.holds_in_place and not self._is_at_hand(attacker, target):
                return effect
        return None

    def _is_at_hand(self, creature: Creature, other: Creature) -> bool:
        return other.id in creature.engaged or (self.space.measured and self.space.gap(creature, other) <= REACH)

    def tell(self, event: Event) -> None:
        if self.heading:
            self.events.append(self.heading)
            self.heading = None
        self.events.append(event)

    def happen(self, creature: Creature, icon: str, what: str, detail: str = "", secret: bool = False) -> None:
        if self.is_watched:
            self.tell(Happened(who(creature), what, detail, icon, secret))

    def remind(self, creature: Creature, text: str, once: bool = False, passage: str = "") -> None:
        """`once` is for each kind of monster in a fight."""
        mark = f"{creature.group}: {text}"
        if once and mark in self.fight.reminded:
            return
        self.fight.reminded += (mark,) if once else ()
        self.events.append(Reminder(creature.group if once else creature.name, text, passage))

    def remind_of_special(self, creature: Creature) -> None:
        """As it first attacks, is attacked or uses a power."""
        if not (self.is_watched and isinstance(sheet := creature.sheet, Monster)):
            return
        passage = passage_to_tell(sheet, self.table.descriptions.get(sheet.name, ""))
        if text := left_to_the_gm(sheet, passage):
            self.remind(creature, text, once=True, passage=passage)

    def spend(self, steps: int) -> None:
        """Count work that is neither a die nor an event. Only a command has a budget."""

    def ask(self, question: Question) -> None:
        self.fight.questions += (question,)

    def is_asked(self, kind: str, about: Creature) -> bool:
        return any((question.kind, question.about) == (kind, about.id) for question in self.fight.questions)

    def drop_questions(self, kind: str, about: Creature) -> None:
        self.fight.questions = tuple(q for q in self.fight.questions if (q.kind, q.about) != (kind, about.id))

    def some(self, ids: Iterable[int]) -> list[Creature]:
        """Those that the GM has not removed."""
        return [self.creatures[id_] for id_ in ids if id_ in self.creatures]

    def speed(self, creature: Creature) -> int:
        """Feet a round."""
        feet = self.book.move(creature, self.rules.movement.armour_slows)
        for effect in self.effects_on(creature):
            feet = effect.speed(self, creature, feet)
        return feet

    def ability(self, score: int | None) -> int:
        return self.book.modifier(score) if self.rules.numbers.ability_bonuses else 0
