import assert from "node:assert/strict";
import { AHEAD, Seed, type Tile } from "../../../sim/core/mod.ts";
import { apart, around, tilesIn } from "../../../sim/land/area.ts";
import { Ground, isWay, Prop, raiseWilds, riversOf, type RoadPlan } from "../../../sim/land/mod.ts";
import { layRoad } from "../../../sim/land/route.ts";
import { Survey } from "../../../sim/land/survey.ts";
import { chooseRoads } from "../../../sim/land/ways/roadbook.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { besides, forAnyLand, type Land, walkFrom } from "./lands.ts";

const WORLDS = 4;
const wilds = raiseWilds(new Seed("ways"), { size: 512 });

const byRoad = (land: Land, start: Tile) =>
  walkFrom(start, (tile) => isWay(land.at(tile).ground) && land.isOpen(tile));

const pointsOf = ({ course }: RoadPlan) =>
  Array.from({ length: course.length / 2 }, (_, n): Tile => [course[2 * n], course[2 * n + 1]]);

/** Lays a road by any ground within 40 tiles of its start. */
function layBetween(survey: Survey, from: Tile, to: Tile) {
  const guide = (x: number, y: number) =>
    apart([x, y], from) > 40 ? null : { toll: 0, costLeft: apart([x, y], to) / 2 };
  return layRoad(survey, { from, to, salt: 1, guide });
}

/** A survey with a square of the given ground laid in it, from 100, 100 to 139, 139. */
function surveyWith(groundAt: (x: number, y: number) => Ground) {
  const survey = new Survey(wilds);
  for (const [x, y] of tilesIn({ x: 98, y: 98, width: 44, height: 44 })) {
    const isRim = Math.min(x, y) < 100 || Math.max(x, y) >= 140;
    survey.lay([x, y], isRim ? Ground.wall : groundAt(x, y));
  }
  return survey;
}

testWithPermissions(
  "every centre is joined to every other by road, and each road lies on its course",
  () => {
    forAnyLand((land) => {
      const { settlements, roads } = land.plan, stepsTo = byRoad(land, settlements[0].centre);
      assert.deepEqual(settlements.filter(({ centre }) => stepsTo(centre) === Infinity), []);
      // A market stall may stand where a road crosses a square.
      const isOffRoad = (tile: Tile) =>
        tilesIn(around(tile, 1)).every((near) => stepsTo(near) === Infinity);
      assert.deepEqual(roads.flatMap(pointsOf).filter(isOffRoad), []);
      for (const road of roads) {
        const points = pointsOf(road);
        for (const [id, end] of [[road.from, points[0]], [road.to, points.at(-1)!]] as const) {
          assert.ok(apart(settlements.find((town) => town.id === id)!.centre, end) < 6);
        }
      }
    }, WORLDS);
  },
);

testWithPermissions(
  "every door, wood, den, remains and inscription can be walked to without a sword",
  () => {
    forAnyLand((land) => {
      const { settlements, remains, inscriptions } = land.plan;
      const stepsTo = walkFrom(settlements[0].centre, (tile) => land.isOpen(tile));
      const isCutOff = (tile: Tile) => stepsTo(tile) === Infinity;
      const places = settlements.flatMap(({ buildings, wood, den }) => [
        ...buildings.map(({ door }) => door),
        wood,
        den,
      ]);
      assert.deepEqual([...places, ...remains.map(({ centre }) => centre)].filter(isCutOff), []);
      assert.deepEqual(inscriptions.filter(({ tile }) => besides(tile).every(isCutOff)), []);
      assert.deepEqual(inscriptions.filter(({ tile }) => land.at(tile).prop === Prop.none), []);
    }, WORLDS);
  },
);

testWithPermissions("the highway runs from one capital to the other", () => {
  forAnyLand(({ plan: { settlements: [west, east], roads } }) => {
    let at = west.id;
    for (const { from, to } of roads.filter(({ isHighway }) => isHighway)) {
      assert.ok(from === at || to === at);
      at = from === at ? to : from;
    }
    assert.equal(at, east.id);
  }, WORLDS);
});

testWithPermissions("no bridge covers the end of a river", () => {
  forAnyLand((land) => {
    const ends = riversOf(land.plan).map(({ points }) => points.at(-1)!);
    assert.deepEqual(ends.filter(([x, y]) => land.at([x, y]).ground !== Ground.water), []);
  }, WORLDS);
});

