/** How one object is written in a snapshot. */
import { isPlace, MAX_COORDINATE, MAX_ID, MAX_SPACE, type WorldObject } from "../protocol.ts";
import type { Kind } from "../schema.ts";
import { type BitReader, bitsToTell, type BitWriter, type Code, MalformedError } from "./bits.ts";
import type { Layout, Values } from "./layout.ts";

const COORDINATE_BITS = bitsToTell(MAX_COORDINATE + 1);

/** All about an object but where it stands in its space. */
export interface Description {
  readonly id: number;
  readonly kind: Kind;
  readonly space: number;
  readonly values: Values;
}

/** A position, and the step that led to it from the snapshot before. */
export interface Motion {
  x: number;
  y: number;
  stepX: number;
  stepY: number;
}

// A prefix code, read from the right. Most things repeat their last step, or nearly.
const STEADY: Code = 0b0 << 5 | 1;
const NUDGE = 0b01;
const CHANGE: Code = 0b011 << 5 | 3;
export const LEAVE: Code = 0b0111 << 5 | 4;
export const PAUSE: Code = 0b1111 << 5 | 4;

/** A swerve is the difference between two steps. Those of at most 1 lie on a 3 by 3 square. */
const CENTRE = 4;
const SWERVES = Int32Array.from(
  { length: 9 },
  (_, at) => at === CENTRE ? STEADY : (NUDGE | (at < CENTRE ? at : at - 1) << 2) << 5 | 5,
);

/** The whole record of an object whose fields are unchanged, or 0 if it needs `writeChange`. */
export function codeOfSwerve(x: number, y: number): Code {
  return (x + 1) >>> 0 < 3 && (y + 1) >>> 0 < 3 ? SWERVES[y * 3 + x + CENTRE]! : 0;
}

interface Change {
  swerveX: number;
  swerveY: number;
  values: Values;
  before: Values;
}

export function writeChange(
  out: BitWriter,
  layout: Layout,
  { swerveX, swerveY, values, before }: Change,
): void {
  out.code(CHANGE);
  writeSwerve(out, swerveX, swerveY);
  layout.writeChanges(out, values, before);
}

function writeSwerve(out: BitWriter, x: number, y: number): void {
  if (!out.flag(x !== 0 || y !== 0)) return;
  out.signed(x);
  out.signed(y);
}

/** Moves on by the last step, changed by the swerve that `writeSwerve` wrote. */
function readSwerve(from: BitReader, motion: Motion): void {
  if (from.flag()) advance(motion, from.signed(), from.signed());
  else advance(motion, 0, 0);
}

function advance(motion: Motion, swerveX: number, swerveY: number): void {
  motion.x += motion.stepX += swerveX;
  motion.y += motion.stepY += swerveY;
  if (!isPlace(0, motion.x, motion.y)) throw new MalformedError("A position is off the map.");
}

/** What a client knows of an object, which the next record is read against. */
export interface Track extends Description, Motion {
  values: Values;
}

/** Brings a track up to date, unless the record says that there will be no more for it. */
export function readRecord(
  from: BitReader,
  track: Motion & { values: Values },
  layout: Layout,
): "updated" | "left" | "paused" {
  let ones = 0;
  while (ones < 4 && from.flag()) ones++;
  if (ones >= 3) return ones === 3 ? "left" : "paused";
  if (ones === 0) {
    advance(track, 0, 0);
  } else if (ones === 1) {
    const nudge = from.uint(3), at = nudge < CENTRE ? nudge : nudge + 1;
    advance(track, at % 3 - 1, Math.floor(at / 3) - 1);
  } else {
    readSwerve(from, track);
    track.values = layout.readChanges(from, track.values);
  }
  return "updated";
}

export function writeArrival(
  out: BitWriter,
  { id, kind, space, values }: Description,
  { motion, kinds }: { motion: Motion; kinds: readonly Kind[] },
): void {
  out.count(id);
  out.uint(kind.index, bitsToTell(kinds.length));
  out.count(space);
  out.uint(motion.x, COORDINATE_BITS);
  out.uint(motion.y, COORDINATE_BITS);
  writeSwerve(out, motion.stepX, motion.stepY);
  kind.layout.write(out, values);
}

export function readArrival(from: BitReader, kinds: readonly Kind[]): Track {
  const id = from.count(MAX_ID);
  const kind = kinds[from.uint(bitsToTell(kinds.length))];
  if (!kind) throw new MalformedError("An object is of no known type.");
  const space = from.count(MAX_SPACE);
  const x = from.uint(COORDINATE_BITS), y = from.uint(COORDINATE_BITS);
  if (!isPlace(space, x, y)) throw new MalformedError("A position is off the map.");
  const moving = from.flag();
  const stepX = moving ? from.signed() : 0, stepY = moving ? from.signed() : 0;
  return { id, kind, space, values: kind.layout.read(from), x, y, stepX, stepY };
}

/** The object as a game sees it. */
export function objectOf(
  { id, kind, space, values }: Description,
  x: number,
  y: number,
): WorldObject {
  return kind.layout.fill({ id, type: kind.name, space, x, y }, values);
}
