/** Creates one world in this process, and prints what that and its chunks cost. */
import { loadLore, SHIPPED_LORE } from "../../content/language/mod.ts";
import { OVERWORLD, Random, Records } from "../../sim/core/mod.ts";
import { openFolk } from "../../sim/folk/people.ts";
import { createWorld, originOf } from "../../sim/game/creation.ts";
import { CHUNK, makeChunk } from "../../sim/land/mod.ts";
import { CELL, cellAt, Water } from "../../sim/land/map/coarse_map.ts";
import { peakMb } from "./measures.ts";

const CHUNKS_TIMED = 600;

const [seed, size] = [Deno.args[0], Number(Deno.args[1])];
const { lore } = await loadLore([SHIPPED_LORE]);
const start = performance.now();
const records = new Records(createWorld({ seed, size, lore: lore! }));
const seconds = (performance.now() - start) / 1000, peak = peakMb();

// Open sea is left out, since it is quick to make and nobody goes there.
const { land } = originOf(records), random = new Random(1), chunkMs: number[] = [];
while (chunkMs.length < CHUNKS_TIMED) {
  const [x, y] = [random.below(size / CHUNK), random.below(size / CHUNK)];
  const cell = cellAt(land.map.side, x * CHUNK / CELL, y * CHUNK / CELL);
  if (land.map.water[cell] === Water.sea) continue;
  const before = performance.now();
  makeChunk(land, { space: OVERWORLD, x, y });
  chunkMs.push(performance.now() - before);
}
const living =
  openFolk(records).people.values().filter(({ died }) => died === null).toArray().length;
console.log(JSON.stringify({ seconds, peakMb: peak, chunkMs, living }));
