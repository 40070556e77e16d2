"""Carrying out an attack order: all its blows or shots."""

from dataclasses import replace

from engine.books.weapons import qualities
from engine.combat import targets
from engine.combat.arms import draw, melee_weapon
from engine.combat.blows import Swing, strike
from engine.combat.engagement import engage, gap
from engine.combat.play import Play, amend_order, lapse
from engine.combat.roster import reveal
from engine.combat.turns import step_of
from engine.combat.wounds import doomed
from engine.events import Spell, who
from engine.model import Attack, Blow, Creature, Manner, Move, Order
from engine.text import singular


def carry_out(play: Play, attacker: Creature, order: Order, attack: Attack) -> None:
    if attacker.conditions and attacker.has("blinded") and not order.forced:
        lapse(play, attacker, "cannot see")
    elif attack.activity == "missile":
        _shoot(play, attacker, order, attack)
    else:
        _melee(play, attacker, order, attack)


def free_attack(play: Play, attacker: Creature, runner: Creature) -> None:
    """One blow, extra to the attacker's own turn."""
    if attacker.able and not (attacker.round.casting or attacker.held or attacker.has("blinded")):
        weapon = melee_weapon(attacker)
        if attacker.weapons or attacker.character:
            strike(play, Swing(attacker, runner, Attack(weapon), weapon.blows[0], free=True))


def _blows(play: Play, attack: Attack, times: int = 1) -> list[Blow]:
    blows = [blow for blow in attack.weapon.blows for _ in range(max(blow.count, times))]
    return blows[:1] if play.fight.round == 0 and play.rules.surprise.gives == "attack" else blows


def _begin(play: Play, attacker: Creature, attack: Attack) -> None:
    if attacker.hidden:
        reveal(play, [attacker])
    if attacker.held:
        play.tell(Spell(who(attacker), "lets go", "spell", attacker.held.casting.name))
        attacker.held = None
    draw(play, attacker, attack.weapon, "two-handed" in attack.how)
    attacker.round.acted = True
    lasting: tuple[Manner, ...] = ("second rank",) if "second rank" in attack.how else ()
    last = attacker.last_attack
    if not last or last.weapon is not attack.weapon or last.how != lasting:
        attacker.last_attack = Attack(attack.weapon, how=lasting)


def _swing(attacker: Creature, target: Creature, attack: Attack, blow: Blow, number: int) -> Swing:
    swing = Swing(attacker, target, attack, blow)
    if number < len(attack.rolled):
        swing.face = attack.rolled[number]
    if number == 0:
        swing.damage_rolled = attack.rolled_damage
        swing.unnoticed = "unnoticed" in attack.how
        if attacker.conditions and attacker.has("unnoticed"):
            swing.unnoticed = True
            attacker.lift("unnoticed")
    if target.side != attacker.side:
        attacker.foe = target.id
    return swing


def _melee(play: Play, attacker: Creature, order: Order, attack: Attack) -> None:
    def find(number: int) -> Creature | None:
        wanted = targets.named(play, attack, number)
        if attack.at_any_reach and wanted and targets.worth_a_blow(play, wanted):
            return wanted
        return targets.melee_target(play, attacker, attack, wanted)

    if "brace" in attack.how and not attacker.engaged:
        if not attacker.round.braced:
            attacker.round.braced = True
            draw(play, attacker, attack.weapon, "two-handed" in attack.how)
            play.happen(attacker, "braces", attack.weapon.name)
        return
    if not (target := find(0)):
        _fall_short(play, attacker, order, targets.quarry(play, attacker, targets.named(play, attack)))
        return
    wanted = targets.named(play, attack)
    if wanted and wanted is not target and targets.worth_a_blow(play, wanted) and not order.default:
        play.happen(attacker, "is out of reach", wanted.name)
    if "charge" in attack.how and (order.forced or (not attacker.engaged and not play.on_a_line)):
        attacker.round.charging = True
    _begin(play, attacker, attack)
    sweep = play.rules.melee.fighter_sweep if attacker.is_a("fighter", "dwarf", "halfling") else "no"
    sweeping = sweep == "per level" and _is_rabble(target)
    blows = _blows(play, attack, attacker.character.level if sweeping and attacker.character else 1)
    for number, blow in enumerate(blows):
        if not (target := find(number) if number else target) or (sweeping and not _is_rabble(target)):
            break
        if not _land_blow(play, _swing(attacker, target, attack, blow, number), first=number == 0):
            break
        if sweep == "follow up" and doomed(play, target) and targets.engaged_foe(play, attacker):
            blows.append(blow)


