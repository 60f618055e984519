import assert from "node:assert/strict";
import fc from "fast-check";
import { Seed, type Tile } from "../../../sim/core/mod.ts";
import { apart, around, grown, tilesIn } from "../../../sim/land/area.ts";
import { cellAt, downstreamOf, placeOf, Water } from "../../../sim/land/map/coarse_map.ts";
import {
  type Charter,
  Ground,
  isWay,
  Prop,
  PROP_RULES,
  raiseWilds,
  type SettlementPlan,
} from "../../../sim/land/mod.ts";
import { Survey } from "../../../sim/land/survey.ts";
import { layOutTown } from "../../../sim/land/town/mod.ts";
import { settleWith } from "./charters.ts";
import { besides, Country, walkFrom } from "./lands.ts";

const HOMES = [70, 60, 8, 24, 46, 14, 30, 5];
const WORLDS = 5;
const countries = new Map<string, { land: Country; charters: Charter[] }>();

function forAnyCountry(check: (land: Country, charters: Charter[]) => void) {
  const property = fc.property(fc.string({ unit: "grapheme" }), (seed) => {
    if (!countries.has(seed)) {
      const { plan, charters } = settleWith(seed, {
        size: 640,
        homesAt: ({ id, room }) => Math.min(room, HOMES[id] ?? 0),
      });
      countries.set(seed, { land: new Country(plan), charters });
    }
    check(countries.get(seed)!.land, countries.get(seed)!.charters);
  });
  fc.assert(property, { seed: 1, numRuns: WORLDS, endOnFailure: true });
}

function forAnyTown(check: (town: SettlementPlan, land: Country, charter: Charter) => void) {
  forAnyCountry((land, charters) =>
    land.plan.settlements.forEach((town, n) => check(town, land, charters[n]))
  );
}

function walkAbout(town: SettlementPlan, passes: (tile: Tile) => boolean) {
  const reach = town.radiusTiles + 50;
  return walkFrom(town.centre, (tile) => apart(tile, town.centre) < reach && passes(tile));
}

function inscriptionsOf(land: Country, { graves, monuments }: Charter) {
  return land.plan.inscriptions.filter((one) =>
    one.kind === "grave" && graves.includes(one.person) ||
    one.kind === "memorial" && monuments.includes(one.annal)
  );
}

Deno.test("every home of a charter is raised within the radius, with beds to spare", () => {
  forAnyTown(({ buildings, centre, radiusTiles }, _, { homes }) => {
    assert.deepEqual(
      buildings.map(({ id, kind }) => [id, kind]),
      homes.map(({ id, kind }) => [id, kind]),
    );
    assert.ok(buildings.every(({ beds }, n) => beds > homes[n].sleepers));
    assert.ok(buildings.every(({ door }) => apart(door, centre) < radiusTiles));
  });
});

Deno.test("a newcomer stands on a way, and can walk 4 tiles south, west and east, and 2 north", () => {
  forAnyTown(({ centre: [x, y] }, land) => {
    assert.ok(isWay(land.at([x, y]).ground));
    const cross = [
      ...tilesIn({ x: x - 4, y, width: 9, height: 1 }),
      ...tilesIn({ x, y: y - 2, width: 1, height: 7 }),
    ];
    assert.deepEqual(cross.filter((tile) => !land.isOpen(tile)), []);
  });
});

Deno.test("every yard, haunt, den and inscription can be walked to with no cutting", () => {
  forAnyTown((town, land, charter) => {
    const stepsTo = walkAbout(town, (tile) => land.isOpen(tile));
    const places = [...town.buildings.map(({ yard }) => yard), ...town.haunts, town.den];
    const readers = inscriptionsOf(land, charter).map(({ tile: [x, y] }): Tile => [x, y + 1]);
    assert.deepEqual([...places, ...readers].filter((tile) => stepsTo(tile) === Infinity), []);
  });
});

