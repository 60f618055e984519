import assert from "node:assert/strict";
import { Playhouse, smallWorld } from "../../../content/language/rehearsal/mod.ts";
import { birthrightOf } from "../../../sim/action/vocabulary.ts";
import { bearHero, type Birth } from "../../../sim/folk/birth.ts";
import { birthsIn, bloodBetween, nameTie, tieBetween } from "../../../sim/folk/kinship/mod.ts";
import { type Hero, settlementOf } from "../../../sim/folk/people.ts";
import { nationsOf } from "../../../sim/folk/vocabulary.ts";
import { originOf } from "../../../sim/game/creation.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { FEATURES } from "../../support/visitor.ts";

const SEEDS = ["test", "stories", "cradle"];

async function nursery(seed: string) {
  const lore = await shippedLore(), { records, folk } = new Playhouse(lore, smallWorld(lore, seed));
  const { settlements, sites } = originOf(records).land, nations = [...nationsOf(lore).values()];
  const bear = (birth: Partial<Birth> = {}) =>
    bearHero(records, {
      ...birthrightOf(lore),
      account: "a",
      name: "Anna",
      nation: nations[0],
      features: FEATURES,
      inviter: null,
      settlements,
      sites,
      year: 300,
      ...birth,
    });
  const bedsFreeFor = ({ household }: Hero) => {
    const { home, members } = folk.households.get(household);
    const { beds } = settlements.flatMap(({ buildings }) => buildings).find(({ id }) =>
      id === home
    )!;
    const heroes = [...folk.heroes.values()].filter((hero) => hero.household === household);
    return beds - members.filter((id) => folk.people.get(id).died === null).length - heroes.length;
  };
  return { folk, settlements, nations, bear, bedsFreeFor, trades: birthrightOf(lore).neighbours };
}

test("newcomers are born in wedlock, with a bed, in one village that has every first trade", async () => {
  for (const seed of SEEDS) {
    const { folk, nations, bear, bedsFreeFor, trades } = await nursery(seed);
    for (const nation of nations) {
      const heroes = [bear({ nation }), bear({ nation }), bear({ nation })];
      const village = settlementOf(folk, heroes[0]);
      assert.deepEqual([village.nation, village.style], [nation.id, nation.style]);
      assert.notEqual(village.rank, "capital");
      const neighbours = [...folk.people.values()]
        .filter((person) => person.died === null && settlementOf(folk, person) === village);
      for (const trade of trades) assert.ok(neighbours.some((who) => who.trade === trade), trade);
      for (const hero of heroes) {
        const [mother, father] = [hero.mother, hero.father].map((id) => folk.people.get(id));
        assert.deepEqual(
          [mother.died, father.died, mother.spouse, mother.features.sex, father.household],
          [null, null, father.id, "female", hero.household],
        );
        assert.ok(mother.born < 300 - 33 && mother.born > 300 - 63 && father.born < 300 - 33);
        assert.ok(mother.marriages.at(-1)!.year <= 300 - 17);
        assert.equal(settlementOf(folk, hero), village);
        assert.ok(bedsFreeFor(hero) >= 0);
      }
    }
  }
});

test("newcomers are born where a site of five rooms is a short walk away", async () => {
  const { folk, settlements, nations: [nation], bear } = await nursery("test");
  const homes = settlements.filter(({ id, rank, style }) =>
    folk.settlements.get(id).nation === nation.id && rank !== "capital" && style === nation.style
  );
  assert.ok(homes.length > 1);
  for (const { id, centre: [x, y] } of homes) {
    const awayFromAll = Math.sign(x - homes.find((other) => other.id !== id)!.centre[0]) * 90;
    const sites = [
      ...homes.map(({ centre }) => ({ entrance: centre, rooms: 8 })),
      { entrance: [x + awayFromAll, y] as const, rooms: 5 },
    ];
    assert.equal(settlementOf(folk, bear({ sites, neighbours: [] })).id, id);
  }
});

test("the first friend to be invited is a cousin in the same village, whatever they pick", async () => {
  for (const seed of SEEDS) {
    const { folk, nations, bear } = await nursery(seed);
    for (const [nation, other] of [nations, nations.toReversed()]) {
      const inviter = bear({ nation }), friend = bear({ nation: other, inviter });
      assert.equal(settlementOf(folk, friend), settlementOf(folk, inviter));
      assert.equal(friend.nation, nation.id);
      assert.match(nameTie(tieBetween(folk, inviter, friend)!), /cousin$/);
      const near = birthsIn(bloodBetween(folk, [inviter, friend])!);
      for (let others = 8; others > 0; others--) {
        const stranger = bear({ nation }), blood = bloodBetween(folk, [inviter, stranger]);
        const isCousin = blood && blood.ours.length === blood.theirs.length && birthsIn(blood) > 2;
        if (isCousin && settlementOf(folk, stranger) === settlementOf(folk, inviter)) {
          assert.ok(birthsIn(blood) >= near);
        }
      }
    }
  }
});

test("a newcomer takes after their parents, where the village allows", async () => {
  const skinOfParents = async (skin: number) => {
    const sums = await Promise.all(SEEDS.map(async (seed) => {
      const { folk, nations, bear } = await nursery(seed);
      return nations.map((nation) => bear({ nation, features: { ...FEATURES, skin } }))
        .flatMap(({ mother, father }) => [mother, father])
        .reduce((sum, id) => sum + folk.people.get(id).features.skin, 0);
    }));
    return sums.reduce((a, b) => a + b);
  };
  assert.ok(await skinOfParents(0) < await skinOfParents(3));
});

test("the five hundredth player of a small world still has a family in their nation", async () => {
  const { folk, nations: [nation], bear } = await nursery("test");
  const heroes = Array.from({ length: 500 }, () => bear());
  assert.ok(heroes.every((hero) => settlementOf(folk, hero).nation === nation.id));
  const broods = [...Map.groupBy(heroes, ({ mother }) => mother).values()];
  assert.ok(broods.length > 10 && broods.every(({ length }) => length < 50));
});
