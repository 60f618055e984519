import example from "../../client/desk/first_quest.lore" with { type: "text" };
import { keysOf, Writer } from "../server/desk/writer.ts";
import { startServer } from "../support/server.ts";

const ROUNDS = 30, PATH = "world/pie.lore";

async function time(what: string, act: (text: string) => Promise<unknown>) {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const startMs = performance.now();
    await act(example.replace("A pie", `Pie ${round}`));
    times.push(Math.round(performance.now() - startMs));
  }
  times.sort((a, b) => a - b);
  return { [`${what}MedianMs`]: times[ROUNDS / 2], [`${what}WorstMs`]: times[ROUNDS - 1] };
}

export async function run() {
  await using server = await startServer({ size: 2048, flags: ["--invite-writer"] });
  const [key] = await keysOf(server);
  const writer = await Writer.invited(server.url, { name: "Anna", key });
  await writer.begin();
  let base = null;
  async function save(text: string) {
    const { json: { revision, inPlay } } = await writer.ask("change", { path: PATH, text, base });
    if (inPlay.revisions[PATH] !== (base = revision)) throw new Error("The save is not in play.");
    // The realm answers in order, so it has the new lore by the time that it answers this.
    await writer.get("/api/me");
  }
  return {
    ...await time("preview", (text) => writer.preview(PATH, text)),
    ...await time("saveToLive", save),
  };
}
