import { type Content, DURATION, type Noun, SNIPPET } from "../../../../sim/lore/mod.ts";
import { ENTRY_DOC } from "../keywords.ts";
import { repeat, type Trail } from "./offers.ts";
import { readNewName, readPhrases } from "./phrases.ts";
import { readArguments, readFigure, readNoun, readValue } from "./values.ts";

interface Asking {
  subject?: Noun;
  /** It may name an event. */
  waits?: boolean;
  /** It is to be made so, which only some relations can be. */
  arranges?: boolean;
}

function holds({ known: { setting } }: Trail, content: Content): boolean {
  return !!setting.blocks.at(-1)?.holds?.includes(content);
}

function isWithin(
  { known: { setting } }: Trail,
  { within }: { within?: readonly string[] },
): boolean {
  return !within ||
    setting.blocks.some(({ kind, names }) =>
      within.includes(kind) || within.includes(`${kind} ${names}`)
    );
}

function readClause(trail: Trail, at: number, asking: Asking): number[] {
  const { relations, triggers } = trail.known.lexicon.vocabulary, { subject, arranges } = asking;
  const entries = relations.filter((each) => isWithin(trail, each) && (!arranges || each.arrange));
  const starts = [at, ...trail.word([at], "not")];
  const stops = [
    ...readPhrases(trail, [at], { entries: asking.waits ? triggers : [], kind: "verb" }),
    ...readPhrases(trail, starts, { entries, kind: "verb", canDeny: !arranges, subject }),
    ...trail.shape(readTest(trail, trail.shape(starts, "("), asking), ")"),
  ];
  if (subject || arranges) return stops;
  return [...stops, ...trail.keyword([at], "chance").flatMap((at) => readFigure(trail, at))];
}

function readTest(trail: Trail, starts: readonly number[], asking: Asking = {}): number[] {
  const links = asking.arranges ? ["and"] : ["and", "or"];
  return repeat(
    starts,
    (at) => readClause(trail, at, asking),
    (stops) => links.flatMap((link) => trail.keyword(stops, link)),
  );
}

/** `NAME as KIND who ... prefer ...`. What is `handed` can be of any kind, and has no conditions. */
function readQuery(trail: Trail, starts: readonly number[], { handed = false } = {}): number[] {
  const { nouns, vocabulary } = trail.known.lexicon;
  return trail.keyword(readNewName(trail, starts), "as").flatMap((at) => {
    for (const noun of nouns.values()) {
      if (!handed && !noun.all) continue;
      trail.offer(at, { label: noun.name, kind: "type", detail: "kind of thing", about: noun });
    }
    const subject = nouns.get(trail.tokens[at]?.text ?? "");
    if (!subject || handed) return [];
    const links = ["who", "that"].flatMap((link) => trail.keyword([at + 1], link));
    const stops = [at + 1, ...readTest(trail, links, { subject })];
    const entries = vocabulary.preferences.filter(({ of }) => of === subject);
    const prefer = entries.length > 0 ? trail.keyword(stops, "prefer") : [];
    return [...stops, ...readPhrases(trail, prefer, { entries, kind: "verb" })];
  });
}

function readAction(trail: Trail, starts: readonly number[]): void {
  const { lexicon, setting } = trail.known;
  const entries = lexicon.vocabulary.effects.filter((effect) =>
    isWithin(trail, effect) && (effect.leads !== "back" || setting.dialogue === "choice")
  );
  readPhrases(trail, starts, { entries, kind: "verb" });
  for (const stop of readNoun(trail, trail.keyword(starts, "do"), SNIPPET)) {
    readArguments(trail, stop, trail.tokens[stop - 1]?.text ?? "");
  }
}

function readBlockLine(trail: Trail): void {
  const { blocks, said, sections } = trail.known.setting, block = blocks.at(-1);
  const entries = (block?.fields ?? []).filter(({ id, repeats }) => repeats || !said.has(id));
  readPhrases(trail, [0], { entries, kind: "field" });
  for (const about of block?.sections ?? []) {
    const { kind, names } = about, offer = { kind: "keyword", detail: "section", about } as const;
    if (!names) trail.offer(0, { ...offer, label: kind, goesOn: true });
    for (const name of names === "none" ? [kind] : names ?? []) {
      if (sections.has(name)) continue;
      trail.offer(0, { ...offer, label: name === kind ? kind : `${kind} ${name}` });
      if (name === kind) continue;
      for (const at of trail.word([0], kind)) trail.offer(at, { ...offer, label: name });
    }
  }
  if (holds(trail, "entries")) {
    trail.offer(0, {
      label: "-",
      kind: "keyword",
      detail: "- PROSE",
      about: ENTRY_DOC,
      goesOn: true,
    });
    const open = trail.shape(trail.shape([0], "-"), "(");
    readTest(trail, trail.keyword([...open, ...trail.shape(open, "0")], "if"));
  }
  if (holds(trail, "givens")) readQuery(trail, trail.keyword([0], "given"), { handed: true });
  if (!holds(trail, "handlers")) return;
  const waits = [
    ...readTest(trail, trail.keyword([0], "when"), { waits: true }),
    ...["after", "every"].flatMap((lead) => readNoun(trail, trail.keyword([0], lead), DURATION)),
  ];
  readAction(trail, trail.keyword(waits, "then"));
}

function readNaming(trail: Trail): void {
  readQuery(trail, trail.keyword([0], "cast"));
  const want = {
    suits: () => true,
    lists: (noun: Noun) => !!noun.declared && !!noun.word,
    spells: () => false,
  };
  for (const at of trail.keyword(readNewName(trail, trail.keyword([0], "let")), "be")) {
    readValue(trail, at, { wanted: null, want });
  }
}

function readActing(trail: Trail): void {
  const { dialogue, opener } = trail.known.setting;
  if (holds(trail, "claims")) {
    readQuery(trail, trail.keyword([0], "given"));
    readTest(trail, trail.keyword([0], "suppose"), { waits: true, arranges: true });
    readTest(trail, trail.keyword([0], "expect"));
  }
  readAction(trail, [0]);
  if (dialogue !== "none") trail.keyword([0], "choice:");
  const guards = [
    ...["if", "unless"].flatMap((lead) => readTest(trail, trail.keyword([0], lead))),
    ...trail.keyword([0], "chance").flatMap((at) => readFigure(trail, at)),
    ...readQuery(trail, trail.keyword([0], "for each")),
  ];
  readAction(trail, trail.keyword(guards, "then"));
  if (!["if", "unless", "chance", "otherwise"].includes(opener ?? "")) return;
  readTest(trail, trail.keyword(trail.keyword([0], "otherwise", { goesOn: false }), "if"));
}

/** A line inside a declaration, up to any prose. */
export function readStatement(trail: Trail): void {
  const isDirect = trail.known.setting.opener === null;
  const acts = !isDirect || holds(trail, "actions");
  if (isDirect) readBlockLine(trail);
  if (acts) readActing(trail);
  // A step forgets a name while it waits, so one can be made only at the top or further in.
  if (holds(trail, "roles") || acts && !(isDirect && holds(trail, "handlers"))) readNaming(trail);
  if (holds(trail, "roles") || acts) readTest(trail, trail.keyword([0], "require"));
  trail.keyword([0], "end", { goesOn: false });
}
