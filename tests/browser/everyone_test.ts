import assert from "node:assert/strict";
import { TILE } from "../../sim/core/mod.ts";
import { faultsOfAccess } from "../support/axe.ts";
import { testInBrowser } from "../support/browser.ts";
import { Fingers, middleOf, Pad } from "../support/devices.ts";
import { Monkey } from "../support/monkey.ts";
import { Pilot, until } from "../support/pilot.ts";
import { startServer } from "../support/server.ts";

const UPRIGHT = { width: 390, height: 844 }, ON_ITS_SIDE = { width: 844, height: 390 };
const PANELS = ["Pack", "Journal", "Map", "Family", "Fellows", "Factions", "Faith", "Settings"];
const PASSWORD = "qqqqwwww";
const MONKEY = {
  seed: Number(Deno.env.get("MONKEY_SEED") ?? 1),
  seconds: Number(Deno.env.get("MONKEY_SECONDS") ?? 2),
};

testInBrowser(
  "the game is played by pad, by touch, by other keys and by a monkey",
  async (browser, t) => {
    await using server = await startServer({ command: "dev" });
    const screen = { viewport: ON_ITS_SIDE, hasTouch: true };
    const anna = await Pilot.arrive(browser, { url: server.url, name: "wes", screen });
    const { page } = anna, pad = new Pad(page), fingers = await Fingers.on(page);
    const button = (name: string) => page.getByRole("button", { name }).last();
    const dialog = (name: string) => page.getByRole("dialog", { name });
    const passesAxe = async () => assert.deepEqual(await faultsOfAccess(page), []);
    // A swing is short, and on a busy machine one can pass between two looks.
    const swingsAt = (press: () => Promise<void>) =>
      until("a swing", async () => {
        await press();
        return until("it", () => anna.hero.act === "attack", 1000).catch(() => false);
      });
    const goes = (way: "x" | "y", from = { ...anna.hero }) =>
      until("a walk", () => Math.abs(anna.hero[way] - from[way]) > TILE / 4);

    await t.step("a pad alone signs up, picks a hero, walks and swings", async () => {
      await page.getByLabel("Name", { exact: true }).waitFor();
      await pad.plugIn();
      await pad.press("A");
      await pad.type("wes");
      await passesAxe();
      await pad.press("Start", "A");
      await pad.type(PASSWORD);
      await pad.press("Start", "A");
      const hair = page.getByRole("radio", { name: "Hair 3" });
      await pad.goTo(hair);
      await pad.press("A");
      assert.ok(await hair.isChecked());
      await passesAxe();
      await pad.goTo(button("Begin"));
      await pad.press("A");
      await until("the first snapshot", () => anna.view && !anna.view.land.isAwaiting);
      await page.locator(".veil").waitFor({ state: "detached" });
      await page.getByText("Stick Walk").waitFor();

      await Promise.all([goes("x"), pad.lean([0.9, 0.1, 0, 0])]);
      await pad.pullOut();
      await anna.settle();
      await pad.plugIn();
      await swingsAt(() => pad.press("X"));
    });

    await t.step("the pad's menu leads to every panel, and each passes axe", async () => {
      for (const name of PANELS) {
        await pad.press("Start");
        await pad.goTo(dialog("Menu").getByRole("button", { name }));
        if (name === "Pack") await passesAxe();
        await pad.press("A");
        await dialog(name).waitFor();
        if (name.startsWith("Fa")) await dialog(name).locator("h3").first().waitFor();
        await passesAxe();
        if (name !== "Settings") await pad.press("B");
      }
      const music = page.getByRole("slider", { name: "Music" });
      await pad.goTo(music);
      await pad.press("Left");
      assert.equal(await music.inputValue(), "75");
      await pad.press("B", "Start");
      await pad.goTo(button("Chat"));
      await pad.press("A");
      await pad.type("we");
      await pad.press("Start");
      await page.getByRole("log").getByText("wes: we").waitFor();
      await pad.pullOut();
    });

    await t.step(
      "two thumbs walk and block at once, and fingers talk, pinch and open",
      async () => {
        await page.touchscreen.tap(500, 120);
        await fingers.touch(0, { x: 200, y: 250 });
        await Promise.all([goes("x"), fingers.touch(0, { x: 150, y: 250 })]);
        await fingers.touch(1, button("Block"));
        await until("a guard", () => anna.hero.act === "guard");
        await fingers.lift(1);
        await until("the guard to drop", () => anna.hero.act !== "guard");
        await fingers.lift(0);
        await anna.settle();
        await passesAxe();

        await page.setViewportSize(UPRIGHT);
        await anna.command("teleport baker");
        await page.touchscreen.tap(300, 300);
        await until("a talk", async () => {
          if (await page.locator(".prompt").getByText("Talk to").isVisible()) {
            await button("Talk, use").tap();
          }
          return until("a word", () => anna.view.dialogue, 1000).catch(() => null);
        });
        await dialog("Dialogue").waitFor();
        await passesAxe();
        await button("Close").tap();

        await button("Menu").tap();
        await dialog("Menu").getByRole("button", { name: "Chat" }).tap();
        await page.getByLabel("Say").fill("by thumb");
        await button("Send").tap();
        await page.getByRole("log").getByText("by thumb").waitFor();

        for (const name of ["Pack", "Factions", "Map"]) {
          await button("Menu").tap();
          await dialog("Menu").getByRole("button", { name }).tap();
          const body = dialog(name).locator(".panel-body");
          assert.equal(await body.evaluate((it) => it.scrollWidth - it.clientWidth), 0, name);
          if (name !== "Map") await button("Close").tap();
        }
        const { x, y } = await middleOf(page.locator(".parchment"));
        await fingers.touch(0, { x: x - 30, y });
        await fingers.touch(1, { x: x + 30, y });
        await fingers.touch(1, { x: x + 50, y });
        await fingers.touch(0, { x: x - 50, y });
        // The closest scale adds a canvas, of the streets tile by tile.
        await page.locator(".parchment > canvas").nth(2).waitFor();
        for (const finger of [0, 1]) await fingers.lift(finger);
        await button("Close").tap();
      },
    );

    await t.step(
      "a key is swapped with another's, and it and the text size outlast a reload",
      async () => {
        await page.setViewportSize(ON_ITS_SIDE);
        await page.keyboard.press("KeyO");
        await button("Larger text").click();
        await button("Controls").click();
        await dialog("Controls").getByRole("button", { name: "Attack" }).click();
        await page.keyboard.press("KeyI");
        await page.getByText("Attack is now on I. Pack is on J.").waitFor();
        await passesAxe();
        const before = anna.view;
        await page.reload();
        await until("the game again", () => anna.view !== before && !anna.view.land.isAwaiting);
        await page.locator(".veil").waitFor({ state: "detached" });
        assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontSize), "20px");
        await swingsAt(() => page.keyboard.press("KeyI"));
        await page.locator(".key-bar").getByText("JPack").waitFor();
        await page.keyboard.press("KeyJ");
        await dialog("Pack").waitFor();
        await page.keyboard.press("Escape");
        assert.ok(
          await page.getByLabel("Game", { exact: true }).evaluate((it) => it.matches(":focus")),
        );
        await page.keyboard.press("KeyO");
        await button("Smaller text").click();
        await button("Controls").click();
        await button("Reset").click();
        await page.keyboard.press("Escape");
        await page.locator(".key-bar").getByText("IPack").waitFor();
      },
    );

    await t.step("a monkey meets no error and is never stuck", async () => {
      const monkey = new Monkey(anna, { server, seed: MONKEY.seed, password: PASSWORD });
      await monkey.play(MONKEY.seconds);
      if (Deno.env.has("MONKEY_SECONDS")) console.log(monkey.tally);
    });

    await t.step("a page that goes wrong says so", async () => {
      await page.evaluate(() =>
        void Object.assign(CanvasRenderingContext2D.prototype, { drawImage: null })
      );
      await page.getByRole("alertdialog").getByText("Something went wrong").waitFor();
    });
  },
);
