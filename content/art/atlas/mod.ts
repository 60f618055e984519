import type { Geography } from "../../../sim/game/geography.ts";
import { paintFactions, paintFaiths } from "./allegiances.ts";
import { ROAD } from "./colours.ts";
import { clearWays, paintRivers, paintRoads } from "./courses.ts";
import { GLYPH_REACH_PIXELS, paintGlyphs } from "./glyphs.ts";
import { type Ground, paintGround } from "./ground.ts";
import { paintNames } from "./lettering.ts";
import { paintRealms, type Realm, realmsIn } from "./realms.ts";
import { lookupOf, type Relief, reliefOf } from "./relief.ts";
import { clearSeats, paintSeats } from "./seats.ts";
import { blend, Cover, Sheet, type View } from "./sheet.ts";

export { type Label, type Name, placeLabels } from "./labels.ts";
export type { View } from "./sheet.ts";

/** What to show. Unless it is said otherwise, that is the present with its land, realms and roads. */
export interface Layers {
  year?: number;
  /** Without it the land is blank paper, with only its coasts and rivers. */
  land?: boolean;
  realms?: boolean;
  roads?: boolean;
  /** The banner of each place's holder, and the sieges of the day. */
  factions?: boolean;
  /** The symbol of each shrine. */
  faiths?: boolean;
  /** Letters the names into the picture. */
  names?: boolean;
}

const BLANK = 0xf0e4c0;

/** Paints any part of a world at any scale. Views of one scale that lie side by side join up. */
export class Atlas {
  readonly #relief: Relief;
  /** The last land and realms are kept, since a reader changes the year or the view but not both. */
  #land?: { key: string; sheet: Sheet; ground: Ground };
  #realms?: { year: number; realms: Realm[] };

  constructor(readonly geography: Geography) {
    this.#relief = reliefOf(geography);
  }

  /** The whole world, so many pixels a side. */
  wholeView(pixels: number): View {
    return { x: 0, y: 0, width: pixels, height: pixels, scale: pixels / this.geography.size };
  }

  /** Red, green, blue and alpha, row by row. */
  paint(view: View, layers: Layers = {}): Uint8ClampedArray<ArrayBuffer> {
    const { geography } = this;
    const { year = geography.year, land = true, realms = true, roads = true, names } = layers;
    const { sheet: bare, ground } = this.#landIn(view, land);
    const sheet = new Sheet(bare.view, bare.colours.slice(), bare.cover);
    if (realms) {
      if (this.#realms?.year !== year) this.#realms = { year, realms: realmsIn(geography, year) };
      paintRealms(sheet, this.#realms.realms, ground);
    }
    if (roads) paintRoads(sheet, geography, { year, colour: land ? ROAD.bed : ROAD.onPaper });
    paintSeats(sheet, geography, year);
    if (names) paintNames(sheet, geography, year);
    if (layers.factions) paintFactions(sheet, geography, year);
    if (layers.faiths) paintFaiths(sheet, geography, year);
    return sheet.rgbaOf(view);
  }

  #landIn(
    { x, y, width, height, scale }: View,
    isColoured: boolean,
  ): { sheet: Sheet; ground: Ground } {
    const key = [x, y, width, height, scale, isColoured].join();
    if (this.#land?.key === key) return this.#land;
    // A glyph that stands outside the view may reach into it.
    const apron = GLYPH_REACH_PIXELS, { geography } = this;
    const sheet = new Sheet({
      x: x - apron,
      y: y - apron,
      width: width + 2 * apron,
      height: height + 2 * apron,
      scale,
    });
    const ground = { geography, relief: this.#relief, lookup: lookupOf(sheet.view) };
    paintGround(sheet, ground);
    if (!isColoured) bleach(sheet);
    paintRivers(sheet, geography);
    clearWays(sheet, geography);
    clearSeats(sheet, geography);
    if (isColoured) paintGlyphs(sheet, ground);
    this.#land = { key, sheet, ground };
    return this.#land;
  }
}

function bleach({ colours, cover }: Sheet): void {
  colours.forEach((colour, n) => {
    colours[n] = cover[n] === Cover.land ? BLANK : blend(colour, BLANK, 0.3);
  });
}
