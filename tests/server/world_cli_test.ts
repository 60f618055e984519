import assert from "node:assert/strict";
import { join } from "node:path";
import { decode } from "fast-png";
import { Terrain } from "../../sim/action/terrain.ts";
import { OVERWORLD, Records } from "../../sim/core/mod.ts";
import { createWorld, originOf } from "../../sim/game/creation.ts";
import { makeChunk, PROP_RULES } from "../../sim/land/mod.ts";
import { shippedLore } from "../support/lore.ts";
import { testWithPermissions } from "../support/permissions.ts";
import { runCli, tempFolder } from "../support/program.ts";

const SEED = "Ёлка 100%s <&>", SIZE = 520;
const WORLD = ["world", "--seed", SEED, "--size", String(SIZE)];

testWithPermissions("world exports the very world that a server would make", async () => {
  await using folder = await tempFolder();
  const [png, pgm] = ["atlas.png", "tiles.pgm"].map((name) => join(folder.path, name));
  const running = runCli(...WORLD, "--json", "--png", png, "--tiles", pgm);
  const records = new Records(createWorld({ seed: SEED, size: SIZE, lore: await shippedLore() }));
  const { land } = originOf(records), { code, stdout, stderr } = await running;
  assert.equal(code, 0, stderr);
  assert.match(stderr, /^Creating the world: /);

  const world = JSON.parse(stdout), buildings = world.settlements.flatMap((s) => s.buildings);
  assert.deepEqual([world.seed, world.size], [SEED, SIZE]);
  assert.equal(world.people.length, records.table("people").size);
  assert.deepEqual(
    buildings.map(({ id, door }) => [id, door]),
    land.settlements.flatMap((plan) => plan.buildings).map(({ id, door }) => [id, door]),
  );
  const homes = new Set(world.people.filter(({ died }) => died === null).map(({ home }) => home));
  assert.deepEqual(homes, new Set(buildings.map(({ id }) => id)));

  const bytes = await Deno.readFile(pgm), tiles = bytes.subarray(-SIZE * SIZE);
  assert.equal(new TextDecoder().decode(bytes.subarray(0, -tiles.length)), "P5\n520 520\n3\n");
  const terrain = new Terrain((place) => makeChunk(land, place));
  const misjudged = tiles.findIndex((going, n) => {
    const square = { space: OVERWORLD, x: n % SIZE, y: Math.floor(n / SIZE) };
    const yields = PROP_RULES[terrain.propAt(square)].cut !== undefined;
    return going >= 2 !== (yields || !terrain.isSolid(OVERWORLD, square.x, square.y));
  });
  assert.equal(misjudged, -1);

  const picture = decode(await Deno.readFile(png));
  assert.deepEqual([picture.width, picture.height], [2048, 2048]);
  assert.ok(new Set(new Uint32Array(picture.data.slice().buffer)).size > 100);
});

testWithPermissions("world sums up the land, each nation and its history", async () => {
  const { code, stdout } = await runCli(...WORLD);
  assert.equal(code, 0);
  assert.ok(stdout.startsWith(`The world of "${SEED}", 520 tiles square`));
  assert.match(stdout, /Aldmark: \d+ people in 1 capital.*\n.* rules from [^]*Zarechye: /);
  assert.doesNotMatch(stdout, /undefined|null|NaN/);
});

testWithPermissions(
  "world refuses a size out of range, and a file that it cannot write",
  async () => {
    for (const size of ["511", "8193", "1024.5", "big"]) {
      const { code, stdout, stderr } = await runCli("world", "--size", size);
      assert.deepEqual([code, stdout], [2, ""]);
      assert.match(stderr, /^error: .*--size.*from 512 to 8192\.\n$/);
    }
    await using folder = await tempFolder();
    const { code, stderr } = await runCli(...WORLD, "--png", join(folder.path, "no", "atlas.png"));
    assert.equal(code, 1);
    assert.match(stderr, /^Cannot write --png .*atlas.png: no such file or directory\.\n$/);
  },
);
