import type { Lore } from "../../lore/mod.ts";
import type { Sandbox, SandboxOptions } from "../sandbox.ts";

export interface Trials {
  seed: string;
  lore: Lore;
  /** 1 for the whole playtest. The tests run a fraction of it. */
  length: number;
  /** Runs one trial in a new copy of the world. The caller records it under its name. */
  run<Result>(
    name: string,
    trial: (sandbox: Sandbox) => Result,
    options?: Partial<SandboxOptions>,
  ): Result;
}

export interface Playtest {
  play(trials: Trials): Record<string, number>;
}