Deno.test("streets lead from the square to every door, to the wood and to every other square", () => {
  forAnyCountry((land) => {
    const { settlements } = land.plan;
    const stepsTo = walkFrom(
      settlements[0].centre,
      (tile) => land.isOpen(tile) && isWay(land.at(tile).ground),
    );
    const places = settlements.flatMap(({ centre, wood, buildings }) => [
      centre,
      wood,
      ...buildings.map(({ door }) => door),
    ]);
    assert.deepEqual(places.filter((tile) => stepsTo(tile) === Infinity), []);
  });
});

Deno.test("a footprint is solid but for a doorway that is reached only from its door", () => {
  forAnyTown(({ buildings }, land) => {
    for (const building of buildings) {
      const doorway: Tile = [building.door[0], building.door[1] - 1];
      const unbuilt = tilesIn(building).filter((tile) => land.at(tile).ground !== Ground.built);
      assert.deepEqual(unbuilt, [doorway]);
      assert.equal(land.at(doorway).ground, Ground.doorway);
      assert.deepEqual(besides(doorway).filter((tile) => land.isOpen(tile)), [building.door]);
    }
  });
});

Deno.test("no building stands on another, or hides another's door behind its roof", () => {
  forAnyTown(({ buildings }) => {
    const built = buildings.flatMap((building) => tilesIn(building).map(String));
    assert.equal(new Set(built).size, built.length);
    const hidden = new Set(
      buildings.flatMap(({ x, y, width }) =>
        tilesIn({ x, y: y - 2, width, height: 2 }).map(String)
      ),
    );
    assert.deepEqual(buildings.filter(({ door }) => hidden.has(String(door))), []);
  });
});

Deno.test("a lumberjack has a block and a stack by his yard", () => {
  forAnyTown(({ buildings }, land) => {
    for (const { yard, stack } of buildings.filter(({ kind }) => kind === "lodge")) {
      assert.ok(besides(yard).some((tile) => land.at(tile).prop === Prop.choppingBlock));
      assert.equal(apart(yard, stack!), 1);
      assert.equal(land.isOpen(stack!), false);
    }
  });
});

Deno.test("a settlement has its own style of well and graves, and a monument for each event", () => {
  forAnyTown(({ centre, style, rank }, land, charter) => {
    const props = tilesIn(around(centre, 16)).map((tile) => land.at(tile).prop);
    assert.ok(props.includes(style === "west" ? Prop.well : Prop.sweepWell));
    assert.equal(props.includes(Prop.stall), rank !== "hamlet");
    const inscriptions = inscriptionsOf(land, charter);
    const graves = inscriptions.filter((one) => one.kind === "grave");
    assert.ok(graves.length > 0);
    assert.deepEqual(graves.map(({ person }) => person), charter.graves.slice(0, graves.length));
    const stone = style === "west" ? Prop.headstone : Prop.woodenCross;
    assert.ok(graves.every(({ tile }) => land.at(tile).prop === stone));
    assert.equal(inscriptions.length - graves.length, charter.monuments.length);
  });
});

Deno.test("a walled town can be left only through its gates, and holds the keep", () => {
  forAnyTown((town, land, { isWalled }) => {
    if (!isWalled) return;
    const wall = town.style === "west" ? Ground.rampart : Ground.palisade;
    const meetsWall = ([x, y]: Tile, [dx, dy]: Tile) =>
      [1, 2, 3, 4, 5, 6, 7, 8].some((n) => land.at([x + n * dx, y + n * dy]).ground === wall);
    const isGate = (tile: Tile) =>
      meetsWall(tile, [1, 0]) && meetsWall(tile, [-1, 0]) ||
      meetsWall(tile, [0, 1]) && meetsWall(tile, [0, -1]);
    const isNearWall = (tile: Tile) =>
      tilesIn(around(tile, 4)).some((near) => land.at(near).ground === wall);
    const isShut = (tile: Tile) => isGate(tile) || isWay(land.at(tile).ground) && isNearWall(tile);
    const stepsTo = walkAbout(town, (tile) => land.isOpen(tile) && !isShut(tile));
    assert.equal(stepsTo(town.wood), Infinity);
    const keep = town.buildings.find(({ kind }) => kind === "keep");
    const banner = town.style === "west" ? Prop.banner : Prop.eastBanner;
    if (keep) assert.ok(tilesIn(grown(keep, 8)).some((tile) => land.at(tile).prop === banner));
  });
});

