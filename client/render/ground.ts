import { OVERWORLD, type Season, type Spot, TILE, TILE_PIXELS } from "../../sim/core/mod.ts";
import type { KnownLand } from "../../sim/game/known_land.ts";
import { type Building, CHUNK, type Chunk, type ChunkPlace } from "../../sim/land/mod.ts";
import { floorOfSpace } from "../../sim/land/sites/site_plan.ts";
import { pageSetting } from "../page.ts";
import { BUILDING_REACH } from "../paint/scenery/buildings/reach.ts";
import type { Camera } from "./frame.ts";
import type { GroundOrder, PaintedBuilding, PaintedGround } from "./ground_worker.ts";
import { partOf, type Raster } from "./raster.ts";
import { drawRipples } from "./ripples.ts";
import type { Seal } from "./secrets.ts";

const CHUNK_PIXELS = CHUNK * TILE_PIXELS;
/** In chunks: how near one must come to be painted, and how far it must fall behind to be let go. */
const AWAY = { painted: 1, kept: 1.25 };
/** Rooms are painted as if this many chunks away: after all that can reach onto the screen. */
const ROOMS_AWAY = 0.9;

/** Paints chunks and their buildings in a worker, nearest first, well before they come on screen. */
export class GroundLayer {
  readonly #worker = new Worker(pageSetting("ground-worker"), { type: "module" });
  readonly #painted = new Map<string, PaintedGround>();
  #isBusy = false;

  constructor(signal: AbortSignal) {
    this.#worker.onmessage = ({ data }: MessageEvent<PaintedGround>) => {
      this.#painted.set(data.address, data);
      this.#isBusy = false;
    };
    signal.addEventListener("abort", () => this.#worker.terminate());
  }

  /** Orders the next chunk that needs painting, and lets go of those that are far or not known. */
  tend(land: KnownLand, { hero, season }: { hero: Spot; season: Season }): void {
    if (this.#isBusy) return;
    // In chunks, from the hero to a chunk's nearest edge.
    const gap = (first: number, units: number): number =>
      Math.max(0, Math.abs(first + 0.5 - units / TILE / CHUNK) - 0.5);
    const kept = new Set<string>();
    let next: GroundOrder | undefined, least = AWAY.painted;
    for (const chunk of land.terrain.chunks()) {
      const { space, x, y } = chunk, address = land.addressOf(chunk);
      const away = space === hero.space ? Math.max(gap(x, hero.x), gap(y, hero.y)) : ROOMS_AWAY;
      if (!address || away > AWAY.kept) continue;
      kept.add(address);
      const painted = this.#painted.get(address);
      if (painted && (space !== OVERWORLD || painted.season === season)) continue;
      if (away < least) [next, least] = [{ address, chunk, season }, away];
    }
    for (const address of this.#painted.keys()) {
      if (!kept.has(address)) this.#painted.delete(address);
    }
    if (!next) return;
    this.#isBusy = true;
    this.#worker.postMessage(next);
  }

  /** Whether the ground on screen is painted, and every known building that may reach onto it. */
  isReady(land: KnownLand, camera: Camera): boolean {
    const chunkOn = ({ space, x, y }: ChunkPlace): Chunk | undefined =>
      land.terrain.chunkAt(space, x * CHUNK, y * CHUNK);
    const doors = withDoors(camera);
    const mayShow = ({ door: [x, y] }: Building): boolean =>
      x * TILE_PIXELS >= doors.left && x * TILE_PIXELS < doors.left + doors.width &&
      y * TILE_PIXELS >= doors.top && y * TILE_PIXELS < doors.top + doors.height;
    const builtOn = this.#placesIn(doors).filter((place) =>
      chunkOn(place)?.buildings.some(mayShow)
    );
    // Nothing lies beyond the edge of a site's floor, and the server names no chunk there.
    const isWhole = floorOfSpace(camera.space) !== null && !land.isMoreComing;
    const named = this.#placesIn(camera).filter((place) => !isWhole || land.addressOf(place));
    return named.length > 0 &&
      [...named, ...builtOn].every((place) => chunkOn(place) && this.#paintingOf(land, place));
  }

  /** Those that may show, wherever their doors are. */
  buildingsIn(land: KnownLand, camera: Camera): PaintedBuilding[] {
    return this.#placesIn(withDoors(camera)).flatMap((place) =>
      this.#paintingOf(land, place)?.buildings ?? []
    );
  }

  draw(
    on: Raster,
    { land, camera, nowMs, seals }: {
      land: KnownLand;
      camera: Camera;
      nowMs: number;
      seals: readonly Seal[];
    },
  ): void {
    for (const place of this.#placesIn(camera)) {
      const painting = this.#paintingOf(land, place);
      if (!painting) continue;
      const { base, ripples, sealed } = painting;
      const x = place.x * CHUNK_PIXELS - camera.left, y = place.y * CHUNK_PIXELS - camera.top;
      on.draw(base, x, y);
      drawRipples(on, ripples, { at: { x, y }, nowMs });
      if (!sealed) continue;
      for (const { bounds, alpha } of seals) {
        // In the chunk's own pixels, the part of the seal that lies in it.
        const [u, v] = [bounds.x - camera.left - x, bounds.y - camera.top - y];
        const [west, north] = [Math.max(0, u), Math.max(0, v)];
        const width = Math.min(CHUNK_PIXELS, u + bounds.width) - west;
        const height = Math.min(CHUNK_PIXELS, v + bounds.height) - north;
        if (width <= 0 || height <= 0 || alpha <= 0) continue;
        on.draw(partOf(sealed, { x: west, y: north, width, height }), x + west, y + north, alpha);
      }
    }
  }

  #paintingOf(land: KnownLand, place: ChunkPlace): PaintedGround | undefined {
    return this.#painted.get(land.addressOf(place) ?? "");
  }

  #placesIn({ space, left, top, width, height }: Camera): ChunkPlace[] {
    if (space !== OVERWORLD && !floorOfSpace(space)) return [{ space, x: 0, y: 0 }];
    const places: ChunkPlace[] = [];
    for (let y = Math.floor(top / CHUNK_PIXELS); y * CHUNK_PIXELS < top + height; y++) {
      for (let x = Math.floor(left / CHUNK_PIXELS); x * CHUNK_PIXELS < left + width; x++) {
        places.push({ space, x, y });
      }
    }
    return places;
  }
}

/** A camera widened to take in the door of every building that it shows a part of. */
function withDoors({ space, left, top, width, height }: Camera): Camera {
  const side = BUILDING_REACH.side * TILE_PIXELS, north = BUILDING_REACH.north * TILE_PIXELS;
  // The light at a door spills south of it.
  const south = 2 * TILE_PIXELS;
  return {
    space,
    left: left - side,
    top: top - south,
    width: width + 2 * side,
    height: height + south + north,
  };
}
