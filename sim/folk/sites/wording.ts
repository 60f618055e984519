import { hashText, type PersonId, Random, type SiteId } from "../../core/mod.ts";
import {
  capitalised,
  type Declaration,
  declarationsOf,
  evaluateField,
  findDeclaration,
  findField,
  type Roles,
} from "../../lore/mod.ts";
import { openAnnals } from "../annals.ts";
import type { Ledgers } from "../round.ts";
import { backstageOf, PROSE_VOCABULARY, runBackstage } from "../troubles/wording.ts";
import {
  CUT_BEFORE,
  INSCRIPTION_FIELDS,
  INSCRIPTION_ROLES,
  SITE_ROLES,
  TIDING_FIELDS,
  TIDING_ROLES,
} from "./declarations.ts";
import { sitePastsIn } from "./pasts.ts";

/** What some words speak of besides their site. */
export interface Particulars {
  site: SiteId;
  deceased?: PersonId;
  heir?: PersonId;
  hero?: string;
  bearing?: string;
  paces?: number;
}

const NOUNS = { ...SITE_ROLES, ...INSCRIPTION_ROLES, ...TIDING_ROLES };

function rolesOf({ records, folk }: Ledgers, { site, ...given }: Particulars): Roles {
  const past = sitePastsIn(records).get(site), { events, relics } = openAnnals(records);
  const { founder } = past, rise = events.get(past.rise), { deceased = founder } = given;
  const relic = past.relic === null ? null : relics.get(past.relic);
  const values: Record<keyof typeof NOUNS, unknown> = {
    site: past.name,
    here: rise.settlements[0],
    founder,
    foe: past.foe ?? founder,
    built: Math.floor(rise.year),
    fell: Math.floor(events.get(past.fall).year),
    idol: past.idol ?? "",
    relic: relic?.name ?? "",
    donor: (relic && events.get(relic.made).actors[0]) ?? founder,
    deceased,
    fate: folk.people.get(deceased).fate?.text ?? "",
    heir: given.heir ?? founder,
    hero: given.hero ?? "",
    bearing: given.bearing ?? "",
    paces: given.paces ?? 0,
  };
  return new Map(
    Object.entries(NOUNS).map((
      [name, noun],
    ) => [name, { noun: noun.name, value: values[name as keyof typeof NOUNS] }]),
  );
}

/** Each use of a field. The same words about the same site always read the same, as a stone's must. */
function linesOf(
  ledgers: Ledgers,
  field: typeof INSCRIPTION_FIELDS.outside,
  { block, about }: { block: Declaration | undefined; about: Particulars },
): string[] {
  const luck = ledgers.seed.salt(`words of site ${about.site} ${about.deceased ?? ""}`);
  const random = new Random(hashText(field.id, luck)), roles = rolesOf(ledgers, about);
  const options = { context: backstageOf(ledgers), vocabulary: PROSE_VOCABULARY, random };
  const uses = block &&
    runBackstage(block, options, (run) => evaluateField(run, field, { block, roles }));
  return (uses ?? []).map(([text]) => capitalised(text));
}

export function inscribed(
  ledgers: Ledgers,
  where: keyof typeof INSCRIPTION_FIELDS,
  about: Particulars,
): string[] {
  const { records, lore, seed } = ledgers;
  const { kind } = openAnnals(records).events.get(sitePastsIn(records).get(about.site).fall);
  const fitting = declarationsOf(lore, "inscriptions")
    .filter((each) => findField(each, CUT_BEFORE) === kind);
  const block = fitting[(seed.salt(`stones of site ${about.site}`) >>> 0) % fitting.length];
  return linesOf(ledgers, INSCRIPTION_FIELDS[where], { block, about });
}

export function tidingsOf(
  ledgers: Ledgers,
  occasion: keyof typeof TIDING_FIELDS,
  about: Particulars,
): string[] {
  const block = findDeclaration(ledgers.lore, "site_tidings");
  return linesOf(ledgers, TIDING_FIELDS[occasion], { block, about });
}

export function tidingOf(
  ledgers: Ledgers,
  occasion: keyof typeof TIDING_FIELDS,
  about: Particulars,
): string {
  return tidingsOf(ledgers, occasion, about)[0] ?? "";
}
