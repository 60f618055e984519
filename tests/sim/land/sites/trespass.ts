import { NO_KEYS, sufferBlow } from "../../../../sim/action/hero.ts";
import { blowOf } from "../../../../sim/action/moves.ts";
import { Terrain } from "../../../../sim/action/terrain.ts";
import { shoot, stopsHooks } from "../../../../sim/action/tools/flight.ts";
import { haulOf } from "../../../../sim/action/tools/grapple.ts";
import { Handiwork } from "../../../../sim/action/tools/handiwork.ts";
import { stride } from "../../../../sim/action/tools/stride.ts";
import { beginHaul, footingOf } from "../../../../sim/action/tools/transit.ts";
import type { Use } from "../../../../sim/action/tools/uses.ts";
import { centreOf, type Point, Random, TILE, type Tile, tileOf } from "../../../../sim/core/mod.ts";
import { apart } from "../../../../sim/land/area.ts";
import { type SitePlan, spaceOfFloor } from "../../../../sim/land/mod.ts";
import { floorChunk, type Gate, type SiteLayout } from "../../../../sim/land/sites/mod.ts";
import { heroAt, PROWESS, SWING } from "../../../support/yard.ts";
import { shutUp } from "./survey.ts";

const HOOK = {
  ...SWING,
  tag: 1,
  stamina: 0,
  activeTicks: 20,
  missile: { art: "hook", tilesPerSecond: 24, rangeTiles: 8, fuseTicks: 0 },
} as const;
const USE = { heals: 0, stamina: 0, cures: [], ward: null, isLight: false, isSpent: false };
const RULES = {
  ...PROWESS,
  tool: HOOK,
  held: "hook",
  use: { ...USE, move: HOOK, isGrapple: true } as Omit<Use, "isMap"> as Use,
  ammunition: null,
};

/** Further than any blow in the game throws. */
const SHOVE = { ...SWING, shape: "ring", damage: 0, knockbackPixels: 64 } as const;

const tileUnder = ({ x, y }: Point): Tile => [tileOf(x), tileOf(y)];

/** A site as the game has it, after bombs have cleared all that they can. */
function razed(site: SitePlan, layout: SiteLayout) {
  const surveys = layout.floors.map((_, floor) => shutUp(layout, floor).raze());
  const floors = layout.floors.map((tiles, floor) => ({ ...tiles, prop: surveys[floor].prop }));
  const owners = surveys.map(() => new Map<number, number>());
  for (const { id, floor, haven } of layout.rooms) {
    for (const at of surveys[floor].walk(haven).keys()) owners[floor].set(at, id);
  }
  return {
    terrain: new Terrain((place) => floorChunk(site, { ...layout, floors }, place)),
    surveys,
    owners,
    roomAt: (floor: number, spot: Point) =>
      owners[floor].get(surveys[floor].indexOf(tileUnder(spot))),
  };
}

/** A hero who is moved by the game's own rules. */
function heroOn(terrain: Terrain, space: number, tile: Tile) {
  const hero = Object.assign(heroAt(tile), { space }), handiwork = new Handiwork();
  function press(held, ticks: number, afterEach = () => {}) {
    for (let tick = 0; tick < ticks; tick++) {
      const keys = { ...NO_KEYS, ...held }, footing = { prowess: RULES, has: () => true, terrain };
      hero.stamina = hero.health = 100;
      const usage = stride(hero, keys, footing);
      const doings = handiwork.step(hero, { ...footing, id: 1, keys, usage, foesWithin: () => [] });
      for (const doing of doings) if (doing.kind === "hauled") beginHaul(hero, doing.to);
      afterEach();
    }
  }
  return { hero, press };
}

function headingOf({ sides }: Gate, side: number): Point {
  const [from, to] = [sides[side], sides[1 - side]];
  const isSideways = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]);
  return isSideways
    ? { x: Math.sign(to[0] - from[0]), y: 0 }
    : { x: 0, y: Math.sign(to[1] - from[1]) };
}

