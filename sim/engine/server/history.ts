import { isPlace, misplaced, type WorldObject } from "../protocol.ts";
import type { Schema } from "../schema.ts";
import type { Values } from "../wire/layout.ts";
import type { Beat } from "../wire/server_packets.ts";
import { Frame } from "./frame.ts";
import { NOWHERE } from "./grid.ts";
import { Horizon } from "./horizon.ts";
import { Lookout } from "./lookout.ts";
import { RecordSheet } from "./record_sheet.ts";
import type { Life, Roster } from "./roster.ts";

interface Refused {
  object: WorldObject;
  fault: unknown;
}

/** The last few frames, and the records that lead from the one before the newest to it. */
export class History {
  readonly records: RecordSheet;
  /** How many frames are kept. */
  readonly depth: number;
  readonly lookout: Lookout;
  newest: Frame;
  readonly #frames: Frame[];
  readonly #roster: Roster;
  readonly #horizon: Horizon | null;
  /** The newest values again, slot after slot: comparing with these reads memory in order. */
  readonly #values: unknown[] = [];
  readonly #stride: number;
  readonly #secretLives: Life[] = [];
  readonly #refused: Refused[] = [];

  constructor(schema: Schema, roster: Roster) {
    this.depth = schema.snapshotsOver(schema.settings.serverHistoryMs);
    this.#frames = Array.from({ length: this.depth }, () => new Frame());
    this.newest = this.#frames[this.depth - 1]!;
    this.records = new RecordSheet(schema);
    this.lookout = new Lookout(schema.settings);
    this.#roster = roster;
    this.#horizon = schema.settings.farRounds > 1 ? new Horizon(schema.settings) : null;
    this.#stride = Math.max(...schema.kinds.map(({ layout }) => layout.initial.length));
  }

  /** It must be one of the last `depth`. */
  frame(serial: number): Frame {
    return this.#frames[serial % this.depth]!;
  }

  /** Gives the objects that could not be captured. They have left the roster. */
  capture({ pulse, time }: Beat, viewers: WorldObject[]): Refused[] {
    const before = this.newest, frame = this.frame(before.serial + 1);
    const lives = this.#roster.slots, travellers: Life[] = [];
    // Room for each to travel, which takes a second slot.
    const room = 2 * lives.length;
    frame.clear(before, room);
    frame.pulse = pulse;
    frame.time = time;
    this.records.clear(frame, room);
    while (this.#values.length < room * this.#stride) this.#values.push(null);
    const horizon = this.#horizon?.around(viewers);
    for (let slot = 0; slot < lives.length; slot++) {
      const life = lives[slot], lastSpace = before.spaceOf(slot);
      if (life && lastSpace !== NOWHERE && horizon?.passesOver(before, slot) && !life.onlyFor) {
        this.#carryOver(slot, frame, before);
      } else if (life && lastSpace === life.object.space) {
        this.#captureOrRefuse(life, frame, before);
      } else if (life && lastSpace === NOWHERE) this.#captureOrRefuse(life, frame, null);
      else {
        if (life) travellers.push(life);
        frame.looks[slot] = null;
        this.records.restart(slot);
      }
    }
    // A change of space is a teleport, whether or not the game says so.
    for (const { object } of travellers) {
      this.#captureOrRefuse(this.#roster.renew(object)!, frame, null);
    }
    this.lookout.survey(frame, this.#secretLives.splice(0));
    frame.anyEnded = this.#roster.reuseVacatedSlots() > 0;
    this.newest = frame;
    return this.#refused.splice(0);
  }

  #carryOver(slot: number, frame: Frame, before: Frame): void {
    frame.spaces[slot] = before.spaces[slot]!;
    frame.xs[slot] = before.xs[slot]!;
    frame.ys[slot] = before.ys[slot]!;
    this.records.follow(slot, 0, 0, null);
  }

  #captureOrRefuse(life: Life, frame: Frame, before: Frame | null): void {
    try {
      this.#captureLife(life, frame, before);
    } catch (fault) {
      frame.spaces[life.slot] = NOWHERE;
      frame.looks[life.slot] = null;
      this.records.restart(life.slot);
      if (this.#secretLives.at(-1) === life) this.#secretLives.pop();
      this.#roster.remove(life.object);
      this.#refused.push({ object: life.object, fault });
    }
  }

  /** `before` is null for a life that began since. */
  #captureLife(life: Life, frame: Frame, before: Frame | null): void {
    const { object, kind, slot } = life, { space, x, y } = object;
    if (!isPlace(space, x, y)) throw misplaced(`${kind.name} ${object.id}`, object);
    frame.spaces[slot] = space;
    frame.xs[slot] = x;
    frame.ys[slot] = y;
    if (life.onlyFor) this.#secretLives.push(life);
    if (!before) {
      this.#describe(life, frame, kind.layout.initial);
      return this.records.restart(slot);
    }
    const same = kind.layout.matches(object, this.#values, slot * this.#stride);
    const lastValues = same ? null : before.looks[slot]!.values;
    if (lastValues) this.#describe(life, frame, lastValues);
    const stepX = x - before.xs[slot]!, stepY = y - before.ys[slot]!;
    frame.longestStep = Math.max(frame.longestStep, Math.abs(stepX), Math.abs(stepY));
    this.records.follow(slot, stepX, stepY, lastValues);
  }

  #describe(life: Life, frame: Frame, checked: Values): void {
    const { object, kind, slot } = life, values = kind.layout.valuesOf(object, checked);
    frame.looks[slot] = { id: object.id, kind, space: object.space, values, life };
    for (let i = 0; i < values.length; i++) this.#values[slot * this.#stride + i] = values[i];
  }
}
