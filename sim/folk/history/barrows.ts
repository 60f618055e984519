import { leave, record } from "./chronicle.ts";
import type { Entry, Past, Soul, Stead } from "./past.ts";
import { bestOf, capitalOf, isAdult } from "./reckoning.ts";

const BARROW_REIGN_YEARS = 10;

/** What a reign may be remembered by, the best first: a death, a victory, a town, new land. */
function deedsOf({ entries }: Past, late: Soul, accession: Entry): Entry[] {
  const reign = entries.filter(({ id }) => id > accession.id);
  return [
    ...reign.filter(({ victims }) => victims.includes(late)),
    ...reign.filter(({ kind, cast }) => kind === "battle" && cast.victor === accession.cast.realm),
    ...reign.filter(({ kind, cast }) => kind === "charter" && cast.other === late),
    ...reign.filter(({ kind }) => kind === "founding").reverse(),
  ];
}

/** A long reign ends under a mound, at a place that mattered to it and has fewest such mounds. */
export function raiseBarrow(
  past: Past,
  late: Soul,
  { heir, accession }: { heir: Soul; accession: Entry },
): void {
  const { realm } = accession.cast, years = (late.person.died ?? past.now) - accession.year;
  if (years < BARROW_REIGN_YEARS || !isAdult(past, late)) return;
  const sites = deedsOf(past, late, accession).map((cause) => ({ here: cause.cast.here, cause }));
  const cradle = past.steads.get(late.person.birthplace), capital = capitalOf(realm);
  if (cradle && cradle !== capital) sites.unshift({ here: cradle, cause: accession });
  const barrowsAt = ({ entries }: Stead): number =>
    entries.filter(({ kind }) => kind === "burial").length;
  const site = bestOf(
    sites.filter(({ here }) => realm.steads.includes(here)),
    ({ here }) => -barrowsAt(here),
  ) ?? { here: capital, cause: accession };
  const burial = record(past, "burial", { ...site, who: late, other: heir, years, weight: 2 });
  leave(past, burial, { kind: "barrow", graves: [late] });
}
