import { type Noun, NUMBER, type Phrase, type Slot, usageOf } from "../../../../sim/lore/mod.ts";
import { isWord } from "../page.ts";
import { type CompletionKind, repeat, type Trail } from "./offers.ts";
import {
  readFigure,
  readNoun,
  readSum,
  readUnit,
  readValue,
  type Value,
  wanting,
} from "./values.ts";

interface Manner {
  kind: CompletionKind;
  /** It is a relation, so it can be negated. */
  canDeny?: boolean;
  /** The type of its first slot, where that goes unspoken, as after `who`. */
  subject?: Noun;
}

function isProse(part: string | Slot | undefined): boolean {
  return typeof part === "object" && (part.slot === "prose" || part.slot === "text");
}

/** What follows `does not`. */
function plainVerb(verb: string): string {
  if (verb === "has") return "have";
  return verb.replace(/(?<=..)ies$/, "ys").replace(/(?<=ch|sh|ss|x|o)es$|s$/, "");
}

/** Offers all the fixed words from this one on, since `go` is no use without `to`. */
function readFixed(
  trail: Trail,
  starts: readonly number[],
  { entry, index, word, kind }: {
    entry: Phrase;
    index: number;
    word: string;
    kind: CompletionKind;
  },
): number[] {
  if (starts.some((at) => trail.isCaret(at))) {
    const rest = entry.form.slice(index + 1), slot = rest.find((part) => typeof part === "object");
    const words = [word, ...slot ? rest.slice(0, rest.indexOf(slot)) : rest];
    trail.offer(trail.tokens.length, {
      label: words.join(" ") + (isProse(slot) ? ":" : ""),
      kind,
      detail: usageOf(entry.form),
      about: entry,
      goesOn: !!slot,
    });
  }
  const afterOne = starts.filter((at) => trail.tokens[at - 1]?.text === "1");
  return [...trail.word(starts, word), ...trail.word(afterOne, word.replace(/s$/, ""))];
}

/** `any creature`, and perhaps `called beast`. */
function readAny(trail: Trail, at: number, noun: Noun): number[] {
  const about = { kind: "type", detail: "kind of thing", about: noun } as const;
  trail.offer(at, { ...about, label: `any ${noun.name}` });
  const any = trail.word([at], "any");
  for (const stop of any) trail.offer(stop, { ...about, label: noun.name });
  const kind = trail.word(any, noun.name);
  return [...kind, ...readNewName(trail, trail.keyword(kind, "called"))];
}

/** A name that the writer is making up, for which there is nothing to offer. */
export function readNewName({ tokens }: Trail, starts: readonly number[]): number[] {
  return starts.filter((at) => tokens[at] && isWord(tokens[at])).map((at) => at + 1);
}

function readSlot(
  trail: Trail,
  { stop: at, noun: previous }: Value,
  { slot, entry, isFirst }: { slot: Slot; entry: Phrase; isFirst: boolean },
): Value[] {
  const untyped = (stops: number[]): Value[] => stops.map((stop) => ({ stop, noun: null }));
  // A counter is compared with any number, and not just with another counter.
  const like = previous && trail.known.lexicon.fits(previous, NUMBER) ? NUMBER : previous;
  const wanted = slot.slot === "noun" ? slot : slot.slot === "alike" ? like : null;
  if (wanted) {
    const want = wanting(trail, wanted);
    if (isFirst) want.spells = () => false;
    const values = readValue(trail, at, { wanted, want });
    return "event" in entry ? [...values, ...untyped(readAny(trail, at, wanted))] : values;
  }
  switch (slot.slot) {
    case "figure": {
      const stops = readFigure(trail, at);
      return untyped(slot.figure === "ticks" ? stops.flatMap((n) => readUnit(trail, n)) : stops);
    }
    case "bounded":
      return untyped(readNoun(trail, [at], NUMBER));
    case "list":
      return untyped(
        repeat([at], (at) => readNoun(trail, [at], slot.of), (stops) => trail.shape(stops, ",")),
      );
    case "anything":
    case "alike": {
      // What is compared is a role or a property of one, and never a count with its unit.
      const want = { suits: () => true, lists: () => false, spells: () => false };
      return readSum(trail, at, want);
    }
    default:
      return [];
  }
}

/** Reads one entry of the vocabulary. One that ends in prose has no stop. */
export function readPhrase(
  trail: Trail,
  at: number,
  { entry, kind, canDeny, subject }: Manner & { entry: Phrase },
): number[] {
  const [first] = entry.form, { lexicon } = trail.known;
  if (subject) {
    if (typeof first !== "object") return [];
    const takes = first.slot === "noun" ? lexicon.fits(subject, first) : first.slot === "anything";
    if (!takes) return [];
  }
  let here: Value[] = [{ stop: at, noun: subject ?? null }];
  for (const [index, part] of entry.form.entries()) {
    if (index === 0 && subject) continue;
    here = here.flatMap((value) => {
      if (typeof part !== "string") {
        return readSlot(trail, value, { slot: part, entry, isFirst: index === 0 });
      }
      const fixed = { entry, index, word: part, kind };
      const stops = readFixed(trail, [value.stop], fixed);
      if (canDeny && part === "is") stops.push(...trail.keyword(stops, "not"));
      else if (canDeny && index === 1) {
        const denied = trail.keyword([value.stop], "does not");
        stops.push(...readFixed(trail, denied, { ...fixed, word: plainVerb(part) }));
      }
      return [...new Set(stops)].map((stop) => ({ stop, noun: value.noun }));
    });
  }
  return here.map(({ stop }) => stop);
}

export function readPhrases(
  trail: Trail,
  starts: readonly number[],
  { entries, ...manner }: Manner & { entries: readonly Phrase[] },
): number[] {
  const stops = starts.flatMap((at) =>
    entries.flatMap((entry) => readPhrase(trail, at, { ...manner, entry }))
  );
  return [...new Set(stops)];
}
