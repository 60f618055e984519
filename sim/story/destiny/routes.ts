// The ways through an arc, worked out from its knots alone.
import { nodesIn } from "../../folk/vocabulary/annals.ts";
import { type Lore, perLore } from "../../lore/mod.ts";
import { TIE } from "../vocabulary/destiny.ts";
import { actOf, type Arc, arcsOf, type Chapter, chaptersAfter, chaptersOf } from "./arcs.ts";
import { SEAT_TAKEN } from "./turns.ts";

/** Far more than any sound arc has, so that a tangle of knots cannot hang a tool. */
const MOST_STATES = 20_000;

/** A point that a saga can come to, and the shortest way there. */
export interface Waypoint {
  knots: string[];
  path: string[];
}

export interface Routes {
  /** Where each chapter that can be reached is first open. */
  reached: Map<string, Waypoint>;
  /** A point from which no chapter leads on, if there is one. */
  deadEnd: Waypoint | null;
}

/** The knots that a chapter's `tie` lines name. Each is taken to be one way that it can go. */
export function choicesIn({ declaration }: Chapter): string[] {
  const named = nodesIn(declaration).flatMap(({ op, id, args }) =>
    op === "effect" && id === TIE.id ? nodesIn(args).map(({ value }) => `${value}`) : []
  );
  return [...new Set(named)];
}

export function routesThrough(lore: Lore, arc: Arc): Routes {
  const routes: Routes = { reached: new Map(), deadEnd: null };
  const all = [...chaptersOf(lore).values()];
  // A knot that no chapter asks about makes no difference to what can follow.
  const telling = new Set([
    ...all.flatMap(({ needs, barredBy }) => [...needs, ...barredBy]),
    ...arc.acts.flatMap(({ knots }) => knots),
  ]);
  const points = new Map<string, Waypoint>([["", { knots: [], path: [] }]]);
  const add = (point: Waypoint): void => {
    const key = point.knots.filter((knot) => telling.has(knot)).sort().join();
    if (!points.has(key) && points.size < MOST_STATES) points.set(key, point);
  };
  for (const point of points.values()) {
    const { knots, path } = point, next = chaptersAfter(lore, arc, knots);
    if (actOf(arc, knots) === null) continue;
    if (next.length === 0) routes.deadEnd ??= point;
    if (path.length > 0 && !knots.includes(SEAT_TAKEN)) {
      add({ knots: [...knots, SEAT_TAKEN], path });
    }
    for (const chapter of next) {
      if (!routes.reached.has(chapter.id)) routes.reached.set(chapter.id, point);
      const choices = choicesIn(chapter).map((knot) => [knot]);
      for (const chosen of choices.length > 0 ? choices : [[]]) {
        add({ knots: [...knots, ...chapter.settles, ...chosen], path: [...path, chapter.id] });
      }
    }
  }
  return routes;
}

export const routesOf = perLore((lore): ReadonlyMap<Arc, Routes> =>
  new Map(arcsOf(lore).values().map((arc) => [arc, routesThrough(lore, arc)]))
);

/** The arcs in which a chapter can come, each with the point at which it first can. */
export function waysTo(lore: Lore, chapter: string): (Waypoint & { arc: Arc })[] {
  return [...routesOf(lore)].flatMap(([arc, { reached }]) => {
    const point = reached.get(chapter);
    return point ? { arc, ...point } : [];
  });
}
