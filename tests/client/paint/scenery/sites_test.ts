import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import {
  paintGround,
  paintProp,
  sealedChunk,
  variantOf,
} from "../../../../client/paint/scenery/mod.ts";
import { FACINGS } from "../../../../client/paint/scenery/sites/ground/facings.ts";
import { MASONRIES, masonryOf } from "../../../../client/paint/scenery/sites/masonry.ts";
import { sampleFloor } from "../../../../client/paint/scenery/sites/sample_floor.ts";
import type { Sprite } from "../../../../client/paint/sprite.ts";
import { isConcealed, Secrets } from "../../../../client/render/secrets.ts";
import { Terrain } from "../../../../sim/action/terrain.ts";
import { centreOf } from "../../../../sim/core/mod.ts";
import { tilesIn } from "../../../../sim/land/area.ts";
import { cellOf, type Chunk, Ground, Prop } from "../../../../sim/land/mod.ts";
import { floorChunk, layOut } from "../../../../sim/land/sites/mod.ts";
import { type SitePlan, spaceOfFloor } from "../../../../sim/land/sites/site_plan.ts";
import { bareChunk, covers, looksOf } from "./pixels.ts";

const VAULT = { form: "vault", style: "west", floor: 0 } as const;

function pixelsIn({ rgba }: Sprite, area: { x: number; y: number; width: number; height: number }) {
  const words = new Uint32Array(rgba.buffer);
  return tilesIn(area).map(([x, y]) => words[y * 512 + x]);
}

/** A chunk of rock, in which some tiles are dug. */
function dug(isDug: (x: number, y: number) => boolean, { x = 0, form = "vault" } = {}): Chunk {
  const site = { ...sampleFloor(VAULT).site, form, secrets: [] };
  const chunk = { ...bareChunk(Ground.wall), space: 1, x, site } as Chunk;
  for (const [column, row] of tilesIn({ x: -3, y: -3, width: 38, height: 38 })) {
    if (isDug(x * 32 + column, row)) chunk.ground[cellOf(column, row)] = Ground.floor;
  }
  return chunk;
}

Deno.test("every form, style and floor has colours of its own, and a face with no holes in it", () => {
  const masonries = Array.from({ length: MASONRIES }, (_, n) => masonryOf(n));
  assert.equal(new Set(masonries.map(({ wall }) => wall[2])).size, MASONRIES);
  for (const masonry of masonries.filter(({ depth }) => depth === 0)) {
    const face = FACINGS[masonry.facing](masonry);
    for (const height of [4, 11, 22, 27]) {
      const strays = tilesIn({ x: 0, y: 0, width: 192, height })
        .filter(([along, down]) => !(face(along, down, height) % 8 in masonry.wall));
      assert.deepEqual(strays, [], masonry.facing);
    }
  }
});

Deno.test("a wall begins within 4 pixels of where it collides, even across chunks", () => {
  for (const form of ["vault", "mine"]) {
    const { base } = paintGround(dug((x, y) => x > 28 && x < 32 && y > 4 && y < 9, { x: 1, form }));
    const { floor, wall } = masonryOf(form === "vault" ? 2 : 4);
    const coloursAt = (x: number) =>
      pixelsIn(base, { x, y: 80, width: 1, height: 64 })
        .map((word) => (word & 255) << 16 | word & 0xff00 | word >> 16 & 255);
    assert.ok(coloursAt(3).every((colour) => !floor.includes(colour)), form);
    assert.ok(coloursAt(3).some((colour) => wall.includes(colour)), form);
  }
});

Deno.test("no change of a prop changes the ground under it", () => {
  const chunk = sampleFloor(VAULT), before = paintGround(chunk);
  const changes = {
    [Prop.crackedWall]: Prop.breach,
    [Prop.lockedDoor]: Prop.openDoor,
    [Prop.thicket]: Prop.ashes,
    [Prop.flood]: Prop.none,
    [Prop.sump]: Prop.raft,
    [Prop.block]: Prop.none,
    [Prop.spikes]: Prop.spikeHoles,
  };
  const after = paintGround({ ...chunk, prop: chunk.prop.map((prop) => changes[prop] ?? prop) });
  assert.ok(Buffer.from(before.base.rgba.buffer).equals(Buffer.from(after.base.rgba.buffer)));
});

