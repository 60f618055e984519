import assert from "node:assert/strict";
import { gatherLoot, harvest } from "../../../sim/bot/errands.ts";
import { hold } from "../../../sim/bot/footwork.ts";
import type { Bot, Sandbox } from "../../../sim/bot/mod.ts";
import { doQuests } from "../../../sim/bot/questing/career.ts";
import { Quester } from "../../../sim/bot/questing/quester.ts";
import { findWork } from "../../../sim/bot/questing/work.ts";
import { found } from "../../../sim/bot/society/conquering.ts";
import { brawl } from "../../../sim/bot/swordplay.ts";
import { OVERWORLD } from "../../../sim/core/mod.ts";
import { digestOf } from "../../../sim/game/digest.ts";
import type { Game } from "../../../sim/game/game.ts";
import { weirdsOf } from "../../../sim/story/weird/kinds.ts";
import { agreeTo } from "../../support/fellows.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";
const LEAVING_MS = 11_000;

/** Gives a game that never stopped every input and tick that a sandbox's own is given. */
function shadow(sandbox: Sandbox, steady: Game) {
  const { game } = sandbox, [apply, tick] = [game.apply.bind(game), game.tick.bind(game)];
  game.apply = (input) => {
    apply(input);
    // Its saves and links have other numbers, since it has had some before.
    if (input.kind === "stored") steady.apply({ kind: "stored", save: Infinity });
    else steady.apply("link" in input ? { ...input, link: input.link + 1000 } : input);
  };
  game.tick = () => (tick(), steady.tick());
}

function differences(one: Game, other: Game) {
  const [ours, theirs] = [one, other].map(({ world }) =>
    new Map(
      world.records.all().map(({ table, key, value }) => [`${table} ${key}`, digestOf(value)]),
    )
  );
  return [...new Set([...ours.keys(), ...theirs.keys()])].filter((key) =>
    ours.get(key) !== theirs.get(key)
  ).join();
}

/** Each leaves some system in the middle of its work, and the next takes it up. */
const SITTINGS: Record<string, (sandbox: Sandbox, bots: Bot[]) => void> = {
  "quests and villagers"(sandbox, [anna, boris]) {
    boris.follow(harvest(boris, "tree"));
    assert.ok(sandbox.play(anna, findWork(new Quester(anna))));
    agreeTo(sandbox, [anna, boris], "/invite Boris");
  },
  "a faction, a faith and a destiny"(sandbox, [anna, boris]) {
    order(sandbox, anna, "renown 6", "give 95 coin", "destiny");
    assert.ok(sandbox.play(anna, found(new Quester(anna), "the Bees")));
    order(sandbox, boris, "teleport capital", "time 9");
    anna.follow(doQuests(new Quester(anna), { wantsMore: () => true }));
    sandbox.run(15_000);
  },
  "creatures, loot and the weird"(sandbox, [anna, boris]) {
    const [weird] = weirdsOf(sandbox.game.world.lore).keys();
    sandbox.apply({ kind: "try_weird", account: "Boris", weird, places: false });
    order(sandbox, anna, "teleport wood", "spawn 3 wolf");
    anna.follow(brawl(anna));
    order(sandbox, boris, "time 22");
    sandbox.run(4000);
  },
  "a site"(sandbox, [anna, boris]) {
    const [{ entrance: [x, y] }] = sandbox.game.world.plan.sites;
    order(sandbox, boris, `teleport ${x} ${y}`);
    sandbox.play(boris, hold({ y: -1 }, 90));
    assert.notEqual(boris.hero.space, OVERWORLD);
    anna.follow(gatherLoot(anna));
    sandbox.run(3000);
  },
  "whatever follows"(sandbox, [anna, boris]) {
    anna.follow(doQuests(new Quester(anna), { wantsMore: () => true }));
    boris.follow(brawl(boris));
    sandbox.run(20_000);
  },
};

testWithPermissions(
  "a world that is saved and loaded between sittings has the hash of one that never stops",
  async () => {
    let sandbox = await openSandbox();
    const { game: steady } = await openSandbox();
    for (const [name, play] of Object.entries(SITTINGS)) {
      shadow(sandbox, steady);
      const check = (when: string) => {
        if (sandbox.game.hash() !== steady.hash()) {
          assert.fail(`${name}, ${when}: ${differences(sandbox.game, steady)}`);
        }
      };
      check("as loaded");
      const seats = ["Anna", "Boris"].map((name) => sandbox.join(name));
      sandbox.run(1500);
      check("on arriving");
      play(sandbox, seats.map(({ client }) => client));
      check("in play");
      for (const seat of seats) seat.leave();
      sandbox.run(LEAVING_MS);
      sandbox = restarted(sandbox);
    }
  },
);
