import type { ComponentChildren, VNode } from "preact";
import type {
  AnnalId,
  FamilyId,
  PersonId,
  RelicId,
  SettlementId,
  SiteId,
} from "../../../sim/core/mod.ts";
import { fullNameOf, type Person } from "../../../sim/folk/people.ts";
import { capitalised } from "../../../sim/lore/english.ts";
import type { FactionId } from "../../../sim/society/factions/faction.ts";
import { companyOfRealm, type Holding } from "../../../sim/society/factions/holdings.ts";
import type { FaithId } from "../../../sim/society/faiths/faith.ts";
import { Flag, Roundel } from "./emblems.tsx";
import { pathTo, useReading } from "./layout.tsx";

export function titledNameOf(person: Readonly<Person>): string {
  return [person.title, fullNameOf(person)].filter(Boolean).join(" ");
}

/** The founders were born before the count of years began. */
export function yearText(year: number): string {
  return year < 0 ? `${-Math.floor(year)} before the Landing` : String(Math.floor(year));
}

export function lifespanOf({ born, died }: Readonly<Person>): string {
  if (died === null) return `b. ${Math.floor(born)}`;
  return born < 0 ? `d. ${Math.floor(died)}` : `${Math.floor(born)}–${Math.floor(died)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** "A, B and C", or nothing. */
export function listed(parts: ComponentChildren[]): ComponentChildren[] | null {
  if (parts.length === 0) return null;
  return parts.flatMap((part, n) => [n === 0 ? "" : n === parts.length - 1 ? " and " : ", ", part]);
}

export function PersonLink({ id }: { id: PersonId }): VNode {
  return <a href={pathTo("people", id)}>{fullNameOf(useReading().archive.folk.people.get(id))}</a>;
}

export function PlaceLink({ id }: { id: SettlementId }): VNode {
  return <a href={pathTo("places", id)}>{useReading().archive.folk.settlements.get(id).name}</a>;
}

export function FamilyLink({ id }: { id: FamilyId }): VNode {
  return <a href={pathTo("families", id)}>{useReading().archive.annals.families.get(id).name}</a>;
}

export function EventLink({ id }: { id: AnnalId }): VNode {
  return <a href={pathTo("events", id)}>{useReading().archive.annals.events.get(id).title}</a>;
}

export function RelicLink({ id }: { id: RelicId }): VNode {
  return <a href={pathTo("relics", id)}>{useReading().archive.annals.relics.get(id).name}</a>;
}

export function SiteLink({ id }: { id: SiteId }): VNode {
  return <a href={pathTo("sites", id)}>{capitalised(useReading().archive.sites.get(id).name)}</a>;
}

/** Nothing, if the event has been forgotten. */
export function RememberedLink({ id }: { id: AnnalId | null }): VNode | null {
  const { events } = useReading().archive.annals;
  return id !== null && events.find(id) ? <EventLink id={id} /> : null;
}

export function FactionLink({ id }: { id: FactionId }): VNode {
  const { name, banner } = useReading().archive.society.factions.get(id);
  return (
    <a href={pathTo("factions", id)}>
      <Flag banner={banner} />
      {name}
    </a>
  );
}

export function FaithLink({ id }: { id: FaithId }): VNode {
  const { name, symbol } = useReading().archive.society.faiths.get(id);
  return (
    <a href={pathTo("faiths", id)}>
      <Roundel symbol={symbol} />
      {name}
    </a>
  );
}

export function HoldingLink({ settlement, site }: Pick<Holding, "settlement" | "site">): VNode {
  return site === null ? <PlaceLink id={settlement} /> : <SiteLink id={site} />;
}

/** One of a settlement's `holders`: a nation, or a company that is sworn to neither. */
export function RealmLink({ id }: { id: string }): VNode {
  const company = companyOfRealm(id);
  return company === null ? <NationLink id={id} /> : <FactionLink id={company} />;
}

/** A nation that has gone from the lore has no page. */
export function NationLink({ id }: { id: string }): VNode {
  const nation = useReading().archive.nations.get(id);
  if (!nation) return <span>{id}</span>;
  return <a class={`banner ${nation.style}`} href={pathTo("nations", id)}>{nation.name}</a>;
}

export function atlasPath(
  view: { x?: number; y?: number; scale?: number; year?: number; show?: string },
): string {
  const fields = Object.entries(view).map(([field, value]) => `${field}=${value}`);
  return `${pathTo("atlas")}?${fields.join("&")}`;
}
