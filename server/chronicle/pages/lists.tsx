import type { ComponentChildren, VNode } from "preact";
import type { Annal } from "../../../sim/folk/annals.ts";
import {
  fullNameOf,
  type Person,
  type Settlement,
  settlementOf,
} from "../../../sim/folk/people.ts";
import { HttpError } from "../../web/http_error.ts";
import type { Archive } from "../archive.ts";
import { stemOf } from "../society.ts";
import { pathTo, useReading } from "./layout.tsx";
import { counted, EventLink, lifespanOf } from "./links.tsx";

export const PAGE_ROWS = 48;

/** The browser paints it, with the painter that the game uses. */
export function Portrait({ person }: { person: Readonly<Person> }): VNode {
  const look = useReading().archive.packedLookOf(person);
  const classes = person.died === null ? "portrait" : "portrait dead";
  return <canvas class={classes} width={32} height={32} data-look={look} aria-hidden="true" />;
}

export function callingOf(archive: Archive, person: Readonly<Person>): string {
  const calling = person.title ?? archive.tradeNameOf(person);
  const hasReigned = archive.reignsIn(person.nation).some(({ ruler }) => ruler === person.id);
  const { name } = hasReigned && archive.nations.get(person.nation) ||
    settlementOf(archive.folk, person);
  return calling ? `${calling} of ${name}` : `of ${name}`;
}

export function PersonCard({ person, note }: { person: Readonly<Person>; note?: string }): VNode {
  return (
    <a class="card" href={pathTo("people", person.id)}>
      <Portrait person={person} />
      <span>
        <b>{fullNameOf(person)}</b>
        <small>{lifespanOf(person)} · {note ?? callingOf(useReading().archive, person)}</small>
      </span>
    </a>
  );
}

export function PersonCards(
  { people, noteOf }: {
    people: readonly Readonly<Person>[];
    noteOf?(person: Readonly<Person>, place: number): string;
  },
): VNode {
  return (
    <ul class="cards">
      {people.map((person, n) => (
        <li key={n}>
          <PersonCard person={person} note={noteOf?.(person, n)} />
        </li>
      ))}
    </ul>
  );
}

