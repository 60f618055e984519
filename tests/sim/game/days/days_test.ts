import assert from "node:assert/strict";
import { squareAt, squareKey } from "../../../../sim/action/terrain.ts";
import {
  centreOf,
  distance,
  hourOf,
  isWithin,
  OVERWORLD,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
  TILE,
} from "../../../../sim/core/mod.ts";
import { NetServer, type ServerGame } from "../../../../sim/engine/mod.ts";
import { routineOf } from "../../../../sim/folk/vocabulary/routines.ts";
import { orderedWeatherIn } from "../../../../sim/folk/weather.ts";
import { peopleOf } from "../../../../sim/game/days/duties.ts";
import { doingOf } from "../../../../sim/game/days/mod.ts";
import { roomOf } from "../../../../sim/game/days/rooms.ts";
import { streetsOf } from "../../../../sim/game/days/streets.ts";
import { Foreground, type HeroBody } from "../../../../sim/game/foreground.ts";
import { Missiles } from "../../../../sim/game/missiles.ts";
import { protocolOf, type Wire } from "../../../../sim/game/protocol.ts";
import { Villagers } from "../../../../sim/game/villagers.ts";
import { Wilds } from "../../../../sim/game/wilds.ts";
import { World } from "../../../../sim/game/world.ts";
import { checkTrial, loreWith, shippedLore } from "../../../support/lore.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { smallWorld } from "../../../support/sandbox.ts";

/** Villagers alone, with none of the ledgers' own doings, so that a whole day is cheap. */
async function watch(rank: string) {
  const world = new World(structuredClone(await smallWorld()), await shippedLore());
  const ignore = () => {}, game = { processInputState: ignore, gameLoop: ignore };
  const foreground = new Foreground(
    new NetServer(protocolOf("test"), game as unknown as ServerGame<Wire, HeroBody>, {
      send: ignore,
      close: ignore,
    }),
  );
  const wilds = new Wilds(world, foreground, new Missiles(world, foreground));
  const villagers = new Villagers(world, foreground, wilds);
  const town = world.plan.settlements.find((each) => each.rank === rank)!;
  const onlooker = { id: 0, hero: 1, ...centreOf(town.centre) } as HeroBody;
  foreground.seat(onlooker);
  const setWeather = (weather) =>
    orderedWeatherIn(world.records).put("world", {
      weather,
      until: world.time + 2 * TICKS_PER_DAY,
    });
  const run = (ticks: number, each = ignore) => {
    for (; ticks > 0; ticks--) {
      world.pass(1);
      villagers.tick();
      villagers.catchUp();
      each();
    }
  };
  setWeather("clear");
  run(60);
  const people = town.buildings.flatMap((home) => peopleOf(world, home));
  const outdoors = () => villagers.near(onlooker, 200 * TILE);
  return { world, town, villagers, people, outdoors, run, setWeather };
}

