"""Monsters and NPCs as an AD&D module has them. They are all made up."""

import pytest

from engine import Refusal, find_monster, write_stat_line
from engine.parsing.monsters import find_monsters, write_saved
from engine.parsing.statblock import write_attacks

NUMBERS = "SZ M; AL N; AC 5; MV 120'; HD {}; HP 21; #AT 1; Dmg 1-6 (mace)."


def read(title, rest="", hd=5):
    return find_monster(f"{title}: {NUMBERS.format(hd)} {rest}", {})


def specials(block):
    return write_stat_line(block).partition(", SP ")[2]


@pytest.mark.parametrize(
    ("title", "character_class"),
    [
        ("Orla, 5th-level female Fenlander magic user", "magic-user"),
        ("Orla, 5th-level half-elf magic user", "magic-user"),
        ("Orla, 5th-level, female Fenlander thief", "thief"),
        ("Orla (see the appendix on the priory and its people): as a 5th-level Fenlander cleric of the Mire", "cleric"),
        ("Orla, abbess of the priory, as a 5th-level female Fenlander cleric. In human form", "cleric"),
        ("3-14b: Orla, 5th-level fighter", "fighter"),
        ("Orla, dual-classed 3rd-level fighter, 5th-level thief", "thief"),
    ],
)
def test_an_npc_has_its_name_and_class_however_long_its_introduction(title, character_class):
    block = read(title)
    assert (block.monster.name, block.monster.character_class, block.doubts) == ("Orla", character_class, ())


@pytest.mark.parametrize(
    ("title", "hd", "thac0", "saves"),
    [
        ("Orla, 4th-level fighter/3rd-level thief", 7, 17, (10, 11, 12, 13, 14)),
        ("Orla, 10th-level fighter", "9+3", 12, (6, 7, 8, 8, 10)),
        ("Orla, a troll and a 2nd-level magic user", 8, 12, None),
        ("Vampire (MU9)", 8, 12, (11, 12, 11, 14, 12)),
        ("Ogre (MU5)", "4+1", 15, (13, 14, 13, 16, 15)),
        ("Mummy (C7)", "5+1", 14, (9, 10, 12, 14, 12)),
        ("Dragon (MU9)", 8, 12, (11, 12, 11, 14, 12)),
        ("Orla, a 7th/9th-level fighter/magic user", 9, 14, None),
        ("Vampire (MU8)", 8, 12, None),
        ("Orla, 3rd-level ranger", 4, None, None),
        ("Orla, 5th-level fighter", 5, None, None),
    ],
)
def test_hit_dice_that_are_not_its_level_do_not_set_its_class_numbers(title, hd, thac0, saves):
    block = read(title, hd=hd)
    assert (block.thac0, block.saves) == (thac0, saves)


@pytest.mark.parametrize(
    ("title", "count", "name"),
    [
        ("1 tamed, smallish, pale lizard", "1", "Pale Lizard"),
        ("3 invisible, 5th-level marsh scouts", "3", "Marsh Scout"),
        ("2 sickly green, wet candle-like marsh slimes", "2", "Wet Candle-Like Marsh Slime"),
        ("East alcove: 4 bog zombies", "4", "Bog Zombie"),
        ("B: 5 ghouls", "5", "Ghoul"),
        ("0 or 6 marsh raiders", "6", "Marsh Raider"),
        ("0-1 marsh raiders", "1", "Marsh Raider"),
        ("0-3 marsh raiders", "1d3", "Marsh Raider"),
        ("2 half-forgotten enormous subterranean fenland skeletons", "2", "Enormous Subterranean Fenland Skeleton"),
    ],
)
def test_a_name_is_not_its_place_or_its_first_adjective(title, count, name):
    block = read(title)
    assert (block.count, block.monster.name) == (count, name)


def test_somebody_in_disguise_keeps_the_name_and_not_the_class():
    block = find_monster("'Hob', supposedly a 9th-level thief, really a doppelganger (AC 5; HD 4; Dmg 1-12).", {})
    assert (block.monster.name, block.monster.character_class) == ("Hob", None)


