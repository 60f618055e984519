import assert from "node:assert/strict";
import type { Square } from "../../sim/action/terrain.ts";
import { findPath } from "../../sim/action/paths.ts";
import { centreOf, distance, OVERWORLD, TILE, tileOf } from "../../sim/core/mod.ts";
import { type HarvestName, Prop, PROP_RULES } from "../../sim/land/mod.ts";
import { testInBrowser } from "../support/browser.ts";
import { Pilot, until } from "../support/pilot.ts";
import { startServer } from "../support/server.ts";

/** Cuts down the nearest thing of a kind from the tile to its south, and picks up what falls. */
async function cutDown(pilot: Pilot, harvest: HarvestName): Promise<Square> {
  const { terrain } = pilot.view.land, { hero } = pilot, squares: Square[] = [];
  for (let y = -12; y <= 12; y++) {
    for (let x = -12; x <= 12; x++) {
      squares.push({ space: hero.space, x: tileOf(hero.x) + x, y: tileOf(hero.y) + y });
    }
  }
  const stands = (square: Square) => PROP_RULES[terrain.propAt(square)].cut?.harvest === harvest;
  const below = ({ x, y }: Square) => centreOf([x, y + 1]);
  const square = squares.filter(stands)
    .sort((a, b) => distance(hero, below(a)) - distance(hero, below(b)))
    .find((square) => findPath(hero, below(square), { obstacles: terrain, mostTiles: 300 }))!;
  await until(`the ${harvest} to fall`, async () => {
    await pilot.walkTo(below(square));
    await pilot.swingAt({ x: pilot.hero.x, y: 0 });
    return !stands(square);
  });
  await pilot.snap(`cut-${harvest}`);
  await gather(pilot);
  return square;
}

async function gather(pilot: Pilot) {
  for (const loot of pilot.sees("loot")) {
    await pilot.walkTo(loot, () => pilot.sees("loot").every(({ id }) => id !== loot.id));
  }
}

const wolfNear = (pilot: Pilot) =>
  pilot.sees("creature").sort((a, b) => distance(pilot.hero, a) - distance(pilot.hero, b))[0];

async function meetWolf(pilot: Pilot) {
  const wood = pilot.view.landmarks.find(({ kind }) => kind === "wood")!.spot;
  const isMet = () => wolfNear(pilot) && distance(pilot.hero, wolfNear(pilot)) < 5 * TILE;
  await pilot.walkTo(wood, () => isMet() || distance(pilot.hero, wood) < 2 * TILE);
  await pilot.walkTo(await until("a wolf", () => wolfNear(pilot)), isMet);
}

