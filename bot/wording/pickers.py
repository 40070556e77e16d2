"""The private panels behind the buttons, by which a turn takes no typing. Each is edited in place."""

from collections import Counter

from bot.wording.choices import MOST_OPTIONS, MOST_ROWS, gear, handle, hint, spells
from bot.wording.post import Button, Option, Picker, Post
from bot.wording.replies import melee_warning
from bot.wording.text import escape, slash
from engine import FightView, Kit, KnownSpell, Seen, conditions, known_item, known_spell, plural

LATER = "-"  # no name can be only this
_MOST_BUTTONS = 4
_STANCES = {
    "ask": "The round waits for your order",
    "fight": "Go for the nearest foe in reach",
    "shoot": "Shoot whoever is clear of the melee",
    "stay back": "Only fight back",
}


def _panel(lines: list[str], rows: list[tuple[Button, ...] | Picker]) -> Post | None:
    return Post(lines, rows=tuple(filter(None, rows))[:MOST_ROWS], picks=True) if any(rows) else None


def _targets(kit: Kit, everyone: list[Seen], foes_only: bool, friends_first: bool = False) -> list[Option]:
    """In a crowd, each group stands for those of it who don't fit."""
    here = _foes(kit, everyone) if foes_only else [seen for seen in everyone if seen.present and not seen.hidden]
    here.sort(
        key=lambda seen: ((seen.side == kit.side) != friends_first, kit.name not in seen.engaged, bool(seen.engaged))
    )
    sizes = Counter(seen.group for seen in here if seen.monster)
    crowded = len(here) > MOST_OPTIONS - 1
    groups = [
        Option(plural(group), plural(group), "the nearest" if foes_only else "all of them")
        for group, n in sizes.items()
        if n > 1
    ]
    groups = groups[:10] if crowded or not foes_only else []
    singles = [Option(seen.name, seen.typed, hint(seen)) for seen in here[: MOST_OPTIONS - 1 - len(groups)]]
    options = singles + groups if friends_first or foes_only else groups + singles
    return list({option.value: option for option in options}.values())


def _in_reach(kit: Kit, everyone: list[Seen]) -> list[Seen]:
    return [seen for seen in everyone if seen.name not in kit.screened]


def _foes(kit: Kit, everyone: list[Seen]) -> list[Seen]:
    foes = [seen for seen in everyone if seen.side != kit.side and seen.present and not seen.hidden]
    return [foe for foe in foes if foe.name not in kit.out_of_reach]


def leading(kits: list[Kit]) -> list[Kit]:
    """Those who are awaited; or else those without a standing order, if any are."""
    return [kit for kit in kits if kit.is_awaited] or [kit for kit in kits if not kit.seen.stance] or kits


def _likely_foes(kit: Kit, everyone: list[Seen]) -> list[Seen]:
    """Those in melee with it; or else one of each kind, and then those whom its friends are fighting."""
    foes = _foes(kit, everyone)
    if at_grips := [foe for foe in foes if kit.name in foe.engaged]:
        return at_grips
    shoots = bool(kit.usable) and kit.usable[0].missile
    foes = sorted(foes if shoots else _in_reach(kit, foes), key=lambda foe: (not foe.able, bool(foe.engaged)))
    firsts = {foe.group: foe for foe in reversed(foes)}
    return [foe for foe in foes if firsts[foe.group] is foe or (foe.engaged and not shoots)]


def only_attack(kits: list[Kit], everyone: list[Seen]) -> tuple[Kit, Seen] | None:
    """Where there is nothing to choose."""
    kit, *others = leading(kits)
    foes = [foe for foe in _foes(kit, everyone) if kit.name in foe.engaged]
    if not foes and len(kit.usable) == 1:
        foes = _foes(kit, everyone)
    return (kit, foes[0]) if len(foes) == 1 and not (others or kit.seen.plans) else None


