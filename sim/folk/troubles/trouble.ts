import type { TroubleId, Upshot } from "../../core/deeds/troubles.ts";
import type {
  Amount,
  AnnalId,
  HeroId,
  PersonId,
  QuestId,
  Records,
  SettlementId,
  Spot,
  Table,
} from "../../core/mod.ts";
import type { Role } from "../../lore/mod.ts";

export type { TroubleId, Upshot };

/** What a trouble does to its sufferer while it lasts. */
export const STATES = ["abed", "lost", "held"] as const;
export type State = typeof STATES[number];

/** Who and what a trouble is about. All are different people, except that the first two may be one. */
export interface Parties {
  sufferer: PersonId;
  /** Who asks for help. */
  seeker: PersonId;
  /** The lender, the thief, the beloved, the enemy; or else just a neighbour. */
  other: PersonId;
  /** The rival suitor, the next claimant, the innocent suspect. */
  rival: PersonId;
  witnesses: [PersonId, PersonId];
  /** Whose estate or heirloom it is. */
  deceased: PersonId | null;
  amount: Amount;
  /** Open ground that can be walked to. */
  spot: Spot;
  /** Where the other lives, if that is elsewhere, or else a settlement next door if there is one. */
  there: SettlementId;
}

/** A quest that someone has under way about a trouble. */
export interface Hold {
  hero: HeroId;
  quest: QuestId;
  /** The hero's own clock when it was last seen to have moved, and the world's time then. */
  playedTicks: number;
  seenAt: number;
}

export interface Ending {
  upshot: Upshot;
  /** In the third person, for anyone to be told. */
  text: string;
  time: number;
  by: HeroId | null;
  annal: AnnalId | null;
}

/** A need that has a story. It outlasts its ending for a while, as something to talk about. */
export interface Trouble extends Parties {
  id: TroubleId;
  /** The name of a `trouble` in the lore. */
  kind: string;
  settlement: SettlementId;
  state: State | null;
  /** A heading of a few words. */
  title: string;
  /** What it is over, such as "a silver thimble". */
  thing: string;
  why: string;
  /** What the declaration's own `cast` and `let` lines settled. */
  roles: [name: string, role: Role][];
  /** The trouble that led to it, which may since have been forgotten. */
  cause: TroubleId | null;
  /** The latest event of the chronicle that lies behind it. */
  annal: AnnalId | null;
  /** What led to it, the earliest first, in words. It outlasts the troubles that it tells of. */
  past: string[];
  /** 1 if no trouble led to it, and otherwise one more than its cause's. */
  depth: number;
  since: number;
  due: number;
  holds: Hold[];
  ending: Ending | null;
}

export function troublesIn(records: Records): Table<TroubleId, Trouble> {
  return records.table("troubles");
}

const NONE: readonly Trouble[] = [];

/** Lists of troubles in the order of their ids, which a restart does not change. */
class Lists<K> {
  readonly #lists = new Map<K, readonly Readonly<Trouble>[]>();

  of(key: K): readonly Readonly<Trouble>[] {
    return this.#lists.get(key) ?? NONE;
  }

  add(key: K, trouble: Readonly<Trouble>): void {
    const list = this.of(key), at = list.findLastIndex(({ id }) => id < trouble.id) + 1;
    this.#lists.set(key, list.toSpliced(at, 0, trouble));
  }

  remove(key: K, trouble: Readonly<Trouble>): void {
    const list = this.of(key).filter((each) => each !== trouble);
    if (list.length > 0) this.#lists.set(key, list);
    else this.#lists.delete(key);
  }
}

/** Troubles by place and person. A list is never changed, so it can be walked while they end. */
class Docket {
  readonly open = new Lists<SettlementId>();
  readonly ended = new Lists<SettlementId>();
  readonly byPerson = new Lists<PersonId>();
  readonly #filed = new Map<TroubleId, { trouble: Readonly<Trouble>; isOpen: boolean }>();

  constructor(private readonly table: Table<TroubleId, Trouble>) {
    for (const [id] of table.entries()) this.#file(id);
    // An ending is always amended in a draft, which tells the table only once it is in the record.
    table.watch((id) => this.#file(id));
  }

  #file(id: TroubleId): void {
    const trouble = this.table.find(id), before = this.#filed.get(id);
    const isOpen = trouble?.ending === null;
    if (before?.trouble === trouble && before?.isOpen === isOpen) return;
    if (before) this.#list("remove", before.trouble, before.isOpen);
    if (!trouble) return void this.#filed.delete(id);
    this.#filed.set(id, { trouble, isOpen });
    this.#list("add", trouble, isOpen);
  }

  #list(act: "add" | "remove", trouble: Readonly<Trouble>, isOpen: boolean): void {
    if (!isOpen) return this.ended[act](trouble.settlement, trouble);
    this.open[act](trouble.settlement, trouble);
    for (const person of principalsOf(trouble)) this.byPerson[act](person, trouble);
  }
}

const dockets = new WeakMap<Records, Docket>();

function docketOf(records: Records): Docket {
  let docket = dockets.get(records);
  if (!docket) dockets.set(records, docket = new Docket(troublesIn(records)));
  return docket;
}

export function principalsOf({ sufferer, seeker, other }: Readonly<Parties>): PersonId[] {
  return sufferer === seeker ? [sufferer, other] : [sufferer, seeker, other];
}

/** The oldest first. */
export function openTroublesIn(records: Records, at: SettlementId): readonly Readonly<Trouble>[] {
  return docketOf(records).open.of(at);
}

/** Those that are still remembered, the oldest first. */
export function endedTroublesIn(records: Records, at: SettlementId): readonly Readonly<Trouble>[] {
  return docketOf(records).ended.of(at);
}

/** The open troubles of which someone is the sufferer, the seeker or the other. */
export function troublesOf(records: Records, person: PersonId): readonly Readonly<Trouble>[] {
  return docketOf(records).byPerson.of(person);
}

/** The trouble that keeps someone in bed or from home, if any does. */
export function afflictionOf(records: Records, person: PersonId): Readonly<Trouble> | undefined {
  for (const trouble of troublesOf(records, person)) {
    if (trouble.state !== null && trouble.sufferer === person && !trouble.ending) return trouble;
  }
}

export function isLaidUp(records: Records, person: PersonId): boolean {
  return afflictionOf(records, person)?.state === "abed";
}

export interface Absence {
  trouble: TroubleId;
  spot: Spot;
  isCaptive: boolean;
}

/** Where in the wild someone is lost or held, or null if they are not. */
export function absenceOf(records: Records, person: PersonId): Absence | null {
  const trouble = afflictionOf(records, person);
  if (!trouble || trouble.state === "abed") return null;
  return { trouble: trouble.id, spot: trouble.spot, isCaptive: trouble.state === "held" };
}
