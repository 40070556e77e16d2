"""One stat block's fields, of any old-school edition, to a monster."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import get_args

from engine.content.gear import read_gear
from engine.dice import read_damage
from engine.effects.encounter import Carries, Casts
from engine.effects.immunities import Needs
from engine.effects.movement import Flies
from engine.effects.powers import OWN_HIT_POINTS, BreathWeapon
from engine.effects.routines import ExtraBlow
from engine.errors import Refusal, Unsettled, quoted
from engine.model import Ability, Blow, HitDice, Monster, Size
from engine.model.sheets import MOST_SPECIAL, Alignment, Saves
from engine.parsing import values
from engine.parsing.attacks.damage import OUTSIDE
from engine.parsing.attacks.fields import Attacks, read_attack_fields
from engine.parsing.attacks.routines import with_paralysis_for_all
from engine.parsing.attacks.written import read_written
from engine.parsing.doubts import find_doubts
from engine.parsing.doubts.reading import Reading
from engine.parsing.editions import edition_of
from engine.parsing.labels import split_fields, tidy
from engine.parsing.names.titles import EXAMPLE, find_calling, how_many, read_title, tags_in
from engine.parsing.numbers.hit_dice import HitPoints, how_many_hit_dice, read_hit_dice, read_hit_points
from engine.parsing.numbers.morale import morale_on_2d6
from engine.parsing.numbers.moves import Moves, read_moves
from engine.parsing.numbers.sizes import of_one_size
from engine.parsing.statblock import REMINDERS, StatBlock
from engine.parsing.traits.abilities import read_ability, with_ability, with_class, with_tag
from engine.parsing.traits.gathering import with_traits
from engine.parsing.traits.magic import SPELLS_IN_PROSE, has_a_shield, magic_items, ready_spells
from engine.parsing.traits.prose import NO_DESCRIPTION, Description
from engine.parsing.traits.specials import as_defences
from engine.text import key, listed, plain, with_article

MOST_CHARACTERS = 3000

_SCORE = r"\b(?:Str|Int|Wis|Dex|Con|Cha|Chr?):? ?\d\d?\b(?! or )(?:/\d\d)?(?: ?\([^()]*\))?[ ,.;]*"
_SCORES = re.compile(
    rf"(?i)(?:Abilities: )?(?:(?:\b(?:C[hn]|[SIWDCX]):? ?\d\d?\b[ ,.]*){{6}}|(?<![-+\d] )(?:{_SCORE})+)"
)
_WRITTEN = re.compile(
    r"(?P<name>.+?)(?: \((?P<count>\d[\dd+-]*)\))?: (?P<before>AC .+?), Att (?P<attacks>.+?)"
    rf"(?P<after>(?:, (?:THAC0|MV|SV|ML|AL|XP|SP) {OUTSIDE}.*)?)"
)
_SAVES_AS = re.compile(r"(?<![\w(])[FCMT]\d\d?\b(?![)\"])")
_AFTER_A_LIST = re.compile(r"(?i)(?:\d/[\dd+-]+|\d all) ?(?:\+|plus)? ?(?:paraly|special)")
_LATER_SPECIAL = re.compile(r"(?<=\. )Special (?:attacks?|(defen[cs]es?)): ([^.]+)")
_USUAL_ACS = tuple(values.write_ac(ac) for ac in range(9, -1, -1))
_A_LIST_AFTER = re.compile(r"; ((?:\d\d?(?: ?\(x\d+\))?(?:, |$)){3,})")  # the hit dice, with no "HP"
_COLUMNS_OF_AC = re.compile(r"-?\d+ ?(?:\[\d+\])?(?: or \d+ \[\d+\])?(?: \([^()]*\))? (?=-?\d+(?: ?\[|$| \d))")
_COLUMNS_OF_HD = re.compile(r"\d+(?:[-+]\d)?(?: \(?[\dd-]+ ?hp\)?| hit points?)? \d+(?:[-+]\d)?(?:$| \d| \(\d+ ?hp)")
_SIZES: dict[str, Size] = {"t": "small", "s": "small", "m": "man", "l": "large", "h": "large", "g": "large"}


def read_stat_line(
    typed: str, description: Description = NO_DESCRIPTION, instead: Mapping[str, str] | None = None
) -> StatBlock:
    """`instead` has fields that take the place of its own."""
    if len(typed) > MOST_CHARACTERS:
        raise Refusal(f"That is too long for a stat line: the limit is {MOST_CHARACTERS:,} characters.")
    line, _, reminders = typed.partition(REMINDERS)
    return _with_reminders(_Reader(tidy(line), instead or {}).block(description), reminders)


def read_written_line(written: str, instead: Mapping[str, str] | None = None) -> StatBlock:
    """As `write_exact_line` gave it. Its name and its attacks are taken just as they stand."""
    line, _, reminders = written.partition(REMINDERS)
    if not (found := _WRITTEN.fullmatch(line)):
        return read_stat_line(written, instead=instead)
    reader = _Reader(tidy(f"Monster: {found['before']}{found['after']}"), instead or {})
    block = reader.block(NO_DESCRIPTION, (found["name"], found["count"]), read_written(found["attacks"]))
    return _with_reminders(block, reminders)


def attacks_as_written(line: str) -> str | None:
    """None, unless it is in the form that `write_exact_line` gives."""
    found = _WRITTEN.fullmatch(line.partition(REMINDERS)[0])
    return found["attacks"] if found else None


def _with_reminders(block: StatBlock, reminders: str) -> StatBlock:
    special = ", ".join(filter(None, (block.monster.special, plain(reminders).removesuffix(")"))))
    return replace(block, monster=replace(block.monster, special=special[:MOST_SPECIAL]))


def _check_it_is_one_kind(fields: Mapping[str, str]) -> None:
    if _COLUMNS_OF_AC.match(fields.get("ac", "")) or _COLUMNS_OF_HD.match(fields.get("hd", "")):
        raise Refusal("That table has several kinds side by side, and its columns have run together. Paste one.")


class _Reader:
    def __init__(self, text: str, instead: Mapping[str, str]) -> None:
        scores = _SCORES.search(text)
        dex = re.search(r"(?i)\bD(?:ex)?:? ?(\d+)", scores[0]) if scores else None
        self.dex = int(dex[1]) if dex and 3 <= int(dex[1]) <= 25 else None
        self.line, self.edition = text, edition_of(text)
        self.title, fields, self.labels = split_fields(plain(text.replace(scores[0], " ")) if scores else text)
        _check_it_is_one_kind(fields)
        self.fields = of_one_size(fields, instead.get("hd")) | {f: v for f, v in instead.items() if f != "hd"}
        self.notes: list[str] = []
        self.loose: list[str] = []  # text that follows a value and is no part of it
        self.hp_dice: str | None = None
        self.hp: tuple[int, ...] = ()
        self.thac0: int | None = None
        self.abilities: list[Ability] = []  # those that its numbers imply
        self.several = False
        self.calling = find_calling(self.title)
        if (calling := find_calling(self.fields.get("hd", ""))) and self.fields["hd"].startswith(calling.written):
            self.calling = calling  # as in "HD F3"
            self.loose.append(self.fields.pop("hd").removeprefix(calling.written))

    def block(
        self,
        description: Description,
        title: tuple[str, str | None] | None = None,
        routines: list[list[Blow]] | None = None,
    ) -> StatBlock:
        """Its `title`, with any count, and its `routines` may have been read already."""
        if "ac" not in self.fields:
            raise Refusal(f"I find no armour class in that. A stat line needs a name, AC and HD, like {EXAMPLE}.")
        self._take_up_after_a_sentence(description.own)
        ac, hit_dice = self._armour_class(), self._hit_dice()
        self._stated_hit_points()
        self._to_hit()
        moves, saves, morale = self._moves(), self._saves(), self._morale()
        xp = self._experience(hit_dice)
        attacks = self._attacks(hit_dice) if routines is None else Attacks(routines)
        name, count = title or read_title(self.title, self.calling, self.several or len(self.hp) > 1)
        count = count or (str(len(self.hp)) if len(self.hp) > 1 else None)
        monster = Monster(name, hit_dice, morale, xp, tags=tags_in(self.title, name), alignment=self._alignment())
        monster, move = self._with_what_it_has(monster, moves, description.own), moves.usual
        shield = has_a_shield(self.fields.get("gear", ""))
        block = StatBlock(
            monster,
            ac,
            (),
            count,
            self.hp,
            self.hp_dice,
            self.thac0,
            saves,
            move,
            self.dex,
            self._size(),
            shield,
            edition=self.edition.name,
            says_it_is_plain=re.fullmatch(r"(?i)(?:(?:none|nil)[,; ]*)+", self.fields.get("special", "")) is not None,
            prose=description.whole,
            own_prose=description.own,
        )
        block, skipped = with_traits(
            block, description, attacks.routines, self._special(attacks), self.loose, self.notes
        )
        block = replace(block, monster=self._with_its_editions_breath(block.monster))
        self.notes += [f"skipped {quoted(phrase)}" for phrase in skipped]
        self._note_what_is_missing(block)
        block = replace(block, notes=tuple(dict.fromkeys(self.notes)))
        if title:  # so it is in the one form that reads back
            return block
        reading = Reading(block, self.edition, self.line, self.title, self.fields, skipped, attacks.went_by_the_damage)
        return block.in_doubt(*find_doubts(reading))

    def _take_up_after_a_sentence(self, prose: str) -> None:
        """A sentence in the middle of a line puts its later fields in the description."""
        later = [] if "special" in self.fields else _LATER_SPECIAL.findall(prose.partition("\n")[0])
        if later:
            self.fields["special"] = "; ".join(as_defences(text) if defences else text for defences, text in later)

    def _with_what_it_has(self, monster: Monster, moves: Moves, prose: str) -> Monster:
        if self.calling and self.calling.character_class:
            monster = with_class(monster, self.calling.character_class)
        spells, gear = self._spells(prose), magic_items(self.fields.get("gear", ""))
        self.abilities += [Casts(spells)] if spells else []
        self.abilities += [Carries(read_gear(gear))] if gear else []
        self.abilities += [Flies(moves.flying)] if moves.flying > (moves.usual or 0) else []
        if moves.swimming > (moves.usual or 0):
            self.abilities += filter(None, [read_ability(f"moves ({moves.swimming}'; in water)")])
        for ability in self.abilities:
            monster = with_ability(monster, ability)
        return with_tag(monster, "flying") if moves.flies else monster

    def _with_its_editions_breath(self, monster: Monster) -> Monster:
        if not self.edition.breath_die or f"({OWN_HIT_POINTS}" in self.line:
            return monster
        for own in monster.abilities:
            if isinstance(own, BreathWeapon) and own.does == OWN_HIT_POINTS:
                dice = f"{max(monster.hit_dice.number, 1)}d{self.edition.breath_die}"
                monster = with_ability(monster, replace(own, does=read_damage(dice)))
        return monster

    def _note_what_is_missing(self, block: StatBlock) -> None:
        if "skipped" in self.labels:
            self.notes.append(f"skipped {self.labels['skipped']}")
        supplied = {"hit points": block.hp, "THAC0": block.thac0, "saves": block.saves, "XP": block.monster.xp}
        if missing := [what for what, given in supplied.items() if given in (None, ())]:
            source = "its class and level" if block.monster.character_class else "hit dice"
            self.notes.append(f"{listed(missing)} from {source}")
        if block.move is None:
            self.notes.append("no move is given, so it is 120' (40')")

    def _skip(self, field: str) -> None:
        self.notes.append(f"skipped {quoted(f'{self.labels[field]} {self.fields[field]}')}")

    def _keep(self, read: values.Read) -> int:
        self.loose.append(read.rest)
        if read.note:
            self.notes.append(read.note)
        return read.value

    # Its numbers.

    def _armour_class(self) -> int:
        text = re.sub(r"^(?:[A-Za-z]+ ){1,2}(?=-?\d)", "", self.fields["ac"])  # as in "body 0; head 2"
        if not re.match(r"[-+\[]?\d", text):
            why = f"Its armour class is {quoted(text)}."
            how = "Say what this one's is with `ac`, or in its place."
            raise Unsettled(f"{why} {how}", f"{why} What is this one's?", "ac", _USUAL_ACS)
        read = values.take_ac(text, self.edition)
        if mark := re.match(r"(?i) ?\(([sm])\)", read.rest):
            self.abilities.append(Needs("silver" if mark[1].lower() == "s" else "magic"))
            read = read._replace(rest=read.rest[mark.end() :])
        return self._keep(read)

    def _hit_dice(self) -> HitDice:
        has_a_level = not self.fields.get("hd")
        read = read_hit_dice(self.fields.get("hd") or self._level(), None if has_a_level else self.edition.hit_die)
        self._keep_hit_points(read.hp)
        if read.attack_bonus is not None:
            self.thac0 = self.edition.thac0_of_no_bonus - read.attack_bonus
        self.notes += [read.note] if read.note else []
        return read.hit_dice

    def _keep_hit_points(self, hp: HitPoints) -> None:
        self.hp, self.hp_dice = hp.each, hp.dice or self.hp_dice
        self.several = self.several or "each" in hp.rest.lower()
        self.loose.append(re.sub(r"(?i)\beach\b", "", hp.rest))

    def _level(self) -> str:
        """An NPC has a class and level, such as C3, in place of hit dice."""
        for name in [] if self.calling else sorted(self.fields, key=lambda name: name == "saves"):
            calling = None if name in ("spells", "gear", "skipped") else find_calling(self.fields[name])
            if calling and (calling.character_class or name != "special"):  # as "2nd level illusions" is not
                self.calling = calling
                if name != "saves":
                    self.fields[name] = self.fields[name].replace(calling.written, "").strip(" ,;")
                    self.loose = [loose.replace(calling.written, "") for loose in self.loose]
                break
        if not self.calling and "hp" in self.fields:
            raise how_many_hit_dice("I find hit points in that, but no hit dice.")
        if not self.calling:
            raise Refusal(f"I find no hit dice in that. A stat line needs a name, AC and HD, like {EXAMPLE}.")
        character_class = self.calling.character_class
        self.notes += (
            [f"{quoted(self.calling.written)} taken as {with_article(character_class)}"] if character_class else []
        )
        return str(self.calling.level)

    def _stated_hit_points(self) -> None:
        if "hp" in self.fields:
            self._keep_hit_points(read_hit_points(self.fields["hp"], how_many(self.title)))
        elif not self.hp and (loose := re.search(r"(?i)\b(\d+) ?hp\b(?! \(?per)", "\n".join(self.loose))):
            self.loose = [text.replace(loose[0], "") for text in self.loose]
            self._keep_hit_points(read_hit_points(loose[1]))
        elif not self.hp and "hd" in self.fields and (unlabelled := _A_LIST_AFTER.fullmatch(self.loose[-1])):
            self.loose.pop()
            self._keep_hit_points(read_hit_points(unlabelled[1]))

    def _to_hit(self) -> None:
        if (bonus := self._number("bonus", "The attack bonus", -10, 30)) is not None:
            self.thac0 = self.edition.thac0_of_no_bonus - bonus
        if (thac0 := self._number("thac0", "THAC0", -10, 30)) is not None:
            self.thac0 = thac0

    def _number(self, field: str, what: str, low: int, high: int) -> int | None:
        if not (found := re.match(r"([-+]?\d+)(?: ?\[[-+]?\d+\])?", self.fields.get(field, ""))):
            return None
        self.loose.append(self.fields[field][found.end() :])
        return values.read_number(found[1], what, low, high)

    def _morale(self) -> int | None:
        self.fields["morale"] = re.sub(r"(?i)^[a-z]+ \((\d+)(?:-\d+)?\)", r"\1", self.fields.get("morale", ""))
        if self.fields["morale"].startswith(("+", "-")) and self.edition.morale != "modifier":
            self._skip("morale")
            return None
        stated = self._number("morale", "Morale", -10, 200)
        score = None if stated is None else morale_on_2d6(stated, self.edition)
        self.notes += [f"morale {stated} is taken as {score} on 2d6"] if score not in (stated, None) else []
        return score

    def _moves(self) -> Moves:
        if "move" not in self.fields and (rate := re.search(r"\d+' \(\d+'\)", "\n".join(self.loose))):
            self.fields["move"], self.loose = rate[0], [text.replace(rate[0], "") for text in self.loose]
        moves = read_moves(self.fields.get("move", ""), self.edition)
        self._keep(values.Read(0, moves.rest, moves.note))
        return moves

    def _saves(self) -> Saves | None:
        if "saves" not in self.fields:  # some give only a class and level, among the rest
            found = _SAVES_AS.search("\n".join(self.loose)) if "hd" in self.fields and not self.calling else None
            self.loose = [text.replace(found[0], ",", 1) if found else text for text in self.loose]
            return values.take_saves(found[0].replace("F0", "NM"))[0] if found else None
        try:
            saves, rest = values.take_saves(self.fields["saves"])
        except Refusal:  # they follow from its hit dice well enough
            self._skip("saves")
            return None
        self.loose.append(rest)
        return saves

    def _experience(self, hit_dice: HitDice) -> int | None:
        """Where so much is added for each hit point, an average monster's count."""
        text = self.fields.get("xp", "")
        pattern = r"(?:[\w<]+ ?/ ?)?(\d{1,3}(?:,\d{3})+|\d{1,7})(?: ?\+ ?(\d\d?) ?(?:/|per )(?:hp|hit point))?"
        if not (found := re.match(pattern, text)):
            return None
        rest = text[found.end() :]
        if one_each := re.match(r"(?:, \d+(?= ?(?:[,.;]|$)))+", rest):
            self.notes.append("each is worth the first XP listed")
            rest = rest[one_each.end() :]
        self.loose.append(rest)
        hit_points = self.hp[0] if self.hp else max(round(4.5 * hit_dice.number) + hit_dice.plus, 2)
        return int(found[1].replace(",", "")) + int(found[2] or 0) * hit_points

    def _attacks(self, hit_dice: HitDice) -> Attacks:
        attacks = read_attack_fields(self.fields, self.loose, self.edition, hit_dice, self.notes)
        if self.thac0 is None and attacks.bonus is not None:
            self.thac0 = self.edition.thac0_of_no_bonus - attacks.bonus
        for name, aside in product(("attacks", "damage"), attacks.asides):  # so that they raise no doubt
            self.fields |= {name: self.fields[name].replace(aside, "").strip(" ,")} if name in self.fields else {}
        if _AFTER_A_LIST.search(self.line):
            is_a_ghoul = "ghoul" in self.title.lower()
            attacks.routines = [with_paralysis_for_all(routine, is_a_ghoul) for routine in attacks.routines]
        self.abilities += [ExtraBlow()] if attacks.has_an_extra_blow else []
        return attacks

    # What it is, and has.

    def _alignment(self) -> Alignment | None:
        """Not where several are given."""
        typed = self.fields.get("alignment", "")
        first = re.match(r"(?i)([LNC])(?:[GNE]|aw\w*|eutral\w*|hao\w+)?\b(?! ?(?:or|/|, ?[LNC]))", typed)
        if key(typed) not in ("", "any") and not first:
            self.notes.append(f"skipped {self.labels['alignment']}")
        return next((word for word in get_args(Alignment) if first and word[0] == first[1].lower()), None)

    def _size(self) -> Size | None:
        typed = self.fields.get("size", "")
        known = re.match(r"(?i)[TSMLHG]\b|tiny|small|medium|man|large|huge|gargantuan", typed)
        return _SIZES[known[0][0].lower()] if known else None

    def _special(self, attacks: Attacks) -> str:
        resists = re.match(r"\d\d? ?%(?: (?:to|vs|against)\b[^.;]*)?", self.fields.get("resistance", ""))
        resistance = f"magic resistance ({resists[0]})" if resists else ""
        return "; ".join(filter(None, (*attacks.no_blows, *attacks.asides, self.fields.get("special"), resistance)))

    def _spells(self, prose: str) -> tuple[str, ...]:
        if self.calling and "spells" not in self.fields and (later := SPELLS_IN_PROSE.search(prose)):
            self.labels["spells"], self.fields["spells"] = later.groups()
        try:
            return ready_spells(self.fields.get("spells", ""))
        except Refusal:  # so it is a whole spell book, and not what is memorised
            self._skip("spells")
            return ()
