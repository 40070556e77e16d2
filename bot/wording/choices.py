"""What autocomplete and the pickers offer."""

from collections import Counter

from bot.wording.post import Option, Picker, Post
from bot.wording.replies import melee_warning
from bot.wording.text import health_text
from engine import (
    SPELLS,
    FightView,
    Gear,
    Kit,
    RuleKey,
    Ruleset,
    Seen,
    conditions,
    is_magic_item,
    key,
    launcher_for,
    plural,
    spell_name,
    write_value,
)

MOST_OPTIONS, MOST_ROWS = 25, 5
LATER = "-"  # no name can be only this


def _hint(seen: Seen) -> str:
    if not seen.present:
        return seen.status
    melee = [f"in melee with {' & '.join(seen.engaged[:3])}"] if seen.engaged else []
    place = [] if seen.place is None else [f"at {seen.place}'"]
    hidden = ["hidden"] if seen.hidden else []
    conditions = [condition.name for condition in seen.conditions]
    return " · ".join([health_text(seen.health), *hidden, *conditions, *melee, *place])


def creatures(everyone: list[Seen], monsters_first: bool) -> list[tuple[str, str]]:
    """Groups and then single creatures, those still on the field first."""
    sizes = Counter(seen.group for seen in everyone if seen.monster and seen.present and not seen.hidden)
    groups = [(plural(group), f"all {size}") for group, size in sizes.items() if size > 1]
    ordered = sorted(everyone, key=lambda seen: (not seen.present, seen.monster != monsters_first))
    singles = [(seen.typed, _hint(seen)) for seen in ordered]
    return groups + singles if monsters_first else singles + groups


def spells(kit: Kit) -> list[tuple[str, str]]:
    if kit.spells is None:
        offers = dict.fromkeys(kit.usual_spells, "")
    else:
        offers = {name: f"{left} left" for name, left in Counter(kit.spells).items()}
    others = [(name, hint) for name, hint in offers.items() if name != kit.ready]
    return [(kit.ready, "ready"), *others] if kit.ready else others


def _with_count(item: Gear) -> tuple[str, str]:
    return item.name, "yours" if item.left is None else f"{item.left} left"


def gear(kit: Kit) -> list[tuple[str, str]]:
    return [_with_count(item) for item in kit.gear if is_magic_item(item.name)]


def ammunition(kit: Kit) -> list[tuple[str, str]]:
    return [_with_count(item) for item in kit.gear if launcher_for(item.name)]


def rule_values(rule: RuleKey, rules: Ruleset) -> list[tuple[str, str]]:
    now = write_value(rule.value_in(rules)) if rule.kind != "steps" else ""
    words = [*rule.words, "none"] if rule.kind == "words" else rule.words
    others = [(word, "") for word in words if word != now]
    return [(now, f"as now; takes {rule.takes}".replace("`", "")), *others] if now else others


def handle(name: str) -> str:
    """A name as it goes into a component's id, which has room for 100 characters."""
    return key(name)[:44]


def _targets(kit: Kit, everyone: list[Seen], foes_only: bool, friends_first: bool = False) -> list[Option]:
    """In a crowd, each group stands for those of it who don't fit."""
    here = [seen for seen in everyone if seen.present and not seen.hidden and (seen.side != kit.side or not foes_only)]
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
    singles = [Option(seen.name, seen.typed, _hint(seen)) for seen in here[: MOST_OPTIONS - 1 - len(groups)]]
    options = singles + groups if friends_first or foes_only else groups + singles
    return list({option.value: option for option in options}.values())


def _in_reach(kit: Kit, everyone: list[Seen]) -> list[Seen]:
    return [seen for seen in everyone if seen.name not in kit.screened]


def attack_picker(kits: list[Kit], everyone: list[Seen], fight: FightView) -> Post | None:
    """A picker for each character's usual weapon, and then for their others as there is room."""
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
    lines = ["Pick a target. For a charge, a blow from behind or a real die, use `/attack`."]
    lines += [melee_warning(fight.risk)] if fight.risk and any(w.missile for _, _, w in choices) else []
    return Post(lines, rows=tuple(pickers.values())) if pickers else None


def spell_picker(kits: list[Kit]) -> Post | None:
    pickers = [
        Picker(
            f"{kit.name}: which spell?",
            f"spell:{handle(kit.typed)}",
            tuple(Option(name, name, hint) for name, hint in offers[:MOST_OPTIONS]),
        )
        for kit in kits[:MOST_ROWS]
        if (offers := spells(kit))
    ]
    return (
        Post(["Pick a spell. For one that is not listed, use `/declare spell`."], rows=tuple(pickers))
        if pickers
        else None
    )


def aim_picker(kit: Kit, spell: str, everyone: list[Seen]) -> Post | None:
    """None for a spell that needs no target."""
    known = SPELLS.get(spell_name(spell) or "")
    if not known or known.aims in ("self", "allies") or (known.aims == "any" and not known.save):
        return None
    condition = conditions().get(known.condition or "")
    helps = bool(known.heal or known.cures or (condition and condition.helpful))
    options = (*_targets(kit, everyone, foes_only=False, friends_first=helps), Option("Decide later", LATER))
    action = f"aim:{handle(kit.typed)}:{spell_name(spell)}"
    return Post(
        [f"Whom is *{spell_name(spell)}* for?"],
        rows=(Picker(f"{kit.name}: target", action, options, known.aims == "several"),),
    )


def who_picker(kits: list[Kit], action: str) -> Post:
    options = tuple(Option(kit.name, kit.typed) for kit in kits[:MOST_OPTIONS])
    return Post([f"Who is to {action}?"], rows=(Picker("Pick one or more", f"{action}:", options, several=True),))
