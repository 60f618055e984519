import { type InstrumentName, INSTRUMENTS } from "../../../content/art/instruments.ts";
import { type Chord, chordOf, pitchOf, toneOf } from "./pitches.ts";

export interface Part {
  name: string;
  /** They take turns, as a section comes round again. */
  instruments: InstrumentName[];
  level: number;
  /** The lowest pitch that the root of a chord is played at. */
  from: number;
  /** The phase of a boss at which it joins, from 1. */
  phase: number;
}

/** Its times are in pulses, from the start of its section. */
export interface Note {
  part: Part;
  at: number;
  length: number;
  pitch: number;
  force: number;
}

export interface Section {
  name: string;
  bars: number;
  notes: Note[];
}

export interface Score {
  title: string;
  /** Pulses a minute. */
  pace: number;
  /** Pulses in a bar. */
  bar: number;
  level: number;
  parts: Part[];
  forms: { section: Section; without: string[] }[][];
}

/** What `x` and `X` are played at. A drum has its own pitch. */
const STROKE_PITCH = 60;
const SOFT_STROKE = 0.55;

function fail(fault: string): never {
  throw new Error(fault);
}

/** Says where, before whatever goes wrong in `read`. */
function within<T>(where: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Error(`${where}: ${(error as Error).message}`);
  }
}

function numberOf(word = ""): number {
  return Number(word) > 0 ? Number(word) : fail(`"${word}" is not a number above 0`);
}

function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** Reads the notation of docs/sound.md. Throws an error that names the section, part and bar. */
export function readScore(text: string): Score {
  const lines = text.split("\n").map(wordsOf).filter(({ length }) => length > 0);
  const all = (key: string): string[][] =>
    lines.filter(([first]) => first === key).map((words) => words.slice(1));
  const title = all("title")[0]?.join(" ") ?? fail("A score needs a title");
  return within(title, () => {
    const setting = (key: string): number => within(key, () => numberOf(all(key)[0]?.[0]));
    const bar = setting("bar"), parts = all("part").map(partOf);
    const sections = [...stavesOf(lines, parts)].map(([name, staves]) =>
      within(`section ${name}`, () => ({ name, ...sectionOf(staves, { bar, parts }) }))
    );
    const forms = all("form").map((words) =>
      words.map((word) => {
        const [name, ...without] = word.split("-");
        const stranger = without.find((left) => !parts.some((part) => part.name === left));
        if (stranger !== undefined) fail(`form: there is no part "${stranger}"`);
        const section = sections.find((section) => section.name === name);
        return { section: section ?? fail(`form: there is no section "${name}"`), without };
      })
    );
    if (forms.length === 0 || forms.some(({ length }) => length === 0)) fail("it needs a form");
    return { title, pace: setting("pace"), bar, level: setting("level"), parts, forms };
  });
}

function partOf([name = "", played = "", level, ...more]: string[]): Part {
  return within(`part ${name}`, () => {
    const instruments = played.split("/").map((word) =>
      Object.hasOwn(INSTRUMENTS, word)
        ? word as InstrumentName
        : fail(`there is no instrument "${word}"`)
    );
    const part = { name, instruments, level: numberOf(level), from: pitchOf("c3"), phase: 1 };
    for (let at = 0; at < more.length; at += 2) {
      if (more[at] === "from") part.from = pitchOf(more[at + 1] ?? "");
      else if (more[at] === "phase") part.phase = numberOf(more[at + 1]);
      else fail(`"${more[at]}" is neither "from" nor "phase"`);
    }
    return part;
  });
}

/** The words of each bar, by the part that plays it, or by "chords". */
type Staves = Map<string, string[][]>;

function stavesOf(lines: string[][], parts: Part[]): Map<string, Staves> {
  const sections = new Map<string, Staves>();
  let staves: Staves | undefined;
  for (const [key = "", ...words] of lines) {
    if (["title", "pace", "bar", "level", "part", "form"].includes(key)) continue;
    if (key === "section") sections.set(words.join(" "), staves = new Map());
    else if (staves && (key === "chords" || parts.some(({ name }) => name === key))) {
      staves.set(key, [...staves.get(key) ?? [], ...words.join(" ").split("|").map(wordsOf)]);
    } else fail(`a line starts with "${key}", which is no part of a section`);
  }
  return sections;
}

function sectionOf(
  staves: Staves,
  { bar, parts }: Pick<Score, "bar" | "parts">,
): Omit<Section, "name"> {
  const bars = Math.max(...[...staves.values()].map(({ length }) => length));
  if (bars < 1) fail("it is empty");
  for (const [name, { length }] of staves) {
    if (bars % length !== 0) fail(`${name} has ${length} bars, which do not go into ${bars}`);
  }
  const chords = (staves.get("chords") ?? []).map((words) => words.map(chordOf));
  const chordAt = (at: number): Chord => {
    const shared = chords[Math.floor(at / bar) % chords.length] ?? [];
    return shared[Math.floor(at % bar / bar * shared.length)] ?? fail("it has no chord");
  };
  const notes: Note[] = [];
  for (const part of parts) {
    const stave = staves.get(part.name) ?? [];
    for (let index = 0, at = 0; index < bars && stave.length > 0; index++) {
      within(`${part.name}, bar ${index + 1}`, () => {
        for (const word of stave[index % stave.length] ?? []) {
          const [heads = "", pulses = "1"] = word.split(":"), length = numberOf(pulses);
          for (const head of heads === "-" ? [] : heads.split("+")) {
            const pitch = /^x$/i.test(head)
              ? STROKE_PITCH
              : /^\d+$/.test(head)
              ? toneOf(head, { chord: chordAt(at), from: part.from })
              : pitchOf(head);
            notes.push({ part, at, length, pitch, force: head === "x" ? SOFT_STROKE : 1 });
          }
          at += length;
        }
        // A note may be held on through bars that are left empty.
        const isHeld = stave[index % stave.length + 1]?.length === 0 && at > (index + 1) * bar;
        const filled = at - index * bar;
        if (filled !== bar && !isHeld) fail(`it has ${filled} pulses, and a bar has ${bar}`);
      });
    }
  }
  return { bars, notes };
}
