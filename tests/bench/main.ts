import { Command, CommanderError, InvalidArgumentError } from "commander";

type Figures = Record<string, number>;

interface Benchmark {
  about: string;
  /** Loaded when asked for, so that no benchmark pays for another's imports. */
  load(): Promise<{ run(progress: (line: string) => void, options: Figures): Promise<Figures> }>;
  options?: Record<string, { about: string; usual: number; most: number }>;
}

const BENCHMARKS: Record<string, Benchmark> = {
  bosses: {
    about: "how often a careful bot and a masher beat each boss, in the gear of its tier",
    load: () => import("./bosses.ts"),
    options: {
      bouts: { about: "the careful bot's, with each boss", usual: 20, most: 200 },
      mashes: { about: "the masher's, with each boss", usual: 5, most: 200 },
      from: { about: "the lowest tier that is fought", usual: 1, most: 4 },
    },
  },
  client: {
    about: "the game's page in Chromium: all of client-load, client-walk and client-frames",
    load: () => import("./client.ts"),
  },
  "client-frames": {
    about: "the main thread's work in each frame, in a crowded capital on a rainy night",
    load: () => import("./client_frames.ts"),
    options: {
      count: { about: "how many bots", usual: 120, most: 500 },
      seconds: { about: "how long the page is traced for", usual: 40, most: 300 },
    },
  },
  "client-load": {
    about: "the bytes that a newcomer is sent, from the front page to walking",
    load: () => import("./client_load.ts"),
  },
  "client-walk": {
    about: "the page's memory after a long walk, over that after a tenth of it",
    load: () => import("./client_walk.ts"),
    options: { tiles: { about: "how far", usual: 3000, most: 100_000 } },
  },
  desk: {
    about: "a preview, and a save until it is in play, on a real server",
    load: () => import("./desk.ts"),
  },
  lore: {
    about: "checking and compiling lore, cold and after an edit, beside inkjs",
    load: () => import("./lore.ts"),
  },
  realm: {
    about: "a real server's ticks, bytes, memory and CPU under a crowd of bots on sockets",
    load: () => import("./realm.ts"),
    options: {
      count: { about: "how many bots", usual: 500, most: 2000 },
      seconds: { about: "how long they are timed for", usual: 60, most: 3600 },
    },
  },
  soak: {
    about: "the same server's memory, a minute at a time, under one crowd for long",
    load: async () => ({ run: (await import("./realm.ts")).soak }),
    options: {
      count: { about: "how many bots", usual: 100, most: 2000 },
      seconds: { about: "how long they are timed for", usual: 3600, most: 86_400 },
    },
  },
  square: {
    about: "the same server with its whole crowd in one town square",
    load: async () => ({ run: (await import("./realm.ts")).runInSquare }),
    options: {
      count: { about: "how many bots", usual: 200, most: 2000 },
      seconds: { about: "how long they are timed for", usual: 60, most: 3600 },
    },
  },
  sites: {
    about: "plotting and laying out sites of thirty rooms",
    load: () => import("./sites.ts"),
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

function wholeUpTo(most: number) {
  return (text: string) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}

const program = new Command("bench").description("Runs a benchmark and prints its figures.")
  .exitOverride();
for (const [name, { about, load, options = {} }] of Object.entries(BENCHMARKS)) {
  const command = program.command(name).description(about)
    .option("--json", "print the figures as one JSON object")
    .action(async ({ json, ...chosen }) => {
      const figures = await (await load()).run((line) => console.error(line), chosen);
      if (json) console.log(JSON.stringify(figures));
      else print(figures);
    });
  for (const [flag, { about, usual, most }] of Object.entries(options)) {
    command.option(`--${flag} <N>`, about, wholeUpTo(most), usual);
  }
}

try {
  await program.parseAsync(Deno.args, { from: "user" });
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  Deno.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
}
