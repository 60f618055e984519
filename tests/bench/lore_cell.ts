/** One measurement, in a process of its own: `lore_cell.ts lore|ink|edits FOLDER`. Prints JSON. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { edited, EDITS } from "./lore_edits.ts";
import { Pen } from "./lore_prose.ts";
import { peakMb } from "./measures.ts";

const EDITS_OF_EACH_KIND = 15;

/** Of every thread, so that the collector and the optimiser are paid for too. */
function cpuMsOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/**
 * How long a writer would wait. The clock also counts other programs' turns, and CPU time also counts
 * threads that nobody waits for, so each can only overstate it and the lesser is the nearer.
 */
function waitMsOf(work: () => void): number {
  const startMs = performance.now(), cpuMs = cpuMsOf(work);
  return Math.min(cpuMs, performance.now() - startMs);
}

async function compileLore(files: Uint8Array[]) {
  const { headlineOf, isError, Workspace } = await import("../../content/language/mod.ts");
  let workspace!: InstanceType<typeof Workspace>;
  const ms = cpuMsOf(() => {
    workspace = new Workspace();
    files.forEach((bytes, file) => workspace.setFile(`${file}.lore`, bytes));
    workspace.check();
  });
  const { lore, faults } = workspace.check();
  if (!lore) throw new Error(faults.filter(isError).slice(0, 20).map(headlineOf).join("\n"));
  return { ms, workspace };
}

const CELLS = {
  async lore(files: Uint8Array[]) {
    return { ms: (await compileLore(files)).ms, peakMb: peakMb() };
  },

  async ink([bytes]: Uint8Array[]) {
    const { Compiler } = await import("inkjs/full");
    // It throws if the ink has an error.
    const ms = cpuMsOf(() => new Compiler(new TextDecoder().decode(bytes)).Compile());
    return { ms, peakMb: peakMb() };
  },

  /** Each edit is timed, and so is undoing it. */
  async edits(files: Uint8Array[]) {
    const { workspace } = await compileLore(files), pen = new Pen(1);
    const texts = files.map((bytes) => new TextDecoder().decode(bytes));
    const save = (file: number, bytes: Uint8Array, breaks: boolean) =>
      waitMsOf(() => {
        workspace.setFile(`${file}.lore`, bytes);
        if (!workspace.check().lore !== breaks) throw new Error("An edit had the wrong outcome.");
      });
    const times: Record<string, number[]> = {};
    for (let round = 0; round < EDITS_OF_EACH_KIND; round++) {
      for (const [name, edit] of Object.entries(EDITS)) {
        const { file, text } = edited(texts, edit, pen);
        (times[name] ??= []).push(save(file, new TextEncoder().encode(text), edit.breaks));
        (times[`${name}Undone`] ??= []).push(save(file, files[file], false));
      }
    }
    return times;
  },
};

const [cell, folder] = Deno.args;
const files = readdirSync(folder).sort().map((name) => readFileSync(join(folder, name)));
console.log(JSON.stringify(await CELLS[cell](files)));
