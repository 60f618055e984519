/** The welcome, and the part of a snapshot that comes before its objects. */
import { isPlace, MAX_ID, MAX_SPACE, misplaced, type Place } from "../protocol.ts";
import type { Schema } from "../schema.ts";
import { type BitReader, type BitWriter, low16, MalformedError } from "./bits.ts";
import type { Values } from "./layout.ts";
import { codeOfSwerve, type Motion, readRecord, writeChange } from "./records.ts";

/** The most ticks that a held server may be asked to step at once. */
export const MAX_STEPS = 600;
/** Leaves room to count subticks exactly. At 60 a second it lasts 18,000 years. */
export const MAX_TIME = 0x2000_0000_0000;
const MAX_GAP_TICKS = 0xffff;

/** The server's two counters: `pulse` counts every tick, and `time` those that moved the world. */
export interface Beat {
  pulse: number;
  time: number;
}

export interface Welcome extends Beat {
  playerId: number;
}

export interface Pong {
  stamp: number;
  /** How long the ping waited for a snapshot to ride with. */
  waitedTicks: number;
  inputBufferTicks: number;
}

/** What most snapshots have none of. */
export interface Notices {
  held: boolean;
  /** The player's state follows a teleport. */
  jumped: boolean;
  /** The view follows a teleport: no earlier one is to be drawn. */
  cut: boolean;
  /** How many inputs to gather while held. */
  steps: number;
  pong: Pong | null;
  messages: Uint8Array[];
}

export function noNotices(): Notices {
  return { held: false, jumped: false, cut: false, steps: 0, pong: null, messages: [] };
}

export function writeWelcome(out: BitWriter, { pulse, time, playerId }: Welcome): void {
  out.count(pulse);
  out.count(time);
  out.count(playerId);
}

export function readWelcome(from: BitReader): Welcome {
  return { pulse: from.count(MAX_TIME), time: from.count(MAX_TIME), playerId: from.count(MAX_ID) };
}

/** One end's copy of the last head sent on a link, which the next is written against. */
export class SnapshotHead implements Beat, Motion {
  pulse: number;
  time: number;
  /** The low 16 bits of the tick of the last input that the server has used or dropped. */
  inputTick: number;
  /** The player's state, which is sent as an object's record is. */
  space = 0;
  x = 0;
  y = 0;
  stepX = 0;
  stepY = 0;
  values: Values;
  readonly #schema: Schema;

  constructor(schema: Schema, { pulse, time }: Beat) {
    this.#schema = schema;
    this.values = schema.player.initial;
    this.pulse = pulse;
    this.time = time;
    this.inputTick = low16(time);
  }

  writeBeat(out: BitWriter, { pulse, time }: Beat): void {
    this.#writeAdvance(out, pulse - this.pulse);
    this.#writeAdvance(out, time - this.time);
    this.pulse = pulse;
    this.time = time;
  }

  readBeat(from: BitReader): void {
    this.pulse += this.#readAdvance(from);
    this.time += this.#readAdvance(from);
  }

  writePlayer(out: BitWriter, player: Place, inputTick: number): void {
    const { space, x, y } = player, layout = this.#schema.player;
    if (!isPlace(space, x, y)) throw misplaced("A player", player);
    this.#writeAdvance(out, low16(inputTick - this.inputTick));
    this.inputTick = inputTick;
    if (out.flag(space !== this.space)) out.count(this.space = space);
    const swerveX = x - this.x - this.stepX, swerveY = y - this.y - this.stepY;
    this.x += this.stepX += swerveX;
    this.y += this.stepY += swerveY;
    const before = this.values, same = layout.matches(player, before);
    const code = same ? codeOfSwerve(swerveX, swerveY) : 0;
    if (code !== 0) return out.code(code);
    if (!same) this.values = layout.valuesOf(player, before);
    writeChange(out, layout, { swerveX, swerveY, values: this.values, before });
  }

  readPlayer(from: BitReader): Place {
    const layout = this.#schema.player;
    this.inputTick = low16(this.inputTick + this.#readAdvance(from));
    if (from.flag()) this.space = from.count(MAX_SPACE);
    if (readRecord(from, this, layout) !== "updated") {
      throw new MalformedError("A player cannot leave their own view.");
    }
    return layout.fill({ space: this.space, x: this.x, y: this.y }, this.values);
  }

  #writeAdvance(out: BitWriter, ticks: number): void {
    if (out.flag(ticks !== this.#schema.roundTicks)) out.count(ticks);
  }

  #readAdvance(from: BitReader): number {
    return from.flag() ? from.count(MAX_GAP_TICKS) : this.#schema.roundTicks;
  }
}

export function writeNotices(out: BitWriter, notices: Notices | null): void {
  out.flag(notices !== null);
  if (!notices) return;
  const { held, jumped, cut, steps, pong, messages } = notices;
  if (out.flag(held)) out.count(steps);
  out.flag(jumped);
  out.flag(cut);
  out.flag(pong !== null);
  if (pong) {
    out.uint(pong.stamp, 16);
    out.count(pong.waitedTicks);
    out.count(pong.inputBufferTicks);
  }
  out.count(messages.length);
  for (const message of messages) out.blob(message);
}

export function readNotices(from: BitReader, { settings }: Schema): Notices {
  const notices = noNotices();
  if (!from.flag()) return notices;
  notices.held = from.flag();
  if (notices.held) notices.steps = from.count(MAX_STEPS);
  notices.jumped = from.flag();
  notices.cut = from.flag();
  if (from.flag()) {
    notices.pong = {
      stamp: from.uint(16),
      waitedTicks: from.count(MAX_GAP_TICKS),
      inputBufferTicks: from.count(MAX_STEPS),
    };
  }
  for (let left = from.count(); left > 0; left--) {
    const message = from.blob(settings.maxServerMessageBytes);
    if (message.length === 0) throw new MalformedError("A message is empty.");
    notices.messages.push(message);
  }
  return notices;
}