def test_a_second_shape_is_no_second_monster():
    second = "She bites. In wolf form: SZ M; AL N; AC 4; MV 150'; HD 5; HP as above; #AT 1; Dmg 2-8."
    [block] = find_monsters(f"Orla, 5th-level cleric. In human form: {NUMBERS.format(5)} {second}", {})
    assert block.monster.name == "Orla"
    assert "In wolf form: SZ M; AL N; AC 4" in block.monster.unplayed[0]


@pytest.mark.parametrize(
    ("title", "hd", "tags"),
    [
        ("Hob, goblin pastry-cook", 1, {"goblin", "person"}),
        ("Hob, male Fenlander", 1, {"person"}),
        ("Hob, an old knight (see new monsters) and vampire", 8, {"undead", "thinking undead"}),
        ("Hob of the Fens, lich", 11, {"undead", "thinking undead"}),
        ("Hob, hound of the vampire", 3, set()),
        ("Hob, a cleric, hunts vampires", 3, {"person"}),
        ("Hob, F3, turn undead", 3, {"person"}),
        ("Hob, hates undead", 3, set()),
        ("Hob, a knight riding a wyvern", 3, set()),
        ("Hob, strong as a troll", 3, set()),
        ("Hob, 3rd-level fighter, now a wight", 3, {"undead", "thinking undead"}),
        ("Stone guardsman", 3, set()),
        ("Hob the Snake, 5th-level fighter", 5, {"person"}),
        ("6 Fenlander men-at-arms", 1, {"person"}),
        ("3 lacedons", 2, {"undead", "ghoul"}),
    ],
)
def test_what_it_is_may_follow_its_name(title, hd, tags):
    block = read(title, hd=hd)
    assert set(block.monster.tags) == tags
    assert set(find_monster("x", {"x": write_saved(block)}).monster.tags) == tags


@pytest.mark.parametrize("title", ["Scald, female huge ancient red dragon", "Ancient red dragon"])
def test_a_dragon_with_more_to_its_name_still_breathes(title):
    assert "breath (hp fire; cone 90')" in specials(read(title, "Special attacks: breath weapon (fire).", hd=11))


@pytest.mark.parametrize("hd", [3, 5, 7])
def test_a_namesake_of_several_sizes_lends_the_nearest(hd):
    assert f"breath ({hd}d6 fire" in specials(read("2 hell hounds", "Special attacks: breathe fire.", hd=hd))


def test_half_damage_from_fire_is_not_a_mummys_from_everything():
    block = read("Greater mummy", "Special defenses: takes half damage from non-magical fire; cannot be turned.")
    assert "half damage" not in [ability.write() for ability in block.monster.abilities]


@pytest.mark.parametrize(
    ("gear", "carried"),
    [
        ("a purse with 40 sp and 9 gp; a potion of healing", "potion of healing"),
        ("mace; and a potion of speed", "potion of speed"),
        ("two potions of invisibility", "potion of invisibility x2"),
        ("potions of healing and levitation", "potion of healing, potion of levitation"),
        ("a wand of lightning (11 charges). Her spell book", "wand of lightning bolts x11"),
    ],
)
def test_its_magic_items_are_found_among_its_possessions(gear, carried):
    block = read("Orla, 5th-level fighter", f"Possessions: {gear}.")
    assert specials(block) == f"class fighter, person, carries ({carried})"


@pytest.mark.parametrize(
    ("rest", "spells"),
    [
        ("Cleric spells: light. Magic User spells: sleep; web.", "light, sleep, web"),
        ("Continual abilities: infravision. Spells: sleep, shield.", "sleep, shield"),
        ("Spell use: sleep, monster summoning 5.", "sleep, monster summoning 5"),
        ("Spells: sleep; power word, stun (x2).", "sleep, power word stun x2"),
    ],
)
def test_a_monster_with_no_class_has_the_spells_on_its_line(rest, spells):
    assert f"casts ({spells})" in specials(read("Fen spirit", rest))