def _fall_short(play: Play, attacker: Creature, order: Order, wanted: Creature | None) -> None:
    if isinstance(order.action, Attack) and order.action.unasked:
        amend_order(attacker, action=None)
        return
    if not wanted:
        lapse(play, attacker, "has no foe")
        return
    lapse(play, attacker, "is out of reach", wanted.name)
    attacker.round.ordered = attacker.round.moved and not order.default  # getting closer was its turn
    attacker.foe = wanted.id if wanted.side != attacker.side else attacker.foe
    if play.on_a_line and step_of(play, "melee") < play.move_steps[-1] and not order.move:  # it closes for next round
        attacker.order = Order(move=Move("move", toward=wanted.id), thirds=order.thirds)
        attacker.round.ordered = not order.default


def _land_blow(play: Play, swing: Swing, first: bool) -> bool:
    """Whether the attacker is still on its feet."""
    attacker, target = swing.attacker, swing.target
    passing = target.round.ran and not play.on_a_line
    if "second rank" not in swing.attack.how and not passing and target.side != attacker.side:
        engage(attacker, target)
    if target.round.braced and not target.round.acted and target.able and target.order:
        held = target.order.action
        if isinstance(held, Attack) and attacker.id in target.engaged:
            _melee(play, target, target.order, replace(held, targets=(attacker.id,)))
            if not attacker.able:
                return False
    if first and attacker.round.charging:
        own, theirs = attacker.round.rank, target.round.rank
        swing.charge = own is not None and (theirs is None or own > theirs)
    if not strike(play, swing) and swing.charge:
        target.round.return_blow += (attacker.id,)
    return attacker.able


def _is_rabble(creature: Creature) -> bool:
    dice = creature.monster.hit_dice if creature.monster else None
    return dice is not None and (dice.under_one or (dice.number, dice.plus) == (1, 0))


def _shoot(play: Play, shooter: Creature, order: Order, attack: Attack) -> None:
    rules, kind = play.rules.missiles, qualities(attack.weapon)
    target = targets.missile_target(play, shooter, attack, targets.named(play, attack), order.default)
    if shooter.hampered and not (rules.while_engaged or order.forced):
        lapse(play, shooter, "cannot shoot in melee")
    elif "crossbow" in kind and shooter.unloaded and not order.forced:
        _reload(play, shooter, order, attack)
    elif not target:
        lapse(play, shooter, "has no shot")
    elif not (order.forced or targets.can_be_shot(play, shooter, attack.weapon, target)):
        far = not targets.in_range(play, shooter, attack.weapon, target)
        lapse(play, shooter, "is out of range" if far else "has no shot", f"{gap(shooter, target)}'" if far else "")
    else:
        _begin(play, shooter, attack)
        _loose(play, shooter, order, attack, target)
        shooter.unloaded = shooter.unloaded or ("crossbow" in kind and rules.crossbows_reload)


def _loose(play: Play, shooter: Creature, order: Order, attack: Attack, first: Creature) -> None:
    rules = play.rules.missiles
    still = on_the_move = 1
    if "bow" in qualities(attack.weapon):
        still = rules.bow_shots
        on_the_move = still if rules.elves_shoot_moving and shooter.born("elf") else min(rules.bow_shots_moving, still)
    moving = shooter.round.moved or order.move is not None or "moving" in attack.how
    for number, blow in enumerate(_blows(play, attack, on_the_move if moving else still)):
        wanted = targets.named(play, attack, number) or first
        target = targets.missile_target(play, shooter, attack, wanted, order.default) if number else first
        if not target or not (order.forced or targets.can_be_shot(play, shooter, attack.weapon, target)):
            break
        swing = _swing(shooter, target, attack, blow, number)
        swing.missile = True
        strike(play, swing)
        shooter.round.rooted = shooter.round.rooted or (number >= on_the_move and still > on_the_move)
    if "thrown" in attack.how or "splash" in qualities(attack.weapon):
        shooter.wielded = shooter.last_attack = None
        name = attack.weapon.name
        if not attack.weapon.missile and singular(name) == name:  # "daggers" are taken to be plenty
            shooter.dropped += (name,)


def _reload(play: Play, shooter: Creature, order: Order, attack: Attack) -> None:
    draw(play, shooter, attack.weapon)
    shooter.unloaded, shooter.round.acted = False, True
    play.happen(shooter, "reloads")
    if not order.default and not shooter.next_order:
        shooter.next_order = Order(attack)
    amend_order(shooter, action=None)
