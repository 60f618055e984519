import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { hold, type Sandbox, walkTo } from "../../../sim/bot/mod.ts";
import {
  addGoods,
  amountsIn,
  baseOf,
  type Point,
  type Stock,
  tileOf,
} from "../../../sim/core/mod.ts";
import { PACK_PLACES, placesUsedBy, SLOTS } from "../../../sim/folk/kit.ts";
import { Prop } from "../../../sim/land/tiles.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";
import { catalogueIn, fillPack, pilesOf, recordOf, standAt } from "../../support/things.ts";

const NAMES = ["Anna", "Gleb"];
const GOODS = {
  "sword:fine:flaming": 2,
  "mail:worn:": 1,
  fang_charm: 1,
  iron: 7,
  coal: 99,
  ore: 3,
  timber: 9,
  ember: 3,
  coin: 50,
};

const who = fc.constantFrom(...NAMES), nth = fc.nat(30);
const step = <K extends string, R extends object>(
  kind: K,
  parts: { [P in keyof R]: fc.Arbitrary<R[P]> },
) =>
  fc.record({
    kind: fc.constant(kind),
    who,
    ms: fc.constantFrom(0, 20, 150),
    ...parts,
  }) as fc.Arbitrary<{ kind: K; who: string; ms: number } & R>;

/** `ms` is how long the game runs before the next, so that any step may be cut off half way. */
const STEP = fc.oneof(
  { weight: 4, arbitrary: step("drop", { nth, count: fc.constantFrom(1, 1, 2, 99) }) },
  { weight: 3, arbitrary: step("pace", {}) },
  { weight: 2, arbitrary: step("wear", { nth }) },
  { weight: 2, arbitrary: step("take_off", { slot: fc.constantFrom(...SLOTS) }) },
  {
    weight: 3,
    arbitrary: step("make", {
      recipe: fc.constantFrom("making_iron", "making_steel", "making_hatchet", "kindling_a_blade"),
    }),
  },
  { weight: 6, arbitrary: step("lay", { nth, count: fc.constantFrom(1, 2, 99) }) },
  step("take_back", {}),
  { weight: 5, arbitrary: step("agree", { areBoth: fc.constantFrom(true, true, false) }) },
  step("end_trade", {}),
  step("die", {}),
  step("disconnect", {}),
  step("restart", {}),
);

const tileAt = ({ x, y }: Point) => `${tileOf(x)} ${tileOf(y)}`;

/** Every good of every hero, wherever it lies, counted by its item. */
function wealthIn(sandbox: Sandbox) {
  const wealth: Stock = {};
  for (const name of NAMES) {
    const { stock, lostPurse } = recordOf(sandbox, name);
    const lying = pilesOf(sandbox, name).map(({ amount }) => amount);
    const purse = { good: "coin", count: lostPurse?.coin ?? 0 };
    for (const { good, count } of [...amountsIn(stock), ...lying, purse]) {
      addGoods(wealth, { good: baseOf(good), count });
    }
  }
  return wealth;
}

/** Two heroes at an anvil, one of them with a full pack. */
async function atTheAnvil() {
  const sandbox = await openSandbox(), { terrain } = sandbox.game.world.land;
  for (const name of NAMES) {
    standAt(sandbox, sandbox.join(name).client, (square) => terrain.propAt(square) === Prop.anvil);
    for (const amount of amountsIn(GOODS)) addGoods(recordOf(sandbox, name).stock, amount);
  }
  fillPack(sandbox, "Anna");
  sandbox.run(1500);
  return sandbox;
}

