import type { SiteForm } from "../../../land/sites/site_plan.ts";
import type { AnnalKind } from "../../annal_kinds.ts";
import { isMale } from "../../life/life.ts";
import { fullNameOf } from "../../people.ts";
import type { Entry, SiteName, Soul, Stead } from "../past.ts";
import { bestOf } from "../reckoning.ts";
import { deathOf, type Hindsight, wasGrown } from "./hindsight.ts";

/** How a site came to be, and how it came to be empty. */
export interface Tale {
  form: SiteForm;
  rise: Entry;
  fall: Entry;
  founder: Soul;
  foe: Soul | null;
  /** Besides the founder. */
  dead: Soul[];
  idol: string | null;
}

interface Scene {
  here: Stead;
  site: SiteName;
}

/** Fits a story to the people of one settlement, or finds that none of them will do. */
export type Teller = (hindsight: Hindsight, scene: Scene) => Tale | null;

const STANDING_YEARS = { least: 3, most: 22 } as const;
/** For how long an event can be the cause of another. */
const MEMORY_YEARS = { war: 3, feud: 12, sorrow: 30, barrow: 60 } as const;
const SORROWS: readonly AnnalKind[] = [
  "famine",
  "plague",
  "contagion",
  "flood",
  "fire",
  "preaching",
];
const PESTS: readonly AnnalKind[] = ["plague", "contagion", "famine"];
const FEARS: readonly AnnalKind[] = ["raid", "wolves", "killing", "vengeance", "riot", "battle"];
const WARS: readonly AnnalKind[] = ["raid", "battle", "siege"];
const FEUDS: readonly AnnalKind[] = [
  "quarrel",
  "blame",
  "killing",
  "vengeance",
  "banishment",
  "riot",
];
const CHARNEL_DEATHS = 3;
const MOST_DEAD = 9;
const PURGE_CHANCE = 0.55;
/** What a title adds to someone's claim to a story, against a trait's 100. */
const TITLED = 80;

function entriesAt({ entries }: Stead, kinds: readonly AnnalKind[]): Entry[] {
  return entries.filter(({ kind }) => kinds.includes(kind));
}

/** The last that was still remembered in a year. */
function latestOf(entries: readonly Entry[], year: number): Entry | undefined {
  return entries.findLast((entry) => entry.year < year && year - entry.year < MEMORY_YEARS.sorrow);
}

/** Some years before a founder's death, when they were grown and their settlement stood. */
function riseYearOf({ random }: Hindsight, founder: Soul, here: Stead): number {
  const earliest = Math.max(founder.person.born + 20, here.settlement.founded + 1);
  return Math.max(earliest, deathOf(founder) - random.within(STANDING_YEARS));
}

/** The fittest of those who had time to build before they died. */
function founderAt(
  hindsight: Hindsight,
  here: Stead,
  fitness: (soul: Soul) => number | false,
): Soul | undefined {
  const { founded } = here.settlement, { random } = hindsight;
  return bestOf(hindsight.quietDeadOf(here), (soul) => {
    const fit = deathOf(soul) > founded + 1 + STANDING_YEARS.least && fitness(soul);
    return fit === false ? -Infinity : fit + 60 * random.next();
  });
}

function standingOf({ person }: Soul): number {
  return person.title ? TITLED : 0;
}

/** A ruler's real burial, and whoever later dug into it. */
export function tellBarrow(hindsight: Hindsight, { here, site }: Scene): Tale | null {
  // A barrow goes by its ruler's name, so of two namesakes only one can have one.
  const rise = here.entries.find(({ kind, cast: { who } }) =>
    kind === "burial" && who && hindsight.isFree(fullNameOf(who.person))
  );
  const founder = rise?.cast.who;
  if (!rise || !founder) return null;
  const who = founderAt(hindsight, here, (soul) => {
    const years = deathOf(soul) - rise.year;
    return years > 2 && years < MEMORY_YEARS.barrow && !soul.person.title &&
      soul.person.traits.boldness - soul.person.traits.piety;
  });
  if (!who) return null;
  hindsight.take(fullNameOf(founder.person));
  rise.cast.site = site;
  const year = deathOf(who), victims = [who, ...hindsight.companionsOf(who, here).slice(0, 2)];
  const cast = { here, site, who, other: founder, years: year - rise.year, count: victims.length };
  const fall = hindsight.recall("barrow_breaking", { ...cast, year, victims, after: rise });
  return { form: "barrow", rise, fall, founder, foe: who, dead: victims, idol: null };
}