def attack_picker(kits: list[Kit], everyone: list[Seen], fight: FightView) -> Post | None:
    """Buttons for the likeliest blows. Then a list for each character's usual weapon, and their others if they fit."""
    first = leading(kits)[0]
    buttons = tuple(
        Button(foe.name, f"hit:{handle(first.typed)}:{handle(foe.typed)}", "primary")
        for foe in _likely_foes(first, everyone)[:_MOST_BUTTONS]
    )
    choices = sorted(((n, kit, weapon) for kit in kits for n, weapon in enumerate(kit.usable)), key=lambda row: row[0])
    pickers = {
        (action := f"strike:{handle(kit.typed)}:{handle(weapon.name)}"): Picker(
            f"{kit.name}: {'shoot' if weapon.missile else 'attack'}"
            + ("" if weapon.name == "weapon" else f" with the {weapon.name}"),
            action,
            tuple(options),
        )
        for _, kit, weapon in choices[:MOST_ROWS]
        if (options := _targets(kit, everyone if weapon.missile else _in_reach(kit, everyone), foes_only=True))
    }
    lines = [f"Pick a target for **{escape(first.name)}**. For a charge or a real die, use {slash('attack')}."]
    lines += [melee_warning(fight.risk)] if fight.risk and any(w.missile for _, _, w in choices) else []
    return _panel(lines, [buttons, *pickers.values()])


def spell_picker(kits: list[Kit], fight: FightView | None) -> Post | None:
    pickers: list[tuple[Button, ...] | Picker] = [
        Picker(
            f"{kit.name}: which spell{', for next round' if kit.too_late_to_cast and not kit.ready else ''}?",
            f"spell:{handle(kit.typed)}",
            tuple(Option(name, name, note) for name, note in offers[:MOST_OPTIONS]),
        )
        for kit in kits
        if (offers := spells(kit))
    ]
    lines = [f"Pick a spell. For one that is not listed, use {slash('declare spell')}."]
    if any(kit.spells is None and kit.usual_spells for kit in kits):
        lines += [f"To have your spells counted, list them with {slash('pc edit')}."]
    if any(kit.too_late_to_cast and not kit.ready and spells(kit) for kit in kits):
        lines[:0] = ["⚠️ **It is too late to cast this round**: spells are declared before initiative."]
        lines += ["One that you pick now is kept for the next round, and you can still attack or hold in this one."]
    elif fight and fight.prepares_spells and not any(kit.seen.holding for kit in kits):
        lines += ["It takes this round to prepare, and you cast it in a later one."]
    return _panel(lines, pickers)


def item_picker(kits: list[Kit]) -> Post | None:
    """What isn't listed is never demanded, and a potion of healing is what is likeliest."""
    pickers: list[tuple[Button, ...] | Picker] = []
    for kit in kits:
        offers = [offer for offer in gear(kit) if offer[1] != "0 left"] or [("potion of healing", "if you have one")]
        options = tuple(Option(name, name, note) for name, note in offers[:MOST_OPTIONS])
        pickers.append(Picker(f"{kit.name}: which item?", f"item:{handle(kit.typed)}", options))
    return _panel(
        [f"Pick an item. For another use {slash('declare item')}, or list it with {slash('pc edit')}."], pickers
    )


def _needs_aiming(known: KnownSpell | None) -> bool:
    if not known or known.aims in ("self", "allies") or (known.aims == "any" and not known.save):
        return False
    return not known.is_potion or known.aims == "several"


def _helps(known: KnownSpell) -> bool:
    condition = conditions().get(known.condition or "")
    return bool(known.heal or known.cures or (condition and condition.helpful))


def helps(spell: str) -> bool:
    known = known_spell(spell)
    return known is not None and _helps(known)


def only_aim(kit: Kit, everyone: list[Seen]) -> str | None:
    """For the spell that it holds, where the foes are all of a kind, or there is only one."""
    known, foes = known_spell(kit.seen.holding), [foe for foe in _foes(kit, everyone) if foe.able]
    if kit.is_aimed or not known or not _needs_aiming(known) or _helps(known) or not foes:
        return None
    if known.catches_friends and any(foe.engaged for foe in foes):
        return None
    if len(foes) == 1:
        return foes[0].typed
    return plural(foes[0].group) if known.aims == "several" and len({foe.group for foe in foes}) == 1 else None


def aim_picker(kit: Kit, name: str, everyone: list[Seen], is_item: bool = False) -> Post | None:
    """None for one that needs no target."""
    known = known_item(name) if is_item else known_spell(name)
    for_a_friend = known and known.heal and kit.seen.health.wound == "unhurt"
    if not (known and (_needs_aiming(known) or for_a_friend)):
        return None
    options = (*_targets(kit, everyone, foes_only=False, friends_first=_helps(known)), Option("Decide later", LATER))
    name = name if is_item else known.name
    action = f"{'use' if is_item else 'aim'}:{handle(kit.typed)}:{name}"
    picker = Picker(f"{kit.name}: target", action, options, known.aims == "several")
    way_out = (Button("Other spell", "cast:"),) if kit.seen.holding and not is_item else ()
    return _panel([f"Whom is *{escape(name)}* for?"], [picker, way_out])


