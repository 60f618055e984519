import { relative } from "node:path";
import {
  describeFault,
  type Fault,
  faultOfFile,
  formatLore,
  isError,
  loadLore,
  nearest,
  printable,
  readLoreFiles,
  replaceLoreFile,
  SHIPPED_LORE,
} from "../../content/language/mod.ts";
import { referenceOf } from "../../content/language/reference/mod.ts";
import type { TestResult } from "../../content/language/rehearsal/mod.ts";
import { Seed } from "../../sim/core/mod.ts";
import {
  type Declaration,
  declarationsOf,
  drawWords,
  findDeclaration,
  type Lore,
  needsNoWorld,
  StoryFault,
} from "../../sim/lore/mod.ts";
import { arcsOf } from "../../sim/story/destiny/arcs.ts";
import { STORY_KINDS } from "../../sim/story/shelf.ts";
import { VOCABULARY } from "../../sim/story/vocabulary.ts";
import { weirdsOf } from "../../sim/story/weird/kinds.ts";
import { causeOf, Failure } from "../failure.ts";

interface Output {
  json?: boolean;
}

// The world's generator is loaded only by a command that needs a world.
const rehearsal = (): Promise<typeof import("../../content/language/rehearsal/mod.ts")> =>
  import("../../content/language/rehearsal/mod.ts");

/** By its short path where there is one, since faults are printed with it. */
function shippedPath(): string {
  const path = relative(Deno.cwd(), SHIPPED_LORE) || ".";
  return path.startsWith("..") ? SHIPPED_LORE : path;
}

function counted(count: number, what: string): string {
  return `${count} ${what}${count === 1 ? "" : "s"}`;
}

function print({ json }: Output, value: unknown, lines: readonly string[]): void {
  if (json) console.log(JSON.stringify(value));
  else if (lines.length > 0) console.log("%s", lines.join("\n"));
}

async function soundLore(paths: readonly string[]): Promise<Lore> {
  const { lore, faults } = await loadLore([shippedPath(), ...paths]);
  if (!lore) throw new Failure(faults.filter(isError).map(describeFault).join("\n"));
  return lore;
}

