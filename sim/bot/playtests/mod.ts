import { decode, encode } from "cborg/extended";
import { hashText } from "../../core/mod.ts";
import { createWorld } from "../../game/mod.ts";
import { World } from "../../game/world.ts";
import type { Lore } from "../../lore/mod.ts";
import { Sandbox } from "../sandbox.ts";
import { COMBAT } from "./combat.ts";
import { DESTINY } from "./destiny.ts";
import { DUNGEONS } from "./dungeons.ts";
import { ECONOMY } from "./economy.ts";
import { FACTIONS } from "./factions.ts";
import { FAITH } from "./faith.ts";
import { GROWTH } from "./growth.ts";
import { NETWORK } from "./network.ts";
import { OPENING } from "./opening.ts";
import type { Playtest, Trials } from "./playtest.ts";
import { QUESTS } from "./quests.ts";
import { WEIRD } from "./weird.ts";

export const PLAYTESTS = {
  network: NETWORK,
  combat: COMBAT,
  economy: ECONOMY,
  quests: QUESTS,
  dungeons: DUNGEONS,
  weird: WEIRD,
  factions: FACTIONS,
  faith: FAITH,
  destiny: DESTINY,
  opening: OPENING,
  growth: GROWTH,
} as const satisfies Record<
  string,
  Playtest
>;
export type PlaytestName = keyof typeof PLAYTESTS;

export interface TrialRecord {
  name: string;
  /** The frames of a recording that replays to `hash`. */
  recording: Uint8Array[];
  hash: string;
}

export interface PlaytestOptions {
  seed: string;
  lore: Lore;
  size?: number;
  length?: number;
  onTrial?(trial: TrialRecord): void;
  onNote?(line: string): void;
  /** Nothing in `sim` has a clock, so whoever wants a stretch timed brings one. */
  time?: Trials["time"];
}

/** Has bots play the real game, and gives the figures that they reached. */
export function runPlaytest(
  name: PlaytestName,
  { seed, lore, size, length = 1, onTrial, onNote, time = (_, stretch) => stretch() }:
    PlaytestOptions,
): Record<string, number> {
  const world = createWorld({ seed, size, lore });
  const { plan } = new World(world, lore).land;
  const run: Trials["run"] = (name, trial, options) => {
    const recording: Uint8Array[] = [];
    const record = (frame: Uint8Array): number => recording.push(frame);
    const sandbox = new Sandbox(world, { lore, seed: hashText(seed + name), record, ...options });
    const result = trial(sandbox), hash = sandbox.mark();
    onTrial?.({ name, recording, hash });
    return result;
  };
  const open = (records = world): World => new World(decode(encode(records)), lore);
  return PLAYTESTS[name].play({
    open,
    seed,
    lore,
    plan,
    length,
    run,
    note: (line) => onNote?.(line),
    time,
  });
}
