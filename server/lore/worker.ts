import { setTimeout as delay } from "node:timers/promises";
import { headlineOf, isError, readWorkspace, Workspace } from "../../content/language/mod.ts";
import { reportOf } from "../failure.ts";
import { joinParent } from "../threads.ts";
import { fingerprintOf, isPresent } from "./fingerprint.ts";
import type { Compiled, LoreSources } from "./messages.ts";

/** Looking is cheap, and unlike watching it copes with any editor, mount or folder made later. */
const LOOK_EVERY_MS = 150;
/** An editor may empty a file before it fills it. */
const SETTLE_MS = 40;

/** Kept, so that only what has changed is read again. */
const workspace = new Workspace();

const parent = joinParent<LoreSources, Compiled>(async ({ required, optional, watched }) => {
  const paths = (): string[] => [...required, ...optional.filter(isPresent)];
  let seen = fingerprintOf(watched);
  await compile(paths());
  for (;;) {
    await delay(LOOK_EVERY_MS);
    const found = fingerprintOf(watched);
    if (found === seen) continue;
    await delay(SETTLE_MS);
    if (fingerprintOf(watched) !== found) continue;
    seen = found;
    await compile(paths()).catch((error) => {
      parent.log({ level: "error", source: "lore", ...reportOf(error) });
    });
  }
});

async function compile(paths: string[]): Promise<void> {
  const { lore, faults } = (await readWorkspace(paths, workspace)).check();
  const errors = faults.filter(isError).map(headlineOf);
  parent.post({ kind: "compiled", lore, faults, errors });
}
