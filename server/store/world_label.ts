import * as v from "valibot";
import { SAVE_FORMAT } from "../../sim/game/host.ts";
import { Failure } from "../failure.ts";

/** No release had any before it. */
export const OLDEST_FORMAT = 5;

const FORMAT = v.object({ format: v.number() });
const LABEL = v.object({ ...FORMAT.entries, seed: v.string(), size: v.number() });

/** Which world a store holds, and in which format. */
export type WorldLabel = v.InferOutput<typeof LABEL>;

/** What the host asked for. Whatever is left out is taken from the stored world. */
export interface WantedWorld {
  seed?: string;
  size?: number;
}

/** Null if it is no label. The format is judged first, since a newer label may have any shape. */
export function parseLabel(value: unknown): WorldLabel | null {
  if (v.is(FORMAT, value) && value.format > SAVE_FORMAT) {
    throw new Failure(
      `The stored world has save format ${value.format}, and this release reads up to ` +
        `${SAVE_FORMAT}. Open it with a newer release.`,
    );
  }
  if (v.is(FORMAT, value) && value.format < OLDEST_FORMAT) {
    throw new Failure(
      `The stored world has save format ${value.format}, which no release had and this code cannot ` +
        "read. Give a new world its own --data.",
    );
  }
  return v.is(LABEL, value) ? v.parse(LABEL, value) : null;
}

export function checkWanted(stored: WorldLabel, wanted: WantedWorld): void {
  for (const flag of ["seed", "size"] as const) {
    if (wanted[flag] === undefined || wanted[flag] === stored[flag]) continue;
    throw new Failure(
      `--${flag} ${JSON.stringify(wanted[flag])} differs from the stored world's ${flag}, ` +
        `${JSON.stringify(stored[flag])}. Leave the flag out, or give a new world its own --data.`,
    );
  }
}

export function randomSeed(): string {
  return crypto.getRandomValues(new Uint8Array(6)).toHex();
}
