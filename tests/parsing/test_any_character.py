"""Characters of any class, from any kind of sheet."""

import io
import json
import zipfile

import pytest
from openpyxl import Workbook

from bot.files import decode
from engine import Refusal, monsters_in_file, read_party, write_party, write_stat_line
from engine.parsing.party.characters import fields_of, new_character
from tests.game import Game

TAM = {"name": "Tam", "class": "fighter", "level": "1", "hp": "7", "ac": "5"}
HEADER = "Name,Class,Level,HP,AC"


def made(**fields):
    return new_character(1, TAM | {name.rstrip("_"): value for name, value in fields.items()})


def only(text):
    (row,), _ = read_party(text)
    return row.creature


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Bard", ("bard", "thief", "", "human")),
        ("bard as cleric", ("bard", "cleric", "", "human")),
        ("Warlock (elf)", ("warlock", "elf", "", "elf")),
        ("Fighter (archer)", ("archer", "fighter", "", "human")),
        ("Gnome", ("gnome", "dwarf", "", "dwarf")),
        ("gnome illusionist", ("illusionist", "magic-user", "gnome", "dwarf")),
        ("Half-Orc Fighter", ("", "fighter", "half-orc", "human")),
        ("Fighter/Thief", ("fighter/thief", "fighter", "", "human")),
        ("Rat Catcher", ("rat catcher", "fighter", "", "human")),
        ("hedge wizard", ("hedge wizard", "magic-user", "", "human")),
        ("halfling thief", ("", "thief", "", "halfling")),
        ("MU", ("", "magic-user", "", "human")),
    ],
)
def test_any_class_keeps_its_name_and_fights_as_one_of_the_books(typed, expected):
    creature, _ = made(class_=typed)
    sheet = creature.character
    assert (sheet.own_class, sheet.character_class, sheet.own_ancestry, sheet.ancestry) == expected
    assert only(write_party([creature])).character == sheet


def test_the_player_is_told_what_was_chosen_for_them_and_not_what_they_chose():
    assert made(class_="Bard", ancestry="Tiefling")[1] == [
        "`bard` fights as a thief. To choose, type the class like `bard as fighter`",
        "`tiefling` counts as human",
    ]
    assert made(class_="bard as thief")[1] == []


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"class": "figther"}, "Did you mean `fighter`"),
        ({"ancestry": "dwarff"}, "Did you mean `dwarf`"),
        ({"class": "bard as lutenist"}, "`lutenist` is not in the book"),
        ({"weapons": "lash (1d6xo)"}, "Foundry's explode once"),
    ],
)
def test_a_slip_is_not_taken_for_something_new(fields, why):
    with pytest.raises(Refusal, match=why):
        made(**fields)


def test_armour_may_be_named_in_place_of_its_class():
    creature, _ = made(ac="chain and shield", weapons="mace")
    assert (creature.ac, creature.shield) == (4, True)


def test_gear_among_the_weapons_is_no_weapon():
    creature, notes = made(weapons="mace, holy symbol, arrows +1")
    assert [weapon.name for weapon in creature.weapons] == ["mace"]
    assert notes == ["`holy symbol` is no weapon, so it was skipped"]


def test_a_weapons_dice_keep_their_modifiers():
    creature, _ = made(weapons="ember blade (2d4ro1), lash (1d6!)")
    assert [(w.name, w.blows[0].damage) for w in creature.weapons] == [("ember blade", "2d4ro1"), ("lash", "1d6!")]


def test_spells_may_be_joined_by_and_or_misspelt():
    creature, _ = made(spells="sleep and charm person, magic missle, purify food and water")
    assert creature.character.spells == ("sleep", "charm person", "magic missile", "purify food and water")


@pytest.mark.parametrize(
    "text",
    [
        "| Name | Class | Level | HP | AC |\n|---|---|---|---|---|\n| Tam | Fighter | 1 | 7 | 5 |",
        "# Party\n\nName | Class | Level | HP | AC\n:-- | :-- | --: | --: | :-:\n**Tam** | Fighter | 1 | 7 | 5\n",
        f"{HEADER},Spells\nTam,Fighter,1,7,5,NULL",
    ],
)
def test_other_kinds_of_table_give_the_same_character(text):
    assert fields_of(only(text)) == fields_of(made()[0])


@pytest.mark.parametrize("columns", ["Weapon & Damage\n{},Longsword (1d8)", "Weapon,Damage\n{},Longsword,1d8"])
def test_a_weapon_has_its_damage_from_either_kind_of_column(columns):
    (weapon,) = only(f"{HEADER},{columns.format('Tam,Fighter,1,7,5')}").weapons
    assert (weapon.kind, weapon.blows[0].damage) == ("sword", "1d8")


def test_a_column_may_say_what_a_class_fights_as():
    sheet = only(f"{HEADER},Fights as\nLark,Bard,1,5,7,Cleric").character
    assert (sheet.own_class, sheet.character_class) == ("bard", "cleric")


def test_a_character_named_null_comes_back():
    assert only(write_party([made(name="Null")[0]])).name == "Null"