export function tellVault(hindsight: Hindsight, { here, site }: Scene): Tale | null {
  const heirOf = (soul: Soul): Soul | undefined =>
    soul.children.find((child) => wasGrown(child, deathOf(soul)));
  const founder = founderAt(hindsight, here, (soul) => !!heirOf(soul) && standingOf(soul));
  const heir = founder && heirOf(founder);
  if (!founder || !heir) return null;
  const year = deathOf(founder), cast = { here, site, house: founder.family };
  const rise = hindsight.recall("vaulting", {
    ...cast,
    who: founder,
    year: riseYearOf(hindsight, founder, here),
  });
  const fall = hindsight.recall("entombment", {
    ...cast,
    who: heir,
    other: founder,
    year,
    after: rise,
  });
  const dead = here.dead.filter((soul) =>
    soul !== founder && soul.family === founder.family && deathOf(soul) < year &&
    soul.person.fate?.annal === null && hindsight.isFree(soul)
  ).slice(-MOST_DEAD);
  return { form: "vault", rise, fall, founder, foe: null, dead, idol: null };
}

export function tellMine(hindsight: Hindsight, { here, site }: Scene): Tale | null {
  const who = founderAt(
    hindsight,
    here,
    ({ hearth, person }) => person.traits.diligence + (hearth.trade.worksAt === "mine" ? 100 : 0),
  );
  if (!who) return null;
  const opened = riseYearOf(hindsight, who, here), year = deathOf(who);
  const after = here.entries.find((entry) => entry.kind === "lode" && entry.year < opened);
  const rise = hindsight.recall("sinking", { here, site, who, year: opened, after });
  const dead = hindsight.companionsOf(who, here), victims = [who, ...dead];
  const cast = { here, site, who, years: year - opened, count: victims.length };
  const fall = hindsight.recall("cave_in", { ...cast, year, victims, after: rise });
  return { form: "mine", rise, fall, founder: who, foe: null, dead, idol: null };
}

/** Dug for those whom a real plague or famine killed. */
export function tellCharnel(hindsight: Hindsight, { here, site }: Scene): Tale | null {
  const cause = bestOf(
    here.entries.filter((entry) =>
      PESTS.includes(entry.kind) && entry.victims.length >= CHARNEL_DEATHS &&
      hindsight.isFree(entry)
    ),
    ({ victims }) => victims.length,
  );
  const who = cause && founderAt(hindsight, here, (soul) => {
    const years = deathOf(soul) - cause.year;
    return wasGrown(soul, cause.year) && years > 2 && years < MEMORY_YEARS.sorrow &&
      soul.person.traits.warmth;
  });
  if (!cause || !who) return null;
  hindsight.take(cause);
  const cast = { here, site, who, count: cause.victims.length }, year = deathOf(who);
  const rise = hindsight.recall("charnel", { ...cast, cause, year: cause.year + 0.1 });
  const years = year - rise.year;
  const fall = hindsight.recall("shutting", { ...cast, years, year, victims: [who], after: rise });
  const dead = cause.victims.slice(0, MOST_DEAD);
  return { form: "charnel", rise, fall, founder: who, foe: null, dead, idol: null };
}

