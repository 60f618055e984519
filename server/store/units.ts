import { Buffer } from "node:buffer";
import * as v from "valibot";
import { Failure } from "../failure.ts";
import { decodeUnit, type Entry, idOf } from "./encoding.ts";
import { parseLabel, type WorldLabel } from "./world_label.ts";

export const HEAD = "head";
export const UNITS = "journal";

const SPAN = v.object({ first: v.number(), next: v.number() });

/** The world is the units from `first` up to but not including `next`, applied in order. */
export type Span = v.InferOutput<typeof SPAN>;

/** A checkpoint would have to outrun a reader this many times in a row. */
const MOST_READINGS = 20;

export function damaged(how: string): Failure {
  return new Failure(
    `The stored world is damaged: ${how}. \`restore\` puts a backup in its place.`,
  );
}

/** Null if no world has been created. */
export function parseHead(
  { value, versionstamp }: Deno.KvEntryMaybe<unknown>,
): { label: WorldLabel; span: Span } | null {
  if (versionstamp === null) return null;
  const label = parseLabel(value);
  if (!label || !v.is(SPAN, value)) throw damaged("its head cannot be read");
  return { label, span: v.parse(SPAN, value) };
}

/** The parts of every unit from a number on, whether or not the head takes it in. */
export async function readParts(
  kv: Deno.Kv,
  { prefix, from }: { prefix: Deno.KvKey; from: number },
): Promise<Map<number, Deno.KvEntry<unknown>[]>> {
  const range = { prefix: [...prefix, UNITS], start: [...prefix, UNITS, from] };
  return Map.groupBy(
    await Array.fromAsync(kv.list(range, { batchSize: 500 })),
    ({ key }) => Number(key.at(-2)),
  );
}

export function entriesIn(parts: Deno.KvEntry<unknown>[] = []): Entry[] | null {
  return decodeUnit(
    Buffer.concat(parts.flatMap(({ value }) => value instanceof Uint8Array ? [value] : [])),
  );
}

/**
 * A whole world as of one save, without its lease. A checkpoint may drop a unit while this reads,
 * but only once a later head can do without it, so it reads on until it holds all of some head's.
 */
export async function readWorld(
  kv: Deno.Kv,
  prefix: Deno.KvKey,
): Promise<{ label: WorldLabel; entries: Entry[] } | null> {
  const units = new Map<number, Entry[] | null>();
  for (let readings = 0, from = 0; readings < MOST_READINGS; readings++) {
    const head = parseHead(await kv.get([...prefix, HEAD]));
    if (!head) return null;
    const { label, span: { first, next } } = head, parts = await readParts(kv, { prefix, from });
    for (; from < next; from = Math.max(from + 1, first)) {
      units.set(from, entriesIn(parts.get(from)));
    }
    const wanted = Array.from({ length: next - first }, (_, at) => units.get(first + at));
    if (wanted.some((unit) => !unit)) continue;
    const latest = new Map(
      wanted.flatMap((unit) => unit ?? []).map((entry) => [idOf(entry), entry]),
    );
    return { label, entries: [...latest.values()].filter(([, , value]) => value !== null) };
  }
  throw damaged("a unit of its journal is missing or altered");
}
