"""For the GM alone: what monsters mean to do and who usually leads them, with a button for each other choice."""

from bot.wording.choices import MOST_ROWS, handle
from bot.wording.post import BUTTONS_IN_A_ROW, LONGEST_LABEL, Button
from bot.wording.prompt import Rows
from bot.wording.replies import order_text
from bot.wording.text import kind_and_number, roll_call
from engine import Intent, Table, View
from engine import events as e


def intents_to_show(before: Table, after: Table) -> list[Intent]:
    """At the top of each round, and whenever they change."""
    if not (intents := View(after, gm=True).intents()):
        return []
    assert after.fight
    first_round = after.fight.round <= 1
    news = [intent for intent in intents if intent.plans or intent.by_chance or first_round]
    if after.stop != before.stop:
        return news if after.fight.stage == "declaring" else []
    earlier = {(intent.names, intent.choices) for intent in View(before, gm=True).intents()}
    return intents if any((intent.names, intent.choices) not in earlier for intent in intents) else []


def intent_lines(intents: list[Intent]) -> list[str]:
    return [f"🔮 **{roll_call(intent.names)}** will {_deed(intent)}." for intent in intents]


def _deed(intent: Intent) -> str:
    text = order_text(intent.plans)
    return f"cast {text}" if text.startswith("*") else text or "just fight"


def intent_rows(intents: list[Intent], stop: int) -> Rows:
    rows = []
    for intent in intents[:MOST_ROWS]:
        whose = f"{_short_names(intent.names)}: " if len(intents) > 1 else ""
        buttons = [
            Button(
                f"{whose}{choice if whose else choice.capitalize()}"[:LONGEST_LABEL],
                f"intend:{stop}:{intent.first}:{handle(choice)}",
            )
            for choice in intent.choices[:BUTTONS_IN_A_ROW]
        ]
        rows.append(tuple(buttons))
    return tuple(rows)


def _short_names(names: tuple[str, ...]) -> str:
    kind, number = kind_and_number(names[0])
    return names[0] if len(names) == 1 or not number else f"{kind} {number}…"


def offer_rows(events: list[e.Event]) -> Rows:
    offers = [event for event in events if isinstance(event, e.Offered)]
    return tuple(
        tuple(
            Button(f"Add {leader}", f"leader:{offer.follower}:{handle(leader)}")
            for leader in offer.leaders[:BUTTONS_IN_A_ROW]
        )
        for offer in offers
    )
