"""A table's rows, each as a label, a colon and a value, whatever the page had between them."""

import re

from engine.parsing.labels import field_called, find_labels

_FEWEST_ROWS = 3  # since one dash alone may be a minus
_LONGEST_LABEL = 26
_LABEL = r"[A-Za-z#%][\w ./#%]{1,24}?"
_LEADER = re.compile(rf"(?m)^(?![a-z])({_LABEL})(?: [-–—=] | ?\.{{3,}} ?)(?=\S)")
_ALIGNED = re.compile(rf"(?m)^(?![A-Z])({_LABEL}) {{2,}}(?=\S)")
_NEXT_COLUMN = re.compile(rf"(?<=[^\s:])(?: {{3,}}| ?\t+)(?=({_LABEL}): )")
_WITH_TWO_LABELS = re.compile(r"[A-Z][\w ./]{1,24}: [^:;|\t]{1,40}[^\s,:;|] [A-Z#%][^:;|]+: [^:;|]+")
_GLOSSED = re.compile(rf"(?m)(?:^|(?<=^[-*] ))({_LABEL}) ?\((?:[A-Za-z ]{{2,16}})\)(?=:| ?\d)")
_RUN_IN = re.compile(r"(?m)^Armou?r Class[-\d]")


def with_plain_rows(text: str) -> str:
    text = _GLOSSED.sub(lambda row: row[1] if field_called(row[1]) in ("ac", "hd", "hp") else row[0], text)
    if re.search(r"(?m)^Level\t\d+\nAC\t", text):  # Dolmenwood's, which is read as a line
        text = text.replace("\t", " ")
    if "HD: [" in text:  # so no bracket is for an ascending AC
        text = re.sub(r"(?<=: )\[([^\[\]]*)\]\n?", r"\1\n", text)
    for row, plain in ((_LEADER, r"\1: "), (_ALIGNED, r"\1: "), (_NEXT_COLUMN, "\n")):
        if len(list(filter(field_called, row.findall(text)))) >= _FEWEST_ROWS:
            text = row.sub(plain, text)
    rows = list(map(_with_its_label_apart, text.split("\n"))) if _RUN_IN.search(text) else text.split("\n")
    parted = list(map(_with_its_columns_apart, rows))
    return "\n".join(parted if sum("\n" in row for row in parted) >= _FEWEST_ROWS else rows)


def _with_its_columns_apart(row: str) -> str:
    """From "Hit Dice: 5 Move: 12", where a PDF has left one space between them."""
    labels = [label for label in find_labels(row) if ":" in label[0]] if _WITH_TWO_LABELS.fullmatch(row) else []
    is_two_fields = len(labels) == 2 and not labels[0].start()
    return f"{row[: labels[1].start()].rstrip()}\n{row[labels[1].start() :]}" if is_two_fields else row


def _with_its_label_apart(row: str) -> str:
    """From "AlignmentChaotic", where a web page's cells have run together."""
    for end in range(min(len(row) - 1, _LONGEST_LABEL), 3, -1):
        label, value = row[:end], row[end:]
        if field_called(label) or label == "Name":
            is_run_in = value[0] not in " :\t" and (not value[0].islower() or " " in label)
            return f"{label}: {value}" if is_run_in else row
    return row
