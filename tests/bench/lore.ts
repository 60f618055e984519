/** What checking and compiling lore costs, beside inkjs. docs/lore-language.md gives the method. */
import { join } from "node:path";
import { writeLore } from "./lore_corpus.ts";
import { writeInk } from "./lore_ink.ts";
import { inFreshProcess, median, rounded } from "./measures.ts";

const CELL_SCRIPT = new URL("./lore_cell.ts", import.meta.url);
const LINES = 10_000, MANY_LINES = 100_000, SEED = 1;
const DECLARATIONS_PER_FILE = 8;
/** The compilers take turns, so that a busy spell on the machine falls on each alike. */
const TURNS = 3;

function inFiles(declarations: string[]): string[] {
  const groups = Map.groupBy(declarations, (_, index) => Math.floor(index / DECLARATIONS_PER_FILE));
  return [...groups.values()].map((group) => group.join(""));
}

/** Without their indentation, and without the blank ones. */
export function linesIn(texts: string[]): string[] {
  return texts.flatMap((text) => text.split("\n")).map((line) => line.trim()).filter(Boolean);
}

export function distinctShare(lines: string[]): number {
  return new Set(lines).size / lines.length;
}

function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}

async function saved(texts: string[], root: string): Promise<string> {
  const dir = await Deno.makeTempDir({ dir: root });
  for (const [index, text] of texts.entries()) {
    await Deno.writeTextFile(join(dir, String(index).padStart(6, "0")), text);
  }
  return dir;
}

/** The median for each kind of edit, in one file and in many. */
async function timeEdits(layouts: Record<string, string>) {
  const figures: Record<string, number> = {};
  let slowest = 0;
  for (const [layout, folder] of Object.entries(layouts)) {
    const times: Record<string, number[]> = await inFreshProcess(CELL_SCRIPT, ["edits", folder]);
    for (const [edit, each] of Object.entries(times)) {
      figures[`${edit}In${layout}Ms`] = rounded(median(each));
      slowest = Math.max(slowest, ...each);
    }
  }
  const editMs = Math.max(...Object.values(figures));
  return { ...figures, slowestSingleEditMs: rounded(slowest), editMs };
}

async function measure(root: string, progress: (line: string) => void) {
  const lore = writeLore(LINES, SEED), large = writeLore(MANY_LINES, SEED);
  const bytes = bytesIn(lore.join("")), ink = writeInk(bytes, SEED);
  const contestants = [
    { cell: "lore", folder: await saved(inFiles(lore), root) },
    { cell: "ink", folder: await saved([ink], root) },
    { cell: "lore", folder: await saved(inFiles(large), root) },
  ].map((each) => ({ ...each, runs: [] as { ms: number; peakMb: number }[] }));
  for (let turn = 1; turn <= TURNS; turn++) {
    progress(`Compiling, turn ${turn} of ${TURNS}...`);
    for (const { cell, folder, runs } of contestants) {
      runs.push(await inFreshProcess(CELL_SCRIPT, [cell, folder]));
    }
  }
  const [coldMs, inkMs, largeMs] = contestants.map(({ runs }) => median(runs.map(({ ms }) => ms)));
  const lines = linesIn(lore), largeLines = linesIn(large).length;
  progress("Editing...");
  return {
    lines: lines.length,
    bytes,
    distinctLineShare: rounded(distinctShare(lines)),
    inkBytes: bytesIn(ink),
    inkDistinctLineShare: rounded(distinctShare(linesIn([ink]))),
    coldMs: Math.round(coldMs),
    inkMs: Math.round(inkMs),
    coldVsInk: rounded(coldMs / inkMs),
    ...await timeEdits({
      OneFile: await saved([lore.join("")], root),
      ManyFiles: contestants[0].folder,
    }),
    largeLines,
    largeMs: Math.round(largeMs),
    growth: rounded(largeMs / largeLines / (coldMs / lines.length)),
    peakMb: Math.round(Math.max(...contestants[2].runs.map(({ peakMb }) => peakMb))),
  };
}

export async function run(progress: (line: string) => void) {
  const root = await Deno.makeTempDir({ prefix: "bench-lore-" });
  try {
    return await measure(root, progress);
  } finally {
    await Deno.remove(root, { recursive: true });
  }
}
