"""Each of the less common commands reaches the engine with its options."""

import pytest

MAB_AT_OGRE = {"who": "Mab", "target": "ogre"}


@pytest.mark.parametrize(
    ("command", "options", "faces", "told"),
    [
        ("declare scroll", {"name": "web", **MAB_AT_OGRE}, [], "Mab opens the scroll of web"),
        ("declare item", {"name": "wand", "damage": "2d6", "save": "half", **MAB_AT_OGRE}, [3, 3, 20], "Ogre takes 3"),
        ("declare item", {"name": "potion of healing", "heal": "1d6", "who": "Mab"}, [2], "Mab regains 0"),
        ("declare breath", {"who": "ogre", "target": "party", "damage": "3"}, [], "Ogre: breathe on Brand, Mab"),
        ("declare gaze", {"who": "ogre", "target": "Mab", "condition": "held"}, [], "Ogre: gaze on Mab"),
        ("declare turn", {"who": "Brand", "override": True}, [1, 1, 1], "Brand turns nothing"),
        ("declare move", {"who": "Brand", "toward": "ogre"}, [], "Brand moves towards Ogre"),
        ("declare withdraw", {"who": "Brand"}, [], "Brand withdraws"),
        (
            "declare switch",
            {"who": "Brand", "weapon": "bow", "stow": True},
            [],
            "spends the round changing to the long bow",
        ),
        (
            "attack",
            {"who": "Brand", "target": "ogre", "weapon": "bow", "cover": 2, "rolled": 9, "rolled_second": 3},
            [],
            "−2 cover",
        ),
        ("attack", {"after": "Brand", **MAB_AT_OGRE}, [], "once the companion has acted"),
        ("save", {"who": "Mab", "against": "spells", "modifier": 1}, [11], "Mab saves against spells"),
        ("gm heal", {"who": "ogre", "amount": "1d4"}, [2], "Ogre is healed"),
        ("gm reaction", {"modifier": 1}, [6, 5], "= 12, enthusiastic"),
        ("gm morale", {"who": "goblins", "result": "surrender"}, [], "Goblin 1, 2 surrender"),
        (
            "gm set",
            {"who": "goblins", "ac": "2", "flank": "Brand", "attacks": "2 claws (1d2)"},
            [],
            "Goblin 1, 2: ac 2",
        ),
        ("gm newday", {}, [], "middle of a fight"),
        (
            "pc edit",
            {"who": "Mab", "level": 3, "max_hp": 8, "str": 9, "spells": "sleep"},
            [],
            "Left today: sleep",
        ),
        ("pc remove", {"who": "Mab"}, [], "Mab leaves the table"),
        ("monster show", {"monster": "goblins"}, [], "Goblin: AC 6 [13], HD 1-1 (3 hp)"),
        ("rules reset", {"ruleset": "bx"}, [], "From the top of the next round"),
        ("next", {"step": True}, [2], "Ogre misses Brand"),
    ],
)
async def test_a_command_does_what_it_says(played, command, options, faces, told):
    await played.gm("next", faces=[6, 1])
    await played.gm("declare hold", who="goblins")
    said = await played.gm(command, faces=faces, **options)
    assert told in said.public + said.private


async def test_a_player_rolls_initiative_and_takes_back_an_order(skirmish):
    await skirmish.ann("attack", target="ogre")
    assert "Taken back for Brand" in (await skirmish.ann("declare cancel")).private
    assert "Initiative: Party 4 ✋" in (await skirmish.ann("initiative", rolled=4)).public
    assert "Waiting for Brand, Mab" in (await skirmish.gm("next", faces=[1])).public


async def test_hidden_monsters_are_numbered_as_they_are_revealed(skirmish):
    await skirmish.gm("monster add", monster="goblin", count="2", hidden=True)
    assert "Now in view: Goblin 3" in (await skirmish.gm("gm reveal", who="goblin b")).public
