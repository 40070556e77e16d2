from tests.discord.paper_fights import GOBLINS, muster, whitebox_party


async def hit_points(server, *names):
    return [(await server.creature(name)).hp for name in names]


async def test_the_white_box_fight(server):
    gm = server.gm
    brand, sil, mab, wick = await whitebox_party(server)

    said = await gm("next", faces=[5, 2])
    assert said.public.endswith("Waiting for Brand, Sil, Mab, Wick")
    assert "Mab prepares sleep" in (await mab("declare spell", name="Sleep")).public
    said = await sil("attack", target="g5", how="moving", faces=[14, 4, 6])
    assert "kills Goblin 5 with 4 damage | long bow · d20 [14] +1 attack +1 DEX +1 elf = 17 · 1d6 [4]" in said.public
    assert "Missed: Sil [6]+3 at Goblin 6" in said.public
    assert "d20 [9] +1 attack +2 charge = 12" in (await brand("attack", target="ogre", how="charge", faces=[9])).public
    said = await brand("attack", target="ogre", who="Hob", faces=[15, 3])
    assert "1d6 [3] +1 two-handed" in said.public
    said = await wick("declare other", text="I slip round the pillars")
    assert said.pings == [gm.mention]
    await gm("roll", dice="2-in-6", secret=True)
    await gm("gm condition", who="wick", condition="unnoticed")
    await gm("attack", who="g3, g4, g6", target="Hob, Hob, Mab")
    said = await gm("next", faces=[7, 13, 2, 4, 10, 12, 2, 5, 9, 3])
    assert "hits Brand for 2 · 8/10 hp | spear · d20 [13] +1 attack = 14 vs 14, shieldless flank" in said.public
    assert "d20 [9] +4 attack +2 return blow = 15 vs 15 · 1d6 [3]+2" in said.public
    assert "Mab loses hold of sleep, which stays in memory" in said.public
    assert await hit_points(server, "Brand", "Mab", "Ogre") == [3, 3, 11]

    said = await gm("next", faces=[3, 3])
    assert "Order: Sil, Wick › Mab, Hob, Goblin 1–4, 6, Ogre › Brand" in said.public
    assert "hits a friend on a natural 1" in said.public
    said = await sil("attack", target="g3, g6", faces=[1, 2, 11, 5])
    assert "Sil shoots at Goblin 3 and hits Hob for 2" in said.public
    assert "kills Goblin 6 with 5" in said.public
    said = await wick("attack", target="ogre", faces=[11, 3, 2])
    assert "d20 [11] +4 unnoticed = 15 · 1d6 [3] + 1d6 [2], backstab" in said.public
    await mab("declare spell", name="sleep")
    await brand("attack")
    said = await gm("next", faces=[16, 2, 6, 9, 14, 3, 3, 20, 12, 8])
    assert "Goblin 3 for 3 · 🩸 down, but still acts" in said.public
    assert "Goblin 3 hits Hob for 3 · 🩸 down" in said.public
    assert "natural 20 · 1d6+2, maximum" in said.public
    assert "Brand saves against death and lives, at 1 hp | d20 [12] +2 fighter = 14 vs 13" in said.public
    assert "Hob, Goblin 3 die" in said.public
    assert "Brand misses Ogre" in said.public
    assert "Goblins (half down): check morale?" in said.private
    assert (
        "2d6 [3, 3] = 6 on the White Box table, holds" in (await gm.click(said, "Check morale", faces=[3, 3])).private
    )

    await gm("next", faces=[6, 1])
    await sil("attack", target="ogre", how="standing", after="Brand")
    said = await mab("declare spell", name="sleep", target="goblins", faces=[4, 5, 1, 1, 1, 1])
    assert "Goblin 1, 2, 4 are asleep" in said.public
    said = await brand("declare flee", faces=[5, 17, 4, 10])
    assert "Missed: Ogre [5]+6 (free attack) at Brand" in said.public
    assert "d20 [17] +1 attack +1 DEX −4 into melee = 15 · 1d6 [4]" in said.public
    said = await wick("attack", faces=[15, 3])
    assert "kills Ogre with 3" in said.public
    said = await gm("fight end")
    assert "180 XP\n🔴 Brand 1/10 hp · +45 XP" in said.public
    assert "Mab binds wounds and regains 2" in (await mab.click(said, "Bind wounds", faces=[2])).public
    assert "heals only by magic today" in (await brand("bind")).private

    assert await hit_points(server, "Brand", "Sil", "Mab", "Wick", "Hob") == [1, 8, 5, 6, 0]
    assert server.actions["GM"] == 14