function named(
  lore: Lore,
  { name, kinds, what }: { name: string; kinds: string[]; what: string },
): Declaration {
  const declaration = findDeclaration(lore, name.toLowerCase().normalize("NFC"));
  if (declaration && kinds.includes(declaration.kind)) return declaration;
  const names = kinds.flatMap((kind) => declarationsOf(lore, kind)).map((each) => each.name);
  const meant = nearest(name, names);
  throw new Failure(
    printable(
      `There is no ${what} named \`${name}\`.${meant ? ` Did you mean \`${meant}\`?` : ""}`,
    ),
  );
}

/** A story that stops is the writer's to mend, so it is shown like any other fault. */
function located<T>(act: () => T): T {
  try {
    return act();
  } catch (fault) {
    if (!(fault instanceof StoryFault)) throw fault;
    throw new Failure(printable(`${fault.file}:${fault.line}:1: error: ${fault.message}`));
  }
}

export async function check(paths: readonly string[], output: Output): Promise<void> {
  const { lore, faults } = await loadLore([shippedPath(), ...paths]);
  const errors = faults.filter(isError).length, warnings = faults.length - errors;
  const summary = lore && warnings === 0
    ? `${counted(lore.declarations.length, "declaration")}, and no faults.`
    : `${counted(errors, "error")}, ${counted(warnings, "warning")}.`;
  print(output, { errors, warnings, faults }, [...faults.map(describeFault), summary]);
  if (!lore) Deno.exitCode = 1;
}

export async function format(
  paths: readonly string[],
  options: Output & { check?: boolean },
): Promise<void> {
  const changed: string[] = [], faults: Fault[] = [];
  for (const file of await readLoreFiles(paths.length > 0 ? paths : [shippedPath()])) {
    const { path } = file;
    const result = "bytes" in file
      ? formatLore(path, file.bytes)
      : { faults: [faultOfFile(path, file.refusal)] };
    if ("faults" in result) { for (const fault of result.faults) faults.push(fault); }
    if ("faults" in result || !("bytes" in file)) continue;
    if (new TextDecoder("utf-8", { ignoreBOM: true }).decode(file.bytes) === result.text) continue;
    try {
      if (!options.check) await replaceLoreFile(path, result.text);
      changed.push(path);
    } catch (error) {
      faults.push(faultOfFile(path, { text: `This cannot be written: ${causeOf(error)}.` }));
    }
  }
  const verb = options.check ? "Not formatted" : "Formatted";
  print(options, { changed, faults }, [
    ...faults.map(describeFault),
    ...changed.map((path) => `${verb}: ${printable(path)}`),
  ]);
  if (faults.length > 0 || options.check && changed.length > 0) Deno.exitCode = 1;
}

export async function say(
  name: string,
  options: Output & { paths: string[]; count: number; seed?: string },
): Promise<void> {
  const lore = await soundLore(options.paths), { count, seed = crypto.randomUUID() } = options;
  const table = named(lore, { name, kinds: ["words"], what: "table of words" });
  let lines: string[];
  if (needsNoWorld(lore, table.name)) {
    const random = new Seed(seed).stream(table.name);
    lines = located(() => Array.from({ length: count }, () => drawWords(lore, table.name, random)));
  } else {
    const { Playhouse, sayingsOf, smallWorld } = await rehearsal();
    const stage = new Playhouse(lore, smallWorld(lore, seed));
    lines = located(() =>
      sayingsOf(table, { stage, lore, hero: stage.bear(), seed }).take(count).toArray()
    );
  }
  print(options, lines, lines);
}

export async function preview(
  name: string,
  options: Output & { paths: string[]; seed: string },
): Promise<void> {
  const lore = await soundLore(options.paths);
  const { Playhouse, smallWorld, FAITH_KINDS, ...shows } = await rehearsal();
  const declaration = named(lore, {
    name,
    kinds: ["quest", "destiny", "chapter", "weird", ...FAITH_KINDS],
    what: "quest, destiny, chapter, weird, faith or part of one",
  });
  const stage = new Playhouse(lore, smallWorld(lore, options.seed)), hero = stage.bear();
  const show = <Result extends { vacancy: unknown }>(
    cast: () => Result,
    linesOf: (result: Result) => string[],
  ): void => {
    const result = located(cast);
    print(options, result, linesOf(result).map(printable));
    if (result.vacancy) Deno.exitCode = 1;
  };
  const weird = weirdsOf(lore).get(declaration.name);
  if (weird) show(() => shows.previewWeird(weird, { stage, lore, hero }), shows.weirdLines);
  else if (declaration.kind === "destiny" || declaration.kind === "chapter") {
    show(() => shows.previewDestiny(declaration, { stage, lore, hero }), shows.destinyLines);
  } else if (FAITH_KINDS.includes(declaration.kind)) {
    show(() => shows.previewFaith(declaration.name, stage), shows.faithLines);
  } else show(() => shows.previewQuest(declaration, { stage, lore, hero }), shows.previewLines);
}

export async function test(
  paths: readonly string[],
  options: Output & { full?: boolean; only?: string; seed: string },
): Promise<void> {
  const lore = await soundLore(paths), { runTest } = await rehearsal();
  const { walkThrough } = await import("../../content/language/rehearsal/walkthrough.ts");
  const { readThrough, traceArc } = await import(
    "../../content/language/rehearsal/read_through.ts"
  );
  const { layOnStage, walkOpening } = await import(
    "../../content/language/rehearsal/first_night.ts"
  );
  const progress = options.json ? console.error : console.log;
  const only = options.only?.toLowerCase().normalize("NFC") ?? "";
  const chosen = (kind: string): Declaration[] =>
    declarationsOf(lore, kind).filter(({ name }) => name.includes(only));
  if (only && ["test", "destiny", ...STORY_KINDS].flatMap(chosen).length === 0) {
    throw new Failure(printable(`No test or story has \`${only}\` in its name.`));
  }
  const worlds = { seed: options.seed, isFull: options.full ?? false };
  const shown = <Result extends TestResult>(result: Result, praise = ""): Result => {
    const { name, failure } = result;
    const line = failure
      ? `${failure.file}:${failure.line}:1: error: ${name} failed. ${failure.text}`
      : `ok ${name}${praise}`;
    progress("%s", printable(line));
    return result;
  };
  const tests = chosen("test").map((each) => shown(runTest(lore, each, worlds)));
  const quests = chosen("quest").map((each) => {
    const result = walkThrough(lore, each, worlds);
    return shown(result, [": A bot finished it.", ...result.allowances].join(" "));
  });
  const destinies = chosen("destiny").flatMap(({ name }) => arcsOf(lore).get(name) ?? [])
    .map((arc) => shown(traceArc(lore, arc), ": Every way through it comes to an end."));
  const chapters = chosen("chapter").map((each) => {
    const result = readThrough(lore, each, worlds), { arcs } = result;
    const where = arcs.length > 1 ? counted(arcs.length, "arc") : arcs[0];
    const praise = `: It is reached in ${where}, and a bot finished it.`;
    return shown(result, [praise, ...result.allowances].join(" "));
  });
  const prologues = (chosen("prologue").length > 0 ? walkOpening(lore, worlds) : []).map((each) =>
    shown(each, ": A bot finished it, on its way through the opening.")
  );
  const encounters = chosen("encounter").map((each) =>
    shown(layOnStage(lore, each, worlds), ": It can be cast and begun.")
  );
  const all = [...tests, ...quests, ...destinies, ...chapters, ...prologues, ...encounters];
  const failed = all.filter(({ failure }) => failure).length, passed = all.length - failed;
  print(options, { passed, failed, tests, quests, destinies, chapters, prologues, encounters }, [
    `${passed} passed, ${failed} failed`,
  ]);
  if (failed > 0) Deno.exitCode = 1;
}

export function reference(output: Output): void {
  const page = referenceOf(VOCABULARY);
  print(output, page, [page]);
}
