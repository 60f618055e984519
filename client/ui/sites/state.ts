import { signal } from "@preact/signals";
import type { Tile } from "../../../sim/core/mod.ts";
import type { Find, RoomChart, SiteView } from "../../../sim/game/sites/messages.ts";

/** What the interface shows of the site that the hero is in. */
export class SiteState {
  readonly view = signal<SiteView | null>(null);
  readonly rooms = signal<readonly RoomChart[]>([]);
  /** Where the hero stands on their floor. */
  readonly tile = signal<Tile>([0, 0]);
  /** What a chest last gave. It is new each time. */
  readonly find = signal<(Find & { id: number }) | null>(null);
}