def workbook():
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["Loot", 120])
    party = book.create_sheet("Party")
    for row in (["Tuesday's party"], [], HEADER.split(","), ["Tam", "Fighter", 1, 7.0, 5]):
        party.append(row)
    book.save(saved)
    return saved.getvalue()


def test_the_party_is_found_in_a_workbook():
    assert fields_of(only(decode(workbook()))) == fields_of(made()[0])


def test_a_workbook_that_is_damaged_or_swells_is_refused():
    with pytest.raises(Refusal, match="can't open that"):
        decode(workbook()[:2000])
    swollen = io.BytesIO()
    with zipfile.ZipFile(swollen, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", " " * 6_000_000)
    with pytest.raises(Refusal, match="5 MB unpacked"):
        decode(swollen.getvalue())


@pytest.mark.parametrize("text", ["Bog Hound: AC 5, HD 3, SP 垃郎八抖", "Éowa", "ab☐☐☐½", "# charset=cp1252\nÆ"])
def test_valid_utf_8_is_never_read_as_something_else(text):
    assert decode(text.encode()) == decode(text.encode("utf-8-sig")) == decode(text.encode("utf-16")) == text


def item(kind, name, **system):
    return {"type": kind, "name": name, "system": system}


def values(**numbers):
    return {name: {"value": number} for name, number in numbers.items()}


MAB = {
    "name": "Mab",
    "type": "character",
    "system": {
        "hp": {"hd": "2d6", "value": 6, "max": 9},
        "ac": {"value": 0, "mod": 1},
        "thac0": {"value": 19},
        "saves": values(death=11, wand=12, paralysis=14, breath=16, spell=15),
        "scores": values(str=9, int=0, wis=16, dex=13, con=None, cha=10),
        "details": {"class": "Cleric", "level": 2, "alignment": "Lawful", "xp": {"value": "1,600"}},
    },
    "items": [
        item("armor", "Plate", type="heavy", ac={"value": 3}, equipped=False),
        item("armor", "Chainmail", type="heavy", ac={"value": 5}, equipped=True),
        item("armor", "Shield", type="shield", ac={"value": 1}, equipped=True),
        item("weapon", "Mace", damage="1d6+1", bonus=1),
        item("weapon", "Censer", damage="1d4"),
        item("spell", "Cure Light Wounds", memorized=1),
        item("spell", "Light", memorized=0),
        item("item", "Potion of Healing", quantity={"value": 2}),
        item("item", "GP", quantity={"value": 40}),
    ],
}


@pytest.mark.parametrize("top", ["system", "data"])
def test_a_foundry_character_has_the_armour_class_that_foundry_would_show(top):
    fields = fields_of(only(json.dumps(MAB).replace('"system"', f'"{top}"')))
    assert {name: value for name, value in fields.items() if value} == {
        "name": "Mab",
        "class": "cleric",
        "level": "2",
        "hp": "6",
        "max_hp": "9",
        "ac": "2 [17]",
        "weapons": "mace +1, censer (1d4), shield",
        "str": "9",
        "wis": "16",
        "dex": "13",
        "cha": "10",
        "ancestry": "human",
        "retainer": "no",
        "spells": "cure light wounds",
        "items": "potion of healing x2",
        "alignment": "lawful",
        "xp": "1600",
        "gold": "40",
    }


def test_a_foundry_monster_has_its_routines_and_only_the_riders_that_a_save_shows():
    actor = {
        "name": "Bog Lurker",
        "type": "monster",
        "system": {"hp": {"hd": "3d8+1", "max": 14}, "ac": {"value": 6}, "details": {"morale": "9", "xp": "75"}},
        "items": [
            item("ability", "Poison", save="death", description="<p>Causes death in [[/r 1d4]] turns.</p>"),
            item("weapon", "Claw", damage="1d3", pattern="red", counter={"max": 2}),
            item("weapon", "Bite", damage="1d6", pattern="red", save="death"),
            item("weapon", "Tail", damage="2d4", pattern="green"),
        ],
    }
    (block,), _ = monsters_in_file(json.dumps(actor))
    attacks = "2 × claw (1d3), bite (1d6 + slow poison; 1d4 turns) or tail (2d4)"
    assert f"AC 6 [13], HD 3+1 (14 hp), Att {attacks}" in write_stat_line(block)
    assert block.prose == "Poison: Causes death in 1d4 turns."


def test_other_json_is_refused_by_name():
    with pytest.raises(Refusal, match="no actor from Foundry"):
        read_party('{"party": []}')


def test_of_a_level_for_each_class_the_highest_counts():
    game = Game("bx")
    game.pc("Sil", "Fighter/Magic-User", level="2/1")
    assert game["Sil"].sheet.level == 2


def test_foundry_armour_that_is_not_equipped_is_noted():
    (row,), _ = read_party(json.dumps(MAB | {"items": MAB["items"][:1]}))
    assert row.notes == ["AC is without its `Plate`, which Foundry has as not equipped"]
