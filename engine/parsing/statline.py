"""A pasted stat line, of any old-school edition, to a stat block."""

import re
from dataclasses import replace
from typing import Literal, get_args

from engine.content.spells import read_spells
from engine.dice import read_damage, read_dice
from engine.effects.encounter import Casts
from engine.effects.immunities import Needs
from engine.effects.movement import Flies
from engine.errors import Refusal, quoted
from engine.model import Blow, HitDice, Monster
from engine.model.sheets import Alignment, CharacterClass, Saves
from engine.parsing import values
from engine.parsing.labels import labels_in, split_fields, tidy
from engine.parsing.routines import read_routines
from engine.parsing.statblock import StatBlock
from engine.parsing.traits import with_ability, with_class, with_tag, with_traits
from engine.parsing.weapons import kind_of
from engine.text import key, listed, plain, singular

MOST_CHARACTERS = 2000
MOST_HIT_DICE = 100
EXAMPLE = "`Goblin: AC 6, HD 1-1, Att spear (1d6)`"

_SCORES = re.compile(r"(?:\b(?:Str|Int|Wis|Dex|Con|Cha|Ch|[SIWDCX]):? ?\d\d?\b[ ,.]*){6}", re.IGNORECASE)
_CLASS_AND_LEVEL = re.compile(
    r"(?<![\w'])(?:(Ftr|Clr|Thf|MU|Fighter|Cleric|Thief|Magic-User|[FCMTDEH]) ?(\d\d?)\b(?!/| [A-Z]\d)"
    r"|(?i:(\d\d?)(?:st|nd|rd|th)[- ]level(?: ([a-z-]+))?|level (\d\d?))|(N[MH])\b)"
)
_HIT_DICE = re.compile(r"(\d{1,3})(?:d(\d\d?))?(\**)(?: ?([-+]) ?(\d\d?)(?![\dd]))?(?: ?(\*+))?")
_FEW_HP = re.compile(r"(?i)(\d?d\d|\d ?- ?\d|\d)(\**) ?(?:hp|hit points?)\b(\**)")
_FLY = r"(?i:\b(?:fly|flying|flight|fl)\b)"
_RATE = r"[1-9]\d{0,2}['\"]?(?: ?\(\d{1,3}'\))?"
_FLYING_RATE = re.compile(rf"{_FLY}:? ?({_RATE})|({_RATE}) ?\(?(?:when )?{_FLY}")
_HP_IN_BRACKETS = re.compile(r"(?i)\(?\s*(?:hp:? ?(\d[\d, /]*)|(\d[\dd, /+-]*?) ?(?:hp|hit points))(?: each)?\s*\)?")


def read_stat_line(typed: str) -> StatBlock:
    if len(typed) > MOST_CHARACTERS:
        raise Refusal(f"That is too long for a stat line: the limit is {MOST_CHARACTERS:,} characters.")
    return _Reader(tidy(typed)).block()


def stat_lines_in(text: str) -> list[tuple[int, str]]:
    """The stat blocks in a file, and the lines that belong to none, each with the number of its first line."""
    blocks: list[tuple[int, list[str], set[str | None]]] = []
    alone: dict[int, str] = {}
    heading, parted = 0, True
    for number, line in enumerate(map(plain, text.splitlines()), 1):
        line = re.sub(r"^(?:[-*•]|\d+[.)]) ", "", line)
        labels = labels_in(line)
        fields = {field for field, _ in labels}
        unfinished = bool(blocks) and not parted and blocks[-1][1][-1].endswith((",", ";", "(", "×"))
        if not fields and not unfinished and not (blocks and not parted and re.match(r"[\d(\[a-z]", line)):
            if line:
                alone[number], heading = line, number
            parted = True
            continue
        named = bool(labels and key(line[: labels[0][1]]))
        again = bool(blocks and fields & blocks[-1][2] & {"ac", "hd"})
        if not blocks or again or (parted and (heading or named)):
            blocks.append((number, [] if named else [f"{alone.pop(heading, '').strip('#: ')}:"], set()))
        blocks[-1][1].append(line)
        blocks[-1][2].update(fields)
        heading, parted = 0, False
    return sorted([*alone.items(), *((number, " ".join(lines)) for number, lines, _ in blocks)])


