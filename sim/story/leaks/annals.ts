import type { Lifting } from "../../core/deeds/leaks.ts";
import type { HeroId, SettlementId } from "../../core/mod.ts";
import { blightsIn } from "../../folk/blights.ts";
import { residentsOf, startNews } from "../../folk/hearsay/mod.ts";
import type { Ledgers } from "../../folk/round.ts";
import { sitePastsIn } from "../../folk/sites/mod.ts";
import { recordDeed } from "../../folk/troubles/deeds.ts";
import { proseOf } from "../../folk/troubles/wording.ts";
import { SETTLEMENT } from "../../folk/vocabulary.ts";
import {
  capitalised,
  type DeclarationKind,
  field,
  PHRASE,
  PROSE,
  rolesFrom,
} from "../../lore/mod.ts";

const ROLES = { here: SETTLEMENT, blight: PHRASE, source: PHRASE, bearer: PHRASE, healer: PHRASE };

const FIELDS = {
  arrived: field(["arrived", PROSE], {
    doc: "Of a leak's coming to a settlement. Its omen follows.",
    example: "arrived: {Blight} came to {here} out of {source}, where {bearer} had been.",
    required: true,
  }),
  cured: field(["cured", PROSE], {
    doc: "Of its cure.",
    example: "cured: {Healer} rid {here} of {blight}.",
    required: true,
  }),
  burnt_out: field(["burnt", "out", PROSE], {
    doc: "Of its going by itself.",
    example: "burnt out: {Blight} left {here} as it had come.",
    required: true,
  }),
  settled: field(["settled", PROSE], {
    doc: "Of its leaving a scar or a custom, whose own words follow.",
    example: "settled: Nobody cured {here} of {blight}.",
    required: true,
  }),
};

export const LEAK_ANNALS: DeclarationKind = {
  kind: "leak_annals",
  doc: "What the chronicle and the gossips say of any leak.",
  example: ["leak_annals", ...Object.values(FIELDS).map(({ example }) => `  ${example}`), "end"]
    .join("\n"),
  names: "none",
  required: true,
  provides: ROLES,
  fields: Object.values(FIELDS),
};

/** Writes what has become of a settlement's blight in the annals, and starts it on the roads. */
export function chronicle(
  ledgers: Ledgers,
  settlement: SettlementId,
  { occasion, text, by }: { occasion: Lifting | "arrived"; text: string; by: HeroId | null },
): void {
  const { records, folk } = ledgers,
    { name, site, bearer, since } = blightsIn(records).get(settlement);
  const roles = rolesFrom(ROLES, {
    here: settlement,
    blight: name,
    source: sitePastsIn(records).get(site).name,
    bearer,
    healer: by === null ? "" : folk.heroes.get(by).name,
  });
  const lead = proseOf(ledgers, FIELDS[occasion], { name: LEAK_ANNALS.kind, roles, luck: since });
  const title = `${capitalised(name)} in ${folk.settlements.get(settlement).name}`;
  const told = `${lead} ${text}`.trim(), person = residentsOf(folk, settlement)[0]?.id;
  recordDeed(ledgers, {
    kind: by ? "deed" : "leak",
    title,
    text: told,
    settlement,
    actors: [],
    by,
  });
  if (person) startNews(ledgers, { kind: "outcome", person, text: told }, [person]);
}
