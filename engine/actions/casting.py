"""What spells have in common with everything that works like one."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.actions import areas
from engine.actions.aiming import obvious_targets
from engine.actions.legality import may_go_ahead, take_from_order
from engine.actions.workings import is_proof_against, work
from engine.combat import ledger
from engine.combat.impact import Cause, affect, is_spared
from engine.combat.play import Play
from engine.combat.roster import reveal
from engine.combat.wounds import ignores, settle
from engine.content.spells import KnownSpell, known_spell
from engine.events import Delay, Plan, Source, Spell, named, who
from engine.model import Action, Area, Creature, Effect, Impact, MagicOrigin, Order, Question, SaveKind
from engine.names import Names
from engine.rules import Activity


@dataclass(frozen=True)
class Casting(Action):
    source: ClassVar[Source]
    usual_save: ClassVar[SaveKind] = "spells"  # where one is stated with no kind
    magical: ClassVar[bool] = True
    plan_text: ClassVar[str]

    name: str
    targets: tuple[int, ...] = ()
    stated: Impact | None = None  # None: whatever it does by its name, or else the GM's ruling
    unasked: bool = False  # nobody ordered it, so it finds its own targets as it goes off
    warned_of: tuple[int, ...] = ()  # friends whom its area would catch, as whoever ordered it has been told
    wary: bool = False  # held back so that they can think again

    # What each kind may say for itself.

    def known(self) -> KnownSpell | None:
        return known_spell(self.name)

    def level(self, caster: Creature, spell: KnownSpell) -> int:
        return max(caster.hit_dice.number, spell.least_level)

    def own_impact(self, play: Play, caster: Creature) -> Impact | None:
        spell = self.known()
        return spell.impact(caster, self.level(caster, spell)) if spell else None

    def why_not_its_own(self, caster: Creature) -> tuple[str, str] | None:
        """The code and the text of a refusal, if the caster has no such power."""
        return None

    def is_ready(self, play: Play, caster: Creature) -> bool:
        """Whether it would go off now, rather than be made ready for a later round."""
        return True

    def make_ready(self, play: Play, caster: Creature, step: int) -> None:
        raise NotImplementedError

    def spend(self, play: Play, caster: Creature, step: int) -> None:
        """What it costs the caster to use it."""
        caster.turn.act(step)

    def give_up(self, play: Play, caster: Creature) -> None:
        """When nobody ordered it, and it finds nobody to go for."""
        take_from_order(caster, "action")

    def range(self, caster: Creature) -> int | None:
        spell = self.known()
        return spell.range_for(caster) if spell else None

    def area(self, caster: Creature) -> Area | None:
        spell = self.known()
        return spell.area if spell else None

    def catches_friends(self) -> bool:
        spell = self.known()
        return spell is not None and spell.catches_friends

    def most_targets(self, caster: Creature) -> int | None:
        spell = self.known()
        if not spell:
            return None
        return 1 if spell.aims in ("one", "self", "any") else spell.most_targets

    def untargeted(self, play: Play, caster: Creature) -> list[Creature]:
        """Whom it affects if nobody is named."""
        spell = self.known()
        if spell and spell.aims == "allies":
            allies = [c for c in play.creatures.values() if c.side == caster.side and c.present and not c.hidden]
            free = [ally for ally in allies if not self.comes_too_late_for(ally)]
            return self._within_reach(play, caster, free)[: spell.most_targets]
        if spell and spell.works == "animates":
            return self._within_reach(play, caster, [c for c in play.creatures.values() if c.monster and not c.hidden])
        keeps_time = spell is not None and spell.asks_gm and not (spell.save or spell.concentration)
        return [caster] if spell and (spell.aims == "self" or (spell.aims == "any" and keeps_time)) else []

    def own_targets(self, play: Play, caster: Creature) -> list[Creature]:
        return obvious_targets(play, caster, self)

    # When it happens.

    @property
    def activities(self) -> tuple[Activity, ...]:
        return ("item",)

    def precedence(self, order: Order) -> int:
        return 3

    def waits_for_quicker(self, play: Play, actor: Creature) -> bool:
        return self.is_ready(play, actor) and not self.goes_before_dex(play, actor)

    def waits_for_the_gm(self) -> Delay | None:
        return "friends" if self.wary else None

    def too_late(self, play: Play, actor: Creature, has_a_step: bool) -> Delay | None:
        if actor.turn.acted:
            return "acted"
        return "passed" if play.fight.round == 0 and play.rules.surprise.gives == "attack" else None

    def is_same_as(self, other: Action | None) -> bool:
        return isinstance(other, Casting) and (other.source, other.name) == (self.source, self.name)

    # Whom it affects.

    def impact(self, play: Play, caster: Creature) -> Impact | None:
        """None if the GM must rule on it."""
        return self.stated or self.own_impact(play, caster)

    def as_written(self) -> KnownSpell | None:
        """A stated damage, healing or condition replaces a spell's own workings."""
        return self.known() if not self.stated or self.stated.as_written else None

    def reaches(self, play: Play, caster: Creature, target: Creature) -> bool:
        feet = self.range(caster)
        if feet is not None and play.space.gap(caster, target) > feet:
            return False
        return not self.barrier(play, caster, target)

    def barrier(self, play: Play, caster: Creature, target: Creature) -> Effect | None:
        return None if target is caster else play.barrier(caster, target, "area" if self.area(caster) else "spell")

    def could_affect(self, play: Play, caster: Creature, target: Creature) -> bool:
        """As far as can be told with no roll."""
        spell, impact = self.as_written(), self.impact(play, caster)
        if not impact or (spell and is_proof_against(play, spell, impact, target, alone=True)):
            return False
        if impact.damage:
            return not ignores(play, target, frozenset({*impact.types, "magic"} if self.magical else impact.types))
        suffers_already = impact.condition is not None and target.has(impact.condition) is not None
        return not (suffers_already or is_spared(play, target, caster, impact.condition, *impact.types))

    def _within_reach(self, play: Play, caster: Creature, creatures: list[Creature]) -> list[Creature]:
        reached, area = [each for each in creatures if self.reaches(play, caster, each)], self.area(caster)
        return areas.covered(play, area, caster, reached) if area else reached

    def comes_too_late_for(self, target: Creature) -> bool:
        spell = self.known()
        if spell and spell.not_in_melee and target.engaged:
            return True
        return target.status == "fled" or (target.status == "dead" and not (spell and spell.is_for_the_dead))

    def affected(self, play: Play, caster: Creature) -> list[Creature]:
        """Apart from any friends who are caught."""
        if not self.targets:
            return self.untargeted(play, caster)
        standing = [creature for creature in play.some(self.targets) if not self.comes_too_late_for(creature)]
        if caster.order and caster.order.forced:
            return standing
        reached, area = self._within_reach(play, caster, standing), self._blind_area(play, caster)
        beside = areas.foes_beside(play, area, caster, reached) if area and not self.unasked else []
        return reached + [foe for foe in beside if self.reaches(play, caster, foe)]

    def _blind_area(self, play: Play, caster: Creature) -> Area | None:
        """One that catches whoever is in it."""
        return self.area(caster) if self.catches_friends() and play.rules.magic.areas_catch_friends else None

    def friends_caught(self, play: Play, caster: Creature) -> list[Creature]:
        if not (area := self._blind_area(play, caster)):
            return []
        friends = areas.friends_in_the_way(play, area, caster, self.affected(play, caster))
        return [friend for friend in friends if self.could_affect(play, caster, friend)]

    def lacks_target(self, play: Play, caster: Creature) -> bool:
        if self.affected(play, caster):
            return False
        spell = self.known()
        needs_none = self.impact(play, caster) is None or (spell is not None and spell.aims == "any")
        return bool(self.targets) or not needs_none

    def wants_a_target(self, play: Play, actor: Creature) -> bool:
        return not self.unasked and self.is_ready(play, actor) and self.lacks_target(play, actor)

    def why_pointless(self, play: Play, actor: Creature) -> str:
        wasted = self.unasked and self.is_ready(play, actor) and not self.own_targets(play, actor)
        return "has nobody to use it on" if wasted else ""

    def intent(self, play: Play, actor: Creature) -> Self | None:
        if not self.unasked:
            return None
        return replace(self, targets=tuple(target.id for target in self.own_targets(play, actor)))

    def is_harmful(self, play: Play, caster: Creature) -> bool:
        spell, impact = self.as_written(), self.impact(play, caster)
        if impact is None:
            return False
        if impact.damage or (impact.save and (not spell or spell.friends_save)):
            return True
        harmless = not impact.condition or (spell is not None and spell.asks_gm and not spell.touch)
        return not (harmless or ledger.condition(impact.condition or "").helpful)

    def harmed_characters(self, play: Play, caster: Creature, targets: list[Creature]) -> list[Creature]:
        """Those of the targets who are other players' characters, if it would do them harm."""
        others = [target for target in targets if target.character and target.player != caster.player]
        # Where the GM has set characters against each other, a spell as the book has it is fair play.
        friends = [target for target in others if self.stated or target.side == caster.side]
        return friends if self.is_harmful(play, caster) else []

    def aimed(self, play: Play, actor: Creature, names: Names) -> Self:
        if self.targets or not self.aim:
            return self
        meant = names.find(self.aim)
        # Harm to another player's character needs the GM's leave, which an order given blind has not had.
        spared = {character.id for character in self.harmed_characters(play, actor, meant)}
        return replace(self, targets=tuple(target.id for target in meant if target.id not in spared), aim="")

    def sparing(self, play: Play, actor: Creature, friend: Creature) -> Self:
        if friend.id not in self.targets or not self.is_harmful(play, actor):
            return self
        return replace(self, targets=tuple(id_ for id_ in self.targets if id_ != friend.id))

    def plan(self, play: Play, actor: Creature, this_round: bool) -> Plan:
        targets = () if self.unasked and self.targets == (actor.id,) else named(play.some(self.targets), self.aim)
        return Plan(self.plan_text, self.name, targets)

    # What it does.

    def resolve(self, play: Play, actor: Creature, order: Order, step: int, due: bool) -> None:
        if not (due and self.is_pending(actor)) or play.is_asked("target", actor):
            return
        if not may_go_ahead(play, actor, self, order):
            return
        if not self.is_ready(play, actor):
            self.make_ready(play, actor, step)
        elif intent := self.intent(play, actor):
            if intent.targets:
                intent.cast(play, actor, step)
            else:
                self.give_up(play, actor)
        elif self.lacks_target(play, actor):
            play.ask(Question("target", actor.id, self.name))
            play.tell(Spell(who(actor), "asks", self.source, self.name))
        elif not self._stops_to_warn(play, actor):
            self.cast(play, actor, step)

    def _stops_to_warn(self, play: Play, caster: Creature) -> bool:
        """Of friends who have come into its way since it was ordered."""
        caught = self.friends_caught(play, caster)
        if not caster.order or all(friend.id in self.warned_of for friend in caught):
            return False
        caster.combat.order = caster.order.with_part(replace(self, warned_of=tuple(friend.id for friend in caught)))
        play.ask(Question("target", caster.id, self.name))
        play.tell(Spell(who(caster), "warns", self.source, self.name, named(caught)))
        return True

    def cast(self, play: Play, caster: Creature, step: int) -> None:
        targets = self.affected(play, caster) + self.friends_caught(play, caster)
        at_foes = any(target.side != caster.side for target in targets)
        if at_foes:
            reveal(play, [caster])
        for effect in caster.effects if at_foes or self.deed(caster) in ("spell", "scroll", "turning") else ():
            effect.on_cast(play, caster)
        play.remind_of_special(caster)
        self.spend(play, caster, step)
        self.go_off(play, caster, targets)

    def go_off(self, play: Play, caster: Creature, targets: list[Creature]) -> None:
        spell, impact = self.as_written(), self.impact(play, caster)
        ruling = impact is None or (spell is not None and spell.asks_gm)
        shown = () if spell and spell.works == "animates" else named(targets)
        play.tell(Spell(who(caster), "casts", self.source, self.name, shown, ruling))
        if spell and impact:
            work(play, caster, spell, impact, targets, self.level(caster, spell))
        elif impact:
            magic = MagicOrigin(caster.hit_dice.number) if self.deed(caster) in ("spell", "scroll", "item") else None
            affect(play, Cause(caster, self.magical, magic), impact, targets)
        settle(play)
        if ruling:
            play.ask(Question("ruling", caster.id, self.name))

    def withhold(self, play: Play, actor: Creature) -> None:
        """The caster keeps it, but has spent the round on it."""
        play.tell(Spell(who(actor), "withholds", self.source, self.name))
        take_from_order(actor, "action", "gaze")
        actor.turn.act()


def withhold(play: Play, caster: Creature) -> None:
    """Whichever part of its order is waiting for a target."""
    play.drop_questions("target", caster)
    gaze, action = (caster.order.gaze, caster.action) if caster.order else (None, None)
    if isinstance(action, Casting) and not (isinstance(gaze, Casting) and not (gaze.targets or gaze.unasked)):
        action.withhold(play, caster)
    else:
        take_from_order(caster, "gaze")
