import { bearingOf, pacesBetween } from "../../core/bearings.ts";
import { centreOf, distance, type SettlementId, type Spot, TILE } from "../../core/mod.ts";
import { areNearKin } from "../../folk/hearsay/mod.ts";
import { buildOf, type Person, settlementOf } from "../../folk/people.ts";
import type { Way } from "../../story/vocabulary/hearsay_ways.ts";
import { doingOf } from "../days/mod.ts";
import { isAway } from "../wayfarers/away.ts";
import type { People } from "../wayfarers/people.ts";
import type { World } from "../world.ts";
import { type Destination, neighboursOf, type Site, townSite } from "./destinations.ts";

/** In a town, people know those who live this near, and children know no further anywhere. */
const QUARTER_REACH = 45 * TILE;
/** Beyond the next stop on each road, only a capital is known further off than this. */
const COUNTRY_REACH = 400 * TILE;

/** Who is asked, where they stand out of doors, and the settlement that is nearest to it. */
export interface Guide {
  speaker: Readonly<Person>;
  spot: Spot;
  settlement: SettlementId;
}

function knowsSite(world: World, { speaker }: Guide, site: Site): boolean {
  const home = settlementOf(world.folk, speaker),
    isChild = buildOf(speaker, world.time) === "child";
  if (site.settlement === home.id) {
    return !isChild || site.kind === "local" || site.kind === "distant";
  }
  if (isChild || site.kind !== "distant") return false;
  const { rank, nation } = world.folk.settlements.get(site.settlement);
  return neighboursOf(world, home.id).includes(site.settlement) ||
    site.settlement === speaker.birthplace || (rank === "capital" && nation === home.nation) ||
    distance(centreOf(home.centre), site.spot) <= COUNTRY_REACH;
}

function knowsPerson(world: World, { speaker }: Guide, other: Readonly<Person>): boolean {
  if (other === speaker || areNearKin(speaker, other)) return true;
  const { folk, land, time } = world;
  const home = settlementOf(folk, speaker), theirs = settlementOf(folk, other);
  const isChild = buildOf(speaker, time) === "child",
    household = folk.households.get(other.household);
  const isNotable = theirs.lord === other.id ||
    (household.members[0] === other.id && !!other.trade);
  if (theirs !== home) {
    return !isChild && isNotable && neighboursOf(world, home.id).includes(theirs.id);
  }
  if (!isChild && (isNotable || home.rank === "hamlet" || home.rank === "village")) return true;
  const [ours, yours] = [folk.households.get(speaker.household), household]
    .map(({ home }) => home === null ? null : centreOf(land.building(home).door));
  return ours && yours ? distance(ours, yours) <= QUARTER_REACH : !isChild;
}

export interface Directions {
  way: Way;
  /** Null if the speaker cannot point to it. */
  spot: Spot | null;
}

/** What a speaker truly knows of the way. */
export function directionsTo(
  { world, people }: { world: World; people: Pick<People, "spotOf"> },
  guide: Guide,
  destination: Destination | { kind: "unheard of"; name: string },
): Directions {
  const { folk, land, plan } = world, { speaker, settlement } = guide;
  const person = destination.kind === "person" ? destination.person : speaker;
  const name = destination.kind === "person" ? person.givenName : destination.name;
  const answer = (
    outcome: Way["outcome"],
    spot: Spot | null = null,
    more: Partial<Way> = {},
  ): Directions => {
    const to = spot ? land.outdoorsOf(spot) : guide.spot;
    const bearing = bearingOf(guide.spot, to), paces = pacesBetween(guide.spot, to);
    return {
      way: { name, outcome, person: person.id, settlement, bearing, paces, doing: "", ...more },
      spot,
    };
  };
  if (destination.kind === "unheard of") return answer("unknown");
  if (destination.kind !== "person") {
    if (!knowsSite(world, guide, destination)) return answer("unknown");
    return answer(destination.kind, destination.spot, { settlement: destination.settlement });
  }
  if (person === speaker) return answer("obvious");
  if (!knowsPerson(world, guide, person)) return answer("unknown");
  if (person.died !== null) {
    const grave = plan.inscriptions.find((each) =>
      each.kind === "grave" && each.person === person.id
    );
    return grave ? answer("buried", centreOf(grave.tile)) : answer("departed");
  }
  const theirs = settlementOf(folk, person).id;
  if (theirs !== settlement) {
    const town = townSite(world, theirs);
    if (!knowsSite(world, guide, town) && buildOf(speaker, world.time) === "child") {
      return answer("unknown");
    }
    return answer("abroad", town.spot, { settlement: theirs });
  }
  if (isAway(world, person.id)) return answer("vanished");
  return answer("neighbourly", people.spotOf(person.id), {
    doing: doingOf(world, person.id)?.caption ?? "",
  });
}