/** Walks, rolls and is thrown at both sides of each lock, and then opens it and goes through. */
export function* lockFaults(site: SitePlan, layout: SiteLayout, moments = 12): Generator<string> {
  const { terrain, roomAt } = razed(site, layout), random = new Random(site.salt);
  for (const gate of layout.gates.filter(({ needs }) => needs !== null)) {
    const { door, floor, kind, sides, changes } = gate, space = spaceOfFloor(site.id, floor);
    const rooms = [layout.graph.doors[door].from, layout.graph.doors[door].to];
    const dress = (state: "before" | "after") => {
      for (const { tile: [x, y], ...props } of changes) {
        terrain.setProp({ space, x, y }, props[state]);
      }
    };
    for (const side of [0, 1]) {
      const ahead = headingOf(gate, side), seen = new Set<number | undefined>();
      const { hero, press } = heroOn(terrain, space, sides[side]);
      const note = () => void seen.add(roomAt(floor, footingOf(hero)));
      for (let moment = 0; moment < moments; moment++) {
        const way = { x: ahead.x || random.between(-1, 1), y: ahead.y || random.between(-1, 1) };
        const does = random.pick(["walk", "roll", "shove", kind === "gap" ? "roll" : "item"]);
        if (does === "shove") {
          const from = { ...hero, id: 2, x: hero.x - 99 * way.x, y: hero.y - 99 * way.y };
          hero.mercyTicks = hero.metTicks = 0;
          sufferBlow(hero, blowOf(from, SHOVE), PROWESS);
        }
        press({ ...way, [does]: true }, 2, note);
        press(way, random.between(4, 40), note);
      }
      if (seen.size > 1 || !seen.has(rooms[side])) yield `${kind} ${door} is passed while shut`;
      dress("after");
      const opener = heroOn(terrain, space, sides[side]);
      opener.press(ahead, 1);
      opener.press({ item: kind === "gap" }, 2);
      opener.press(kind === "gap" ? {} : ahead, 60);
      if (roomAt(floor, opener.hero) !== rooms[1 - side]) yield `${kind} ${door} cannot be passed`;
      dress("before");
    }
  }
}

/** Casts the hook in 16 directions from every tile in reach of a gap, and from one in five of the rest. */
export function* hookFaults(site: SitePlan, layout: SiteLayout): Generator<string> {
  const { terrain, surveys, owners, roomAt } = razed(site, layout);
  const stops = (square) => stopsHooks(square, terrain);
  for (const [floor, { width }] of surveys.entries()) {
    const gaps = layout.gates.filter((gate) => gate.kind === "gap" && gate.floor === floor);
    for (const [at, room] of owners[floor]) {
      const tile: Tile = [at % width, Math.floor(at / width)];
      const near = gaps.filter(({ posts }) => posts!.some((post) => apart(post, tile) <= 9));
      if (near.length === 0 && at % 5 > 0) continue;
      const from = centreOf(tile, spaceOfFloor(site.id, floor));
      for (let turn = 0; turn < 16; turn++) {
        const angle = turn * Math.PI / 8;
        const target = {
          x: from.x + 8 * TILE * Math.cos(angle),
          y: from.y + 8 * TILE * Math.sin(angle),
        };
        const to = haulOf(shoot(from, { move: HOOK, target, stops }), terrain);
        const isFair = !to || near.some(({ door, posts }) => {
          const ends = [layout.graph.doors[door].from, layout.graph.doors[door].to];
          return ends.includes(room) && ends.includes(roomAt(floor, to) ?? -1) &&
            posts!.some((post) => apart(post, tileUnder(to)) <= 2.3);
        });
        if (!isFair) yield `the hook hauls from ${tile} to ${tileUnder(to)} on floor ${floor}`;
      }
    }
  }
}
