import type { Preview, PreviewRequest } from "../../../content/language/desk/mod.ts";
import { Workspace } from "../../../content/language/portable.ts";
import { Playhouse, previewWeird, sayingsOf } from "../../../content/language/rehearsal/mod.ts";
import { type Change, Records } from "../../../sim/core/mod.ts";
import { BULK_TABLES, clocksIn, ORIGIN_TABLE } from "../../../sim/game/creation.ts";
import { type Declaration, type Lore, StoryFault } from "../../../sim/lore/mod.ts";
import { Stories } from "../../../sim/story/mod.ts";
import { weirdsOf } from "../../../sim/story/weird/kinds.ts";
import { decodeEntry, decodeUnit } from "../../store/encoding.ts";
import { foretell } from "./foretelling.ts";
import { performChatter, performQuest } from "./performances.ts";
import type { Company } from "./programme.ts";

const SHOWN = ["quest", "chatter", "words", "weird", "destiny", "chapter"];
const SAYINGS = 8;

export interface Writer {
  id: string;
  name: string;
}

type Draft = PreviewRequest["drafts"][number];

/** Compiles a writer's text, and plays it on a copy of the world that is then thrown away. */
export class Previewer {
  readonly #workspace = new Workspace();
  #sources: Draft[] = [];
  #records: Change[] = [];

  setSources(sources: Draft[]): void {
    this.#sources = sources;
  }

  /** A copy with no origin brings only what has changed in the bulk of the world. */
  setWorld(unit: Uint8Array): void {
    const fresh = (decodeUnit(unit) ?? []).map(decodeEntry);
    if (fresh.some(({ table }) => table === ORIGIN_TABLE)) return void (this.#records = fresh);
    const renewed = new Map(BULK_TABLES.map((table) => [table, new Set<Change["key"]>()]));
    for (const { table, key } of fresh) renewed.get(table)?.add(key);
    const kept = this.#records.filter(({ table, key }) => renewed.get(table)?.has(key) === false);
    this.#records = [...kept, ...fresh];
  }

  preview(request: PreviewRequest, writer: Writer): Preview {
    const { drafts, path, line } = request;
    // An error left in some other file need not take this one's preview away.
    const lore = this.#compile(drafts) ??
      (drafts.length > 1 || drafts[0]?.path !== path
        ? this.#compile(drafts.filter((draft) => draft.path === path))
        : null);
    if (!lore) return { kind: "broken" };
    const inFile = lore.declarations.filter(({ file }) => file === path);
    // While the cursor is in a quest's item or test, the quest is what there is to see.
    const shown = inFile.filter(({ kind }) => SHOWN.includes(kind));
    const declaration = shown.findLast(({ firstLine }) => firstLine <= line) ?? shown[0];
    if (!declaration) return { kind: "nothing" };
    try {
      return show(declaration, { company: this.#gather(lore, { writer, declaration }), request });
    } catch (fault) {
      if (!(fault instanceof StoryFault)) throw fault;
      const { file, line, message } = fault;
      return {
        kind: "stopped",
        name: declaration.name,
        fault: { path: file, line, text: message },
      };
    }
  }

  #compile(drafts: Draft[]): Lore | null {
    const texts = new Map([...this.#sources, ...drafts].map(({ path, text }) => [path, text]));
    for (const path of this.#workspace.paths) {
      if (!texts.has(path)) this.#workspace.removeFile(path);
    }
    for (const [path, text] of texts) this.#workspace.setFile(path, text);
    return this.#workspace.check().lore;
  }

  /** The player is the writer's own character, or else a newcomer of their name. */
  #gather(
    lore: Lore,
    { writer, declaration }: { writer: Writer; declaration: Declaration },
  ): Company {
    const { time } = clocksIn(new Records(this.#records)).get("world");
    const stage = new Playhouse(lore, this.#records, time);
    const own = stage.folk.heroes.values().find(({ account }) => account === writer.id);
    const hero = own?.id ?? stage.bear(writer.name), stories = new Stories(stage, lore);
    for (const { id, template } of stories.theatre.shelf.openOf(hero)) {
      if (template === declaration.name) stories.giveUp(hero, id);
    }
    stage.events.deliver();
    for (const news of [stage.told, stage.spawned, stage.reported]) news.length = 0;
    return { stage, lore, hero, stories };
  }
}

function show(
  declaration: Declaration,
  { company, request }: { company: Company; request: PreviewRequest },
): Preview {
  const { kind, name } = declaration;
  if (kind === "quest") return { kind, name, ...performQuest(declaration, company, request) };
  if (kind === "chatter") return { kind, name, ...performChatter(declaration, company, request) };
  if (kind === "destiny" || kind === "chapter") return { kind, ...foretell(declaration, company) };
  const weird = weirdsOf(company.lore).get(name);
  if (weird) return { kind: "weird", ...previewWeird(weird, company) };
  const sayings = sayingsOf(declaration, { ...company, seed: String(request.draw) });
  return {
    kind: "words",
    name,
    sayings: [...new Set(sayings.take(SAYINGS * 4))].slice(0, SAYINGS),
  };
}
