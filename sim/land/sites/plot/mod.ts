import { hashText, Random } from "../../../core/mod.ts";
import { isTool, type SiteGraph, type TrialKind } from "../graph.ts";
import { SITE_ROOMS, type SitePlan } from "../site_plan.ts";
import { chainLocks, duesOf, forgeLocks, hideSecrets, isSeenFirst } from "./locks.ts";
import { closeLoops, openDrops } from "./loops.ts";
import { bestOf, draw, type Taste, TASTES } from "./tastes.ts";
import { Plot } from "./tree.ts";

/** The best of this many plots is kept. */
const DRAFTS = 5;

/** Follows from a site's kind, size and salt alone, and needs no tiles. */
export function graphOf(site: Pick<SitePlan, "kind" | "rooms" | "salt">): SiteGraph {
  const { fewest, most } = SITE_ROOMS;
  if (!Number.isInteger(site.rooms) || site.rooms < fewest || site.rooms > most) {
    throw new RangeError(`A site has ${fewest} to ${most} rooms, not ${site.rooms}.`);
  }
  const random = new Random(hashText("plot", site.salt)), taste = TASTES[site.kind];
  const draft = (): { plot: Plot; merit: number } => {
    const plot = new Plot(site, random);
    hideSecrets(plot, random);
    const locks = chainLocks(plot, random);
    forgeLocks(plot, { locks, taste, random });
    const saved = closeLoops(plot, random), seen = locks.filter(isSeenFirst).length;
    const hasSecret = plot.nodes.some(({ room }) => room.role === "secret");
    const hasShortcut = plot.doors.some(({ kind }) => kind === "barred");
    const features = Number(saved > 0) + Number(hasSecret) + Number(hasShortcut);
    return { plot, merit: 10 * seen / locks.length + 4 * features + saved / 4 };
  };
  const first = draft();
  const { plot } = bestOf([first, ...Array.from({ length: DRAFTS - 1 }, draft)], (d) => d.merit) ??
    first;
  openDrops(plot, { taste, random });
  setTrials(plot, { taste, random });
  return plot.graph();
}

/** Decides what each room asks of those who come: a trial, a trap, the dark, or only its foes. */
function setTrials(plot: Plot, { taste, random }: { taste: Taste; random: Random }): void {
  const dues = duesOf(plot), drawn: TrialKind[] = [];
  for (const node of plot.nodes) {
    const { room } = node, hasFire = dues(node).has("fire");
    if (room.role !== "passage") continue;
    const isDropped = plot.doors.some((door) =>
      door.oneWay && (door.from === room.id || door.to === room.id)
    );
    if (isDropped) continue;
    const gift = room.gives.find((token) => !token.startsWith("bar"));
    const isDeadEnd = node.below.length === 0;
    if (isDeadEnd || (gift && !gift.startsWith("s"))) room.role = "vault";
    if (gift && isTool(gift)) room.trial = "fight";
    else if (gift?.startsWith("sluice")) room.trial = random.chance(0.5) ? "tides" : null;
    else if (gift || (isDeadEnd && random.chance(0.6))) {
      const allows = (kind: TrialKind): boolean => kind !== "torches" || hasFire;
      room.trial = draw(taste.trials, { random, drawn, allows });
    }
    if (room.trial === "tides") drawn.push("tides");
    room.isTrapped = !room.trial && random.chance(gift || isDeadEnd ? 0.7 : taste.trappedShare);
    const mayBeDark = room.trial === "torches" || room.trial === "fight" || !room.trial;
    room.isDark = hasFire && mayBeDark && random.chance(taste.darkShare);
  }
}