class _Reader:
    def __init__(self, text: str) -> None:
        scores = _SCORES.search(text)
        dex = re.search(r"(?i)\bD(?:ex)?:? ?(\d+)", scores[0]) if scores else None
        self.dex = int(dex[1]) if dex else None
        self.title, self.fields, self.labels = split_fields(text.replace(scores[0], " ") if scores else text)
        self.notes: list[str] = []
        self.loose: list[str] = []  # text that follows a value and is no part of it
        self.hp_dice: str | None = None
        self.hp: tuple[int, ...] = ()
        self.thac0: int | None = None
        self.needs: Literal["silver", "magic"] | None = None
        self.several = False
        self.character_class: CharacterClass | None = None

    def block(self) -> StatBlock:
        if "ac" not in self.fields:
            raise Refusal(f"I find no armour class in that. A stat line needs a name, AC and HD, like {EXAMPLE}.")
        basic_fantasy = self._is_basic_fantasy()
        ac = self._armour_class(basic_fantasy)
        hit_dice = self._hit_dice(basic_fantasy)
        if "hp" in self.fields:
            self.hp = self._hit_points(self.fields["hp"])
        elif loose := next(filter(None, (re.search(r"(?i)\b(\d+) ?hp\b", text) for text in self.loose)), None):
            self.hp, self.loose = self._hit_points(loose[1]), [text.replace(loose[0], "") for text in self.loose]
        self._to_hit()
        (move, flying), saves = self._moves(basic_fantasy), self._saves()
        morale = self._number("morale", "Morale", 2, 20)
        if morale and morale > 12:
            self.notes.append(f"morale {morale} is past the top of 2d6, so it is taken as 12")
        xp = self._experience()
        routines = self._routines()
        name, count = self._name_and_count()
        monster = Monster(
            name, hit_dice, morale and min(morale, 12), xp, abilities=(Needs(self.needs),) if self.needs else ()
        )
        monster = replace(monster, alignment=self._alignment())
        if self.character_class:
            monster = with_class(monster, self.character_class)
        if spells := self._spells():
            monster = with_ability(monster, Casts(spells))
        if re.search(_FLY, self.fields.get("move", "")):
            monster = with_tag(monster, "flying")
        if flying > (move or 0):
            monster = with_ability(monster, Flies(flying))
        block = StatBlock(monster, ac, (), count, self.hp, self.hp_dice, self.thac0, saves, move, self.dex)
        if "size" in self.fields:
            block = replace(block, size=values.read_size(re.split(r"[ (]", self.fields["size"])[0]))
        block = with_traits(block, routines, self.fields.get("special", ""), self.loose, self.notes)
        if "skipped" in self.labels:
            self.notes.append(f"skipped {self.labels['skipped']}")
        supplied = {
            "hit points": block.hp,
            "THAC0": block.thac0 is not None,
            "saves": block.saves,
            "XP": xp is not None,
        }
        if missing := [what for what, given in supplied.items() if not given]:
            self.notes.append(f"{listed(missing)} from {'its class and level' if self.character_class else 'hit dice'}")
        if move is None:
            self.notes.append("no move is given, so it is 120' (40')")
        return replace(block, notes=tuple(dict.fromkeys(self.notes)))

    def _alignment(self) -> Alignment | None:
        """Not where several are given."""
        typed = self.fields.get("alignment", "")
        first = re.match(r"(?i)([LNC])(?:[GNE]|aw\w*|eutral\w*|hao\w+)?\b(?! ?(?:or|/|, ?[LNC]))", typed)
        if typed and not first:
            self.notes.append(f"skipped {self.labels['alignment']}")
        return next((word for word in get_args(Alignment) if first and word[0] == first[1].lower()), None)

    def _spells(self) -> tuple[str, ...]:
        """Without the levels, as in "1st: sleep; 2nd: web"."""
        levels = r"(?i)\b\d(?:st|nd|rd|th)(?:[- ]level)?\b ?[:-]?|\b(?:level|lvl) \d ?[:-]?"
        return read_spells(re.sub(levels, ",", self.fields.get("spells", "")))

    def _is_basic_fantasy(self) -> bool:
        """A bare ascending AC, on a line that otherwise reads like B/X."""
        bare = re.match(r"(\d\d)(?!\d| ?\[)", self.fields["ac"])
        by_class = re.match(r"(?i)\(?[a-z]", self.fields.get("saves", "")) and "/" not in self.fields["saves"]
        like_bx = by_class or ("damage" in self.fields and "saves" not in self.fields)
        return bool(bare and int(bare[1]) > 10 and like_bx and not {"thac0", "bonus"} & set(self.fields))

    def _keep(self, read: values.Read) -> int:
        self.loose.append(read.rest)
        if read.note:
            self.notes.append(read.note)
        return read.value

    def _armour_class(self, basic_fantasy: bool) -> int:
        read = values.take_ac(self.fields["ac"], 11 if basic_fantasy else 10)
        if mark := re.match(r"(?i) ?\(([sm])\)", read.rest):
            self.needs = "silver" if mark[1].lower() == "s" else "magic"
            read = read._replace(rest=read.rest[mark.end() :])
        return self._keep(read)

    def _hit_dice(self, basic_fantasy: bool) -> HitDice:
        text = self.fields.get("hd") or self._level()
        if few := _FEW_HP.match(text):
            amount = read_damage(few[1])
            self.hp, self.hp_dice = ((int(amount),), None) if amount.isdigit() else ((), amount)
            dice, rest = HitDice(0, stars=len(few[2] + few[3])), text[few.end() :]
        elif half := re.match(r"(?:1/[2348]|0?\.5|< ?1|0(?!\d))(\**)", text):
            dice, rest = HitDice(0, stars=len(half[1])), text[half.end() :]
        else:
            dice, rest = self._whole_dice(text)
        if bonus := re.match(r" ?\(\+(\d\d?)\)", rest):
            self.thac0, rest = (20 if basic_fantasy else 19) - int(bonus[1]), rest[bonus.end() :]
        if hp := _HP_IN_BRACKETS.search(rest):
            stated = (hp[1] or hp[2]).strip(", ")
            self.hp, self.hp_dice = ((), read_dice(stated)) if "d" in stated else (self._hit_points(stated), None)
            rest = rest[: hp.start()] + rest[hp.end() :]
        self.several = self.several or "each" in rest.lower()
        self.loose.append(re.sub(r"(?i)\beach\b", "", rest))
        return dice

    def _whole_dice(self, text: str) -> tuple[HitDice, str]:
        if not (found := _HIT_DICE.match(text)):
            raise Refusal(f"I can't read {quoted(text)} as hit dice. Write them like `HD 2+1`.")
        number, plus, rest = int(found[1]), int(found[4] + found[5]) if found[4] else 0, text[found.end() :]
        if (-plus > number and not found[2]) or re.match(r" ?(to|or|/) ?\d", rest):
            raise Refusal(f"HD {quoted(text)} is a span of sizes. Which is this one? Put a single number in its place.")
        if not 1 <= number <= MOST_HIT_DICE:
            raise Refusal(f"HD {number} is too many: the limit is {MOST_HIT_DICE}.")
        xp_label = key(self.labels.get("xp", ""))
        white_box = key(self.labels.get("bonus", "")) == "bhb" or xp_label.startswith(("hde", "hitdice"))
        die = found[2] or ("6" if white_box else "8" if xp_label.startswith(("cl", "challenge")) else None)
        if die:
            self.hp_dice = read_dice(f"{number}d{die}{plus:+}".removesuffix("+0"))
        return HitDice(number, plus, min(len(found[3] + (found[6] or "")), 9)), rest

    def _level(self) -> str:
        """An NPC has a class and level, such as C3, in place of hit dice."""
        texts = {"title": self.title} | {name: text for name, text in self.fields.items() if name != "saves"}
        for name, text in [*texts.items(), ("saves", self.fields.get("saves", ""))]:
            if found := _CLASS_AND_LEVEL.search(text):
                if name == "title":
                    self.title = re.sub(r"\(\s*\)", "", text.replace(found[0], ""))
                elif name != "saves":
                    self.fields[name] = text.replace(found[0], "").strip(" ,;")
                    self.loose = [loose.replace(found[0], "") for loose in self.loose]
                level, character_class = found[2] or found[3] or found[5] or "0", found[1] or found[4] or found[6]
                self.character_class = values.CLASS_NAMES.get(key(character_class or ""))
                self.notes.append(f"{quoted(found[0])} taken as its {'class' if self.character_class else 'hit dice'}")
                return level
        raise Refusal(f"I find no hit dice in that. A stat line needs a name, AC and HD, like {EXAMPLE}.")

    def _hit_points(self, text: str) -> tuple[int, ...]:
        if found := re.match(r"\d+d\d+(?:[-+]\d+)?|\d+-\d+", text):
            self.hp_dice = read_damage(found[0])
            self.loose.append(text[found.end() :])
            return ()
        text = re.sub(r"(\d+) ?\(?[×x](\d\d?)\b\)?", lambda many: ", ".join([many[1]] * max(int(many[2]), 1)), text)
        found = re.match(r"(?i)(\d+(?:(?:,? and |[, /]+)\d+(?![\d(]| ?[×x]| (?!each|and)[a-z]))*)( each)?", text)
        assert found  # a value starts with a digit
        self.several = self.several or bool(found[2])
        self.loose.append(text[found.end() :])
        return tuple(values.read_number(hp, "Hit points", 1, values.MOST_HP) for hp in re.findall(r"\d+", found[1]))

    def _to_hit(self) -> None:
        if (bonus := self._number("bonus", "The attack bonus", -10, 30)) is not None:
            self.thac0 = 19 - bonus
        if (thac0 := self._number("thac0", "THAC0", -10, 30)) is not None:
            self.thac0 = thac0

    def _number(self, field: str, what: str, low: int, high: int) -> int | None:
        if not (found := re.match(r"([-+]?\d+)(?: ?\[[-+]?\d+\])?", self.fields.get(field, ""))):
            return None
        self.loose.append(self.fields[field][found.end() :])
        return values.read_number(found[1], what, low, high)

    def _moves(self, basic_fantasy: bool) -> tuple[int | None, int]:
        """Its first rate, and any second that is for flying."""
        if "move" not in self.fields:
            return None, 0
        if key(self.fields["move"]) in ("none", "nil"):
            return 0, 0
        first = values.take_move(self.fields["move"], basic_fantasy)
        if not (second := _FLYING_RATE.search(first.rest)):
            return self._keep(first), 0
        rate = second[1] or second[2]
        in_inches = rate.isdigit() and re.match(r"1?\d(?![\d'])", self.fields["move"])
        flying = values.take_move(f'{rate}"' if in_inches else rate, basic_fantasy)
        return self._keep(first._replace(rest=first.rest.replace(second[0], "").strip(" /,()"))), flying.value

    def _saves(self) -> Saves | None:
        if "saves" not in self.fields:
            return None
        saves, rest = values.take_saves(self.fields["saves"])
        self.loose.append(rest)
        return saves

    def _experience(self) -> int | None:
        if not (found := re.match(r"(?:[\w<]+ ?/ ?)?(\d{1,3}(?:,\d{3})+|\d{1,7})", self.fields.get("xp", ""))):
            return None
        rest = self.fields["xp"][found.end() :]
        if one_each := re.match(r"(?:, \d+(?= ?(?:[,.;]|$)))+", rest):
            self.notes.append("each is worth the first XP listed")
            rest = rest[one_each.end() :]
        self.loose.append(rest)
        return int(found[1].replace(",", ""))

    def _routines(self) -> list[list[Blow]]:
        attacks, *after = re.split(r";(?![^()]*\))(?!.*\(\d)", self.fields.get("attacks", ""))
        damage, *more = re.split(r"(?i)(?:;|, (?!d\d|or |by )(?=[a-z]))(?![^()]*\))", self.fields.get("damage", ""))
        self.loose += after + more
        for index, text in enumerate(self.loose):
            if not attacks and re.search(
                r"(?i)[a-z]{3}(?: ?\(\d+-\d| ?\(\d*d\d| \d*d\d)", text
            ):  # attacks with no label
                attacks, _, self.loose[index] = text.strip(" ,;").partition(";")
        return [
            [self._without_bonus(blow) for blow in routine] for routine in read_routines(attacks, damage, self.notes)
        ]

    def _without_bonus(self, blow: Blow) -> Blow:
        """In "bite +3" the plus is the attack bonus. In "sword +3" it is the sword's own."""
        if kind_of(blow.name) or not (bonus := re.search(r" ?\+(\d\d?)\b ?", blow.name)):
            return blow
        self.thac0 = 19 - int(bonus[1]) if self.thac0 is None else self.thac0
        return replace(blow, name=blow.name.replace(bonus[0], " ").strip() or "attack")

    def _name_and_count(self) -> tuple[str, str | None]:
        title, count = self.title.strip(" :,;.-|*"), None
        number = r"(\d+(?:d\d+(?:[-+]\d+)?|-\d+)?)"
        if found := re.search(rf"(?i)\({number}\)$| [×x] ?(\d+)$|^{number}(?: ?[×x])? (?=[^\W\d])", title):
            count = read_damage(found[1] or found[2] or found[3])
            title = (title[: found.start()] + title[found.end() :]).strip(" :,;")
        if count is None and len(self.hp) > 1:
            count = str(len(self.hp))
        if not key(title):
            raise Refusal(f"That stat line has no name. Put one in front, like {EXAMPLE}.")
        if len(title) > values.MOST_NAME:  # a paragraph of description follows the name
            title, *description = re.split(r"[:.] ", title, maxsplit=1)
            self.notes += [f"skipped {quoted(text)}" for text in description]
        name = values.read_name(singular(title) if self.several or count not in (None, "1") else title)
        return name.title() if name.islower() or name.isupper() else name, count
