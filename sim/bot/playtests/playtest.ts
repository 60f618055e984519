import type { Change } from "../../core/mod.ts";
import type { World } from "../../game/world.ts";
import type { LandPlan } from "../../land/mod.ts";
import type { Lore } from "../../lore/mod.ts";
import type { Sandbox, SandboxOptions } from "../sandbox.ts";

export interface Trials {
  seed: string;
  lore: Lore;
  /** For choosing where to stage a trial. No bot is shown it. */
  plan: LandPlan;
  /** 1 for the whole playtest. The tests run a fraction of it. */
  length: number;
  /** A copy of the world, or of these records, with no game around it: for years with no player. */
  open(records?: Change[]): World;
  /** Runs one trial in a new copy of the world. The caller records it under its name. */
  run<Result>(
    name: string,
    trial: (sandbox: Sandbox) => Result,
    options?: Partial<SandboxOptions>,
  ): Result;
  /** Tells whoever runs the playtest what lies behind a figure. */
  note(line: string): void;
  /** Runs a stretch of the playtest, and tells whoever runs it how long that took. */
  time<Result>(what: string, stretch: () => Result): Result;
}

export interface Playtest {
  play(trials: Trials): Record<string, number>;
}
