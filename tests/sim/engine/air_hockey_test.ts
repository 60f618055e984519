import assert from "node:assert/strict";
import { joinTable, REACH, Table } from "../../../docs/examples/air_hockey.ts";
import source from "../../../docs/examples/air_hockey.ts" with { type: "text" };
import guide from "../../../docs/engine.md" with { type: "text" };
import { Stepper } from "../../../sim/engine/mod.ts";
import { LAGGY } from "./arena.ts";

function laggyMatch() {
  const stepper = new Stepper((transport) => {
    const table = new Table(transport), { net } = table;
    return {
      table,
      connect: (link: number) => table.seat(link, link === 1 ? 0 : 1),
      receive: (link: number, bytes: Uint8Array) => net.receive(link, bytes),
      disconnect: (link: number) => net.disconnect(link),
      tick: () => net.tick(),
    };
  });
  /** `play` is told where the puck is on the player's screen, from their mallet. */
  function sit(
    play: (puck: { x: number; y: number }) => { x: number; y: number; strike: boolean },
  ) {
    const cheers: number[] = [];
    const { client } = stepper.join((transport) =>
      joinTable(transport, {
        stick() {
          const puck = client.getWorldState()!.objects.find(({ type }) => type === "puck")!;
          return play({ x: puck.x - client.playerState!.x, y: puck.y - client.playerState!.y });
        },
        cheer: (scorer) => cheers.push(scorer),
      }), LAGGY);
    return { client, cheers };
  }
  return { stepper, table: stepper.server.table, sit };
}

const STILL = { x: 0, y: 0, strike: false };

/** Lines up behind the puck, and shoots straight. */
function shooter({ x, y }) {
  const strike = Math.abs(y) < 10 && Math.hypot(x, y) < REACH - 20;
  return { x: x > 60 ? 1 : 0, y: Math.abs(y) < 10 ? 0 : Math.sign(y), strike };
}

Deno.test("air hockey: both players hear of each goal, and neither is corrected", () => {
  const { stepper, table, sit } = laggyMatch();
  const left = sit(shooter), right = sit(() => STILL);
  assert.ok(stepper.runUntil(() => left.cheers.length === 3 && right.cheers.length === 3, 10_000));
  assert.deepEqual(right.cheers, [0, 0, 0]);
  assert.equal(table.mallets[0].goals, 3);
  assert.equal(left.client.stats.corrections + right.client.stats.corrections, 0);
});

Deno.test("air hockey: a save made on screen counts, though the puck has passed", () => {
  const { stepper, table, sit } = laggyMatch();
  const [, keeper] = table.mallets;
  keeper.x = 1500;
  let shots = 0, passed = false;
  sit((puck) => shots === 0 ? shooter(puck) : STILL);
  sit(({ x, y }) => {
    const strike = Math.hypot(x, y) < REACH / 2;
    if (table.puck.x > 1200) shots++;
    if (table.puck.x > keeper.x + REACH) passed = true;
    return { x: 0, y: Math.abs(y) < 10 ? 0 : Math.sign(y), strike };
  });
  stepper.run(6000);
  assert.ok(passed);
  assert.deepEqual(table.mallets.map(({ goals }) => goals), [0, 1]);
});

Deno.test("the guide quotes the example as it is", () => {
  const squeezed = (code: string) => code.replace(/\s+/g, " ");
  const section = guide.slice(guide.indexOf("## A whole game"), guide.indexOf("## The protocol"));
  const quotes = [...section.matchAll(/```ts\n([^`]+)\n```/g)].map(([, code]) => squeezed(code));
  assert.equal(quotes.length, 3);
  for (const quote of quotes) assert.ok(squeezed(source).includes(quote), quote);
});