test("goods and coin are conserved, whatever is done and whichever step is cut off", async () => {
  const opening = await atTheAnvil(), { recipes } = catalogueIn(opening);
  const seen = new Set<string>();
  fc.assert(
    fc.property(fc.array(STEP, { minLength: 45, maxLength: 45 }), (steps) => {
      let sandbox = restarted(opening), expected = wealthIn(sandbox), counted = 0;
      const join = (name: string) => sandbox.join(name, { roundTripMs: 80 });
      const seats = new Map(NAMES.map((name) => [name, join(name)]));
      /** What has been expected at each moment: a restart must come back to one of them. */
      let past = [{ ...expected }];

      const audit = () => {
        for (const event of sandbox.events.slice(counted)) {
          seen.add(event.kind);
          if (event.kind !== "hero_made") continue;
          const { needs, makes } = recipes.find(({ id }) => id === event.recipe)!;
          for (const { good, count } of needs) addGoods(expected, { good, count: -count });
          if (makes) addGoods(expected, makes);
          past.push({ ...expected });
        }
        counted = sandbox.events.length;
        assert.deepEqual(wealthIn(sandbox), expected);
        for (const name of NAMES) assert.ok(placesUsedBy(recordOf(sandbox, name)) <= PACK_PLACES);
      };

      for (const step of steps) {
        const seat = seats.get(step.who)!, bot = seat.client, hero = recordOf(sandbox, step.who);
        const goodAt = (nth: number) =>
          Object.keys(hero.stock).sort().at(nth % Object.keys(hero.stock).length)!;
        switch (step.kind) {
          case "drop":
            bot.view.ask({ kind: "drop", good: goodAt(step.nth), count: step.count });
            break;
          case "wear":
            bot.view.ask({ kind: "wear", good: goodAt(step.nth) });
            break;
          case "take_off":
            bot.view.ask({ kind: "take_off", slot: step.slot });
            break;
          case "make":
            bot.view.ask({ kind: "make", recipe: step.recipe });
            break;
          case "lay":
            if (!bot.view.fellows.trade) {
              // Two invitations that cross are as good as an acceptance.
              for (const name of NAMES) {
                const [other] = NAMES.filter((each) => each !== name);
                seats.get(name)!.client.view.ask({ kind: "chat", text: `/trade ${other}` });
              }
              sandbox.run(250);
            }
            bot.view.ask({ kind: "fellows", to: "lay", good: goodAt(step.nth), count: step.count });
            break;
          case "take_back":
            for (const { good } of bot.view.fellows.trade?.yours.goods.slice(0, 1) ?? []) {
              bot.view.ask({ kind: "fellows", to: "take_back", good, count: 1 });
            }
            break;
          case "agree":
            sandbox.run(step.areBoth ? 200 : 0);
            for (const { client: { view } } of step.areBoth ? seats.values() : [seat]) {
              view.ask({ kind: "fellows", to: "agree", version: view.fellows.trade?.version ?? 0 });
            }
            break;
          case "end_trade":
            bot.view.ask({ kind: "fellows", to: "end_trade" });
            break;
          case "pace": {
            const from = { ...bot.hero };
            sandbox.play(bot, hold({ y: 1 }, 22));
            sandbox.play(bot, walkTo(bot, from));
            break;
          }
          case "die": {
            // A second death is meant to take the first purse for good, so they fetch it instead.
            const back = tileAt(bot.hero), purse = hero.lostPurse?.spot;
            if (purse) order(sandbox, bot, `teleport ${tileAt(purse)}`);
            else {
              order(sandbox, bot, "teleport wood", "spawn 6 wolf");
              sandbox.runUntil(() => bot.hero.space !== 0, 60_000);
            }
            order(sandbox, bot, `teleport ${back}`);
            break;
          }
          case "disconnect":
            seat.leave();
            seats.set(step.who, join(step.who));
            break;
          case "restart":
            sandbox = restarted(sandbox);
            expected = wealthIn(sandbox);
            assert.ok(past.some((then) => isDeepStrictEqual(then, expected)));
            [past, counted] = [[{ ...expected }], 0];
            for (const name of NAMES) seats.set(name, join(name));
        }
        sandbox.run(step.ms);
        audit();
      }
    }),
    { numRuns: 4, seed: 6, endOnFailure: true },
  );
  for (const kind of ["hero_made", "hero_repacked", "hero_died", "hero_traded"]) {
    assert.ok(seen.has(kind), kind);
  }
});
