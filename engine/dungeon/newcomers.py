"""Rolling up a first-level character."""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from engine.combat.play import Play
from engine.content.book import NO_ARMOUR, flipped
from engine.content.classes import CLASSES, ClassRow
from engine.content.files import read_toml
from engine.dice import maximum, roll_amount
from engine.dungeon.experience import roll_hit_dice
from engine.model import Character, Creature
from engine.model.sheets import ABILITY_SCORES, CASTERS
from engine.parsing.party.callings import notes_on_calling, with_calling, with_own_class
from engine.parsing.party.characters import new_character
from engine.parsing.values import read_choice
from engine.text import key


@dataclass(frozen=True)
class Goods:
    cost: int
    weapon: str = ""
    item: str = ""
    armour: int = 0


@dataclass(frozen=True)
class Outfits:
    gold: str
    first_spells: tuple[str, ...]
    names: tuple[str, ...]
    goods: dict[str, Goods]
    shopping: dict[str, tuple[tuple[str, ...], ...]]


OUTFITS = TypeAdapter(Outfits).validate_python(read_toml("outfits.toml"))


def roll_character(play: Play, name: str | None, wanted: str | None) -> tuple[Creature, list[str]]:
    """With what was assumed. The dice are the scores, the gold, any spell, the hit points, and then a name."""
    rolls = [min(max(roll_amount(play.rules.experience.scores, play.dice).total, 3), 18) for _ in ABILITY_SCORES]
    scores, classes = dict(zip(ABILITY_SCORES, rolls, strict=True)), CLASSES[play.book.name]
    calling = with_own_class({"class": wanted or _best_class(classes, scores)}, play.rules.own)
    sheet = with_calling(Character("fighter", 1), calling)
    character_class = read_choice(sheet.character_class, "`class`", classes)
    row = play.book.class_row(sheet) or classes[character_class]
    needs = classes.get(sheet.ancestry, row).needs | row.needs
    raised = {ability: least for ability, least in needs.items() if scores[ability] < least}
    bought, gold = _go_shopping(character_class, roll_amount(OUTFITS.gold, play.dice).total)
    quickness = play.ability((scores | raised)["dex"]) if play.book.dex_improves_ac else 0
    ac = NO_ARMOUR - sum(goods.armour for goods in bought) - quickness
    fields = {
        **scores | raised,
        "name": "New",
        **calling,
        "level": 1,
        "hp": 1,
        "ac": f"[{flipped(ac)}]",
        "weapons": ", ".join(goods.weapon for goods in bought if goods.weapon),
        "items": ", ".join(goods.item for goods in bought if goods.item),
        "gold": gold,
        "xp": 0,
    }
    creature, _ = new_character(0, {field: str(value) for field, value in fields.items()})
    assert creature.character
    if character_class in CASTERS:
        spells = tuple(_pick(play, OUTFITS.first_spells) for _ in range(sum(row.spells_at(1))))
        creature.sheet = replace(creature.character, spells=spells)
    creature.hp = creature.max_hp = _first_hit_points(play, creature, row)
    creature.name = creature.group = name or _free_name(play)
    why = f"which is the least for the {sheet.ancestry if sheet.ancestry in classes else character_class} class"
    notes = [f"{ability.upper()} {scores[ability]} became {least}, {why}" for ability, least in raised.items()]
    return creature, notes + notes_on_calling(sheet, calling)


def _best_class(classes: dict[str, ClassRow], scores: dict[str, int]) -> str:
    """By its lowest prime requisite. Of two as good, the one that asks for more is the rarer chance."""

    def fitness(name: str) -> tuple[int, int]:
        row = classes[name]
        return min(scores[ability] for ability in row.prime), sum(scores[ability] >= 13 for ability in row.needs)

    open_to = [name for name, row in classes.items() if all(scores[a] >= least for a, least in row.needs.items())]
    return max(open_to, key=fitness)


def _go_shopping(character_class: str, gold: int) -> tuple[list[Goods], int]:
    bought = []
    for choices in OUTFITS.shopping[character_class]:
        if goods := next((OUTFITS.goods[name] for name in choices if OUTFITS.goods[name].cost <= gold), None):
            bought.append(goods)
            gold -= goods.cost
    return bought, gold


def _first_hit_points(play: Play, creature: Creature, row: ClassRow) -> int:
    rule, dice = play.rules.experience.first_hit_points, row.hit_dice_at(1)
    typed = f"{dice.number}d{row.hit_die}{'r<=2' if rule == 'reroll 1 and 2' else ''}"
    rolled = maximum(typed) if rule == "maximum" else roll_amount(typed, play.dice)
    return roll_hit_dice(play, creature, rolled, dice.number, dice.plus).total


def _pick(play: Play, choices: tuple[str, ...]) -> str:
    return choices[play.dice(len(choices)) - 1]


def _free_name(play: Play) -> str:
    taken = {key(character.name) for character in play.table.characters}
    return _pick(play, tuple(name for name in OUTFITS.names if key(name) not in taken) or OUTFITS.names)
