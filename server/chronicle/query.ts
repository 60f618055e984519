import type { Table } from "../../sim/core/mod.ts";
import { HttpError } from "../web/http_error.ts";

export const MAX_QUERY_CHARACTERS = 80;
const MAX_NUMBER = 999_999_999;

/** What follows the question mark of an address. Each reader throws a 400 that names its field. */
export class Query {
  constructor(private readonly url: URL) {}

  text(field: string): string {
    const text = this.url.searchParams.get(field)?.trim() ?? "";
    if ([...text].length <= MAX_QUERY_CHARACTERS) return text;
    throw new HttpError(400, `“${field}” can have at most ${MAX_QUERY_CHARACTERS} characters.`);
  }

  number(field: string): number | null {
    const text = this.text(field);
    if (text === "") return null;
    if (/^\d+$/.test(text) && Number(text) <= MAX_NUMBER) return Number(text);
    throw new HttpError(400, `“${field}” must be a whole number from 0 to ${MAX_NUMBER}.`);
  }

  choice<T extends string>(field: string, choices: readonly T[]): T | null {
    const text = this.text(field), choice = choices.find((choice) => choice === text);
    if (choice !== undefined || text === "") return choice ?? null;
    throw new HttpError(400, `“${field}” must be one of ${choices.join(", ")}.`);
  }

  record<Id extends number, Row>(field: string, table: Table<Id, Row>): Readonly<Row> | null {
    const id = this.number(field);
    return id === null ? null : recordIn(table, String(id));
  }

  /** The same address with some fields changed. */
  with(changes: Record<string, string | number>): string {
    const fields = new URLSearchParams(this.url.searchParams);
    for (const [field, value] of Object.entries(changes)) fields.set(field, String(value));
    return `${this.url.pathname}?${fields}`;
  }
}

export function notFound(): never {
  throw new HttpError(404, "The chronicle has no such page.");
}

/** Each record has one address, so "07" and "7.0" name none. */
export function recordIn<Id extends number, Row>(table: Table<Id, Row>, id: string): Readonly<Row> {
  return (String(Number(id)) === id ? table.find(Number(id) as Id) : undefined) ?? notFound();
}
