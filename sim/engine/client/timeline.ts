import { blend, momentBetween } from "../blending.ts";
import type { WorldObject } from "../protocol.ts";
import type { Schema } from "../schema.ts";
import type { Sighting } from "./view_reader.ts";

interface Snapshot {
  time: number;
  sightings: Sighting[];
}

/** The last few snapshots, and the world at any moment among or just after them. */
export class Timeline {
  readonly #snapshots: Snapshot[] = [];
  readonly #depth: number;
  /** Prediction, prompts and drawing all ask for the same moment, in every frame. */
  #blended: { time: number; objects: WorldObject[] } | null = null;

  constructor(schema: Schema) {
    this.#depth = schema.snapshotsOver(schema.settings.worldHistoryMs);
  }

  get newestTime(): number | null {
    return this.#snapshots.at(-1)?.time ?? null;
  }

  /** After a `cut`, nothing earlier is drawn: the player is no longer there. */
  add(snapshot: Snapshot, { cut }: { cut: boolean }): void {
    this.#blended = null;
    if (cut) this.#snapshots.length = 0;
    if (this.#snapshots.push(snapshot) > this.#depth) this.#snapshots.shift();
  }

  newest(): WorldObject[] {
    return this.#snapshots.at(-1)?.sightings.map(({ object }) => object) ?? [];
  }

  objectsAt(time: number): WorldObject[] {
    if (this.#blended?.time !== time) this.#blended = { time, objects: this.#blend(time) };
    return this.#blended.objects.slice();
  }

  #blend(time: number): WorldObject[] {
    const index = Math.max(this.#snapshots.findLastIndex((snapshot) => snapshot.time <= time), 0);
    const snapshot = this.#snapshots[index];
    if (!snapshot) return [];
    const next = this.#snapshots[index + 1], previous = this.#snapshots[index - 1];
    if (next && time > snapshot.time) {
      const at = momentBetween(snapshot.time, next.time, time);
      return snapshot.sightings.map(({ kind, object, after }) =>
        after ? blend(kind, { from: object, to: after }, at) : object
      );
    }
    const spanTicks = previous ? snapshot.time - previous.time : 0;
    if (spanTicks === 0 || time <= snapshot.time) {
      return snapshot.sightings.map(({ object }) => object);
    }
    const at = { share: (time - snapshot.time) / spanTicks, spanTicks };
    return snapshot.sightings.map(({ kind, object, before }) =>
      before && kind.type.extrapolate ? kind.type.extrapolate(object, before, at) : object
    );
  }
}
