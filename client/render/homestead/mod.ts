import type { HeroState } from "../../../sim/action/hero.ts";
import {
  FURNITURE,
  isAmong,
  isFurniture,
  PLANTS,
  RIPE_STAGE,
} from "../../../sim/action/homestead/designs.ts";
import {
  centreOf,
  OVERWORLD,
  PIXEL,
  type Spot,
  stockFrom,
  type Tile,
  TILE_PIXELS,
  tileOf,
} from "../../../sim/core/mod.ts";
import type { PlotView, Sleeper } from "../../../sim/game/homestead/messages.ts";
import { hindranceTo, hindranceToTakingDown } from "../../../sim/game/homestead/placing.ts";
import { areaOf, isAtPlot, PLOT_TILES, topOn } from "../../../sim/game/homestead/plot.ts";
import type { Rules } from "../../../sim/game/messages.ts";
import type { PlayerView } from "../../../sim/game/player_view.ts";
import type { BodyView } from "../../../sim/game/protocol.ts";
import { paintCrop } from "../../paint/scenery/homestead/mod.ts";
import type { HomeState } from "../../ui/homestead/state.ts";
import type { Atlas } from "../atlas.ts";
import type { Frame } from "../frame.ts";
import { isMotionReduced } from "../../comfort.ts";
import type { Scenery } from "../scenery.ts";
import { addBounds, addBrackets, addStakes, middleOf, TINTS } from "./marks.ts";
import { Works } from "./works.ts";

/** From the panel, which lies down the left of the screen, to the middle of the plot. */
const CLEARANCE_PIXELS = PLOT_TILES.width * TILE_PIXELS / 2 + 9;
const PANNING_MS = 220;
const GHOST_ALPHA = 0.7;

interface HomeSight {
  view: PlayerView;
  rules: Rules;
  hero: HeroState;
  playerId: number;
  bodies: BodyView[];
  time: number;
  home: HomeState;
}

/** A hero's body stays at the bedside, but they are drawn in the bed, as a villager would be. */
function abed(body: BodyView, sleepers: readonly Sleeper[]): BodyView {
  const sleeper = sleepers.find(([id]) => id === body.id);
  if (!sleeper || body.type !== "hero") return body;
  const [id, x, y] = sleeper, { name, look, space } = body;
  const lying = {
    facing: "south",
    act: "sleep",
    perch: "bed",
    held: "nothing",
    caption: "",
  } as const;
  return { type: "villager", id, name, look, ...centreOf([x, y], space), ...lying };
}

/** Draws players' plots, and for one who is claiming or building, their bounds and their ghost. */
export class Homesteads {
  readonly #works = new WeakMap<PlotView, Works>();
  /** From 0 to 1, as the camera moves over for the panel. */
  #pan = 0;
  /** How far west of a plot the camera must look for the panel to leave all of it in sight. */
  #shift = 0;

  constructor(private readonly atlas: Atlas, private readonly scenery: Scenery) {}