testWithPermissions(
  "whoever follows a signpost comes nearer, and finds the road about as long as it said",
  () => {
    forAnyLand((land) => {
      const posts = land.plan.inscriptions.filter((post) => post.kind === "signpost");
      for (const { id, centre } of land.plan.settlements) {
        const stepsTo = byRoad(land, centre);
        const told = posts.flatMap(({ tile, pointers }) =>
          pointers.filter(({ to }) => to === id).map((pointer) => ({ tile, ...pointer }))
        );
        assert.ok(told.length > 0, `no post points to ${id}`);
        for (const { tile, way, tiles } of told) {
          // Steps go by the sides of tiles, so a road that runs aslant takes more of them.
          const steps = Math.min(...besides(tile).map(stepsTo));
          assert.ok(steps > tiles * 0.75 - 8 && steps < tiles * 1.42 + 8, `${steps} for ${tiles}`);
          // To a far place, the way round the other side of a loop may take as few steps.
          if (tiles > 300) continue;
          const ahead = tilesIn(around(tile, 12)).filter(([x, y]) =>
            (x - tile[0]) * AHEAD[way].x + (y - tile[1]) * AHEAD[way].y > 0
          );
          assert.ok(Math.min(...ahead.map(stepsTo)) < steps, `${way} from ${tile}`);
        }
      }
    }, WORLDS);
  },
);

Deno.test("neighbours get a road of their own only where the way round is long", () => {
  const roadsWith = (shortcut: number) =>
    chooseRoads([
      { a: 0, b: 2, tiles: 100 },
      { a: 2, b: 1, tiles: 100 },
      { a: 1, b: 3, tiles: 100 },
      { a: 0, b: 3, tiles: shortcut },
    ]).length;
  assert.equal(roadsWith(280), 3);
  assert.equal(roadsWith(130), 4);
});

Deno.test("a road crosses a river on one straight bridge, and a second road shares it", () => {
  const { size } = wilds, survey = new Survey(wilds);
  const bridges = () =>
    survey.works().ground.filter((g) => g === Ground.bridge || g === Ground.bridgeNorth).length;
  const isWater = (x: number, y: number) => survey.groundAt(x, y) === Ground.water;
  // Somewhere that a river runs from north to south between level banks.
  const [x, y] = tilesIn({ x: 8, y: 8, width: size / 2 - 16, height: size / 2 - 16 })
    .map(([u, v]): Tile => [2 * u, 2 * v]).find(([x, y]) =>
      [-8, -4, 0, 4, 8].every((dy) =>
        isWater(x, y + dy) && survey.isFree(x - 8, y + dy) && survey.isFree(x + 8, y + dy) &&
        survey.levelAt(x - 8, y + dy) === survey.levelAt(x + 8, y + dy)
      )
    )!;
  assert.ok(layBetween(survey, [x - 8, y], [x + 8, y]));
  const planks = bridges();
  assert.ok(planks >= 4 && planks <= 20 && planks % 2 === 0, `${planks}`);
  assert.ok(layBetween(survey, [x - 8, y + 4], [x + 8, y + 4]));
  assert.equal(bridges(), planks);
});

Deno.test("a way that a wall bars lays nothing, and one with a gate goes through it", () => {
  const walled = (gateY: number) =>
    surveyWith((x, y) => x >> 1 === 60 && y >> 1 !== gateY >> 1 ? Ground.rampart : Ground.grass);
  const barred = walled(0), before = barred.works();
  assert.equal(layBetween(barred, [104, 104], [134, 104]), null);
  assert.deepEqual(barred.works(), before);
  assert.ok(
    layBetween(walled(130), [104, 104], [134, 104])?.some(([x, y]) => x === 120 && y === 130),
  );
});

Deno.test("a road that must get through is laid even over the open sea, with bridges that turn", () => {
  const survey = new Survey(wilds);
  assert.ok(layBetween(survey, [4, 4], [20, 12]));
  assert.ok(walkFrom([4, 4], (tile) => survey.isStreet(...tile))([20, 12]) < Infinity);
});

Deno.test("an attempt that fails takes back its work, and that of the attempts within it", () => {
  const survey = surveyWith(() => Ground.grass), before = survey.works();
  survey.attempt(() => {
    survey.attempt(() => survey.put([110, 110], Prop.well));
    survey.lay([300, 300], Ground.road);
    assert.equal(survey.propAt(111, 109), Prop.part);
    return null;
  });
  assert.deepEqual(survey.works(), before);
});
