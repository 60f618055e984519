import { describeFault, isError, loadLore, SHIPPED_LORE } from "../../content/language/mod.ts";
import { Records } from "../../sim/core/mod.ts";
import { createWorld, originOf } from "../../sim/game/creation.ts";
import { causeOf, Failure } from "../failure.ts";
import { ProgressLine } from "../log/progress.ts";
import { randomSeed } from "../store/world_label.ts";
import { exportOf } from "./export.ts";
import { pictureOf } from "./picture.ts";
import { summaryOf } from "./summary.ts";
import { tilesOf } from "./tiles.ts";

export interface WorldFlags {
  seed?: string;
  size: number;
  lore?: string[];
  json?: boolean;
  png?: string;
  tiles?: string;
}

export async function showWorld(flags: WorldFlags): Promise<void> {
  const { seed = randomSeed(), size } = flags;
  const { lore, faults } = await loadLore([SHIPPED_LORE, ...flags.lore ?? []]);
  if (!lore) throw new Failure(faults.filter(isError).map(describeFault).join("\n"));
  // A path that cannot be written is refused before the wait, and a file there keeps its bytes.
  for (const flag of ["png", "tiles"] as const) await write(flags, flag, new Uint8Array());

  const line = new ProgressLine("Creating the world");
  const progress = (stage: string, share: number): void => line.show(stage, share);
  const records = new Records(createWorld({ seed, size, lore, progress }));
  const tiles = flags.tiles &&
    tilesOf(originOf(records).land, (share) => progress("Making every tile", share));
  if (flags.png) progress("Painting the atlas", 1);
  const png = flags.png && pictureOf(records);
  line.end();
  if (tiles) await write(flags, "tiles", tiles);
  if (png) await write(flags, "png", png);
  console.log(
    "%s",
    flags.json ? JSON.stringify(exportOf(records, lore)) : summaryOf(records, lore),
  );
}

async function write(flags: WorldFlags, flag: "png" | "tiles", bytes: Uint8Array): Promise<void> {
  const path = flags[flag];
  if (path === undefined) return;
  await Deno.writeFile(path, bytes, { append: bytes.length === 0 }).catch((error) => {
    throw new Failure(`Cannot write --${flag} ${path}: ${causeOf(error)}.`);
  });
}
