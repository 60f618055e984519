import { cpuUsage } from "node:process";
import { Argument, type Command } from "commander";
import { causeOf, Failure } from "../failure.ts";
import { printFigures } from "./figures.ts";
import { seedText, someText } from "./parsers.ts";

interface Flags {
  seed?: string;
  json?: boolean;
  out?: string;
}

/** Named here as well, so that --help need not load the game. */
const NAMES = [
  "network",
  "combat",
  "economy",
  "quests",
  "dungeons",
  "weird",
  "factions",
  "faith",
  "destiny",
  "opening",
  "growth",
  "crashes",
] as const;

export function addPlaytestCommand(program: Command): void {
  program.command("playtest")
    .description("have headless bots play the real game, and print what they measured")
    .addArgument(new Argument("<name>").choices(NAMES))
    .option("--seed <text>", "the world to play in (default: a random one)", seedText)
    .option("--json", "print the figures as one JSON object")
    .option("--out <dir>", "where each trial's recording goes (default: a temporary one)", someText)
    .action(playtest);
}

function timed<Result>(what: string, stretch: () => Result): Result {
  const before = cpuUsage(), result = stretch(), { user, system } = cpuUsage(before);
  console.error(`  ${what} took ${((user + system) / 1e6).toFixed(1)} s of processor time.`);
  return result;
}

const note = (line: string): void => console.error(`    ${line}`);

async function playtest(name: typeof NAMES[number], flags: Flags): Promise<void> {
  const { seed = crypto.randomUUID().slice(0, 8) } = flags;
  console.error(`Playing ${name} with --seed ${JSON.stringify(seed)}`);
  const figures = name === "crashes"
    ? await (await import("../crashes/mod.ts")).playCrashes({ seed, note })
    : await playHeadless(name, { ...flags, seed });
  printFigures(figures, flags);
}

async function playHeadless(
  name: Exclude<typeof NAMES[number], "crashes">,
  { seed, ...flags }: Flags & { seed: string },
): Promise<Record<string, number>> {
  const { runPlaytest } = await import("../../sim/bot/playtests/mod.ts");
  const { headlineOf, loadLore, SHIPPED_LORE } = await import("../../content/language/mod.ts");
  const { lore, faults } = await loadLore([SHIPPED_LORE]);
  if (!lore) throw new Failure(faults.map(headlineOf).join("\n"));
  const out = flags.out ?? Deno.makeTempDirSync({ prefix: "wyrdmarch-playtest-" });
  return runPlaytest(name, {
    seed,
    lore,
    onNote: note,
    time: timed,
    onTrial({ name: trial, recording, hash }): void {
      const path = `${out}/${name}-${trial}.recording`;
      try {
        Deno.mkdirSync(out, { recursive: true });
        recording.forEach((frame, index) => Deno.writeFileSync(path, frame, { append: index > 0 }));
      } catch (error) {
        throw new Failure(`Cannot write to --out ${out}: ${causeOf(error)}.`);
      }
      console.error(`  ${path} replays to ${hash}`);
    },
  });
}
