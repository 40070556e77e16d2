"""The only exceptions the engine means to raise. Their text is fit to show to whoever gave the command."""

from collections.abc import Iterable

from engine.text import visible


class Refusal(Exception):
    """The command was not carried out, and nothing changed."""

    def about(self, name: str) -> "Refusal":
        """Saying which of several things it is about."""
        return Refusal(f"{quoted(name)}: {self}")


class RulesRefusal(Refusal):
    """The command makes sense but breaks a rule of the game, so the GM may override it."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code  # stored in appeals, and so part of the storage format


class Unsettled(Refusal):
    """A stat block's field could be any of a few things, so the GM may be asked which."""

    def __init__(
        self, text: str, question: str, field: str, choices: Iterable[str], default: str = "", draft: str = ""
    ) -> None:
        super().__init__(text)
        self.draft = draft  # stat lines as they were read. The GM may answer with them, corrected.
        self.question, self.field, self.choices = question, field, tuple(choices)
        self.default = default  # the choice, if any, that will do where nobody can be asked

    def about(self, name: str) -> "Unsettled":
        return Unsettled(
            f"{quoted(name)}: {self}", f"{quoted(name)}: {self.question}", self.field, self.choices, self.default
        )


class TooMuchWork(Refusal):
    """The command ran past its budget."""


def quoted(text: str, most: int = 40) -> str:
    """What somebody typed, cut short and marked off for use in a refusal."""
    flat = " ".join(visible(text).replace("`", "'").split())
    return f"`{flat[: most - 1]}…`" if len(flat) > most else f"`{flat or ' '}`"