async def test_the_phased_fight(server):
    gm = server.gm
    sheets = {"Brand": (11, "5"), "Sil": (8, "6"), "Mab": (5, "9"), "Wick": (6, "6"), "Hob": (4, "7")}
    sheets = {name: {"hp": hp, "ac": ac} for name, (hp, ac) in sheets.items()}
    sheets["Brand"]["str"] = 13
    brand, sil, mab, wick = await muster(server, sheets)
    await brand("march", order="Brand, Hob / Wick, Sil / Mab")
    await gm("fight start", ruleset="phased", distance="30")
    await gm("monster add", monster=GOBLINS.format("spear", "60' (20')"), count="4")
    await gm("monster add", monster=GOBLINS.format("short bow", "60' (20')"), count="2")
    await gm("monster add", monster="ogre", hp="19")

    assert "Mab declares sleep" in (await mab("declare spell", name="sleep", target="goblins")).public
    said = await gm("next", faces=[2, 4])
    assert "Order: Goblin 1–6, Ogre › Sil, Wick › Mab, Hob › Brand" in said.public
    assert "at 4B Missiles" in (await sil("attack", target="g5")).private
    await brand("attack", target="ogre")
    await brand("attack", target="g3", who="Hob")
    await wick("attack", target="ogre")
    await gm("attack", who="g1-6, ogre", target="Brand, Brand, Hob, Hob, Mab, Sil, Brand")
    await gm("roll", dice="2-in-6", secret=True)
    await gm("gm condition", who="Wick", condition="unnoticed")
    said = await gm("next", faces=[11, 2, 7, 13, 5, 8, 5, 10, 6, 12, 6, 12, 3, 14, 4, 7, 3, 3])
    assert "Goblin 1–4, Ogre close" in said.public
    assert "Mab loses sleep: the spell is gone" in said.public
    assert "kills Goblin 5 with 5 damage | long bow · d20 [13] +1 DEX +1 short range = 15" in said.public
    assert "d20 [12] +4 unnoticed = 16 · 1d8 [3], ×2 backstab" in said.public
    assert "Goblins (first death): 2d6 [3, 3] = 6 vs 7, holds" in said.private
    assert await hit_points(server, "Brand", "Mab", "Goblin 3", "Ogre") == [5, 3, 0, 13]

    await mab("declare spell", name="magic missile", target="ogre")
    said = await gm("next", faces=[4, 4])
    assert "Order: Sil, Wick › Mab, Hob, Goblin 1, 2, 4, 6, Ogre › Brand" in said.public
    await gm("gm engage", who="Hob", foe="g4, ogre")
    assert "46% chance of drawing a friend (6 of 13 size points)" in (await sil("attack", target="ogre")).private
    await brand("attack", who="Hob", target="g4")
    await gm("attack", who="g6", target="Mab")
    said = await gm("next", faces=[15, 5, 2, 6, 4, 9, 15, 3, 3, 12, 13, 4, 11, 3, 14, 4, 4, 5])
    assert "draw d13 [5]: 1–2 Brand, 3–4 Wick, 5–6 Hob, 7 Goblin 1" in said.public
    assert "Hob, Goblin 4 die" in said.public
    assert await hit_points(server, "Brand", "Ogre") == [2, 3]
    assert "Goblins (half down): 2d6 [4, 5] = 9 vs 7, breaks" in said.private

    assert "will run" in (await gm("next", faces=[5, 2])).public
    await sil("attack", target="g2")
    said = await gm("next", faces=[11, 3, 4, 9, 16, 4])
    assert "kills Goblin 1 with 4 damage | sword · d20 [11] +1 STR +3 fleeing = 15, free attack" in said.public
    assert "Sil misses Goblin 2 | long bow · d20 [9] +1 DEX +1 short range = 11" in said.public
    assert "kills Ogre with 4" in said.public
    said = await gm("fight end")
    assert ("Goblin 2, 6 get away" in said.public, "155 XP" in said.public) == (True, True)
    assert server.actions["GM"] == 16
