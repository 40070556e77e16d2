"""A character's sheet."""

from bot.wording.delve import progress_text
from bot.wording.text import WOUND_ICONS, bold, escape, health_text, signed
from engine import (
    ABILITY_SCORES,
    Creature,
    Gear,
    Ruleset,
    Table,
    View,
    Weapon,
    arms_of,
    book_of,
    flipped,
    listed,
    weapon_dice,
    write_ac,
    write_move,
    write_protection,
)

_SAVES = ("death", "wands", "paralysis", "breath", "spells")


def sheet_lines(creature: Creature, rules: Ruleset) -> list[str]:
    sheet, book = creature.character, book_of(rules)
    assert sheet
    seen = View(Table(creatures={creature.id: creature}), gm=False).creature(creature)
    calling = f"{escape(sheet.own_class)} (as {sheet.character_class})" if sheet.own_class else sheet.character_class
    role = " ".join(filter(None, (f"level {sheet.level}", sheet.alignment, escape(sheet.people), calling)))
    thac0, saves, spells = book.thac0(creature), book.saves(creature), creature.spells_left()
    health = (
        f"{WOUND_ICONS[seen.health.wound]} **{health_text(seen.health)}**" if seen.status != "dead" else "💀 **dead**"
    )
    move = write_move(book.move(creature, rules.movement.armour_slows))
    scores = {ability.upper(): creature.score(ability) for ability in ABILITY_SCORES}
    tallies = [
        sheet.xp is not None and f"⭐ {progress_text(sheet.xp, book.xp_for_next_level(sheet))}",
        bool(sheet.gold) and f"💰 {sheet.gold:,} gp",
        bool(sheet.loyalty) and f"loyalty {sheet.loyalty}",
    ]
    now = [
        *(escape(condition.name) for condition in seen.conditions),
        seen.holding and f"holding *{escape(seen.holding)}*",
        "death save spent" if seen.death_save_spent else "",
        creature.stance and f"stance: {creature.stance}",
    ]
    protection = write_protection(arms_of(creature))
    lines = [
        f"{bold(creature.name)}, {role}{', retainer' if sheet.retainer else ''}"
        + (f" · <@{creature.player}>" if creature.player else ""),
        f"{health} · AC **{write_ac(creature.ac)}**" + (f" with {listed(protection)}" if protection else ""),
        f"🎯 THAC0 {thac0} [{signed(flipped(thac0))}] · move {move}",
        f"⚔️ {', '.join(_weapon(w, creature, rules) for w in creature.weapons) or 'No weapons listed, so any, at 1d6'}",
        "🛡️ " + (f"Save {saves[0]}" if len(saves) == 1 else "Saves: " + _five_saves(saves)),
        spells is not None and f"✨ Left today: {escape(', '.join(spells)) or 'no spells'}",
        bool(creature.gear) and f"🎒 {', '.join(map(_gear, creature.gear))}",
        any(scores.values()) and "💪 " + " · ".join(f"{name}\u00a0{score}" for name, score in scores.items() if score),
        any(tallies) and " · ".join(tally for tally in tallies if isinstance(tally, str)),
        any(now) and f"🌀 {', '.join(filter(None, now))}",
    ]
    return [line for line in lines if isinstance(line, str)]


def _five_saves(saves: tuple[int, ...]) -> str:
    return ", ".join(f"{name}\u00a0{needs}" for name, needs in zip(_SAVES, saves, strict=True))


def _weapon(weapon: Weapon, wielder: Creature, rules: Ruleset) -> str:
    dice = weapon.blows[0].damage or weapon_dice(rules, wielder, weapon, weapon.both_hands, weapon.missile)
    return f"{escape(weapon.name)} ({escape(dice or 'no damage')})"


def _gear(item: Gear) -> str:
    return escape(item.name) + ("" if item.left is None else f" ({item.left or 'none left'})")
