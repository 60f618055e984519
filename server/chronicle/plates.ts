import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { encode as encodeCbor } from "cborg";
import { encode as encodePng } from "fast-png";
import { Atlas, type Layers, type View } from "../../content/art/atlas/mod.ts";
import type { Tile } from "../../sim/core/mod.ts";
import type { Geography } from "../../sim/game/geography.ts";

/** In pixels of the atlas. */
export const WORLD_PLATE = { width: 360, height: 360 };
export const INSET = { width: 360, height: 240 };

/** The maps that are printed in the pages, and the geography that a browser paints its own from. */
export class Plates {
  readonly geography: { identity: Uint8Array; gzip: Uint8Array };
  /** Changes with anything that is drawn. */
  readonly edition: string;
  /** There is one for each place, region and remains at most, so none is ever dropped. */
  readonly #printed = new Map<string, Uint8Array>();
  #atlas?: Atlas;

  constructor(readonly source: Geography) {
    const identity = encodeCbor(source);
    this.geography = { identity, gzip: gzipSync(identity) };
    this.edition = createHash("sha256").update(identity).digest("hex").slice(0, 16);
  }

  world(layers?: Layers): Uint8Array {
    const scale = WORLD_PLATE.width / this.source.size;
    return this.#print({ ...WORLD_PLATE, x: 0, y: 0, scale }, layers);
  }

  inset([x, y]: Tile, scale: number): Uint8Array {
    const left = Math.round(x * scale - INSET.width / 2);
    return this.#print({ ...INSET, x: left, y: Math.round(y * scale - INSET.height / 2), scale });
  }

  #print(view: View, layers?: Layers): Uint8Array {
    const key = JSON.stringify([view, layers]), known = this.#printed.get(key);
    if (known) return known;
    this.#atlas ??= new Atlas(this.source);
    const data = this.#atlas.paint(view, { names: true, realms: view.scale < 1, ...layers });
    const png = encodePng({ width: view.width, height: view.height, data });
    this.#printed.set(key, png);
    return png;
  }
}
