import assert from "node:assert/strict";
import { type AnnalId, type PersonId, Seed, type Tile } from "../../../sim/core/mod.ts";
import { apart, around, tilesIn } from "../../../sim/land/area.ts";
import {
  type Charter,
  Ground,
  isWay,
  Prop,
  prospectsOf,
  raiseWilds,
  type Remains,
  REMAINS_KINDS,
  settleLand,
} from "../../../sim/land/mod.ts";
import { besides, Country, walkFrom } from "./lands.ts";

/** Two hamlets, and two of every kind of remains: near a deserted prospect, or else `at` a tile. */
function countryOf(text: string, at?: (hamlet: Tile) => Tile) {
  const seed = new Seed(text), wilds = raiseWilds(seed, { size: 640 });
  const prospects = prospectsOf(wilds, seed), deserted = prospects.slice(2);
  const charters = prospects.slice(0, 2).map((prospect, n) => ({
    id: n + 1,
    prospect,
    style: n === 0 ? "west" : "east",
    rank: "hamlet",
    ageYears: 50,
    isWalled: false,
    homes: [{ id: n + 1, kind: "house", sleepers: 3, tools: [] }],
    graves: [],
    monuments: [],
  } as unknown as Charter));
  const remains = [...REMAINS_KINDS, ...REMAINS_KINDS].map((kind, n): Remains => ({
    kind,
    annal: n + 1 as AnnalId,
    near: at?.(prospects[0].centre) ?? deserted[n % deserted.length].centre,
    style: n % 2 === 0 ? "west" : "east",
    buildings: 10,
    graves: [2 * n + 1, 2 * n + 2] as PersonId[],
  }));
  return {
    remains,
    land: new Country(settleLand(wilds, { legacy: { charters, remains, sites: [] }, seed })),
  };
}

const usual = countryOf("remains");
const COUNTRIES = [
  usual,
  countryOf("in a square", (hamlet) => hamlet),
  countryOf("at sea", () => [3, 3]),
];

Deno.test("every event gets a stone that can be read, outside the settlements, wherever it befell", () => {
  for (const { land, remains } of COUNTRIES) {
    const { settlements, inscriptions } = land.plan;
    const stepsTo = walkFrom(settlements[0].centre, (tile) => land.isOpen(tile));
    const told = inscriptions.flatMap((one) => one.kind === "memorial" ? [one.annal] : []);
    assert.deepEqual(new Set(told), new Set(remains.map(({ annal }) => annal)));
    for (const { tile } of inscriptions) {
      assert.ok(besides(tile).some((next) => stepsTo(next) < Infinity), `${tile}`);
    }
    for (const { centre, radiusTiles } of land.plan.remains) {
      for (const town of settlements) {
        assert.ok(apart(town.centre, centre) > town.radiusTiles + radiusTiles);
      }
    }
  }
});

Deno.test("a road or a trodden path leads to all remains", () => {
  for (const { land } of COUNTRIES) {
    const stepsTo = walkFrom(land.plan.settlements[0].centre, (tile) => {
      const { ground } = land.at(tile);
      const isTrodden = [Ground.path, Ground.ford, Ground.sand, Ground.mud].some((g) =>
        g === ground
      );
      return land.isOpen(tile) && (isTrodden || isWay(ground));
    });
    assert.deepEqual(land.plan.remains.filter(({ centre }) => stepsTo(centre) === Infinity), []);
  }
});

Deno.test("each kind of remains shows what it is, and no two in open country lie alike", () => {
  const signs = {
    ruin: [Prop.ruinWall, Prop.charredBeams, Prop.dryWell, Prop.memorial],
    battlefield: [Prop.brokenArms, Prop.bones, Prop.mound, Prop.memorial],
    barrow: [Prop.mound, Prop.memorial],
    shrine: [Prop.wayShrine],
    border: [Prop.borderStone, Prop.banner, Prop.eastBanner],
  };
  const { land } = usual;
  const looks = land.plan.remains.flatMap(({ kind, centre, radiusTiles }) => {
    const props = tilesIn(around(centre, radiusTiles)).map((tile) => land.at(tile).prop);
    assert.deepEqual(signs[kind].filter((sign) => !props.includes(sign)), [], kind);
    const stones: Prop[] = [...signs[kind], Prop.standingStone, Prop.cairn];
    const isWayside = kind === "shrine" || kind === "border";
    return isWayside ? [] : [props.map((prop) => stones.indexOf(prop)).join()];
  });
  assert.equal(new Set(looks).size, 6);
});

Deno.test("a ruin lies where its village stood, with its dead", () => {
  const { land: { plan }, remains } = usual;
  for (const { annal, near, graves } of remains.filter(({ kind }) => kind === "ruin")) {
    const { centre, radiusTiles } = plan.remains.find((one) => one.annal === annal)!;
    assert.ok(apart(centre, near) < 70);
    const buried = plan.inscriptions.filter(({ tile }) => apart(tile, centre) <= radiusTiles)
      .flatMap((one) => one.kind === "grave" ? [one.person] : []);
    assert.deepEqual(buried, graves);
  }
});
