import type { WorldObject } from "../protocol.ts";
import type { Settings } from "../settings.ts";
import type { Area } from "./grid.ts";
import { withRoom } from "./room.ts";

/** An object in view whose news did not fit in a snapshot. */
export interface Withheld {
  /** As the client still shows it, or null if the client has yet to hear of it. */
  shown: WorldObject | null;
  rounds: number;
}

/** What one player was shown of one frame. */
export interface Outlook extends Area {
  /** By slot, or null if everything fitted. */
  withheld: Map<number, Withheld> | null;
}

/** What one client knows of the world, and what it was shown of the frames still kept. */
export class View {
  /** The slots that the client follows, in the order in which it lists them too. */
  followed = new Int32Array(64);
  count = 0;
  /** The serials of the first frame since the last teleport, and of the last frame sent. */
  firstSerial = 0;
  lastSerial = -1;
  readonly avatar: WorldObject;
  readonly #outlooks: Outlook[];
  readonly #settings: Settings;
  #space: number | null = null;

  constructor(avatar: WorldObject, { settings, depth }: { settings: Settings; depth: number }) {
    this.avatar = avatar;
    this.#settings = settings;
    this.#outlooks = Array.from(
      { length: depth },
      () => ({ space: 0, left: 0, top: 0, right: 0, bottom: 0, withheld: null }),
    );
  }

  outlook(serial: number): Outlook {
    return this.#outlooks[serial % this.#outlooks.length]!;
  }

  /** Null before the first snapshot. */
  get lastOutlook(): Outlook | null {
    return this.lastSerial < 0 ? null : this.outlook(this.lastSerial);
  }

  /** Starts afresh from the next frame, as a client does after its own teleport. */
  cut(): void {
    this.#space = null;
  }

  /** Centres the view on the avatar for a frame that has just been captured. */
  aim(serial: number): void {
    const { space, x, y } = this.avatar, { viewHalfWidth, viewHalfHeight } = this.#settings;
    if (space !== this.#space) this.firstSerial = serial;
    const outlook = this.outlook(serial);
    outlook.space = this.#space = space;
    outlook.left = x - viewHalfWidth;
    outlook.right = x + viewHalfWidth - 1;
    outlook.top = y - viewHalfHeight;
    outlook.bottom = y + viewHalfHeight - 1;
    outlook.withheld = null;
  }

  follow(slot: number): void {
    this.followed = withRoom(this.followed, this.count + 1);
    this.followed[this.count++] = slot;
  }
}
