import pytest

from engine import commands
from engine import events as e
from tests.game import Game
from tests.rules.bx.scenes import DUMMY, MISS, MONSTERS_WIN, PARTY_WINS, duel, swing

KINDS = ("death", "wands", "paralysis", "breath", "spells")
# Class, first level, last level, THAC0, saves.
CLASSES = [
    ("normal human", 0, 0, 20, (14, 15, 16, 17, 18)),
    ("fighter", 1, 3, 19, (12, 13, 14, 15, 16)),
    ("fighter", 4, 6, 17, (10, 11, 12, 13, 14)),
    ("fighter", 7, 9, 14, (8, 9, 10, 10, 12)),
    ("fighter", 10, 12, 12, (6, 7, 8, 8, 10)),
    ("fighter", 13, 14, 10, (4, 5, 6, 5, 8)),
    ("cleric", 1, 4, 19, (11, 12, 14, 16, 15)),
    ("cleric", 5, 8, 17, (9, 10, 12, 14, 12)),
    ("cleric", 9, 12, 14, (6, 7, 9, 11, 9)),
    ("cleric", 13, 14, 12, (3, 5, 7, 8, 7)),
    ("thief", 1, 4, 19, (13, 14, 13, 16, 15)),
    ("thief", 5, 8, 17, (12, 13, 11, 14, 13)),
    ("thief", 9, 12, 14, (10, 11, 9, 12, 10)),
    ("thief", 13, 14, 12, (8, 9, 7, 10, 8)),
    ("magic-user", 1, 5, 19, (13, 14, 13, 16, 15)),
    ("magic-user", 6, 10, 17, (11, 12, 11, 14, 12)),
    ("magic-user", 11, 14, 14, (8, 9, 8, 11, 8)),
    ("dwarf", 1, 3, 19, (8, 9, 10, 13, 12)),
    ("dwarf", 4, 6, 17, (6, 7, 8, 10, 10)),
    ("dwarf", 7, 9, 14, (4, 5, 6, 7, 8)),
    ("dwarf", 10, 12, 12, (2, 3, 4, 4, 6)),
    ("elf", 1, 3, 19, (12, 13, 13, 15, 15)),
    ("elf", 4, 6, 17, (10, 11, 11, 13, 12)),
    ("elf", 7, 9, 14, (8, 9, 9, 10, 10)),
    ("elf", 10, 10, 12, (6, 7, 8, 8, 8)),
    ("halfling", 1, 3, 19, (8, 9, 10, 13, 12)),
    ("halfling", 4, 6, 17, (6, 7, 8, 10, 10)),
    ("halfling", 7, 8, 14, (4, 5, 6, 7, 8)),
]
MONSTER_THAC0 = {
    19: "1/2 1-1 1",
    18: "1+1 2",
    17: "2+2 3",
    16: "3+1 4",
    15: "4+1 5",
    14: "5+1 6",
    13: "6+3 7",
    12: "7+1 8 9",
    11: "9+1 10 11",
    10: "11+1 12 13",
    9: "13+1 14 15",
    8: "15+1 16 17",
    7: "17+1 18 19",
    6: "19+1 20 21",
    5: "21+1 22 30",
}
MONSTER_SAVES = {
    "1/2": (14, 15, 16, 17, 18),
    "1 2 3": (12, 13, 14, 15, 16),
    "4 5 6": (10, 11, 12, 13, 14),
    "7 8 9": (8, 9, 10, 10, 12),
    "10 11 12": (6, 7, 8, 8, 10),
    "13 14 15": (4, 5, 6, 5, 8),
    "16 17 18": (2, 3, 4, 3, 6),
    "19 20 21": (2, 2, 2, 2, 4),
    "22 30": (2, 2, 2, 2, 2),
}
SCORES = list(zip(range(3, 19), [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3], strict=True))


def save(game, who, against, face=10):
    (saved,) = game.do(commands.Save(who, against), (20, face))
    return saved


def five_saves(game, who):
    return tuple(save(game, who, against).needs for against in KINDS)


