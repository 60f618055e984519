import { decode, encode } from "cborg/extended";
import type { Change } from "../core/mod.ts";
import type { Lore } from "../lore/mod.ts";
import { Game } from "./game.ts";
import type { GameHost, GameInput, GameOptions } from "./host.ts";
import { Refusal } from "./refusal.ts";

const FORMAT = "wyrdmarch recording 1";
const LENGTH_BYTES = 4;

interface Opening {
  records: Change[];
  lore: Lore;
  options: GameOptions;
}

/** A number is so many ticks, and a string the state's hash at that point. */
type Step = number | string | GameInput;

/**
 * Writes down all that reaches a game. A recording is frames, each a big-endian 32-bit length and
 * that much CBOR: the format's name, the opening, and then lists of steps that each end on a hash.
 */
export class Recorder {
  readonly #write: (bytes: Uint8Array) => void;
  #steps: Step[] = [];

  /** Make it before the game, which changes the records in place. */
  constructor(opening: Opening, write: (bytes: Uint8Array) => void) {
    this.#write = write;
    this.#frame(FORMAT);
    this.#frame(opening);
  }

  input(input: GameInput): void {
    this.#steps.push(input.kind === "bytes" ? { ...input, bytes: input.bytes.slice() } : input);
  }

  tick(): void {
    const last = this.#steps.at(-1);
    if (typeof last === "number") this.#steps[this.#steps.length - 1] = last + 1;
    else this.#steps.push(1);
  }

  mark(hash: string): void {
    this.#frame([...this.#steps, hash]);
    this.#steps = [];
  }

  #frame(value: unknown): void {
    const body = encode(value), bytes = new Uint8Array(LENGTH_BYTES + body.length);
    new DataView(bytes.buffer).setUint32(0, body.length);
    bytes.set(body, LENGTH_BYTES);
    this.#write(bytes);
  }
}

export interface Replayed {
  ticks: number;
  inputs: number;
  /** How many recorded hashes were reached. */
  marks: number;
  hash: string;
  /** The first recorded hash that the replay missed, at `ticks`; null if it missed none. */
  missed: string | null;
  /** The last frame was incomplete, as it may be after a crash, and was left out. */
  cutShort: boolean;
}

const NOBODY: GameHost = { send: ignore, close: ignore, save: ignore, log: ignore };

function ignore(): void {}

/** Plays a recording again, and stops at the first hash that differs. */
export function replay(bytes: Uint8Array, onOpen?: (game: Game) => void): Replayed {
  const frames = framesIn(bytes), format = frames.next(), opening = frames.next();
  if (format.value !== FORMAT || opening.done) {
    throw new Refusal("It is not a recording that this version can read.");
  }
  const { records, lore, options } = opening.value as Opening;
  const game = new Game(records, { lore, options, host: NOBODY });
  onOpen?.(game);
  const result = { ticks: 0, inputs: 0, marks: 0, hash: game.hash(), missed: null };
  for (let frame = frames.next();; frame = frames.next()) {
    if (frame.done) return { ...result, cutShort: frame.value };
    for (const step of frame.value as Step[]) {
      if (typeof step === "number") {
        for (let left = step; left > 0; left--) game.tick();
        result.ticks += step;
      } else if (typeof step === "string") {
        result.hash = game.hash();
        if (result.hash !== step) return { ...result, missed: step, cutShort: false };
        result.marks++;
      } else {
        applyAsTheHostDid(game, step);
        result.inputs++;
      }
    }
  }
}

function applyAsTheHostDid(game: Game, input: GameInput): void {
  try {
    game.apply(input);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Returns whether any bytes were left over. */
function* framesIn(bytes: Uint8Array): Generator<unknown, boolean> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let at = 0;
  while (at + LENGTH_BYTES <= bytes.length) {
    const end = at + LENGTH_BYTES + view.getUint32(at);
    if (end > bytes.length) break;
    let value: unknown;
    try {
      value = decode(bytes.subarray(at + LENGTH_BYTES, end));
    } catch {
      throw new Refusal(`It is damaged, in the frame that starts at byte ${at}.`);
    }
    yield value;
    at = end;
  }
  return at < bytes.length;
}
