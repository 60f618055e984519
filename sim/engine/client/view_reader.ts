import { MAX_ID, type WorldObject } from "../protocol.ts";
import type { Kind, Schema } from "../schema.ts";
import { type BitReader, MalformedError } from "../wire/bits.ts";
import { objectOf, readArrival, readRecord, type Track } from "../wire/records.ts";

export const MAX_OBJECTS_IN_VIEW = 65_536;

/** An object in one snapshot. `before` and `after` never reach across a teleport. */
export interface Sighting {
  readonly kind: Kind;
  readonly object: WorldObject;
  readonly before: WorldObject | null;
  after: WorldObject | null;
}

interface Known {
  track: Track;
  sighting: Sighting;
}

/** Reads the objects of each snapshot against what it read from the one before. */
export class ViewReader {
  /** In the order in which the server lists them too. */
  #followed: Known[] = [];
  /** By id: still in view, but their news did not fit in the byte budget. */
  readonly #paused = new Map<number, Known>();
  readonly #schema: Schema;
  readonly #moulds = new Map<Kind, WorldObject>();

  constructor(schema: Schema) {
    this.#schema = schema;
  }

  read(from: BitReader): Sighting[] {
    this.#followed = this.#followed.filter((known) => this.#readUpdate(from, known));
    while (from.flag()) {
      if (!this.#paused.delete(from.count(MAX_ID))) {
        throw new MalformedError("An object was dropped that had not been paused.");
      }
    }
    while (from.flag()) this.#readArrival(from);
    const sightings = this.#followed.map(({ sighting }) => sighting);
    for (const known of this.#paused.values()) {
      sightings.push(known.sighting = succeed(known.sighting, known.sighting.object));
    }
    return sightings;
  }

  /**
   * V8 keeps an object that is given many fields one by one as a dictionary, which is ten times as
   * slow to copy, and every frame copies it to blend it. A copy of a copy is not kept so.
   */
  #objectOf(track: Track): WorldObject {
    const { id, kind, space, x, y, values } = track;
    let mould = this.#moulds.get(kind);
    if (!mould) this.#moulds.set(kind, mould = { ...objectOf(track, x, y) });
    return kind.layout.fill({ ...mould, id, space, x, y }, values);
  }

  /** Returns whether the object is still followed. */
  #readUpdate(from: BitReader, known: Known): boolean {
    const { track, sighting } = known, { values } = track;
    const outcome = readRecord(from, track, track.kind.layout);
    if (outcome === "paused") this.#paused.set(track.id, known);
    if (outcome !== "updated") return false;
    const { x, y } = track, same = track.stepX === 0 && track.stepY === 0;
    const object = track.values !== values
      ? this.#objectOf(track)
      : same
      ? sighting.object
      : { ...sighting.object, x, y };
    known.sighting = succeed(sighting, object);
    return true;
  }

  #readArrival(from: BitReader): void {
    const track = readArrival(from, this.#schema.kinds), { id, kind } = track;
    const object = this.#objectOf(track);
    const paused = this.#paused.get(id)?.sighting;
    if (paused && paused.kind !== kind) throw new MalformedError("An object changed its type.");
    this.#paused.delete(id);
    const sighting = paused ? succeed(paused, object) : { kind, object, before: null, after: null };
    if (this.#followed.push({ track, sighting }) + this.#paused.size > MAX_OBJECTS_IN_VIEW) {
      throw new MalformedError(`There are more than ${MAX_OBJECTS_IN_VIEW} objects in view.`);
    }
  }
}

function succeed(sighting: Sighting, object: WorldObject): Sighting {
  sighting.after = object;
  return { kind: sighting.kind, object, before: sighting.object, after: null };
}
