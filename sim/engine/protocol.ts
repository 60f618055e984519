import type { Settings } from "./settings.ts";
import type { FieldTable } from "./wire/fields.ts";

export const MAX_COORDINATE = 1 << 21;
export const MAX_SPACE = (1 << 20) - 1;
export const MAX_ID = 0xffff_ffff;

/** Whole numbers, from 0 to `MAX_SPACE` and to `MAX_COORDINATE`. Spaces do not see each other. */
export interface Place {
  space: number;
  x: number;
  y: number;
}

export interface WorldObject extends Place {
  /** From 0 to `MAX_ID`, and given by the game. */
  readonly id: number;
  readonly type: string;
}

/** The types of one game. */
export interface Shapes {
  /** A union on `type`. */
  object: WorldObject;
  /** What a client predicts. */
  player: Place;
  input: object;
  toServer: unknown;
  toClient: unknown;
}

/** A moment, as a share of the `spanTicks` between two snapshots. */
export interface Moment {
  share: number;
  spanTicks: number;
}

export interface ObjectType<T> {
  fields: FieldTable<Omit<T, keyof WorldObject>>;
  /** The state `share` of the way from one snapshot to the next. Without it, the nearer is shown. */
  interpolate?(from: T, to: T, at: Moment): T;
  /** The state `share` of a span past the last snapshot. Without it, the last is shown. */
  extrapolate?(last: T, before: T, at: Moment): T;
  /** 1 by default. Under the byte budget, twice the urgency counts as half the distance. */
  urgency?: number;
}

/** All that the two ends of a game share. */
export interface Protocol<S extends Shapes> {
  /** A client with any other is closed as outdated. */
  version: string;
  types: { [T in S["object"] as T["type"]]: ObjectType<T> };
  /** The predicted state, which is sent to its owner alone. */
  player: FieldTable<Omit<S["player"], keyof Place>>;
  input: FieldTable<S["input"]>;
  /** Steps an avatar whose player has fallen silent. */
  idleInput: S["input"];
  /** Throws on a bad message, which closes that link alone. */
  parseMessage(value: unknown): S["toServer"];
  settings?: Partial<Settings>;
}

/** Why the server closed a link, as WebSocket close codes. */
export const Ending = {
  outdated: 4000,
  replaced: 4001,
  stalled: 4002,
  malformed: 4003,
  flooding: 4004,
} as const;

export interface ServerTransport {
  /** Reliable and ordered. The bytes are valid only until this returns. */
  send(link: number, bytes: Uint8Array): void;
  close(link: number, ending: { code: number; reason: string }): void;
}

export interface ClientTransport {
  /** Reliable and ordered. The bytes are the transport's to keep. */
  send(bytes: Uint8Array<ArrayBuffer>): void;
}

export function isPlace(space: number, x: number, y: number): boolean {
  return space >>> 0 === space && x >>> 0 === x && y >>> 0 === y &&
    space <= MAX_SPACE && x <= MAX_COORDINATE && y <= MAX_COORDINATE;
}

export function misplaced(label: string, { space, x, y }: Place): RangeError {
  return new RangeError(
    `${label} is at ${x}, ${y} in space ${space}: these must be whole numbers from 0, ` +
      `x and y up to ${MAX_COORDINATE} and space up to ${MAX_SPACE}.`,
  );
}