testInBrowser("two newcomers play from the front page to a restart", async (browser, t) => {
  await using server = await startServer({ seed: "first steps" });
  const anna = await Pilot.signUp(browser, { url: server.url, name: "Anna" });
  const { page } = anna;
  const lumberjack = await until("someone with an offer by a stack of logs", () => {
    const stack = anna.sees("stack").find(({ art }) => art === "log");
    return anna.sees("villager").find((body) =>
      stack && anna.view.marks.has(body.id) && distance(body, stack) < 2 * TILE
    );
  });
  const talkToLumberjack = async (picture: string) => {
    await anna.walkTo(lumberjack, () => distance(anna.hero, lumberjack) < 1.5 * TILE);
    await page.getByText(`Talk to ${lumberjack.name}`).waitFor();
    return anna.agree(() => anna.snap(picture));
  };
  let gleb: Pilot, stump: Square;

  await t.step("they stand in a village, under hearts and stamina", async () => {
    await until("the land to be painted", async () => await anna.colours() > 80);
    await page.getByRole("meter", { name: "Health" }).waitFor();
    await page.getByRole("meter", { name: "Stamina" }).waitFor();
    assert.ok(anna.sees("villager").length >= 8);
    const [cookie] = await page.context().cookies();
    assert.ok(cookie.httpOnly);
    await anna.snap("village");
  });

  await t.step("a second player is seen by name, swinging, and heard", async () => {
    gleb = await Pilot.signUp(browser, { url: server.url, name: "Глеб" });
    await page.locator(".name-tag", { hasText: "Глеб" }).waitFor();
    await until("his swing to be seen", async () => {
      await gleb.page.keyboard.press("Space");
      return anna.sees("hero").some(({ name, act }) => name === "Глеб" && act === "attack");
    });
    await gleb.page.keyboard.press("Enter");
    await gleb.page.keyboard.type("<i>well</i> met\n");
    await page.getByRole("log").getByText("<i>well</i> met").waitFor();
    await anna.snap("company");
  });

  await t.step(
    "one cuts grass, visits a house and takes the quest, while a wolf kills the other",
    async () => {
      const dying = (async () => {
        await meetWolf(gleb);
        await until("a tell", () => wolfNear(gleb).act === "windUp");
        await gleb.snap("tell");
        await gleb.page.getByText("You fell...").waitFor();
        await gleb.snap("fallen");
        await until("him to wake at home", () => gleb.hero.space !== OVERWORLD);
        assert.deepEqual([(await gleb.sheet()).health, (await gleb.sheet()).coin], [100, 0]);
        await gleb.settle();
        await gleb.snap("home");
        assert.deepEqual(gleb.faults, []);
        await gleb.page.close();
      })();
      const living = (async () => {
        await cutDown(anna, "grass");
        await anna.walkTo(anna.view.landmarks.find(({ kind }) => kind === "home")!.spot);
        await until(
          "her to go in",
          () => anna.step("north", 250).then(() => anna.hero.space !== OVERWORLD),
        );
        await anna.snap("indoors");
        await until(
          "her to come out",
          () => anna.step("south", 250).then(() => anna.hero.space === OVERWORLD),
        );
        assert.match(await talkToLumberjack("offer"), /\d+ logs.*\d+ coins/);
        await page.keyboard.press("KeyN");
        await page.getByRole("dialog", { name: "Journal" }).getByText(
          `Timber for ${lumberjack.name}`,
        ).first().waitFor();
        await anna.snap("journal");
        await page.keyboard.press("Escape");
      })();
      for (const outcome of await Promise.allSettled([dying, living])) {
        if (outcome.status === "rejected") {
          throw outcome.reason;
        }
      }
    },
  );

  await t.step("she kills the wolf for its pelt, and fells trees", async () => {
    await meetWolf(anna);
    await until("the wolf to die", async () => {
      const wolf = wolfNear(anna), gap = distance(anna.hero, wolf);
      if (wolf.act === "dead") return true;
      if (gap < 2 * TILE) await anna.swingAt(wolf);
      else if (gap > 5 * TILE) await meetWolf(anna);
    });
    await anna.snap("kill");
    await gather(anna);
    assert.equal((await anna.sheet()).items.pelt, 1);
    const [{ progress }] = anna.view.journal;
    while (((await anna.sheet()).items.timber ?? 0) < progress!.need) {
      stump = await cutDown(anna, "tree");
    }
  });

  for (const signal of ["SIGKILL", "SIGINT"] as const) {
    await t.step(
      `after ${signal} the page comes back by itself, and all is as it was`,
      async () => {
        const { view } = anna, { snapshots } = view.net.stats;
        await until("a second to pass", () => view.net.stats.snapshots > snapshots + 20);
        const before = await anna.sheet();
        await server.stop(signal);
        const notice = page.getByText("Lost the server");
        await notice.waitFor();
        await anna.snap("lost");
        await server.restart();
        await notice.waitFor({ state: "hidden" });
        await until("the land", () => anna.view !== view && !anna.view.land.isAwaiting);
        assert.deepEqual(await anna.sheet(), before);
        assert.deepEqual(anna.view.journal, view.journal);
        assert.equal(anna.view.land.terrain.propAt(stump), Prop.stump);
      },
    );
  }

  await t.step("the lumberjack pays for the logs", async () => {
    const [{ progress, reward: [pay] }] = anna.view.journal, before = await anna.sheet();
    await talkToLumberjack("hand-in");
    const after = await anna.sheet();
    assert.equal(after.coin, before.coin + pay.count);
    assert.equal(after.items.timber ?? 0, before.items.timber - progress!.need);
    assert.equal(anna.view.journal[0].state, "done");
    await anna.snap("paid");
    assert.deepEqual(anna.faults, []);
  });
});
