"""White Box. Editions differ, so these are defaults that a table can type over."""

from engine.content.book import Book, Turning, flipped
from engine.content.weapons import WeaponRow
from engine.model import Character, Creature, HitDice, SaveKind
from engine.model.sheets import Saves

_FIGHTER = ((0, 1, 2, 2, 3, 4, 4, 5, 6, 6), 15, ("death", "poison"))
# (attack bonus by level, save before the level is taken off, saves made at +2)
_CLASSES: dict[str, tuple[tuple[int, ...], int, tuple[str, ...]]] = {
    "fighter": _FIGHTER,
    "dwarf": _FIGHTER,
    "halfling": _FIGHTER,
    "cleric": ((0, 0, 0, 1, 1, 2, 2, 3, 4, 5), 16, ("poison", "paralysis")),
    "magic-user": ((0, 0, 0, 0, 1, 1, 2, 2, 3, 3), 16, ("spells", "wands")),
    "thief": ((0, 0, 0, 1, 1, 2, 2, 3, 4, 5), 15, ()),
    "elf": ((0, 1, 1, 1, 2, 2, 2, 2), 15, ()),
    "normal human": ((0,), 19, ()),
}
_XP = (10, 15, 30, 60, 120, 240, 400, 600, 800, 1100, 1400)
_TURNING = {3: 17, 2: 15, 1: 13, 0: 10, -1: 7, -2: 4}


def _row(character: Character) -> tuple[int, int, tuple[str, ...]]:
    bonuses, save, favoured = _CLASSES[character.character_class if character.level else "normal human"]
    level = min(max(character.level, 1), len(bonuses))
    return bonuses[level - 1], save - level, favoured


class _WhiteBox(Book):
    name = "whitebox"
    title = "White Box"
    hit_die = 6
    rounds_per_turn = 10
    matrix = False
    range_bands = False
    backstab = "roll twice"
    morale = "table"
    reactions = ("hostile", "negative", "uncertain", "positive", "enthusiastic")
    turning_dice = "3d6"
    strength_and_wisdom_count = False
    keeps_bx_numbers = False
    dex_improves_ac = False
    ability_scale = "one from 15"

    def weapon_damage(self, row: WeaponRow) -> str:
        return row.whitebox_damage

    def weapon_ranges(self, row: WeaponRow) -> tuple[int, int, int] | None:
        base = row.whitebox_range
        return (base, 2 * base, 3 * base) if base else None

    def character_thac0(self, character: Character) -> int:
        return flipped(_row(character)[0])

    def character_saves(self, character: Character) -> Saves:
        return (_row(character)[1],)

    def class_save_bonus(self, character: Character, against: SaveKind) -> int:
        return 2 if against in _row(character)[2] else 0

    def character_move(self, creature: Creature, armour_slows: bool) -> int:
        # With a weapon and pack, chain comes to over 75 lb and plate to over 100.
        armour = self.armour_of(creature) if armour_slows else 9
        feet = 40 if armour >= 6 else 30 if armour >= 4 else 20
        return feet - 10 if creature.tagged("dwarf", "halfling") else feet

    def monster_thac0(self, hit_dice: HitDice) -> int:
        return flipped(min(max(hit_dice.number, 1), 15))

    def monster_saves(self, hit_dice: HitDice) -> Saves:
        return (max(19 - max(hit_dice.number, 1), 2),)

    def monster_xp(self, hit_dice: HitDice) -> int:
        row = (0 if hit_dice.under_one else hit_dice.number) + hit_dice.stars
        return _XP[min(row, 10)] + 300 * max(row - 10, 0)

    def turning(self, level: int, hit_dice: HitDice) -> Turning:
        lag = (0 if hit_dice.under_one else hit_dice.number) - (level - 1)
        return "destroyed" if lag < -2 else _TURNING.get(lag)


WHITE_BOX = _WhiteBox()
