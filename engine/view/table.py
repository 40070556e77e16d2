"""A table as one reader sees it."""

from __future__ import annotations

from functools import cached_property

from engine import events as e
from engine.actions.casting import Casting
from engine.actions.intents import alike_in_intent, choices_of, intent_of
from engine.actions.powers import powers_of, standing_gaze
from engine.actions.spells import PreparedSpell, may_cast
from engine.actions.styles import styles_open_to
from engine.combat.arms import at_hand, may_shoot, melee_weapon, missile_weapon
from engine.combat.initiative import yet_to_roll
from engine.combat.ledger import has_secret_end, rounds_left, write_rounds
from engine.combat.morale import group_key
from engine.combat.play import Play
from engine.combat.roster import is_hidden_side
from engine.combat.strays import archers_risk
from engine.content.riders import RIDERS
from engine.content.spells import spells_of
from engine.dungeon.checks import checks_open_to
from engine.effects.house.shields import survives_a_blow
from engine.events import Event, Plan, health, who
from engine.model import PARTY, Creature, Effect, Order, Table
from engine.names import Names
from engine.rounds.pace import awaited_at_this_pace, waits_for_the_gm
from engine.rounds.turns import band_now
from engine.rules import Ruleset
from engine.space.melee import enemies, is_unseen
from engine.space.ranks import into_ranks, post_of
from engine.space.roles import stance_of, usual_post
from engine.text import plural
from engine.view.delve import see_delve
from engine.view.seen import Asked, Awaited, Column, DelveView, FightView, Intent, Kit, Seen, SeenCondition
from engine.view.story import for_players, health_for_players, in_view


