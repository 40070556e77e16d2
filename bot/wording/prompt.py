"""The foot of a post or of the tracker: what the round is waiting for, and the buttons to answer it."""

from bot.wording.choices import MOST_ROWS, handle
from bot.wording.post import Button
from bot.wording.replies import melee_warning
from bot.wording.text import bold, escape, roll_call, slash
from engine import PARTY, Asked, FightView, listed

Rows = tuple[tuple[Button, ...], ...]


_NEXT = slash("next")


def prompt_lines(fight: FightView) -> list[str]:
    lines = [line for asked in dict.fromkeys(fight.asked) if (line := _question(asked))]
    runners = [asked for asked in fight.asked if asked.kind == "pursuit"]
    for party in (True, False):
        if names := roll_call(asked.name for asked in runners if (asked.subject == PARTY) == party):
            otherwise = "the monsters pursue" if party else "nobody pursues"
            lines.append(
                f"🏃 **{names}** can be caught. The GM says whether there is a chase, or at {_NEXT} {otherwise}."
            )
    asked_of = {asked.name for asked in fight.asked if asked.kind in ("save", "target", "shield")}
    silent = roll_call(seen.name for seen in fight.awaited if seen.name not in asked_of)
    if fight.decided:
        lines += [f"⏳ {silent} may still act."] if silent and fight.waiting else []
        lines.append(f"The GM plays on with {_NEXT}, or uses {slash('fight end')}, after which cures work at once.")
    elif fight.stage == "declaring":
        lines += _top_of_the_round(fight, silent)
    elif fight.stage == "initiative":
        then = f", and then the GM uses {_NEXT}" if fight.pace.kind == "manual" else ""
        if silent:
            lines.append(f"🎲 **Roll your own {slash('initiative')}**: {silent}. Otherwise it is rolled for you.")
        elif fight.wants_a_die:
            lines.append(f"🎲 A player rolls the party's die with {slash('initiative')}{then}.")
        else:
            lines.append(f"✅ The party has rolled. {_NEXT} goes on.")
    elif silent:
        together = f" ({listed(map(escape, fight.acting))} act together)" if len(fight.acting) > 1 else ""
        lines.append(f"⏳ **Waiting for {silent}**{together}")
        lines += [f"✨ {escape(name)} holds *{escape(spell)}*: **Cast** lets it fly." for name, spell in fight.holding]
        lines += [melee_warning(fight.risk)] if fight.risk else []
    elif not lines:
        lines.append(f"✅ All orders are in. {_NEXT} goes on." if fight.waiting else f"{_NEXT} goes on.")
    return [*lines, "💤 The fight rests until somebody acts."] if fight.rests else lines


def _top_of_the_round(fight: FightView, silent: str) -> list[str]:
    what = "orders" if "everything" in fight.declares else listed(fight.declares)
    by_itself = fight.pace.kind == "by post" and fight.begun
    if what and silent:
        lines = [f"📣 **Declare {what} now**, or give any other order. Yet to say: {silent}."]
    else:
        lines = [f"📣 Last call to declare {what}."] if what else []
    if by_itself and silent:
        return lines
    return [*lines, f"{_NEXT} rolls initiative." if fight.round else f"{_NEXT} begins the surprise round."]


def _question(asked: Asked) -> str:
    name, subject = bold(asked.name), escape(asked.subject)
    verb = "block with" if asked.shield_lasts else "splinter"
    return {
        "ruling": f"⚖️ The GM says what {f'*{subject}*' if subject else 'that'} does, and then uses {_NEXT}.",
        "target": f"🎯 {name}: choose a target for *{subject}*. Otherwise it is held back.",
        "save": f"🛡️ {name}: {slash('save')} against {subject}. Otherwise it is rolled for you.",
        "shield": f"🛡️ {name}: {verb} your shield, or take {subject} damage? "
        f"With no answer, it {'is used' if asked.shield_lasts else 'breaks'} if that would save you.",
        "morale": f"🚩 The GM decides whether {name} will flee or surrender.",
        "offer": "",
        "pursuit": "",
    }[asked.kind]


def prompt_rows(fight: FightView, stop: int, undoes: int) -> Rows:
    """`undoes` is the command that Undo takes back, or 0 to ask first."""
    kinds = {asked.kind for asked in fight.asked}
    players = [
        Button("Attack", f"attack:{fight.round}", "primary"),
        Button("Cast", f"cast:{fight.round}"),
        Button("Hold", f"hold:{fight.round}"),
        Button("More…", "more:"),
    ]
    players[:0] = [Button("Save", "save:", "danger")] if "save" in kinds else []
    players[:0] = [Button("Roll initiative", "initiative:", "primary")] if fight.wants_a_die else []
    gm = [Button("Next", f"next:{stop}", "success"), Button("Undo", f"undo:{undoes}")]
    gm += [Button("End fight", f"end:{stop}", "danger")] if fight.decided else []
    gm += [Button("Check morale", f"morale:{stop}:roll")] if "offer" in kinds and not fight.decided else []
    answers = (
        [("They flee", "flee"), ("They surrender", "surrender"), ("They stand", "hold")] if "morale" in kinds else []
    )
    rows = (
        players[:4] + players[4:][-1:] if fight.waiting or not fight.decided else [],
        gm,
        [Button("Pursue", f"pursue:{stop}:yes"), Button("Let them go", f"pursue:{stop}:no")]
        if "pursuit" in kinds
        else [],
        [Button(label, f"morale:{stop}:{answer}") for label, answer in answers],
    )
    shields = [_shield_buttons(asked) for asked in fight.asked if asked.kind == "shield"][:3]
    return tuple(tuple(row) for row in (*shields, *rows) if row)[:MOST_ROWS]


def _shield_buttons(asked: Asked) -> list[Button]:
    action = f"shield:{handle(f'character {asked.name}')}"
    label = f"{asked.name[:20]}: {'block' if asked.shield_lasts else 'splinter'}"
    return [Button(label, f"{action}:splinter", "danger"), Button("Take it", f"{action}:take")]