def test_a_rule_about_spells_is_kept_beside_its_own():
    assert "affected only by 8th-level spells" in specials(
        read("Fen spirit", "Special defenses: affected only by 8th-level spells. Spells: sleep.")
    )


@pytest.mark.parametrize(
    ("line", "attacks"),
    [
        ("6 spiders: AC 6; HD 2; #AT 1; Dmg 1-6; SA poison (+1 to saves).", "bite (1d6 + poison; save +1)"),
        ("3 great bees: AC 6; HD 2; #AT 1; Dmg 1-4; SA poison (save at -2).", "sting (1d4 + poison; save -2)"),
        ("Marsh snake: AC 6; HD 2; #AT 1; Dmg 1-4. Special defenses: immune to poison.", "attack (1d4)"),
        ("Marsh snake: AC 6; HD 2; #AT 1; Dmg 1-4. Special attacks: spit poison.", "attack (1d4)"),
        ("Marsh lurker: AC 6; HD 2; #AT 1; Dmg 1-4. Special attacks: poison.", "attack (1d4)"),
        ("Orla, F7: AC 0; #AT 1, or 3/2; Dmg 5-10 or 6-12 (mace)", "attack (1d6+4) or mace (2d4+4)"),
        ("Orla: AC 4; HD 2; #AT 1; Dmg 2-9 axe) or 1-4 (sling).", "axe (1d8+1) or sling (1d4)"),
        ("Hrak: AC 4; HD 2; #AT 1; 3-9 (sword). Possessions: hammer.", "sword (2d4+1)"),
        ("Blob: AC 8; HD 5; #AT 1; Dmg 2-8. Special attacks; paralysis; slow.", "attack (2d4 + paralysis)"),
        ("Orla: AC 4; HD 2; #AT 2; Dmg 3-8/2-7 (javelin +1/javelin)", "javelin +1 (1d6+2), javelin (1d6+1)"),
        ("Orla: AC 2, HD 9, THAC0 10, Att sword +4 (1d8+2)", "sword +4 (1d8+2)"),
        ("Orla\nAC 5\nHD 3\nAtt sword (1d8)\nSave F3\nMorale 8", "sword (1d8)"),
        ("Orla, F12: AC 0; #AT 2/1; Dmg 1-8 (ice tulwar), 3-24 (laser)", "2 × ice tulwar (1d8) or 2 × laser (3d8)"),
    ],
)
def test_its_attacks(line, attacks):
    assert write_attacks(find_monster(line, {})) == attacks


@pytest.mark.parametrize(
    ("attacks", "read_as", "thac0"),
    [
        ("longsword +5 (1d8+2) or crossbow +3 (1d6)", "longsword (1d8+2) or crossbow (1d6)", 14),
        ("longsword +8 (1d8)", "longsword (1d8)", 11),
        ("longsword +2 (1d8+2)", "longsword +2 (1d8+2)", None),
        ("longsword +2 (1d8)", "longsword +2 (1d8)", None),
        ("mace +3 (1d6+1)", "mace +3 (1d6+1)", None),
        ("long bow +3 (1d6+1)", "long bow +3 (1d6+1)", None),
    ],
)
def test_a_plus_that_its_damage_does_not_bear_out_is_the_attack_bonus(attacks, read_as, thac0):
    block = find_monster(f"Orla, Fighter 5: AC 2, hp 30, Att {attacks}", {})
    assert (write_attacks(block), block.thac0) == (read_as, thac0)
    assert ("-2 to hit (with crossbow)" in specials(block)) == ("crossbow" in attacks)


@pytest.mark.parametrize(
    ("defences", "played"),
    [
        ("half damage from sharp or edged weapons", "half damage (by blade)"),
        ("takes half damage from slashing or piercing weapons", "half damage (by blade)"),
        ("only surprised 1 in 6", "alert"),
        ("immune to all fire", "immune fire"),
        ("immune to missiles (including magic missile), fire, cold; slow", "immune (fire, cold)"),
    ],
)
def test_its_defences(defences, played):
    block = read("Fen spirit", f"Special defenses: {defences}.")
    assert [ability.write() for ability in block.monster.abilities] == [played]


