import { hashText, Random } from "../../../core/mod.ts";
import { isTool, type SiteGraph, type TrialKind } from "../graph.ts";
import { SITE_ROOMS, type SitePlan } from "../site_plan.ts";
import { chainLocks, duesOf, forgeLocks, hideSecrets, isSeenFirst } from "./locks.ts";
import { closeLoops, openDrops } from "./loops.ts";
import { draw, type Taste, TASTES } from "./tastes.ts";
import { Plot } from "./tree.ts";

/** The best of several plots is kept, and more are tried for as long as it has no loop. */
const DRAFTS = { usual: 5, most: 16 };

/** Of the tools, the share that are won in a fight and not in a puzzle. */
const FOUGHT_FOR_SHARE = 0.6;

interface Draft {
  plot: Plot;
  hasLoop: boolean;
  merit: number;
}

/** Follows from a site's kind, size and salt alone, and needs no tiles. */
export function graphOf(site: Pick<SitePlan, "kind" | "rooms" | "salt">): SiteGraph {
  const { fewest, most } = SITE_ROOMS;
  if (!Number.isInteger(site.rooms) || site.rooms < fewest || site.rooms > most) {
    throw new RangeError(`A site has ${fewest} to ${most} rooms, not ${site.rooms}.`);
  }
  const random = new Random(hashText("plot", site.salt)), taste = TASTES[site.kind];
  const draft = (): Draft => {
    const plot = new Plot(site, random);
    hideSecrets(plot, random);
    const locks = chainLocks(plot, random);
    forgeLocks(plot, { locks, taste, random });
    const saved = closeLoops(plot, random), dues = duesOf(plot);
    const seen = locks.filter((lock) => isSeenFirst(lock, dues)).length;
    const hasSecret = plot.nodes.some(({ room }) => room.role === "secret");
    const hasShortcut = plot.doors.some(({ kind }) => kind === "barred");
    const features = Number(hasSecret) + Number(hasShortcut), hasLoop = saved > 0;
    return {
      plot,
      hasLoop,
      merit: 16 * seen / locks.length + 8 * Number(hasLoop) + 3 * features + saved / 6,
    };
  };
  let best = draft();
  for (let drafts = 1; drafts < (best.hasLoop ? DRAFTS.usual : DRAFTS.most); drafts++) {
    const next = draft();
    if (next.merit > best.merit && (next.hasLoop || !best.hasLoop)) best = next;
  }
  const { plot } = best;
  openDrops(plot, { taste, random });
  setTrials(plot, { taste, random });
  return plot.graph();
}

/** Decides what each room asks of those who come: a trial, a trap, the dark, or only its foes. */
function setTrials(plot: Plot, { taste, random }: { taste: Taste; random: Random }): void {
  const dues = duesOf(plot), drawn: TrialKind[] = [];
  const isGentle = plot.nodes.length === SITE_ROOMS.fewest;
  for (const node of plot.nodes) {
    const { room } = node, hasFire = dues(node).has("fire");
    if (room.role !== "passage") continue;
    if (plot.doors.some((door) => door.oneWay && door.from === room.id)) continue;
    const gift = room.gives.find((token) => !token.startsWith("bar"));
    const isDeadEnd = node.below.length === 0;
    if (isDeadEnd || (gift && !gift.startsWith("s"))) room.role = "vault";
    if (gift && isTool(gift) && random.chance(FOUGHT_FOR_SHARE)) room.trial = "fight";
    else if (gift?.startsWith("sluice")) room.trial = random.chance(0.5) ? "tides" : null;
    else if (gift || (isDeadEnd && !isGentle && random.chance(0.6))) {
      const allows = (kind: TrialKind): boolean =>
        kind === "torches" ? hasFire : kind !== "fight" || !isGentle;
      room.trial = draw(taste.trials, { random, drawn, allows });
    }
    if (room.trial && drawn.at(-1) !== room.trial) drawn.push(room.trial);
    room.isTrapped = !room.trial && !isGentle &&
      random.chance(gift || isDeadEnd ? 0.7 : taste.trappedShare);
    const mayBeDark = room.trial === "torches" || room.trial === "fight" || !room.trial;
    room.isDark = hasFire && mayBeDark && random.chance(taste.darkShare);
  }
}
