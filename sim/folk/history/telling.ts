import { type Random, type Records, TICKS_PER_YEAR } from "../../core/mod.ts";
import {
  capitalised,
  composeAfter,
  type Composition,
  type Declaration,
  Draft,
  type Entry as Line,
  evaluateField,
  findDeclaration,
  holds,
  type Lore,
  type Role,
  type Roles,
  Run,
} from "../../lore/mod.ts";
import { ANNAL_ROLES, type AnnalRole } from "../annal_kinds.ts";
import type { Annal } from "../annals.ts";
import { bloodBetween, termForBlood } from "../kinship/mod.ts";
import { type Folk, openFolk } from "../people.ts";
import {
  ANNAL_NOUNS,
  ANNAL_VOCABULARY,
  HEADING,
  RECALLED,
  SITE_NAME,
  VICTIMS,
} from "../vocabulary/annals.ts";
import type { FolkContext } from "../vocabulary.ts";
import type { Cast, Entry as PastEntry, Realm, Soul, Stead, Treasure } from "./past.ts";
import { Repertoire } from "./repertoire.ts";

type Actor = Pick<Soul, "person" | "family">;
type Seat = Pick<Stead, "settlement">;

/** As much of an entry as telling it takes, so that one can be made in play too. */
export interface Entry extends Pick<PastEntry, "id" | "year" | "kind" | "weight"> {
  cast:
    & { here: Seat; realm: Pick<Realm, "nation"> }
    & { who?: Actor; other?: Actor; there?: Seat; relic?: Treasure; cause?: Entry }
    & Partial<
      Pick<Cast, "foe" | "victor" | "house" | "rival" | "site" | "thing" | "count" | "years">
    >;
  causes: Pick<Entry, "id">[];
  victims: readonly Actor[];
}

interface Past {
  records: Records;
  lore: Lore;
  entries: readonly Entry[];
}

/** As a title stands within a sentence. */
export function spoken(title: string): string {
  return title.replace(/^(The|An?) /, (article) => article.toLowerCase());
}

/** What later annals call an event: from afar, and where or when it is fresh in mind. */
interface Names {
  far: string;
  near: string;
}

/** What `who` is to `other`, in the annals of the crown. */
function tieOf({ kind, cast: { who, other } }: Entry, folk: Folk): string | undefined {
  const roles: readonly AnnalRole[] = ANNAL_ROLES[kind];
  if (!who || !other || !roles.includes("tie")) return;
  const blood = bloodBetween(folk, [other.person, who.person]);
  return blood ? termForBlood(blood) : "subject";
}

function rolesOf(entry: Entry, names: ReadonlyMap<Entry, Names>, folk: Folk): Roles {
  const { cast, year } = entry;
  const { cause } = cast;
  const isNear = cause?.cast.here === cast.here ||
    Math.floor(cause?.year ?? -1) === Math.floor(year);
  const values: Record<AnnalRole, unknown> = {
    who: cast.who?.person.id,
    other: cast.other?.person.id,
    here: cast.here.settlement.id,
    there: cast.there?.settlement.id,
    realm: cast.realm.nation.id,
    foe: cast.foe?.nation.id,
    victor: cast.victor?.nation.id,
    house: cast.house?.name,
    rival: cast.rival?.name,
    relic: cast.relic?.name,
    site: cast.site?.name,
    cause: cause && names.get(cause)?.[isNear ? "near" : "far"],
    thing: cast.thing,
    tie: tieOf(entry, folk),
    count: cast.count,
    years: Math.max(1, Math.round(cast.years ?? 0)),
  };
  return new Map(
    Object.entries(values).map((
      [role, value],
    ): [string, Role] => [role, { noun: ANNAL_NOUNS[role as AnnalRole].name, value }]),
  );
}

function fittingLines(run: Run<FolkContext>, roles: Roles): Line[] {
  return run.declaration.entries.filter(({ condition }) =>
    !condition || holds(run, condition, roles)
  );
}

function annalOf(entry: Entry, words: Pick<Annal, "title" | "text">): Annal {
  const { id, year, kind, weight, cast, causes } = entry;
  const present = <T>(...parts: (T | undefined)[]): T[] =>
    [...new Set(parts)].filter((part) => part !== undefined);
  const wasAlive = ({ person }: Actor): boolean =>
    person.born <= year && year <= (person.died ?? Infinity);
  const named = present(cast.who, cast.other);
  return {
    id,
    year,
    kind,
    ...words,
    weight,
    actors: named.filter(wasAlive).map(({ person }) => person.id),
    settlements: present(cast.here, cast.there).map(({ settlement }) => settlement.id),
    families: present(cast.house, cast.rival, ...named.map(({ family }) => family)).map(({ id }) =>
      id
    ),
    relic: cast.relic?.id ?? null,
    causes: causes.map(({ id }) => id),
  };
}

function declarationOf({ lore }: Past, { kind }: Entry): Declaration {
  const declaration = findDeclaration(lore, kind);
  if (!declaration) throw new RangeError(`The lore has no \`annal ${kind}\`.`);
  return declaration;
}

/** Puts every entry into words, and tells how its victims died. The folk must be stored first. */
export function tellAnnals(past: Past, random: Random): Annal[] {
  const names = new Map<Entry, Names>(), repertoire = new Repertoire(random);
  const untold = Map.groupBy(past.entries, ({ kind }) => kind);
  const drawn: Composition["drawn"] = new Map();
  const { lore } = past, folk = openFolk(past.records), draft = new Draft();
  return past.entries.map((entry) => {
    const block = declarationOf(past, entry), { site } = entry.cast;
    let roles = rolesOf(entry, names, folk);
    const context = { lore, folk, draft, now: () => entry.year * TICKS_PER_YEAR };
    const run = new Run<FolkContext>(block, { context, vocabulary: ANNAL_VOCABULARY, random });
    const say = (
      field: typeof HEADING | typeof RECALLED | typeof VICTIMS | typeof SITE_NAME,
    ): string | undefined =>
      evaluateField<FolkContext, typeof field.form>(run, field, { block, roles })[0]?.[0];
    if (site?.name === "") {
      site.name = repertoire.title(() => say(SITE_NAME) ?? "");
      roles = rolesOf(entry, names, folk);
    }
    const title = repertoire.title(() => capitalised(say(HEADING) ?? ""));
    names.set(entry, { far: spoken(title), near: say(RECALLED) ?? spoken(title) });
    for (const { person } of entry.victims) {
      person.fate = { text: say(VICTIMS) ?? `in ${spoken(title)}`, annal: entry.id };
    }
    const left = untold.get(entry.kind) ?? [];
    const line = repertoire.line(fittingLines(run, roles), left.length);
    if (!line) throw run.fault(`No entry of ${block.name} can be drawn.`);
    left.shift();
    const prose = { ...line.prose, pieces: repertoire.settled(line.prose.pieces) };
    const text = repertoire.trimmed(composeAfter(run, prose, { roles, drawn }), line);
    return annalOf(entry, { title, text });
  });
}