@pytest.mark.parametrize("hp", ["16, down to 7", "16 (currently 7)"])
def test_one_that_is_wounded_is_asked_about(hp):
    block = find_monster(f"Orla: AC 7; HD 3; HP {hp}; #AT 1; Dmg 1-6", {})
    assert block.hp == (16,)
    assert "7" in block.doubts[0].why


@pytest.mark.parametrize(
    ("move", "feet", "flies"),
    [("60'/30'", 20, False), ("120'/40'", 40, False), ("30'/180'", 10, False), ("120' or 180' flying", 40, True)],
)
def test_two_rates_are_for_a_turn(move, feet, flies):
    block = find_monster(f"Fen crab: AC 2, HD 3, MV {move}", {})
    assert (block.move, "flies (60')" in specials(block)) == (feet, flies)


@pytest.mark.parametrize("name", ["Hobgoblin", "Fen raider"])
@pytest.mark.parametrize("led", ["9 while chief is present", "9 with king", "9 w/ leader"])
def test_its_morale_with_a_leader_is_its_own(name, led):
    block = find_monster(f"{name}: AC 6, HD 1+1, ML 8 ({led})", {})
    assert [ability.write() for ability in block.monster.abilities] == ["bold (morale 9; with leader)"]


@pytest.mark.parametrize("line", ["8 goblins", "8 goblins, come to hire swords for a raid on the mill (see 2-9)"])
def test_a_count_and_a_name_may_be_a_cell_above_the_numbers(line):
    block = find_monster(f"D10 Travellers Stats\n\n1\n\n{line}\n\n{NUMBERS.format(1)}", {})
    assert (block.count, block.monster.name, block.monster.character_class) == ("8", "Goblin", None)


def test_a_size_is_no_name():
    with pytest.raises(Refusal, match="has no name"):
        find_monster(NUMBERS.format(1), {})


def test_an_introduction_may_follow_a_sentence():
    block = read(
        "A Fen deacon and 4 guards, on an embassy (20%). Orla the Fen deacon (see below), as a 5th-level cleric"
    )
    assert (block.monster.name, block.monster.character_class) == ("Orla the Fen deacon", "cleric")


def test_a_second_line_may_have_run_on():
    text = f"Orla: {NUMBERS.format(3)} Possessions: 81 gp.2 knights, as 2nd-level fighters: {NUMBERS.format(2)}"
    assert [(block.count, block.monster.name) for block in find_monsters(text, {})] == [(None, "Orla"), ("2", "Knight")]


def test_a_spell_of_a_class_gives_it_no_class():
    assert read("3 shades [made by the 6th-level illusionist spell]").monster.character_class is None


def test_a_troll_with_a_class_is_no_person_and_fights_as_a_troll():
    block = find_monster("Gronk, 12th-level magic user: SZ L; AC 4; HD 8; #AT 1; Dmg 3-12", {})
    assert (block.thac0, block.monster.tags) == (12, ("caster",))
    assert find_monster("x", {"x": write_saved(block)}).monster.tags == ("caster",)


def test_a_poisoned_weapon_among_its_possessions_is_told():
    block = read("Orla, 5th-level cleric", "Possessions: mace smeared with contact poison; potion of poison.")
    assert block.monster.special == "mace smeared with contact poison"


def test_one_that_only_plain_weapons_hit_does_not_need_magic():
    block = read("Fen ooze", "Special defenses: non-magic weapons to hit.")
    assert (block.monster.abilities, block.monster.special) == ((), "non-magic weapons to hit")


def test_a_pudding_is_not_split_into_parts_that_are_larger():
    def kinds(hd):
        block = read("Small black pudding", "Special defenses: divides when struck.", hd=hd)
        return [ability.kind for ability in block.monster.abilities]

    assert (kinds(1), kinds(6)) == ([], ["splits"])