export function Cards(
  { cards }: {
    cards: { path: string; name: string; note: string; mark?: string; figure?: VNode }[];
  },
): VNode {
  return (
    <ul class="cards">
      {cards.map(({ path, name, note, mark = "", figure }) => (
        <li key={path}>
          <a class={figure ? "card" : `card plain ${mark}`} href={path}>
            {figure}
            <span>
              <b>{name}</b>
              <small>{note}</small>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function livingOf(people: readonly Readonly<Person>[]): Readonly<Person>[] {
  return people.filter(({ died }) => died === null);
}

/** Under a company a settlement keeps its nation's law, but is no longer of its realm. */
export function realmOf({ holders, nation }: Pick<Settlement, "holders" | "nation">): string {
  return holders.at(-1)?.nation ?? nation;
}

export function PlaceCards({ places }: { places: readonly Readonly<Settlement>[] }): VNode {
  const { archive } = useReading();
  const cards = places.map(({ id, name, rank, founded, abandoned, ...place }) => ({
    path: pathTo("places", id),
    name,
    note: abandoned === null
      ? `${rank} · ${counted(livingOf(archive.peopleOf(id)).length, "person", "people")}`
      : `ruin · ${Math.floor(founded)}–${Math.floor(abandoned)}`,
    mark: abandoned === null ? archive.nations.get(realmOf(place))?.style : "",
  }));
  return <Cards cards={cards} />;
}

/** An event's text, in which each name that it is known to hold is a link. */
export function Telling({ event }: { event: Readonly<Annal> }): VNode {
  const { folk, annals, sitesOfEvent, society } = useReading().archive;
  const paths = new Map<string, string>();
  for (const it of society.factionsOf(event)) paths.set(stemOf(it), pathTo("factions", it.id));
  for (const it of society.faithsOf(event)) paths.set(stemOf(it), pathTo("faiths", it.id));
  for (const id of event.families) paths.set(annals.families.get(id).name, pathTo("families", id));
  for (const id of event.settlements) {
    paths.set(folk.settlements.get(id).name, pathTo("places", id));
  }
  for (const id of event.causes) {
    paths.set(annals.events.get(id).title.replace(/^The /, ""), pathTo("events", id));
  }
  for (const { id, name } of sitesOfEvent(event.id)) {
    paths.set(name.replace(/^the /, ""), pathTo("sites", id));
  }
  if (event.relic) paths.set(annals.relics.get(event.relic).name, pathTo("relics", event.relic));
  for (const id of event.actors.toReversed()) {
    paths.set(fullNameOf(folk.people.get(id)), pathTo("people", id));
  }
  if (paths.size === 0) return <span>{event.text}</span>;
  // The longest is tried first, or a house would take the surname out of a person's name.
  const names = [...paths.keys()].sort((a, b) => b.length - a.length).map(RegExp.escape);
  const parts = event.text.split(new RegExp(`(?<!\\p{L})(${names.join("|")})(?!\\p{L})`, "u"));
  return <>{parts.map((part, n) => n % 2 ? <a key={n} href={paths.get(part)}>{part}</a> : part)}</>;
}

export interface Entry {
  year: number;
  weight?: number;
  body: ComponentChildren;
}

export function entryOf(event: Readonly<Annal>): Entry {
  const body = (
    <>
      <b class="title">
        <EventLink id={event.id} />
      </b>
      <Telling event={event} />
    </>
  );
  return { year: event.year, weight: event.weight, body };
}

/** Things that happened, down a line of years. */
export function Years({ entries }: { entries: Entry[] }): VNode {
  return (
    <ol class="years">
      {entries.map(({ year, weight = 0, body }, n) => (
        <li key={n} class={`weight-${weight}`}>
          <span class="year">{String(Math.floor(year)).replace("-", "−")}</span>
          <div>{body}</div>
        </li>
      ))}
    </ol>
  );
}

/** The weightiest few, in order, and a link to them all. */
export function ChiefEvents(
  { events, most, all }: { events: readonly Readonly<Annal>[]; most: number; all: string },
): VNode {
  // Of equal weight, a spread over the years and the kinds tells more than the first so many.
  const told = new Map<string, number>();
  const spread = (n: number): number => n * 0.618 % 1;
  const chief = events.map((event, n) => ({ event, rank: event.weight - spread(n) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ event, rank }) => {
      const repeats = told.get(event.kind) ?? 0;
      told.set(event.kind, repeats + 1);
      return { event, rank: rank - repeats };
    })
    .sort((a, b) => b.rank - a.rank).slice(0, most).map(({ event }) => event);
  return (
    <>
      <Years entries={chief.sort((a, b) => a.id - b.id).map(entryOf)} />
      {events.length > most && <More path={all}>All {counted(events.length, "event")}</More>}
    </>
  );
}

export function More({ path, children }: { path: string; children: ComponentChildren }): VNode {
  return (
    <p class="more">
      <a href={path}>{children} →</a>
    </p>
  );
}

/** The page of a long list that the address asks for, with links to its neighbours. */
export function Paged<T>(
  { rows, children }: { rows: readonly T[]; children(rows: T[]): ComponentChildren },
): VNode {
  const { query } = useReading(), page = query.number("page") ?? 1;
  const last = Math.max(1, Math.ceil(rows.length / PAGE_ROWS));
  if (page < 1 || page > last) throw new HttpError(404, `This list has ${counted(last, "page")}.`);
  return (
    <>
      {rows.length === 0 && <p>The chronicle knows of none.</p>}
      {children(rows.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS))}
      {last > 1 && (
        <nav class="pages" aria-label="Pages">
          {page > 1 && <a rel="prev" href={query.with({ page: page - 1 })}>← Back</a>}
          <span>Page {page} of {last}</span>
          {page < last && <a rel="next" href={query.with({ page: page + 1 })}>Next →</a>}
        </nav>
      )}
    </>
  );
}

export function Choice(
  { field, label, choices }: {
    field: string;
    label: string;
    choices: [value: string, name: string][];
  },
): VNode {
  const chosen = useReading().query.text(field);
  return (
    <label>
      {label}
      <select name={field}>
        {choices.map(([value, name]) => (
          <option key={value} value={value} selected={value === chosen}>{name}</option>
        ))}
      </select>
    </label>
  );
}

/** A form that narrows a list. It keeps the house and the place that a link has narrowed it to. */
export function Filters({ children }: { children: ComponentChildren }): VNode {
  const { query } = useReading();
  return (
    <form class="filters">
      {["family", "place"].filter((field) => query.text(field)).map((field) => (
        <input key={field} type="hidden" name={field} value={query.text(field)} />
      ))}
      {children}
      <button type="submit">Show</button>
    </form>
  );
}