  /** Where the camera rests: on the hero, or on the plot that they are building. */
  focusOf({ home, hero }: HomeSight, elapsedMs: number): Spot {
    const holding = home.holding.peek(), own = holding.helping ?? holding.own;
    const isOpen = home.isOpen.peek() && hero.space === OVERWORLD;
    const isThere = own !== null && hero.space === OVERWORLD &&
      isAtPlot(own, [tileOf(hero.x), tileOf(hero.y)]);
    home.isAtPlot.value = isThere;
    const step = isMotionReduced.value ? 1 : elapsedMs / PANNING_MS;
    this.#pan = isOpen && (isThere || !own)
      ? Math.min(1, this.#pan + step)
      : Math.max(0, this.#pan - step);
    if (this.#pan === 0 || hero.space !== OVERWORLD) return hero;
    const to = own && isThere ? centreOf(own) : hero;
    return {
      space: OVERWORLD,
      x: hero.x + (to.x - this.#shift - hero.x) * this.#pan,
      y: hero.y + (to.y - hero.y) * this.#pan,
    };
  }

  /** While the panel is open, the pointer leads to the player's plot or to a free one. */
  aimOf({ home }: HomeSight): Spot | undefined {
    const { own, helping, survey } = home.holding.peek(),
      centre = helping ?? own ?? survey?.free?.centre;
    return home.isOpen.peek() && !home.isAtPlot.peek() && centre ? centreOf(centre) : undefined;
  }

  /** Gives the bodies as they are to be drawn, with sleepers in their beds. */
  addTo(frame: Frame, sight: HomeSight & { cssScale: number }): BodyView[] {
    const { view: { land: { homes } }, home, hero, bodies, time, cssScale } = sight,
      { camera } = frame;
    this.#shift = PIXEL *
      Math.max(0, Math.round(home.panelEdge / cssScale + CLEARANCE_PIXELS - camera.width / 2));
    home.tileAt = ({ x, y }) => [
      Math.floor((camera.left + x / cssScale) / TILE_PIXELS),
      Math.floor((camera.top + y / cssScale) / TILE_PIXELS),
    ];
    const built = home.isOpen.peek() && home.isAtPlot.peek() ? homes.inHand : undefined;
    for (const plot of camera.space === OVERWORLD ? homes.plots.values() : []) {
      if (!frame.shows(middleOf(plot.centre), PLOT_TILES.width * TILE_PIXELS)) continue;
      const walkers = bodies.filter((body) => "facing" in body);
      this.#worksOn(plot).addTo(frame, { homes, time, hero, walkers, isBare: plot === built });
      addStakes(frame, this.atlas, plot.centre);
    }
    if (built) this.#addGhost(frame, { ...sight, plot: built });
    else if (home.isOpen.peek() && !homes.holding.own && camera.space === OVERWORLD) {
      this.#addSurvey(frame, sight);
    }
    const { sleepers } = homes.holding;
    return sleepers.length === 0 ? bodies : bodies.map((body) => abed(body, sleepers));
  }

  #worksOn(plot: PlotView): Works {
    const works = this.#works.get(plot) ?? new Works(plot, this.atlas);
    this.#works.set(plot, works);
    return works;
  }

  #addSurvey(frame: Frame, { home, hero }: HomeSight): void {
    const { survey } = home.holding.peek(), centre: Tile = [tileOf(hero.x), tileOf(hero.y)];
    if (!survey) return;
    addBounds(frame, this.atlas, { centre, colour: survey.hindrance ? TINTS.bad : TINTS.good });
  }

  #addGhost(
    frame: Frame,
    { view, rules, home, hero, playerId, bodies, time, plot }: HomeSight & { plot: PlotView },
  ): void {
    const { atlas } = this, { terrain, homes } = view.land, design = home.picked.peek();
    const tile = home.cursor.peek() ?? plot.centre, [x, y] = tile, under = topOn(plot, tile);
    addBounds(frame, atlas, { centre: plot.centre, colour: TINTS.plain });
    home.under.value = under ? homes.design(under.design)?.name ?? under.shape : null;
    const hindrance = home.hindrance.value = design
      ? hindranceTo(design, tile, {
        plot,
        terrain,
        catalogue: rules.catalogue,
        bearer: { stock: stockFrom(view.goods ?? []), kit: view.kit },
        time,
        builder: hero,
        bodies: bodies.filter((body) => "facing" in body && body.id !== playerId),
      })
      : under
      ? hindranceToTakingDown(under, { terrain })
      : "Point at something that you built.";
    const area = areaOf(design ? { shape: design.shape, x, y } : under ?? { shape: "soil", x, y });
    const isDone = design !== null && under?.design === design.id;
    addBrackets(frame, atlas, {
      area,
      colour: isDone ? TINTS.plain : hindrance ? TINTS.bad : TINTS.good,
    });
    if (!design || isDone) return;
    const { shape } = design, at = middleOf(tile);
    const picture = isFurniture(shape)
      ? this.scenery.look(FURNITURE[shape], { terrain, square: { space: OVERWORLD, x, y } })
        ?.picture
      : isAmong(PLANTS, shape)
      ? atlas.get(`crop ${shape} ${RIPE_STAGE}`, () => paintCrop(shape, RIPE_STAGE))
      : this.#worksOn(plot).pictureOf(shape, tile);
    if (!picture) return;
    frame.overhead.push({ picture, ...at, alpha: GHOST_ALPHA });
    if (hindrance) {
      frame.overhead.push({ picture: atlas.tinted(picture, TINTS.bad), ...at, alpha: 0.45 });
    }
  }
}