/** Finds for a castellan the latest wrong whose doer was still alive to lay siege to them. */
function quarrelsAt(hindsight: Hindsight, here: Stead): (castellan: Soul) => Entry | undefined {
  const wars = [here, ...here.near].flatMap((stead) => entriesAt(stead, WARS));
  const feuds = entriesAt(here, FEUDS);
  return (castellan) => {
    const year = deathOf(castellan), { family, person: { nation } } = castellan;
    const isFresh = ({ year: then, cast: { who } }: Entry, years: number): boolean =>
      then < year && year - then < years && !!who && who.family !== family && wasGrown(who, year);
    return wars.findLast((entry) =>
      isFresh(entry, MEMORY_YEARS.war) && entry.cast.who?.person.nation !== nation &&
      hindsight.realmOf(here, year).nation.id === nation
    ) ?? feuds.findLast((entry) =>
      entry.cast.other?.family === family && isFresh(entry, MEMORY_YEARS.feud)
    );
  };
}

/** Lost to the other realm in a real war, or to a neighbour in a real feud. */
export function tellCastle(hindsight: Hindsight, { here, site }: Scene): Tale | null {
  const quarrelOf = quarrelsAt(hindsight, here);
  const founder = founderAt(hindsight, here, (soul) => {
    const quarrel = quarrelOf(soul);
    return !!quarrel &&
      standingOf(soul) + (WARS.includes(quarrel.kind) ? 200 : 0) + (isMale(soul) ? 30 : 0);
  });
  const cause = founder && quarrelOf(founder), who = cause?.cast.who;
  if (!founder || !cause || !who) return null;
  const raised = riseYearOf(hindsight, founder, here), year = deathOf(founder);
  const after = latestOf(entriesAt(here, FEARS), raised);
  const rise = hindsight.recall("fortifying", { here, site, who: founder, year: raised, after });
  const dead = hindsight.companionsOf(founder, here), victims = [founder, ...dead];
  const siege = { here, site, who, other: founder, cause, count: victims.length, year, victims };
  const foe = hindsight.past.realms.find(({ nation }) => nation.id === who.person.nation);
  const fall = foe && WARS.includes(cause.kind)
    ? hindsight.recall("storming", { ...siege, foe, after: rise })
    : hindsight.recall("slighting", {
      ...siege,
      house: who.family,
      rival: founder.family,
      after: rise,
    });
  return { form: "castle", rise, fall, founder, foe: who, dead, idol: null };
}

/** A cult that grew from a real sorrow, and was put down by the crown or shut itself in. */
export function tellSanctum(hindsight: Hindsight, { here, site }: Scene): Tale | null {
  const sorrows = entriesAt(here, SORROWS);
  const sorrowOf = (soul: Soul): Entry | undefined => {
    const sorrow = latestOf(sorrows, deathOf(soul) - STANDING_YEARS.least - 1);
    return sorrow && wasGrown(soul, sorrow.year) ? sorrow : undefined;
  };
  const founder = founderAt(hindsight, here, (soul) => {
    const sorrow = sorrowOf(soul),
      isPreacher = sorrow?.kind === "preaching" && sorrow.cast.who === soul;
    return !!sorrow && !soul.office && soul.person.traits.piety + (isPreacher ? 200 : 0);
  });
  const cause = founder && sorrowOf(founder), { past, random } = hindsight;
  if (!founder || !cause) return null;
  const thing = past.namer.fresh("idols"), year = deathOf(founder);
  const rise = hindsight.recall("cult", {
    here,
    site,
    who: founder,
    thing,
    cause,
    year: cause.year + 1,
  });
  const dead = hindsight.companionsOf(founder, here), victims = [founder, ...dead];
  const end = { here, site, thing, years: year - rise.year, count: victims.length, year, victims };
  const ruler = hindsight.rulerOf(hindsight.realmOf(here, year), year);
  const foe = ruler && wasGrown(ruler, year) && random.chance(PURGE_CHANCE) ? ruler : null;
  const fall = foe
    ? hindsight.recall("purge", { ...end, who: foe, other: founder, after: rise })
    : hindsight.recall("vigil", { ...end, who: founder, after: rise });
  return { form: "sanctum", rise, fall, founder, foe, dead, idol: thing };
}
