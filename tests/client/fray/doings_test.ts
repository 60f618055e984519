import assert from "node:assert/strict";
import { Doings } from "../../../client/fray/doings.ts";
import { Strides } from "../../../client/fray/steps.ts";
import { TILE } from "../../../sim/core/mod.ts";
import { bareKit, type Kit } from "../../../sim/folk/kit.ts";
import type { News } from "../../../sim/game/messages.ts";
import type { JournalEntry } from "../../../sim/story/stage.ts";

function pack(stock: Record<string, number>, kit: Partial<Kit> = {}): News {
  const goods = Object.entries(stock).map(([good, count]) => ({ good, count }));
  return { kind: "pack", goods, kit: { ...bareKit(), ...kit }, lostPurse: null };
}

Deno.test("buying, selling, making, dropping, wearing and growing each have their sound", () => {
  const doings = new Doings();
  assert.deepEqual(doings.hear(pack({ coin: 9, timber: 2 }), 0), []);
  assert.deepEqual(doings.hear(pack({ coin: 5, timber: 3 }), 0), ["pay", "gain"]);
  assert.deepEqual(doings.hear(pack({ coin: 6, timber: 2 }), 0), ["coin"]);
  doings.asked({ kind: "make", recipe: "club" }, 0);
  assert.deepEqual(doings.hear(pack({ coin: 6, club: 1 }), 100), ["craft"]);
  assert.deepEqual(doings.hear(pack({ coin: 6, club: 2 }), 9000), ["gain"]);
  doings.asked({ kind: "drop", good: "club", count: 1 }, 9000);
  assert.deepEqual(doings.hear(pack({ coin: 6, club: 1 }), 9100), ["drop"]);
  const kit = { worn: { ...bareKit().worn, weapon: "club" }, experience: 5000 };
  assert.deepEqual(doings.hear(pack({ coin: 6, club: 1 }, kit), 9100), ["wear", "levelGained"]);
});

Deno.test("a quest is heard as it is taken, met and done, but not on signing in", () => {
  const doings = new Doings();
  const hear = (...entries: object[]) =>
    doings.hear({ kind: "journal", entries: entries as JournalEntry[] }, 0);
  const old = { id: 1, state: "done", progress: null };
  const at = (have: number, state = "open") => ({ id: 2, state, progress: { have, need: 2 } });
  assert.deepEqual(hear(old), []);
  assert.deepEqual(hear(old, at(0)), ["questTaken"]);
  assert.deepEqual(hear(old, at(1)), []);
  assert.deepEqual(hear(old, at(2)), ["solved"]);
  assert.deepEqual(hear(at(2, "done")), ["questDone"]);
});

Deno.test("feet fall by the ground covered, and not against a wall or in a roll", () => {
  const stepsOf = (act: string, tilesASecond: number) => {
    const strides = new Strides();
    return Array.from({ length: 60 }, (_, frame) => frame * tilesASecond * TILE / 60)
      .filter((x) => strides.follow({ space: 0, x, y: 0, act })).length;
  };
  assert.deepEqual([stepsOf("walk", 5.6), stepsOf("walk", 0), stepsOf("roll", 9)], [4, 0, 0]);
});