Deno.test("a settlement has a centrepiece, and most differ in fabric, paint or centrepiece", () => {
  const { fountain, marketCross, maypole, bellFrame, beacon, elderOak } = Prop;
  const landmarks: Prop[] = [fountain, marketCross, maypole, bellFrame, beacon, elderOak];
  forAnyCountry((land) => {
    const looks = land.plan.settlements.map(({ centre, buildings, market, rank }) => {
      const props = tilesIn(around(centre, 16)).map((tile) => land.at(tile).prop);
      const centrepiece = props.find((prop) => landmarks.includes(prop));
      assert.ok(centrepiece);
      const fashions = new Set(buildings.map(({ fashion }) => JSON.stringify(fashion)));
      assert.equal(fashions.size > 1, rank === "town" || rank === "capital");
      return [buildings[0].fashion.fabric, market.paint, centrepiece].join();
    });
    assert.ok(new Set(looks).size >= looks.length - 1);
  });
});

Deno.test("a walled town's gates have arches, which can be walked under", () => {
  forAnyTown(({ centre, radiusTiles, style }, land, { isWalled }) => {
    if (!isWalled) return;
    const arch = style === "west" ? Prop.gateArch : Prop.timberArch;
    const under = tilesIn(around(centre, radiusTiles)).filter((t) => land.at(t).prop === arch);
    assert.ok(under.length >= 2 && under.every((tile) => land.isOpen(tile)));
  });
});

Deno.test("a mill with a wheel has water along that wall", () => {
  let wheels = 0;
  forAnyTown(({ buildings }, land) => {
    for (const { waterside, x, width, door } of buildings.filter(({ waterside }) => waterside)) {
      const { ground } = land.at([waterside === "west" ? x - 1 : x + width, door[1] - 1]);
      assert.ok(ground === Ground.water || ground === Ground.ford);
      wheels++;
    }
  });
  assert.ok(wheels > 0);
});

Deno.test("the wood is a short walk from the edge, with plenty to fell and a den beyond it", () => {
  forAnyTown(({ centre, wood, den, radiusTiles }, land) => {
    assert.ok(apart(wood, centre) > radiusTiles && apart(wood, centre) < radiusTiles + 40);
    assert.ok(apart(den, centre) > apart(wood, centre));
    const trees = tilesIn(around(wood, 10))
      .filter((tile) => PROP_RULES[land.at(tile).prop].cut?.harvest === "tree");
    assert.ok(trees.length >= 12, `${trees.length} trees`);
  });
});

Deno.test("grading leaves no cliff two terraces high, and no river that climbs", () => {
  forAnyCountry(({ plan: { map } }) => {
    map.level.forEach((level, cell) => {
      const near = tilesIn(around(placeOf(map.side, cell), 1));
      assert.ok(
        near.every((place) => Math.abs(map.level[cellAt(map.side, ...place)] - level) <= 1),
      );
      if (map.water[cell] === Water.river) assert.ok(map.level[downstreamOf(map, cell)] <= level);
    });
  });
});

Deno.test("no two settlements are laid out alike", () => {
  const layouts = new Map<SettlementPlan, string>();
  forAnyTown((town) => {
    const [x, y] = town.centre;
    layouts.set(
      town,
      town.buildings.slice(0, 5).map(({ door }) => [door[0] - x, door[1] - y]).join(),
    );
  });
  assert.equal(new Set(layouts.values()).size, layouts.size);
});

Deno.test("a village with no dry ground at all wins some from the sea", () => {
  const { charters } = settleWith("dykes", { size: 512, homesAt: ({ id }) => id === 2 ? 12 : 0 });
  const seed = new Seed("dykes"), wilds = raiseWilds(seed, { size: 512 });
  wilds.map.water.fill(Water.sea);
  wilds.map.level.fill(0);
  const survey = new Survey(wilds);
  const { plan } = layOutTown(survey, charters[0], { random: seed.stream("town") });
  const stepsTo = walkFrom(plan.centre, (tile) => survey.isStreet(...tile));
  assert.equal(plan.buildings.filter(({ door }) => stepsTo(door) < Infinity).length, 12);
});
