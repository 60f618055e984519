import { fullNameOf } from "../../sim/folk/people.ts";
import type { Archive } from "./archive.ts";
import { derived } from "./derived.ts";

export const SHELVES = [
  "places",
  "sites",
  "regions",
  "factions",
  "faiths",
  "families",
  "people",
  "relics",
  "events",
] as const;
export type Shelf = typeof SHELVES[number];

export interface Finding {
  shelf: Shelf;
  id: number;
}

/** `words` is folded, with a space before and after each word. */
type Card = Finding & { words: string; weight: number };

/** Without case, accents or punctuation. */
export function folded(text: string): string[] {
  return text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ??
    [];
}

/** Finds whatever has a word that starts with each word of a query. */
export class Catalogue {
  readonly #drawers: Record<Shelf, () => Card[]>;

  constructor(archive: Archive) {
    const { folk: { settlements, people }, annals: { families, relics, events } } = archive;
    const { factions, faiths } = archive.society;
    const drawer = <Row extends { id: number }>(
      shelf: Shelf,
      rows: () => Iterable<Row>,
      describe: (row: Row) => [name: string, weight: number],
    ) =>
    (): Card[] =>
      Array.from(rows(), (row) => {
        const [name, weight] = describe(row);
        return { shelf, id: row.id, words: ` ${folded(name).join(" ")} `, weight };
      });
    this.#drawers = {
      places: drawer("places", () => settlements.values(), (place) => [
        place.name,
        place.census.at(-1) ?? 0,
      ]),
      sites: drawer("sites", () => archive.geography().sites, (it) => [`${it.name} ${it.kind}`, 0]),
      regions: drawer("regions", () => archive.geography().regions, (it) => [it.name, it.size]),
      factions: drawer("factions", () => factions.values(), (it) => [it.name, it.ended ? 0 : 1]),
      faiths: drawer(
        "faiths",
        () => faiths.values(),
        (it) => [`${it.name} ${it.god}`, -it.founded],
      ),
      families: drawer("families", () => families.values(), (it) => [it.name, -it.founded]),
      relics: drawer("relics", () => relics.values(), (it) => [it.name, 0]),
      events: derived(
        [events],
        drawer("events", () => events.values(), (it) => [`${it.title} ${it.kind}`, it.weight]),
      ),
      people: derived(
        [people, events],
        drawer("people", () => people.values(), (person) => [
          `${person.title ?? ""} ${fullNameOf(person)} ${archive.tradeNameOf(person) ?? ""}`,
          archive.renownOf(person) + (person.died === null ? 3 : 0),
        ]),
      ),
    };
  }

  /** Whole words come before beginnings, and then the weightier before the slighter. */
  find(query: string, shelf: Shelf): Finding[] {
    const starts = [...new Set(folded(query))].map((word) => ` ${word}`);
    if (starts.length === 0) return [];
    return this.#drawers[shelf]()
      .filter(({ words }) => starts.every((start) => words.includes(start)))
      .map((card) => ({ card, whole: starts.filter((it) => card.words.includes(`${it} `)).length }))
      .sort((a, b) => b.whole - a.whole || b.card.weight - a.card.weight)
      .map(({ card }) => card);
  }
}
