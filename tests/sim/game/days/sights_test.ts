import assert from "node:assert/strict";
import {
  type Bot,
  hold,
  type Plan,
  type Sandbox,
  takeLeave,
  talkTo,
  walkTo,
} from "../../../../sim/bot/mod.ts";
import {
  centreOf,
  COIN,
  countOf,
  OVERWORLD,
  type QuestId,
  Random,
  TILE,
} from "../../../../sim/core/mod.ts";
import { die } from "../../../../sim/folk/lifetimes/mod.ts";
import { packLook } from "../../../../sim/folk/look.ts";
import { raiseTrouble } from "../../../../sim/folk/troubles/raising.ts";
import { settleTrouble } from "../../../../sim/folk/troubles/settling.ts";
import { peopleOf } from "../../../../sim/game/days/duties.ts";
import { doingOf } from "../../../../sim/game/days/mod.ts";
import { roomOf } from "../../../../sim/game/days/rooms.ts";
import { lookOf } from "../../../../sim/game/looks.ts";
import { Draft } from "../../../../sim/lore/mod.ts";
import { summonsesIn } from "../../../../sim/story/foes.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { openSandbox, order } from "../../../support/sandbox.ts";

async function atSmithy(...lines: string[]) {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client, { world } = sandbox.game;
  const town = world.land.settlementAround(bot.hero)!;
  const home = town.buildings.find(({ kind }) => kind === "smithy")!;
  const smith = peopleOf(world, home).find(({ trade }) => trade === "smith")!;
  order(sandbox, bot, "weather clear 48", ...lines, `teleport ${home.door.join(" ")}`);
  const seen = (person = smith) =>
    bot.sees("villager").find(({ name, look }) =>
      name === person.givenName && look === packLook(lookOf(world, person))
    );
  return { sandbox, bot, world, town, home, smith, seen };
}

function goIn(sandbox: Sandbox, bot: Bot) {
  sandbox.play(bot, hold({ y: -1 }, 20));
  sandbox.run(400);
}

test("a sleeper is woken to talk, drops off again, and is followed from bed to the anvil", async () => {
  const { sandbox, bot, home, seen } = await atSmithy("time 5");
  goIn(sandbox, bot);
  assert.deepEqual([seen()?.act, seen()?.perch], ["sleep", "bed"]);
  assert.ok(sandbox.play(bot, talkTo(bot, seen()!.id)));
  sandbox.run(600);
  assert.equal(seen()?.act, "sit");
  sandbox.play(bot, takeLeave(bot));
  assert.ok(sandbox.runUntil(() => seen()?.act === "sleep", 8000));

  const captions: string[] = [];
  const note = () => {
    const caption = seen()?.caption;
    if (caption && caption !== captions.at(-1)) captions.push(caption);
    return caption;
  };
  assert.ok(sandbox.runUntil(() => !note(), 180_000));
  sandbox.play(
    bot,
    (function* (): Plan {
      const [x, y] = roomOf(home).doorway;
      yield* walkTo(bot, centreOf([x, y - 1]));
      yield* hold({ y: 1 }, 20);
    })(),
  );
  assert.ok(sandbox.runUntil(() => note() === "at the anvil", 30_000));
  assert.equal(bot.hero.space, OVERWORLD);
  assert.deepEqual(captions.slice(0, 4), ["asleep", "off to eat", "eating", "going to work"]);
});

test("a forge with nothing to work stands cold, and is lit when goods come", async () => {
  const { sandbox, bot, world: { folk }, home, smith, seen } = await atSmithy("time 10");
  const stack = () => bot.sees("stack").find(({ building }) => building === home.id)!;
  const stock = { ...folk.households.get(smith.household).stock };
  assert.ok(!stack().isCold && stack().fill > 0);
  folk.households.edit(smith.household).stock = { [COIN]: countOf(stock, COIN) };
  sandbox.run(1000);
  assert.deepEqual([stack().isCold, stack().fill, seen()?.act], [true, 0, "idle"]);
  assert.match(seen()!.caption, /^out of /);
  folk.households.edit(smith.household).stock = stock;
  assert.ok(sandbox.runUntil(() => !stack().isCold && seen()?.act === "work", 10_000));
  assert.ok(stack().fill > 0);
});

test("the sick take to bed until cured, and the missing and the dead are not seen", async () => {
  const { sandbox, bot, world, town, smith, seen } = await atSmithy("time 10");
  const afflict = (kind: string, sufferer = smith.id) =>
    raiseTrouble(world, { kind, settlement: town.id, sufferer, luck: new Random(1) })!;
  const mend = ({ id }) => {
    const draft = new Draft();
    settleTrouble(world, id, { draft, upshot: "mended", text: "All is well." });
    draft.commit();
  };
  const missing = afflict("missing");
  assert.ok(sandbox.runUntil(() => !seen(), 6000));
  mend(missing);
  assert.ok(sandbox.runUntil(seen, 3000));

  const sickness = afflict("sickness");
  goIn(sandbox, bot);
  assert.ok(sandbox.runUntil(() => seen()?.act === "ail" && seen()?.perch === "bed", 30_000));
  assert.equal(doingOf(world, smith.id)?.doing, "sickbed");
  mend(sickness);
  assert.ok(sandbox.runUntil(() => seen()?.act === "walk", 6000));
  assert.ok(die(world, smith.id, { text: "of a relapse", annal: null }));
  assert.ok(sandbox.runUntil(() => !seen(), 500));
});

test("a wolf in the square is fought by the bold and fled by the rest, and a quest's is left alive", async () => {
  const { sandbox, bot, world, town } = await atSmithy("time 10");
  const captions = new Set<string>(),
    wolf = () => bot.sees("creature").find(({ art }) => art === "wolf");
  const note = () => bot.sees("villager").forEach(({ caption }) => captions.add(caption));
  const watchUntil = (isSo: () => unknown, ms: number) =>
    sandbox.runUntil(() => {
      note();
      if (bot.hero.health < 8 && !bot.isBusy) bot.view.ask({ kind: "command", text: "heal" });
      return isSo();
    }, ms);
  order(sandbox, bot, `teleport ${town.centre.join(" ")}`, "spawn wolf");
  assert.ok(watchUntil(() => (wolf()?.health ?? 0) <= (wolf()?.maxHealth ?? 0) / 2, 30_000));
  assert.ok(captions.has("fighting") && captions.has("fleeing"), [...captions].join());

  order(sandbox, bot, "clear", "heal", `teleport ${town.centre.join(" ")}`);
  const spot = centreOf([town.centre[0] + 1, town.centre[1]]);
  summonsesIn(world.records).put(9000, { creature: "wolf", spot, quest: 9000 as QuestId });
  assert.ok(watchUntil(() => wolf() && wolf()!.health < wolf()!.maxHealth, 30_000));
  assert.ok(!watchUntil(() => !wolf() || wolf()!.health < wolf()!.maxHealth / 2, 10_000));
  assert.ok(Math.abs(wolf()!.x - spot.x) < 20 * TILE);
});