@pytest.mark.parametrize(("character_class", "first", "last", "thac0", "saves"), CLASSES)
def test_a_class_attacks_and_saves_by_its_level(character_class, first, last, thac0, saves):
    for level in range(first, last + 1):
        sheet = {"character_class": character_class, "level": level}
        assert swing(thac0 - 6, 1, **sheet).blow.outcome == "hit", level
        assert swing(thac0 - 7, **sheet).blow.outcome == "miss", level
        assert five_saves(duel(**sheet), "Brand") == saves, level


@pytest.mark.parametrize("thac0", MONSTER_THAC0)
def test_a_monster_attacks_by_its_hit_dice_and_a_plus_counts_as_one_more(thac0):
    for hit_dice in MONSTER_THAC0[thac0].split():
        for faces, outcome in [((thac0 - 2, 1), "hit"), ((thac0 - 3,), "miss")]:
            game = duel(f"Beast: AC 6, HD {hit_dice}, hp 4", ac=2)
            game.next(*MONSTERS_WIN, *faces)
            assert game.blow.outcome == outcome, hit_dice


def test_a_normal_human_attacks_worse_than_the_least_monster():
    game = Game("bx")
    game.pc("Brand", ac=7)
    game.monster("normal human", hp=3)
    game.start()
    game.next(*MONSTERS_WIN, 12)
    assert game.blow.outcome == "miss"


@pytest.mark.parametrize("row", MONSTER_SAVES)
def test_a_monster_saves_by_its_hit_dice(row):
    for hit_dice in row.split():
        assert five_saves(duel(f"Beast: AC 6, HD {hit_dice}, hp 4"), "beast") == MONSTER_SAVES[row], hit_dice


def test_a_monsters_own_saves_override_its_hit_dice():
    game = duel("Golem: AC 2, HD 8, hp 40, SV D10 W11 P12 B13 S14")
    assert five_saves(game, "golem") == (10, 11, 12, 13, 14)


def test_a_goblin_saves_as_a_normal_human():
    game = duel()
    game.monster("goblin", hp=3)
    assert five_saves(game, "goblin") == (14, 15, 16, 17, 18)


def test_a_monster_rolls_a_d8_for_each_hit_die():
    game = duel()
    game.monster("Beast: AC 6, HD 2+1", (8, 7), (8, 3))
    assert game["Beast"].hp == 11


@pytest.mark.parametrize(("face", "success"), [(11, False), (12, True)])
@pytest.mark.parametrize("against", ["death", "poison"])
def test_a_save_is_made_on_its_number_or_more(against, face, success):
    assert save(duel(), "Brand", against, face).success is success


@pytest.mark.parametrize(("score", "bonus"), SCORES)
def test_strength_counts_for_melee_attack_and_damage_only(score, bonus):
    blow = swing(17, 5, str=score).blow
    assert (blow.total, blow.damage.total) == (17 + bonus, 5 + bonus)
    shot = swing(17, 5, str=score, weapons="short bow").blow
    assert (shot.total, shot.damage.total) == (17, 5)


@pytest.mark.parametrize(("score", "bonus"), SCORES)
def test_dexterity_counts_for_a_missile_attack_but_not_its_damage(score, bonus):
    shot = swing(17, 5, dex=score, weapons="short bow").blow
    assert (shot.total, shot.damage.total) == (17 + bonus, 5)
    assert swing(MISS, dex=score).modifiers == {}


def test_a_thrown_weapon_goes_by_dexterity_and_not_strength():
    game = swing(17, 5, str=18, dex=13, weapons="spear", order={"how": "thrown"})
    assert (game.modifiers, game.blow.damage.total) == ({"DEX": 1}, 5)


@pytest.mark.parametrize(("score", "bonus"), SCORES)
def test_wisdom_counts_for_saves_against_magic_only(score, bonus):
    game = duel(wis=score)
    added = [sum(modifier.value for modifier in save(game, "Brand", against).modifiers) for against in KINDS]
    assert added == [0, bonus, 0, 0, bonus]


def test_wisdom_counts_against_a_spell_whatever_save_it_calls_for():
    game = duel(DUMMY, wis=16)
    game.hold("Brand")
    game.cast("Dummy", "stiffen", "Brand", save="paralysis", condition="held")
    game.next(*PARTY_WINS, 12)
    assert [saved.success for saved in game.told(e.Saved)] == [True]