Deno.test("a shut door covers its passage from wall to wall, and an open one leaves it clear", () => {
  const tiles = [[5, 5], [6, 5]] as const;
  for (const isSideways of [false, true]) {
    const turned = (a: number, b: number): [number, number] => isSideways ? [b, a] : [a, b];
    const chunk = dug((x, y) => [5, 6].includes(turned(x, y)[0]));
    const coveredBy = (prop: Prop) =>
      Array.from({ length: 24 }, (_, n) => turned(84 + n, 88)).filter(([x, y]) =>
        tiles.map(([a, b]) => turned(a, b)).some((tile) => {
          const [sprite] = paintProp(prop, variantOf(prop, { chunk, tile }))!.frames;
          return covers(sprite, x - tile[0] * 16 - 8, y - tile[1] * 16 - 8);
        })
      ).length;
    for (const prop of [Prop.lockedDoor, Prop.greatDoor, Prop.barredDoor]) {
      assert.equal(coveredBy(prop), 24);
    }
    assert.ok(coveredBy(Prop.openDoor) <= 4);
  }
});

Deno.test("the two states of a fitting differ in shape, and not only in colour", () => {
  const pairs = [
    ["lever", "pulledLever"],
    ["redOrb", "blueOrb"],
    ["redPegs", "redPegsDown"],
    ["bluePegs", "bluePegsDown"],
    ["redPegsDown", "bluePegsDown"],
    ["torch", "litTorch"],
    ["siteChest", "openChest"],
    ["vent", "flames"],
    ["sluice", "turnedSluice"],
    ["portcullis", "raisedPortcullis"],
  ];
  for (const pair of pairs) {
    const [one, other] = pair.map((name) => paintProp(Prop[name], 0)!.frames[0]);
    const differing = tilesIn({ x: -16, y: -32, width: 32, height: 48 })
      .filter(([x, y]) => covers(one, x, y) !== covers(other, x, y));
    assert.ok(differing.length >= 24, `${pair}: ${differing.length}`);
  }
});

Deno.test("a site's fires give light, and they and its water move", () => {
  for (const name of ["sconce", "brazier", "litTorch", "flames"]) {
    const { frames, light } = paintProp(Prop[name], 0)!;
    assert.ok(looksOf(frames) > 1 && light > 0, name);
  }
  assert.equal(paintProp(Prop.torch, 0)!.light, 0);
  assert.ok(looksOf(paintProp(Prop.flood, 0)!.frames) > 1);
  assert.ok(looksOf(paintGround(sampleFloor(VAULT)).ripples) > 1);
});

Deno.test("a secret passes for rock, chest and all, until the hero walks into its false wall", () => {
  const { site, layout, gate } = Array.from({ length: 40 }, (_, salt) => salt).values().map(
    (salt) => {
      const site = {
        id: 1,
        kind: "dungeon",
        ...VAULT,
        rooms: 9,
        tier: 1,
        salt,
      } as unknown as SitePlan;
      const layout = layOut(site);
      return { site, layout, gate: layout.gates.find(({ kind }) => kind === "hidden")! };
    },
  ).find(({ gate }) => gate)!;
  const space = spaceOfFloor(site.id, gate.floor),
    squareOn = ([x, y]: readonly number[]) => ({ space, x, y });
  const terrain = new Terrain((place) => floorChunk(site, layout, place));
  const seeming = new Terrain((place) => {
    const chunk = floorChunk(site, layout, place);
    return sealedChunk(chunk) ?? chunk;
  });
  const [before, behind] = gate.sides, room = layout.graph.doors[gate.door].to;
  const chest = squareOn(layout.chests.find((chest) => chest.room === room)!.tile);
  const wall = [0, 1].map((axis) => before[axis] + Math.sign(behind[axis] - before[axis])) as [
    number,
    number,
  ];
  assert.equal(terrain.propAt(squareOn(wall)), Prop.falseWall);
  assert.deepEqual(
    [squareOn(before), squareOn(wall), squareOn(behind), chest].map((at) =>
      seeming.groundAt(at) === Ground.wall
    ),
    [false, true, true, true],
  );
  const secrets = new Secrets(), prop = terrain.propAt(chest);
  const isHiddenFrom = (tile: typeof before, nowMs: number) =>
    isConcealed(prop, {
      square: chest,
      seals: secrets.sealsAbout(centreOf(tile, space), { terrain, nowMs }),
    });
  assert.equal(isHiddenFrom(before, 0), true);
  isHiddenFrom(wall, 10);
  assert.equal(isHiddenFrom(before, 1000), false);
});
