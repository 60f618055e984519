import { type Design, stageOf } from "../../action/homestead/designs.ts";
import { chunkKey } from "../../action/terrain.ts";
import type { Tile } from "../../core/mod.ts";
import type { News } from "../messages.ts";
import { type Holding, HOMELESS, type PlotView } from "./messages.ts";
import type { Piece } from "./plot.ts";
import { chunkOf } from "./plots.ts";

/** The plots that one player knows of, and their own holding. */
export class KnownHomes {
  holding: Holding = HOMELESS;
  /** By owner. A plot is a new object whenever it has changed. */
  readonly plots = new Map<number, PlotView>();
  /** The world's time, less the engine's. */
  #calendar = 0;

  get own(): PlotView | undefined {
    return this.#about(this.holding.own);
  }

  /** The one that they would build on. */
  get inHand(): PlotView | undefined {
    return this.#about(this.holding.helping ?? this.holding.own);
  }

  #about(tile: Tile | null): PlotView | undefined {
    return this.plots.values().find(({ centre: [x, y] }) => x === tile?.[0] && y === tile[1]);
  }

  timeAt(tick: number): number {
    return this.#calendar + Math.floor(tick);
  }

  design(id: string): Design | undefined {
    return this.holding.designs.find((design) => design.id === id);
  }

  /** A crop that the lore has forgotten stays as seed. */
  stageOf({ design, since }: Piece, time: number): number {
    const growing = this.design(design)?.growing;
    return growing ? stageOf(growing, { sownAt: since, time }) : 0;
  }

  learn(news: News): void {
    if (news.kind === "calendar") this.#calendar = news.time - news.tick;
    else if (news.kind === "home") this.holding = { ...this.holding, ...news.part };
    else if (news.kind === "plot" && news.plot) this.plots.set(news.owner, news.plot);
    else if (news.kind === "plot") this.plots.delete(news.owner);
    else if (news.kind === "forget_chunk") {
      for (const { owner, centre } of this.plots.values()) {
        if (chunkKey(chunkOf(centre)) === chunkKey(news)) this.plots.delete(owner);
      }
    }
  }
}
