"""A character's name means that character alone, and only play or its player changes it."""

import pytest

from bot.wording.dice import understood
from bot.wording.text import escape, named_modifiers
from engine import Refusal, RulesRefusal, View, commands
from engine.dice import parse_rolls
from engine.events import Modifier
from tests.game import Game

ORC = "Orc: AC 6, HD 1, hp 5"


@pytest.fixture
def game():
    game = Game("bx")
    game.pc("Brand", hp=10)
    game.pc("Mab", "magic-user", 5)
    return game


def named(game, typed):
    return [creature.name for creature in View(game.table, gm=True).names().find(typed)]


@pytest.mark.parametrize(
    ("columns", "cells", "hp", "max_hp"),
    [
        ("hp", "10", 6, 10),
        ("hp", "14", 6, 14),
        ("hp,max_hp", "10,10", 6, 10),
        ("hp", "10/10", 6, 10),
        ("Current HP", "4", 4, 10),
        ("Current HP", "9", 6, 10),
        ("Current HP", "0", 6, 10),
        ("HP,Current HP", "12,5", 5, 12),
        ("Max HP", "3", 3, 3),
    ],
)
def test_a_sheet_imported_again_never_heals_and_current_hit_points_are_not_the_maximum(
    game, columns, cells, hp, max_hp
):
    game.do(commands.Damage("Brand", "4"))
    game.do(commands.ImportParty(f"name,class,level,ac,{columns}\nBrand,fighter,1,7,{cells}"))
    assert (game["Brand"].hp, game["Brand"].max_hp) == (hp, max_hp)


@pytest.mark.parametrize("hp", ["10", "10/10"])
def test_nor_does_it_raise_the_dead(game, hp):
    game.do(commands.Damage("Brand", "40"))
    game.do(commands.ImportParty(f"name,class,level,ac,hp\nBrand,fighter,1,7,{hp}"))
    assert (game["Brand"].status, game["Brand"].hp) == ("dead", 0)


def test_a_new_character_takes_both_its_hit_point_columns(game):
    game.do(commands.ImportParty("name,class,level,ac,HP,Current HP\nHob,fighter,1,7,8,3"))
    assert (game["Hob"].hp, game["Hob"].max_hp) == (3, 8)


@pytest.mark.parametrize(
    "casting",
    [
        commands.Cast("item", "hug", "Brand", damage="999", heal="0"),
        commands.Cast("item", "hug", "party", condition="death"),
        commands.Cast("scroll", "hug", "Brand", condition="petrified"),
        commands.Cast("scroll", "hug", "Brand", condition="slowed"),
        commands.Cast("item", "wand of fireballs", "Brand"),
        commands.Cast("spell", "sleep", "Brand"),
        commands.Cast("spell", "bless", damage="999"),
    ],
)
def test_harm_to_another_players_character_needs_the_gm(game, casting):
    with pytest.raises(RulesRefusal, match="GM's leave"):
        game.do(casting, by="Mab")


def test_nor_can_it_be_added_to_an_order_that_was_harmless(game):
    game.start()
    game.cast("Mab", "hug", "Brand", source="item")
    with pytest.raises(RulesRefusal, match="GM's leave"):
        game.cast("Mab", "hug", source="item", damage="999")


def test_nor_slipped_into_a_list_typed_before_the_fight(game):
    game.cast("Mab", "bomb", "orc, Brand", source="item", damage="3")
    game.monster(ORC)
    game.start()
    game.hold("Brand", "Orc")
    game.next(6, 1)
    assert (game["Orc"].hp, game["Brand"].hp) == (2, 10)


def test_help_and_harm_to_oneself_need_nobody(game):
    game.do(commands.Damage("Brand", "4"))
    game.cast("Mab", "salve", "Brand", source="item", heal="3")
    game.cast("Mab", "bad potion", "me", source="item", heal="0", damage="1")
    assert (game["Brand"].hp, game["Mab"].hp) == (9, 9)


@pytest.mark.parametrize("name", ["Party", "monsters", "All", "me", "Dead", "hidden", "Orcs", "O1"])
def test_a_name_that_already_means_something_is_refused(game, name):
    game.start()
    game.monster(ORC, count=2)
    with pytest.raises(Refusal, match=r"Choose another"):
        game.pc(name)
    with pytest.raises(Refusal, match=r"Choose another"):
        game.do(commands.EditCharacter({"name": name}, "Brand"))


@pytest.mark.parametrize("monster_first", [True, False])
def test_a_character_named_like_an_unseen_monster_takes_nothing_from_it(game, monster_first):
    steps = [lambda: game.monster(ORC), lambda: game.pc("Orc")]
    for step in steps if monster_first else steps[::-1]:
        step()
    with pytest.raises(Refusal, match="Type `character orc` or `monster orc`"):
        named(game, "orc")
    assert [named(game, typed) for typed in ("character orc", "monster orc", "orcs")] == [["Orc"], ["Orc 1"], ["Orc 1"]]
    game.start()
    game.do(commands.OrderAttack("o1", who="Orc"), by="Orc")
    assert [seen.typed for seen in View(game.table, gm=False).creatures() if "Orc" in seen.name].count(
        "character Orc"
    ) == 1


def test_a_stored_character_called_party_is_not_the_party(game):
    game["Mab"].name = "Party"
    assert (named(game, "party"), named(game, "character party")) == (["Brand", "Party"], ["Party"])


@pytest.mark.parametrize("unseen", ["\u202e", "\u2067", "\u3164", "\u2800", "\uffa0", "\u115f", "\U000e0041", "\x1b"])
def test_a_character_that_draws_nothing_survives_nowhere(game, unseen):
    game.pc(f"Hob{unseen}", weapons=f"whip{unseen} (1d2)")
    game.do(commands.OrderOther(f"I duck{unseen}", "Hob"))
    assert (game["Hob"].weapons[0].name, game["Hob"].order.note.text) == ("whip", "I duck")
    assert unseen not in understood(parse_rolls(f"d6 # a{unseen}b")[0]) + escape(f"a{unseen}b")
    for name in (unseen, f"Brand{unseen}"):
        with pytest.raises(Refusal):
            game.pc(name)


@pytest.mark.parametrize("address", ["discord.gg/x", "discord.com/invite/x", "www.example.com", "https://a.bc"])
def test_an_address_is_broken_so_that_it_makes_no_link(address):
    assert address not in escape(address).replace("\\", "")


def test_a_modifier_of_a_tables_own_is_shown_as_text():
    assert named_modifiers([Modifier("**big** _hit_", 2)]) == r" +2 \*\*big\*\* \_hit\_"
