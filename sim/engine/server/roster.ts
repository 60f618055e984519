import { MAX_ID, type WorldObject } from "../protocol.ts";
import type { Kind, Schema } from "../schema.ts";

/** An object's unbroken stay: a teleport ends one life and begins another. */
export interface Life {
  readonly object: WorldObject;
  readonly kind: Kind;
  /** A small number that indexes each frame's arrays. */
  readonly slot: number;
  /** The ids of the avatars that may see it, or null if all may. */
  readonly onlyFor: readonly number[] | null;
  ended: boolean;
}

/** The objects that the game has added, each in a slot. */
export class Roster {
  readonly slots: (Life | null)[] = [];
  readonly #kinds: Map<string, Kind>;
  readonly #byId = new Map<number, Life>();
  readonly #free: number[] = [];
  readonly #vacated: number[] = [];

  constructor({ kinds }: Schema) {
    this.#kinds = new Map(kinds.map((kind) => [kind.name, kind]));
  }

  add(object: WorldObject, onlyFor: readonly number[] | null): Life {
    const { id, type } = object, kind = this.#kinds.get(type);
    if (!kind) throw new RangeError(`The protocol has no type called ${type}.`);
    if (id >>> 0 !== id) throw new RangeError(`An id runs from 0 to ${MAX_ID}, not to ${id}.`);
    if (this.#byId.has(id)) throw new RangeError(`There is already an object with id ${id}.`);
    const slot = this.#free.pop() ?? this.slots.length;
    const life = this.slots[slot] = { object, kind, slot, onlyFor, ended: false };
    this.#byId.set(id, life);
    return life;
  }

  /** Does nothing to an object that is not here. */
  remove(object: WorldObject): void {
    const life = this.#byId.get(object.id);
    if (life?.object !== object) return;
    life.ended = true;
    this.#byId.delete(object.id);
    this.slots[life.slot] = null;
    this.#vacated.push(life.slot);
  }

  /** Ends an object's life and returns its next, or null if it is not here. */
  renew(object: WorldObject): Life | null {
    const life = this.#byId.get(object.id);
    if (life?.object !== object) return null;
    this.remove(object);
    return this.add(object, life.onlyFor);
  }

  /**
   * A slot must stand empty in one frame before reuse, or viewers would take two lives for one.
   * Returns how many were vacated since the last call.
   */
  reuseVacatedSlots(): number {
    const vacated = this.#vacated.splice(0);
    for (const slot of vacated) this.#free.push(slot);
    return vacated.length;
  }
}
