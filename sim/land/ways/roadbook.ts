import type { Link } from "./country.ts";

/** Two neighbours get a road of their own where the way round is this many times as long. */
const WORST_DETOUR = { usual: 1.6, toCapital: 1.2 };

/** Which neighbours to join, in the order of building. The highway runs from home 0 to home 1. */
export function chooseRoads(links: readonly Link[]): (Link & { isHighway: boolean })[] {
  // Short stages are preferred, so that the highway passes through the places on its way.
  const chosen = chainOf(links, { a: 0, b: 1 }, ({ tiles }) => tiles * Math.sqrt(Math.sqrt(tiles)))
    .map((link) => ({ ...link, isHighway: true }));
  for (const link of links) {
    const round = chainOf(chosen, link, ({ tiles }) => tiles);
    const tiles = round.reduce((sum, { tiles }) => sum + tiles, 0);
    const detour = Math.min(link.a, link.b) <= 1 ? WORST_DETOUR.toCapital : WORST_DETOUR.usual;
    if (round.length === 0 || tiles > link.tiles * detour) {
      chosen.push({ ...link, isHighway: false });
    }
  }
  return chosen;
}

/** The cheapest chain of links between two homes. Empty if there is none. */
function chainOf(
  links: readonly Link[],
  { a: from, b: to }: Pick<Link, "a" | "b">,
  costOf: (link: Link) => number,
): Link[] {
  const costs = new Map([[from, 0]]), arrivals = new Map<number, Link>();
  const relax = (link: Link, near: number, far: number): boolean => {
    const cost = (costs.get(near) ?? Infinity) + costOf(link);
    if (cost >= (costs.get(far) ?? Infinity) || cost > (costs.get(to) ?? Infinity)) return false;
    costs.set(far, cost);
    arrivals.set(far, link);
    return true;
  };
  while (links.filter((link) => relax(link, link.a, link.b) || relax(link, link.b, link.a)).length);
  const chain: Link[] = [];
  for (let home = to, link = arrivals.get(to); link; link = arrivals.get(home)) {
    chain.push(link);
    home = link.a === home ? link.b : link.a;
  }
  return chain.reverse();
}
