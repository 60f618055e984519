import assert from "node:assert/strict";
import { Commons, LightBot, roam } from "../../../sim/bot/crowd/mod.ts";
import { Random, type WorldEvent } from "../../../sim/core/mod.ts";
import { type ServerTransport, Stepper } from "../../../sim/engine/mod.ts";
import { Game } from "../../../sim/game/mod.ts";
import { peopledWorld } from "../../bench/realm_folder.ts";
import { shippedLore } from "../../support/lore.ts";

Deno.test("light bots walk, fight and talk, and claim no more of it than the game saw", async () => {
  const accounts = Array.from({ length: 16 }, (_, index) => String(index + 1));
  const { created, changes, rounds } = await peopledWorld({ seed: "test", size: 512 }, accounts);
  const saves: number[] = [], events: WorldEvent[] = [];
  let links!: ServerTransport;
  const stepper = new Stepper((transport) => {
    links = transport;
    return {
      connect: (link) => game.apply({ kind: "connect", link, account: String(link) }),
      receive: (link, bytes) => game.apply({ kind: "bytes", link, bytes }),
      disconnect: (link) => game.apply({ kind: "disconnect", link }),
      tick() {
        for (const save of saves.splice(0)) game.apply({ kind: "stored", save });
        game.tick();
      },
    };
  });
  const game: Game = new Game([...created, ...changes], {
    lore: await shippedLore(),
    options: { build: "test", console: false },
    host: { ...links, save: ({ number }) => saves.push(number), log() {} },
  });
  game.world.events.listen((event) => events.push(event));
  const commons = new Commons("test", (address, deliver) => deliver(game.chunkAt(address)!));
  const seats = rounds.map((round, index) => {
    const seat = stepper.join((transport) => new LightBot(commons, transport), {
      framesPerSecond: 20,
    });
    seat.client.follow(roam(seat.client, round, new Random(index)));
    return seat;
  });
  stepper.run(40_000);

  for (const { ending, client } of seats) {
    assert.equal(ending, null);
    assert.ok(client.tilesWalked > 30, `One walked only ${client.tilesWalked} tiles.`);
  }
  const seen = (kind: string) => events.filter((event) => event.kind === kind).length;
  const { blowsLanded, talks, chatHeard } = commons.deeds;
  assert.ok(blowsLanded > 0 && blowsLanded <= seen("hero_struck"), `${blowsLanded} blows`);
  assert.ok(talks > 0 && talks <= seen("hero_talked"), `${talks} talks`);
  assert.ok(chatHeard > 0);
});
