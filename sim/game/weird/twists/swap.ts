import { setMood } from "../../../action/creatures/creature.ts";
import { canWalk } from "../../../action/weird/ground.ts";
import { countAfter, type Warp } from "../../../action/weird/warp_state.ts";
import { distance, type Spot, TICKS_PER_SECOND } from "../../../core/mod.ts";
import type { HeroBody } from "../../foreground.ts";
import { ownRulesFor } from "../../rules.ts";
import type { CreatureBody } from "../../wilds.ts";
import { type Grip, type Haunt, isMighty, spotOf } from "../twist.ts";

/** The first swap of a stage comes this soon, and one that finds nobody is tried again as soon. */
const SOON_TICKS = 2 * TICKS_PER_SECOND;

interface Lodger {
  haunt: Haunt;
  /** Whose body they are in. */
  host: Lodger | CreatureBody | null;
  /** When they next leave it, or their own. */
  due: number;
  /** They have struck a blow, and fool nobody. */
  isKnown: boolean;
  leap: Warp["leap"];
}

/** Only those who are under this twist can be swapped with. */
const lodgers = new WeakMap<HeroBody, Lodger>();

function isBeast(host: Lodger["host"]): host is CreatureBody {
  return host !== null && "kind" in host;
}

function lodge(lodger: Lodger, host: Lodger["host"], due: number): void {
  const { haunt, host: old } = lodger, { body } = haunt;
  Object.assign(lodger, { host, due, isKnown: false });
  if (isBeast(old)) haunt.seem(old, null);
  if (host) {
    const to = spotOf(isBeast(host) ? host : host.haunt.body);
    lodger.leap = { count: countAfter(lodger.leap?.count ?? 0), to };
  } else haunt.seem(body, null);
  haunt.rebend();
}

/** The hero's own tick has just made the leap, from a spot. Looks and the host follow it. */
function arrive({ haunt, host }: Lodger, from: Spot): void {
  const { body, foreground, world } = haunt;
  if (!host) return;
  haunt.show({ is: "swapped", at: from, to: body });
  haunt.teach("rule");
  if (!isBeast(host)) return haunt.seem(body, { as: "person", look: host.haunt.body.look });
  haunt.seem(body, { as: "beast", art: host.art });
  haunt.seem(host, { as: "person", look: body.look });
  if (canWalk(host, from, world.land.terrain)) {
    foreground.net.teleported(Object.assign(host, from, { path: [] }));
  }
  for (const each of haunt.creatures()) if (each.prey === body) setMood(each, "homing");
}

function findHost({ haunt }: Lodger): Lodger | CreatureBody | undefined {
  const { body, world: { land } } = haunt;
  const nearest = <T extends Spot>(bodies: T[]): T | undefined =>
    bodies.sort((a, b) => distance(body, a) - distance(body, b))
      .find((other) => canWalk(body, other, land.terrain));
  const fellows = haunt.company().filter((other) => lodgers.has(other));
  const fellow = nearest(fellows.filter((other) => lodgers.get(other)?.host === null));
  // One who took a beast would never be free when their fellow was.
  if (fellows.length === 1 || fellow) return fellow && lodgers.get(fellow);
  return nearest(
    haunt.creatures().filter((each) => !isMighty(each) && !each.isConcealed && !each.bank),
  );
}

/** Two change places, looks and arms. Packs, wounds and names stay their owners'. */
export function swap(haunt: Haunt, seconds: number): Grip {
  const { body, world } = haunt, ticks = seconds * TICKS_PER_SECOND, due = world.time + SOON_TICKS;
  const lodger: Lodger = { haunt, host: null, due, isKnown: false, leap: undefined };
  let before = { at: spotOf(body), leapt: 0 };
  lodgers.set(body, lodger);
  const goHome = (): void => {
    const { host } = lodger, due = world.time + ticks / 2;
    lodge(lodger, null, due);
    if (host && !isBeast(host)) lodge(host, null, due);
  };
  return {
    warp: () => lodger.leap ? { leap: lodger.leap } : {},
    bend(own): typeof own {
      const { host } = lodger;
      if (!host || isBeast(host)) return own;
      const lent = ownRulesFor(world.lore, world.folk.heroes.get(host.haunt.hero));
      const { weapon, roll, defence, gear, ammunition } = lent;
      return { ...own, weapon, roll, defence, gear, ammunition };
    },
    stepped(): void {
      if (body.leapt !== before.leapt) arrive(lodger, before.at);
      before = { at: spotOf(body), leapt: body.leapt };
    },
    tick(): void {
      const { host, due } = lodger;
      if (host && (world.time >= due || isBeast(host) && host.mood === "gone")) return goHome();
      if (world.time < due) return;
      const found = findHost(lodger);
      if (!found) return void (lodger.due = world.time + SOON_TICKS);
      lodge(lodger, found, world.time + ticks);
      if (!isBeast(found)) lodge(found, lodger, world.time + ticks);
    },
    hidesFrom: (creature) => isBeast(lodger.host) && !lodger.isKnown && !isMighty(creature),
    heard(event): void {
      if (event.kind !== "hero_struck" || !lodger.host) return;
      lodger.isKnown = true;
      haunt.teach("knack");
    },
    release(): void {
      if (lodger.host) goHome();
      lodgers.delete(body);
    },
  };
}