class View:
    def __init__(self, table: Table, gm: bool) -> None:
        self._table, self.gm = table, gm
        # These are slow at a large table. In Python 3.11 a `cached_property` would hold every other table up meanwhile.
        self._creatures: list[Seen] | None = None
        self._fight: FightView | None = None

    @classmethod
    def of(cls, table: Table, user: int) -> View:
        return cls(table, table.is_gm(user))

    @cached_property
    def _play(self) -> Play:
        return Play(self._table, _no_dice)

    def sees(self, creature: Creature) -> bool:
        return self.gm or not (creature.hidden or creature.staged)

    def names(self) -> Names:
        return self._names

    @cached_property
    def _names(self) -> Names:
        return Names([creature for creature in self._table.creatures.values() if self.sees(creature)], self.gm)

    def creatures(self) -> list[Seen]:
        if self._creatures is None:
            self._creatures = [self.creature(each) for each in self._table.creatures.values() if self.sees(each)]
        return self._creatures

    def creature(self, creature: Creature) -> Seen:
        play, monster, prepared = self._play, creature.monster, creature.find(PreparedSpell)
        in_full = self.gm or not monster
        shown = [effect for effect in creature.effects if effect.name and (self.gm or not effect.secret)]
        return Seen(
            name=creature.name,
            typed=self._names.spelling(creature),
            group=creature.group,
            side=creature.side,
            monster=monster is not None,
            health=health(creature) if self.gm else health_for_players(who(creature), health(creature)),
            status=creature.status,
            present=creature.present,
            ac=creature.ac if in_full else None,
            player=creature.player,
            place=play.space.place_of(creature) if self.gm or not is_unseen(creature) else None,
            cover=creature.combat.cover,
            conditions=tuple(dict.fromkeys(map(self._condition, shown))),
            engaged=tuple(foe.name for foe in play.some(creature.engaged) if self.sees(foe)),
            holding=prepared.spell.name if in_full and prepared else "",
            plans=self.plans(creature, creature.order) if in_full and creature.turn.deed != "done" else (),
            next_plans=self.plans(creature, creature.combat.next_order) if in_full else (),
            death_save_spent=creature.death_save_spent,
            hidden=creature.hidden,
            true_name=monster.name if self.gm and monster and creature.disguised else "",
            stance=self._stance(creature),
            subdual=creature.combat.subdual,
            able=creature.able,
            at_the_rear=creature.combat.at_the_rear and creature.side != PARTY,
        )

    def _condition(self, effect: Effect) -> SeenCondition:
        rounds = rounds_left(self._play, effect) if self.gm or not has_secret_end(effect) else None
        return SeenCondition(effect.name, rounds, write_rounds(self._play, rounds) if rounds else "")

    def intents(self) -> list[Intent]:
        play, found = self._play, []
        for line in alike_in_intent(play) if self.gm else ():
            first = line[0]
            plans = (
                self._intended(first)
                if len(line) == 1
                else tuple(p._replace(targets=()) for p in self._intended(first))
            )
            by_chance = any(power.terms_of_use(play).chance for power in powers_of(first))
            if choices := tuple(choices_of(play, first)):
                found.append(Intent(tuple(monster.name for monster in line), first.id, plans, choices, by_chance))
        return found

    def _intended(self, monster: Creature) -> tuple[Plan, ...]:
        play, gaze = self._play, standing_gaze(monster)
        gazes = gaze and play.rules.orders.monsters_keep_on and monster.combat.gazing_at != ()
        aimed = [part.intent(play, monster) for part in (gaze if gazes else None, intent_of(monster)) if part]
        return tuple(part.plan(play, monster, this_round=True) for part in aimed if part)

    def _stance(self, creature: Creature) -> str:
        stance = stance_of(self._play, creature)
        shown = creature.character or creature.side == PARTY or (self.gm and creature.stance)
        return stance if shown and stance != "ask" else ""

    def marching(self, side: str) -> e.Marching:
        """The party's order as it lasts from fight to fight, or another side's in this one."""
        members = [
            c for c in self._names.creatures if c.side == side and c.status != "dead" and (c.character or c.present)
        ]
        ranks = into_ranks(members, None, usual_post if side == PARTY else post_of)
        return e.Marching(side, tuple(tuple(map(who, rank)) for rank in ranks))

    def columns(self) -> list[Column]:
        """The ranks as they stand, for each side and for those behind the party."""
        ranks, found = self._play.ranks, {}
        for creature in self._table.creatures.values() if ranks.in_force else ():
            if self.sees(creature) and creature.present and not creature.hidden:
                found[creature.side, creature.combat.at_the_rear and creature.side != PARTY] = ranks.column_of(creature)
        return [
            Column(side, at_the_rear, tuple(tuple(creature.name for creature in rank) for rank in column))
            for (side, at_the_rear), column in sorted(found.items(), key=lambda item: item[0][1])
        ]

    def kits(self, user: int, typed: str | None = None) -> list[Kit]:
        """Of the creatures named, or else the user's own; and never of one that they don't command."""
        named = self.names().find(typed) if typed else [c for c in self._table.creatures.values() if c.player == user]
        wanted = {creature.id for creature in awaited_at_this_pace(self._play)} if self._table.fight else set()
        return [self._kit(c, c.id in wanted) for c in named if c.able and (self.gm or c.player == user)]

    def _kit(self, creature: Creature, is_awaited: bool) -> Kit:
        blade, bow = melee_weapon(creature), missile_weapon(creature) if may_shoot(self._play, creature) else None
        usable = [weapon for weapon in at_hand(creature) if weapon in (blade, bow)]
        if blade not in usable and (not bow or creature.engaged):  # its fists
            usable.append(blade)
        prepared = creature.find(PreparedSpell)
        spell = prepared.spell if prepared else creature.action
        foes = enemies(self._play, creature) if creature.player else []  # only players are offered pickers
        return Kit(
            seen=self.creature(creature),
            name=creature.name,
            typed=self._names.spelling(creature),
            side=creature.side,
            weapons=creature.weapons,
            usable=tuple(usable),
            usual_spells=spells_of(creature),
            spells=creature.spells_left(),
            gear=creature.gear,
            powers=tuple(power.label for power in powers_of(creature)),
            ready=spell.name if isinstance(spell, Casting) and spell.is_spell and not creature.turn.acted else "",
            is_aimed=isinstance(spell, Casting) and not spell.lacks_target(self._play, creature),
            too_late_to_cast=self._play.fight.stage != "declaring" and self._play.rules.declares("spells"),
            turns_undead=creature.is_a("cleric"),
            screened=frozenset(foe.name for foe in foes if self._play.ranks.bar(creature, foe) == "screened"),
            out_of_reach=frozenset(foe.name for foe in foes if self._play.barrier(creature, foe, "missile")),
            checks=checks_open_to(self._play, creature),
            manners=_manners_open_to(self._play.rules, creature),
            may_parry=self._play.rules.defence.parry != "never",
            may_guard=self._play.rules.defence.guard != "never",
            free=creature.turn.deed != "done",
            is_awaited=is_awaited,
        )

    def plans(self, creature: Creature, order: Order | None) -> tuple[Plan, ...]:
        if not order or order.default:
            return self._intended(creature) if self.gm and order and order is creature.order else ()
        plans = [part.plan(self._play, creature, this_round=order is creature.order) for part in order.parts]
        if order.after:
            plans.insert(0, Plan("wait[ for {targets}]", targets=e.named(self._play.some([order.after]))))
        if order.words:
            plans.append(Plan("saying “{subject}”", order.words))
        if order.thirds:
            plans.append(Plan("moving in third {subject}", ", ".join(map(str, order.thirds))))
        return tuple(plan if self.gm else plan._replace(targets=in_view(plan.targets)) for plan in plans)

    def fight(self) -> FightView | None:
        self._fight = self._fight or self._see_fight()
        return self._fight

    def _see_fight(self) -> FightView | None:
        if not (fight := self._table.fight):
            return None
        play = self._play
        sequence, wanted = play.rules.sequence, awaited_at_this_pace(play)
        sides = {creature.side for creature in play.creatures.values()}
        shown = [side for side in fight.rolls if side in sides and (self.gm or not is_hidden_side(play, side))]
        return FightView(
            fight.preset,
            play.ranks.width,
            fight.round,
            fight.stage,
            sequence.declare if fight.round else (),
            play.rules.magic.timing == "prepared",
            sequence.steps[fight.turn.step].name if fight.turn and play.stepwise else "",
            tuple(dict.fromkeys(creature.side for creature in band_now(play) if self.sees(creature))),
            tuple((side, fight.rolls[side]) for side in shown),
            fight.waiting,
            fight.decided,
            tuple(Awaited(creature.name, creature.player) for creature in wanted),
            tuple(self._asked(play)),
            archers_risk(play, wanted) if fight.waiting else None,
            self._table.pace,
            fight.begun,
            fight.rests,
            tuple(
                (creature.name, held.spell.name)
                for creature in wanted
                if (held := creature.find(PreparedSpell)) and held.ready and may_cast(play, creature)
            ),
            fight.stage == "initiative" and bool(yet_to_roll(play)),
        )

    def delve(self) -> DelveView:
        return see_delve(self._play, self.gm)

    def awaited_players(self) -> tuple[int, ...]:
        waiting = self._table.fight and not self._table.fight.decided
        return tuple(sorted({c.player for c in awaited_at_this_pace(self._play) if c.player})) if waiting else ()

    def has_deadline(self) -> bool:
        fight = self._table.fight
        return bool(self._table.pace.kind == "by post" and fight and not (fight.rests or waits_for_the_gm(self._play)))

    def _asked(self, play: Play) -> list[Asked]:
        asked = []
        for question in play.fight.questions:
            about = play.creatures.get(question.about)
            if about and self.sees(about) and (self.gm or question.kind != "target" or about.character):
                subject = RIDERS[question.subject].threat if question.kind == "save" else question.subject
                secret = about.monster and not self.gm
                name = _group_name(about) if question.kind == "morale" else about.name
                if question.kind == "pursuit":
                    subject, secret = about.side, False
                lasts = question.kind == "shield" and survives_a_blow(play.rules, about)
                asked.append(Asked(question.kind, name, "" if secret else subject, about.player, lasts))
        offered = {name for name, state in play.fight.morale.items() if state.offered}
        groups = {
            _group_name(c)
            for c in (play.creatures.values() if offered else ())
            if group_key(c) in offered and c.present
        }
        return asked + [Asked("offer", name, "", None) for name in sorted(groups)]

    def events(self, events: list[Event]) -> list[Event]:
        """Replies are left out: they are for whoever gave the command, and made for that reader."""
        seen: list[Event] = []
        for event in events:
            if not isinstance(event, e.Reply) and (shown := event if self.gm else for_players(event)):
                if seen and isinstance(seen[-1], e.TurnBegan) and isinstance(shown, e.TurnBegan | e.RoundBegan):
                    seen.pop()  # nothing that the reader may see happened under that heading
                seen.append(shown)
        return seen[:-1] if seen and isinstance(seen[-1], e.TurnBegan) else seen

    def secrets(self, events: list[Event]) -> list[Event]:
        """For the GM: the events that players miss, or that lose their point in the telling."""

        def is_secret(event: Event) -> bool:
            shown = for_players(event)
            return shown is None or (
                isinstance(event, e.MoraleChecked | e.Spell | e.ConditionChanged) and shown != event
            )

        return [event for event in events if self.gm and not isinstance(event, e.Reply) and is_secret(event)]


def _manners_open_to(rules: Ruleset, creature: Creature) -> tuple[str, ...]:
    manoeuvres = [each for each in rules.manoeuvres.allowed if each != "bash" or creature.shield]
    styles = styles_open_to(rules, creature, melee_weapon(creature))
    return *manoeuvres, *styles, *(["normal"] if creature.combat.style else [])


def _group_name(member: Creature) -> str:
    if member.name == member.group:
        return member.name
    return f"hidden {plural(member.group)}" if member.hidden else plural(member.group)


def _no_dice(sides: int) -> int:
    raise AssertionError("looking at a table rolls nothing")