for (const rank of ["village", "capital"]) {
  test(`a ${rank} lives a whole day on foot, and leaves the ledgers as they were`, async () => {
    const { world, town, villagers, outdoors, run } = await watch(rank), { terrain } = world.land;
    const doors = new Set(town.buildings.map(({ door }) => squareKey(squareAt(centreOf(door)))));
    const before = new Map(),
      captions = new Set<string>(),
      comingsOut: number[] = [],
      shares = new Map();
    world.records.takeChanges();
    run(TICKS_PER_DAY, () => {
      if (world.time % TICKS_PER_HOUR === 0) {
        shares.set(hourOf(world.time), { ...villagers.rollCall(), out: outdoors().length });
      }
      if (world.time % 30 !== 0) return;
      const settled: number[] = [];
      for (const body of outdoors()) {
        const { space, x, y } = squareAt(body), last = before.get(body.id);
        assert.ok(!terrain.isSolid(space, x, y), `${body.name} is in a wall at ${x}, ${y}`);
        if (last) assert.ok(distance(last, body) < 3 * TILE, `${body.name} leapt`);
        else if (world.time % TICKS_PER_DAY < 8 * TICKS_PER_HOUR) {
          comingsOut.push(hourOf(world.time));
        }
        before.set(body.id, { x: body.x, y: body.y });
        captions.add(body.caption);
        if (body.path.length === 0) settled.push(squareKey({ space, x, y }));
      }
      assert.equal(new Set(settled).size, settled.length, "two share a tile");
      assert.ok(!settled.some((key) => doors.has(key)), "someone stands in a door");
    });
    const night = shares.get(2), day = shares.get(11);
    assert.ok(night.inOwnBeds / night.people >= 0.9, JSON.stringify(night));
    assert.ok(day.atWorkplaces / day.workers >= 0.8, JSON.stringify(day));
    assert.ok(day.inOwnBeds / day.people < 0.1 && night.atWorkplaces / night.workers < 0.1);
    assert.ok(night.out > 0, "nobody keeps the watch");
    assert.ok(new Set(comingsOut).size > comingsOut.length / 2, "they move as one");
    for (
      const caption of [
        "going to work",
        "at market",
        "playing tag",
        "off to the inn",
        "going to pray",
      ]
    ) {
      assert.ok(captions.has(caption), caption);
    }
    const tables = new Set(world.records.takeChanges().map(({ table }) => table));
    assert.deepEqual([...tables].filter((table) => table !== "chunks" && table !== "clock"), []);
  });
}

test("at any hour, a pointer leads to open ground, whether or not its aim has a body", async () => {
  const { world, villagers, people, run } = await watch("village");
  const far = world.plan.settlements[0].buildings.slice(0, 8).flatMap((home) =>
    peopleOf(world, home)
  );
  for (let leaps = 0; leaps < 8; leaps++) {
    world.pass(3 * TICKS_PER_HOUR + 700);
    run(60);
    for (const { id, givenName } of [...people, ...far]) {
      const { space, x, y } = squareAt(villagers.spotOf(id));
      assert.ok(!world.land.terrain.isSolid(space, x, y), `${givenName} at ${hourOf(world.time)}`);
    }
    // Those who have just been given bodies are already where the day has them.
    const placed = people.filter(({ id }) =>
      isWithin(villagers.spotOf(id), doingOf(world, id)!.spot, 12 * TILE)
    );
    assert.ok(placed.length > 0.9 * people.length);
  }
});

test("rain empties the streets, and they fill again after it", async () => {
  const { outdoors, run, setWeather } = await watch("village"), fair = outdoors().length;
  setWeather("rain");
  run(TICKS_PER_HOUR);
  assert.ok(fair > 20 && outdoors().length < fair / 10, `${outdoors().length} of ${fair}`);
  setWeather("clear");
  run(TICKS_PER_HOUR);
  assert.ok(outdoors().length > fair / 2);
});

test("every door, yard and bed of every settlement can be walked to", async () => {
  const { world: { plan } } = await watch("village");
  for (const town of plan.settlements) {
    const { ways } = streetsOf(town, plan);
    for (const building of town.buildings) {
      assert.ok(
        ways.route(town.centre, building.door) && ways.has(building.yard),
        `${building.id}`,
      );
      const { ways: floor, beds } = roomOf(building);
      assert.ok(beds.every(({ step, spot }) => floor.has(step) && spot.space !== OVERWORLD));
    }
  }
});

test("a writer sets the hours of a trade, and is told of a routine that cannot be kept", async () => {
  const trade = "trade owler\n  wears plain\n  works at hut\n  serves 900 people\nend\n";
  const routine = (lines: string) => `${trade}routine owling\n  kept by owler${lines}\nend\n`;
  const lore = await loreWith(routine("\n  works from 22 to 5"));
  assert.deepEqual([routineOf(lore, "owler").from, routineOf(lore, "owler").until], [22, 29]);
  for (
    const [lines, fault] of [
      ["\n  works from 5 to 4", /23 hours of work/],
      [`\n  seen: ${"very ".repeat(9)}busy`, /too long to show/],
      [", smith", /can keep only one/],
    ] as const
  ) assert.match((await checkTrial(routine(lines))).faults.map(({ text }) => text).join(), fault);
});
