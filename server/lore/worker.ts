import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { headlineOf, isError, readWorkspace, Workspace } from "../../content/language/mod.ts";
import { reportOf } from "../failure.ts";
import { joinParent, sweep } from "../threads.ts";
import { fingerprintOf, isPresent } from "./fingerprint.ts";
import type { Compiled, LoreNews, LoreOrder, LoreSources } from "./messages.ts";
import { revisionOf, textOf } from "./revision.ts";

/** Looking is cheap, and unlike watching it copes with any editor, mount or folder made later. */
const LOOK_EVERY_MS = { least: 150, aFile: 3, most: 600 };
/** An editor may empty a file before it fills it. */
const SETTLE_MS = 40;

/** Remembers what it was given, so that what is said to be in play is just what was compiled. */
class SourcedWorkspace extends Workspace {
  readonly #contents = new Map<string, string | Uint8Array>();

  override setFile(path: string, content: string | Uint8Array): void {
    super.setFile(path, content);
    this.#contents.set(path, content);
  }

  override removeFile(path: string): void {
    super.removeFile(path);
    this.#contents.delete(path);
  }

  get content(): Compiled["content"] {
    const { lore } = this.check();
    return lore && {
      lore,
      sources: [...this.#contents].map(([path, content]) => (
        { path, text: textOf(content) ?? "", revision: revisionOf(content) }
      )),
    };
  }
}

/** Kept, so that only what has changed is read again. */
const workspace = new SourcedWorkspace();
let sources: LoreSources, seen = "", turn = Promise.resolve();

const parent = joinParent<LoreOrder, LoreNews>(async (order): Promise<void> => {
  if (order.kind === "look") {
    await compileIfChanged();
    return parent.post({ kind: "looked" });
  }
  sources = order.sources;
  seen = fingerprintOf(sources.watched);
  const compiled = await compile();
  parent.post({ ...compiled, content: compiled.content ?? await compileLastGood() });
  sweep("all");
  for (;;) {
    // Or looking over a few hundred files would take a tenth of a core.
    const { least, aFile, most } = LOOK_EVERY_MS;
    await delay(Math.min(most, Math.max(least, aFile * seen.split("\n").length)));
    const found = fingerprintOf(sources.watched);
    if (found === seen) continue;
    await delay(SETTLE_MS);
    if (fingerprintOf(sources.watched) === found) await compileIfChanged();
  }
});

/** One at a time, since they share the workspace. */
function compileIfChanged(): Promise<void> {
  return turn = turn.then(async () => {
    const found = fingerprintOf(sources.watched);
    if (found === seen) return;
    seen = found;
    parent.post(await compile());
  }).catch((error) => parent.log({ level: "error", source: "lore", ...reportOf(error) }));
}

async function compile(): Promise<Compiled> {
  const paths = [...sources.required, ...[sources.own].filter(isPresent)];
  const { faults } = (await readWorkspace(paths, workspace)).check();
  const errors = faults.filter(isError).map(headlineOf);
  return { kind: "compiled", content: workspace.content, faults, errors };
}

/** A writer's slip must not keep the server, and with it the desk, from starting. */
async function compileLastGood(): Promise<Compiled["content"]> {
  if (!sources.lastGood) return null;
  await readWorkspace(sources.required, workspace);
  for (const { path, text } of sources.lastGood) workspace.setFile(join(sources.own, path), text);
  return workspace.content;
}