@pytest.mark.parametrize(
    "numbers",
    [
        "HD 2(x3), 4(x2); HP 30, 25, 12(x2), 9; #AT 1; Dmg 1-6 (x3) and 2-8 (x2).",
        "HD 4 (x2) and 2 (x3); HP 30 (4 HD), 25 (4 HD), 12 (2 HD), 12 (2 HD), 9 (2 HD); Dmg 2-8 (4 HD), 1-6 (2 HD).",
    ],
)
def test_a_pack_of_several_sizes_is_a_kind_for_each(numbers):
    blocks = find_monsters(f"5 fen hounds: SZ M; AC 6; {numbers}", {})
    assert [(write_stat_line(block), block.doubts) for block in blocks] == [
        ("Fen Hound (2): AC 6 [13], HD 4 (30, 25 hp), Att attack (2d4)", ()),
        ("Fen Hound (3): AC 6 [13], HD 2 (12, 12, 9 hp), Att attack (1d6)", ()),
    ]


def test_a_pack_whose_counts_do_not_agree_is_asked_about():
    block = find_monster("6 fen hounds: SZ M; AC 6; HD 2(x3), 4(x2); HP 30, 25, 12, 12, 9; #AT 1; Dmg 1-6.", {})
    assert "I have made HD 2" in block.doubts[0].why


@pytest.mark.parametrize(("move", "feet"), [("20'/50' (fly)", 20), ("30'/10' swimming", 30)])
def test_a_rate_with_its_way_of_moving_is_for_a_round(move, feet):
    assert find_monster(f"Fen crab: AC 2, HD 3, MV {move}", {}).move == feet


def test_a_scrolls_spells_are_not_a_monsters():
    assert read("Fen spirit", "\nA scroll lies on the table. Spells: sleep, fireball.").monster.abilities == ()


@pytest.mark.parametrize("title", ["Aldo, F3 (D16)", "Aldo, F3, D16", "Aldo, 3rd-level fighter with spells"])
def test_what_follows_its_class_is_no_other(title):
    monster = find_monster(f"{title}: AC 5, hp 20, Att mace (1d6)", {}).monster
    assert (monster.character_class, monster.hit_dice.number) == ("fighter", 3)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("bog hound\nChaotic\nAC 6, HD 1, Att bite (1d6)", "Bog Hound"),
        ("Orc Chief\n4 guards\nAC 5, HD 3, Att sword (1d8)", "Orc Chief"),
        ("Fire Newt\n2-8 creatures\nAC 5, HD 2, Att sword (1d8)", "Fire Newt"),
        ("Mad hermit, 2 daggers: AC 5, HD 3", "Mad hermit"),
        ("Gloomfang\n300 year old dragon\nAC 5, HD 4, Att bite (1d10)", "Gloomfang"),
    ],
)
def test_what_follows_its_name_is_no_other(text, name):
    assert find_monster(text, {}).monster.name == name


def test_sp_is_still_a_label_after_a_number():
    assert specials(find_monster("brute: ac 5 hd 4 hp 19 sp regenerates 3", {})) == "regenerates 3"


def test_a_pack_is_one_kind_where_only_one_will_do_and_each_size_keeps_its_title():
    pack = "3 wolves (skeletal): AC 7; HD 3, 2(x2); hp 19, 14, 12; #AT 1; Dmg 1-6"
    assert "I have made HD 3" in find_monster(pack, {}).doubts[0].why
    kinds = [(block.monster.name, block.hp, block.monster.tags) for block in find_monsters(pack, {})]
    assert kinds == [("Wolf (Skeletal)", (19,), ("undead",)), ("Wolf (Skeletal)", (14, 12), ("undead",))]


def test_a_spell_sword_is_no_spell():
    assert read("Orla, 5th-level elf spell sword").monster.character_class == "elf"