def move_picker(kits: list[Kit]) -> Post | None:
    pickers: list[tuple[Button, ...] | Picker] = []
    for kit in kits:
        if kit.seen.engaged:
            moves = [
                Option("Withdraw", "withdraw", "Back off fighting, or step behind a friend"),
                Option("Run", "run", "Break from the melee, at a price"),
            ]
        else:
            moves = [Option("Advance", "move", "Towards the enemy"), Option("Fall back", "withdraw")]
        moves.append(Option("Flee", "flee", "Leave the fight"))
        moves += [Option(f"Draw the {name}", f"draw {name}") for name in dict.fromkeys(w.name for w in kit.weapons)]
        pickers.append(Picker(f"{kit.name}: how?", f"go:{handle(kit.typed)}", tuple(moves[:MOST_OPTIONS])))
    return _panel(["Move, or change weapons. A melee attack closes the gap by itself."], pickers)


def stance_picker(kits: list[Kit]) -> Post | None:
    options = tuple(Option(stance.capitalize(), stance, meaning) for stance, meaning in _STANCES.items())
    return _panel(
        ["With a standing order the round doesn't wait for you. Any order that you give comes first."],
        [Picker(f"{kit.name}: now {kit.seen.stance or 'ask'}", f"stance:{handle(kit.typed)}", options) for kit in kits],
    )


def check_picker(kits: list[Kit]) -> Post | None:
    pickers: list[tuple[Button, ...] | Picker] = [
        Picker(f"{kit.name}: what?", f"check:{handle(kit.typed)}", tuple(Option(name, name) for name in kit.checks))
        for kit in kits
        if kit.checks
    ]
    return _panel([f"Pick a check. {slash('check')} takes a modifier too."], pickers)


def light_picker(kits: list[Kit]) -> Post | None:
    options = (Option("Light a torch", "torch"), Option("Light a lantern", "lantern"), Option("Put it out", "out"))
    return _panel(
        ["It takes no time."], [Picker(f"{kit.name}: what?", f"light:{handle(kit.typed)}", options) for kit in kits]
    )


def who_picker(kits: list[Kit], action: str) -> Post | None:
    options = tuple(Option(kit.name, kit.typed) for kit in kits[:MOST_OPTIONS])
    return _panel([f"Who is to {action}?"], [Picker("Pick one or more", f"{action}:", options, several=True)])


def _house_rule_pickers(kit: Kit, everyone: list[Seen]) -> list[Picker]:
    who = handle(kit.typed)
    friends = [seen for seen in everyone if seen.side == kit.side and seen.present and seen.name != kit.name]
    dying = [seen for seen in friends if any(condition.name == "dying" for condition in seen.conditions)]
    attempts = [
        Option(f"{manner.capitalize()}: {foe.name}", f"{manner}:{handle(foe.typed)}")
        for foe in _likely_foes(kit, everyone)
        for manner in kit.manners
    ]
    offers = (
        (f"{kit.name}: tend whom?", "tend", [Option(seen.name, seen.typed, hint(seen)) for seen in dying]),
        (f"{kit.name}: attack how?", "try", attempts),
        (f"{kit.name}: guard whom?", "guard", [Option(seen.name, seen.typed) for seen in friends if kit.may_guard]),
    )
    return [
        Picker(text, f"{action}:{who}", tuple(options[:MOST_OPTIONS])) for text, action, options in offers if options
    ]


def more_picker(kits: list[Kit], everyone: list[Seen]) -> Post | None:
    """Only what these could do now."""
    free = [kit for kit in kits if kit.free]
    cleric = next((kit for kit in free if kit.turns_undead), None)
    deeds = [Button("Item", "item:"), Button("Move", "move:"), Button("Flee", "flee:")] if free else []
    deeds += [Button("Turn undead", f"turn:{handle(cleric.typed)}")] if cleric else []
    others = [Button("Other attack", "attack:")] if free else []
    others += [Button("Other spell", "cast:")] if any(kit.seen.holding for kit in free) else []
    rest = [Button("Stance", "stance:"), Button("Say", f"say:{handle(leading(kits)[0].typed)}")] if kits else []
    first = next(iter(leading(free)), None)
    others += [Button("Parry", f"parry:{handle(first.typed)}")] if first and first.may_parry else []
    rows: list[tuple[Button, ...] | Picker] = [tuple(deeds), (*rest, Button("Status", "status:")), tuple(others)]
    return _panel(["What else?"], [*rows, *(_house_rule_pickers(first, everyone) if first else ())])
