import { Buffer } from "node:buffer";
import { answer, brawl, gatherLoot, harvest, talkTo } from "../../sim/bot/mod.ts";
import { openSandbox, order } from "./sandbox.ts";

/** Records two lagging players who talk, take a quest, fell a tree, fight and lose a link. */
export async function recordAnAfternoon() {
  const frames: Uint8Array[] = [];
  const sandbox = await openSandbox({ record: (frame) => frames.push(frame) });
  const anna = sandbox.join("Anna", { roundTripMs: 150, jitterMs: 30 }).client;
  const gleb = sandbox.join("Глеб", { roundTripMs: 40, framesPerSecond: 144 });
  sandbox.run(1000);
  gleb.client.view.net.setFakeLag(100);
  gleb.client.follow(harvest(gleb.client, "tree"));
  sandbox.play(anna, talkTo(anna, [...anna.view.marks.keys()][0]));
  sandbox.play(anna, answer(anna, 0));
  sandbox.game.storeNextChunk();
  order(sandbox, anna, "teleport wood", "spawn 2 wolf");
  sandbox.play(anna, brawl(anna));
  gleb.leave();
  sandbox.play(anna, gatherLoot(anna));
  const hash = sandbox.mark();
  return { bytes: new Uint8Array(Buffer.concat(frames)), hash, events: sandbox.events };
}
