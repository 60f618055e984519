import { isFree } from "../../../action/hero.ts";
import { TIERS } from "../../../action/creatures/mod.ts";
import { setMood } from "../../../action/creatures/creature.ts";
import { canWalk } from "../../../action/weird/ground.ts";
import { distance, type Spot, TICKS_PER_SECOND } from "../../../core/mod.ts";
import type { HeroBody } from "../../foreground.ts";
import { ownRulesFor } from "../../rules.ts";
import type { CreatureBody } from "../../wilds.ts";
import type { Haunt, Twist } from "../twist.ts";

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
}

/** Only those who are under this twist can be swapped with. */
const lodgers = new WeakMap<HeroBody, Lodger>();

function changePlaces(haunt: Haunt, other: HeroBody | CreatureBody): void {
  const { body, heroes, foreground } = haunt;
  const here: Spot = { space: body.space, x: body.x, y: body.y };
  haunt.show({ is: "swapped", at: here, to: other });
  heroes.teleport(body, other);
  if (other.type === "hero") heroes.teleport(other, here);
  else foreground.net.teleported(Object.assign(other, here, { path: [] }));
}

function lodge(lodger: Lodger, host: Lodger["host"], due: number): void {
  const { haunt } = lodger, { body } = haunt, old = lodger.host;
  Object.assign(lodger, { host, due, isKnown: false });
  if (old && "kind" in old) haunt.seem(old, null);
  if (!host) haunt.seem(body, null);
  else if ("haunt" in host) haunt.seem(body, { as: "person", look: host.haunt.body.look });
  else {
    haunt.seem(body, { as: "beast", breed: host.breed });
    haunt.seem(host, { as: "person", look: body.look });
    for (const each of haunt.creatures()) if (each.prey === body) setMood(each, "calm");
  }
  haunt.rebend();
  if (host) haunt.teach("rule");
}

function findHost({ haunt }: Lodger): Lodger | CreatureBody | undefined {
  const { body, world: { land } } = haunt;
  const nearest = <T extends Spot>(bodies: T[]): T | undefined =>
    bodies.sort((a, b) => distance(body, a) - distance(body, b))
      .find((other) => canWalk(body, other, land.terrain));
  const fellow = nearest(
    haunt.company().filter((other) => isFree(other) && lodgers.get(other)?.host === null),
  );
  return fellow ? lodgers.get(fellow) : nearest(
    haunt.creatures().filter(({ kind, isConcealed, bank, act }) =>
      kind.tier < TIERS.elite && !isConcealed && !bank && act !== "attack"
    ),
  );
}

/** Two change places, looks and arms. Packs, wounds and names stay their owners'. */
export const swap: Twist<"swap"> = (haunt, seconds) => {
  const { body, world } = haunt;
  const lodger: Lodger = { haunt, host: null, due: world.time + SOON_TICKS, isKnown: false };
  lodgers.set(body, lodger);
  const goHome = (): void => {
    const { host } = lodger, due = world.time + seconds * TICKS_PER_SECOND / 2;
    lodge(lodger, null, due);
    if (host && "haunt" in host) lodge(host, null, due);
  };
  const isBeast = (): boolean => lodger.host !== null && "kind" in lodger.host;
  return {
    bend(own): typeof own {
      const { host } = lodger;
      if (!host || "kind" in host) return own;
      const { weapon, roll, defence, gear, ammunition } = ownRulesFor(
        world.lore,
        world.folk.heroes.get(host.haunt.hero),
      );
      return { ...own, weapon, roll, defence, gear, ammunition };
    },
    tick(): void {
      const { host, due } = lodger;
      if (host && (world.time >= due || "kind" in host && host.mood === "gone")) return goHome();
      if (world.time < due || !isFree(body)) return;
      const found = findHost(lodger), until = world.time + seconds * TICKS_PER_SECOND;
      if (!found) return void (lodger.due = world.time + SOON_TICKS);
      changePlaces(haunt, "haunt" in found ? found.haunt.body : found);
      lodge(lodger, found, until);
      if ("haunt" in found) lodge(found, lodger, until);
    },
    hidesFrom: ({ kind }) => isBeast() && !lodger.isKnown && kind.tier < TIERS.elite,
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
};
