import type { PersonId, RelicId, SiteId, Tile } from "../../../core/mod.ts";
import { apart, cheapestFirst } from "../../../land/area.ts";
import type { SiteCharter } from "../../../land/charter.ts";
import type { SiteForm, SiteKind } from "../../../land/sites/site_plan.ts";
import { issueOf } from "../../life/inheritance.ts";
import { sitePastsIn } from "../../sites/pasts.ts";
import { type Past, type SiteName, type Soul, type Stead, type Treasure, YEARS } from "../past.ts";
import { bestOf } from "../reckoning.ts";
import { type Country, type Ground, groundsOf } from "./grounds.ts";
import { deathOf, Hindsight, wasGrown } from "./hindsight.ts";
import {
  type Tale,
  tellBarrow,
  tellCastle,
  tellCharnel,
  type Teller,
  tellMine,
  tellSanctum,
  tellVault,
} from "./tales.ts";

/** A site whose annals have yet to be put into words. */
export interface Legend extends Ground, Tale {
  site: SiteName;
  relic: Treasure | null;
}

/** A ruler may lie this far from the place that the annals name. */
const BARROW_REACH_TILES = { small: 90, middling: 200, great: 300 } as const;
const CLAIMANTS = 12;
const RELIC_CHANCE = { small: 1, middling: 0.5, great: 0.75 } as const;

/** Any other story is told of one of the few nearest settlements, if it can be. */
const NEAREST_STEADS = 3;

const TELLERS: Readonly<Record<SiteKind, Partial<Record<SiteForm, Teller>>>> = {
  dungeon: { barrow: tellBarrow, mine: tellMine, vault: tellVault, charnel: tellCharnel },
  fortress: { castle: tellCastle },
  temple: { sanctum: tellSanctum },
};

/** A site is of whichever form the world has least of, among those that the people near it can tell. */
function taleOf(
  hindsight: Hindsight,
  { near, kind, scale }: Ground,
  { site, told }: { site: SiteName; told: readonly Tale[] },
): Tale | null {
  const away = ({ settlement }: Stead): number => apart(settlement.centre, near);
  const steads = cheapestFirst([...hindsight.past.steads.values()], away);
  const tellers = cheapestFirst(
    Object.entries(TELLERS[kind]),
    ([form]) => told.filter((tale) => tale.form === form).length,
  ).map(([, tell]) => tell);
  const nearest = (tell: Teller): Stead[] =>
    tell === tellBarrow
      ? steads.filter((stead) => away(stead) < BARROW_REACH_TILES[scale])
      : steads.slice(0, scale === "small" ? 1 : NEAREST_STEADS);
  const tries = [
    ...tellers.flatMap((tell) => nearest(tell).map((here) => ({ here, tell }))),
    ...steads.flatMap((here) => tellers.map((tell) => ({ here, tell }))),
  ];
  return tries.values().map(({ here, tell }) => tell(hindsight, { here, site }))
    .find((tale) => tale !== null) ?? null;
}

/** A gift to the founder from their near kin, which was lost with the site. */
function relicOf(hindsight: Hindsight, { founder, rise, fall }: Tale): Treasure | null {
  const { past, random } = hindsight, { here } = rise.cast;
  const from = Math.max(founder.person.born + 18, here.settlement.founded);
  const year = from + (deathOf(founder) - from) * random.next();
  const spouses = founder.person.marriages.filter((marriage) => marriage.year < year)
    .map(({ spouse }) => hindsight.soulOf(spouse));
  const kin = [founder.mother, founder.father, ...spouses, ...founder.children];
  const who = random.shuffled(kin).find((soul) => soul && wasGrown(soul, year));
  const name = who && wasGrown(founder, year) &&
    past.namer.unused(rise.cast.realm.nation.relicNames);
  if (!who || !name) return null;
  const id = past.records.nextId<RelicId>("relics");
  const relic: Treasure = { id, name, made: rise, keeper: founder, lost: fall, latest: fall };
  relic.made = hindsight.recall("bestowal", { here, who, other: founder, relic, year });
  fall.cast.relic = relic;
  past.treasures.push(relic);
  return relic;
}

/** Finds in the finished past a story for each site that the land should hold. */
export function recallSites(
  past: Past,
  country: Country,
): Legend[] {
  const hindsight = new Hindsight(past, country.random), legends: Legend[] = [];
  for (const ground of groundsOf(past, country)) {
    const site = { name: "" }, tale = taleOf(hindsight, ground, { site, told: legends });
    if (!tale) continue;
    hindsight.take(tale.founder, ...tale.dead);
    const hasRelic = country.random.chance(RELIC_CHANCE[ground.scale]);
    legends.push({ ...ground, ...tale, site, relic: hasRelic ? relicOf(hindsight, tale) : null });
  }
  hindsight.renumber();
  return legends;
}

/** Of the first in the founder's line, the one who lives near enough to brood on it. */
function heirNear(founder: Soul, tile: Tile): PersonId | null {
  const claimants = issueOf(founder)
    .filter((soul) => wasGrown(soul, YEARS) && soul.office === null).take(CLAIMANTS);
  return bestOf(claimants, ({ hearth }) => -apart(hearth.stead.settlement.centre, tile))?.person
    .id ?? null;
}

/** Stores each site's past, once the annals have named it, and says what the land must raise. */
export function storeSites({ records }: Past, legends: readonly Legend[]): SiteCharter[] {
  return legends.map(({ site, rise, fall, founder, foe, dead, relic, idol, ...ground }) => {
    const id = records.nextId<SiteId>("sites"), { kind, form, scale, isFirstLesson, near } = ground;
    sitePastsIn(records).put(id, {
      id,
      name: site.name,
      rise: rise.id,
      fall: fall.id,
      founder: founder.person.id,
      foe: foe?.person.id ?? null,
      dead: [founder, ...dead].map(({ person }) => person.id),
      relic: relic?.id ?? null,
      heir: relic && heirNear(founder, near),
      idol,
      clearing: null,
      finding: null,
      isQuiet: false,
    });
    const { style } = rise.cast.realm.nation, graves = dead.map(({ person }) => person.id);
    return { id, kind, form, scale, isFirstLesson, near, style, annal: rise.id, graves };
  });
}