@pytest.mark.parametrize(
    ("name", "special", "attacks"),
    [
        ("Bog Spider", "poison (+2 save)", "bite (1d4 + poison; save +2)"),
        ("Giant Centipede", "weak poison (+4 save)", "bite (1d4 + weak poison; save +4)"),
    ],
)
def test_a_poisons_bonus_may_stand_before_the_word_save(name, special, attacks):
    assert write_attacks(find_monster(f"{name}: AC 7; HD 2; #AT 1; Dmg 1-4; SA {special}", {})) == attacks


@pytest.mark.parametrize(
    ("stated", "played"),
    [
        ("half damage from edged weapons; half damage from fire", "half damage (by blade or fire)"),
        ("double damage from fire; double damage from acid", "takes double damage (by fire or acid)"),
        ("always saves (vs fire); always saves (vs cold)", "always saves (vs fire or cold)"),
    ],
)
def test_a_defence_that_is_stated_twice_holds_against_both(stated, played):
    assert specials(read("Bog Thing", f"Special defenses: {stated}.")) == played


@pytest.mark.parametrize(
    ("rest", "attacks"),
    [
        (
            "#AT 2/1; Dmg 4-11 (sword +3), 3-6 (dagger +2), or 1-6 (short bow)",
            "2 × sword +3 (1d8+3) or 2 × dagger +2 (1d4+2) or 2 × short bow (1d6)",
        ),
        ("#AT 2; Dmg 1-4/2-12 (stun baton/laser rifle)", "stun baton (1d4), laser rifle (2d6)"),
        (
            "#AT 3; Dmg 1-3/1-3/1-8. Special attacks: claws cause paralysis.",
            "2 × attack (1d3 + paralysis), attack (1d8)",
        ),
    ],
)
def test_which_blows_go_together(rest, attacks):
    assert write_attacks(find_monster(f"Orla: AC 3; HD 8; {rest}", {})) == attacks


@pytest.mark.parametrize(
    ("title", "rest", "spells"),
    [
        ("Orla, 5th-level magic user", "Her book is lost. Remaining spells memorized: sleep; web.", "sleep, web"),
        ("Orla, a lich", "Memorized spells (as 19th-level magic user): sleep; web.", "sleep, web"),
        ("Orla, a lich", "She waits.\n* Memorized spells (as 19th-level magic user): sleep; web.", "sleep, web"),
        ("Orla, MU3/C3", "Memorized spells: sleep. Cleric spells prayed for: bless.", "sleep, bless"),
    ],
)
def test_each_list_of_ready_spells_is_kept(title, rest, spells):
    assert f"casts ({spells})" in specials(read(title, rest))


def test_each_of_two_levels_goes_with_its_own_class():
    block = read("Orla, a 2nd/9th-level half-elf fighter/thief", hd=9)
    assert (block.monster.name, block.monster.character_class) == ("Orla", "thief")


def test_its_specials_may_say_how_it_attacks_and_saves():
    block = read("Bog Thing", "Special defenses: burrows; attacks as 8 HD creature; saves as a 10th-level fighter.")
    assert (block.thac0, block.saves) == (12, (6, 7, 8, 8, 10))


def test_what_it_is_may_follow_its_alias():
    assert "undead" in read("Orla, aka Greymantle, dwarven vampire").monster.tags


def test_a_large_chief_is_no_person():
    assert "person" not in find_monster("Orla, chief of the trolls: SZ L; AC 4; HD 7; Dmg 1-12", {}).monster.tags


def test_a_misprint_in_a_list_of_hit_points_is_warned_of():
    block = find_monster("20 goblins: AC 6; HD 1-1; HP 7(x6), 6(7), 5(x7); #AT 1; Dmg 1-6", {})
    assert "could not read all of its hit points" in block.doubts[0].why


def test_a_tribe_does_not_have_its_shamans_spells():
    assert "casts" not in specials(read("6 bog men", "\n\nThey live with a shaman.\n\nMemorized spells: sleep; web."))
