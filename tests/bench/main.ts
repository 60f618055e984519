import { Command, CommanderError } from "commander";

type Figures = Record<string, number>;

interface Benchmark {
  about: string;
  /** Loaded when asked for, so that no benchmark pays for another's imports. */
  load(): Promise<{ run(progress: (line: string) => void): Promise<Figures> }>;
}

const BENCHMARKS: Record<string, Benchmark> = {
  desk: {
    about: "a preview, and a save until it is in play, on a real server",
    load: () => import("./desk.ts"),
  },
  lore: {
    about: "checking and compiling lore, cold and after an edit, beside inkjs",
    load: () => import("./lore.ts"),
  },
  snapshots: {
    about: "the engine's CPU and bytes for snapshots, beside @colyseus/schema",
    load: () => import("./snapshots.ts"),
  },
  world: {
    about: "creating a world and its chunks, and the noise kernel beside TypeScript",
    load: () => import("./world.ts"),
  },
};

const WRONG_CALL = 2;

function print(figures: Figures) {
  const width = Math.max(...Object.keys(figures).map((name) => name.length));
  for (const [name, value] of Object.entries(figures)) {
    console.log(`${name.padEnd(width)}  ${value}`);
  }
}

const program = new Command("bench").description("Runs a benchmark and prints its figures.")
  .exitOverride();
for (const [name, { about, load }] of Object.entries(BENCHMARKS)) {
  program.command(name).description(about)
    .option("--json", "print the figures as one JSON object")
    .action(async ({ json }) => {
      const figures = await (await load()).run((line) => console.error(line));
      if (json) console.log(JSON.stringify(figures));
      else print(figures);
    });
}

try {
  await program.parseAsync(Deno.args, { from: "user" });
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  Deno.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
}
