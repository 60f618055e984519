import assert from "node:assert/strict";
import { testInBrowser } from "../support/browser.ts";
import { Pilot, until } from "../support/pilot.ts";
import { startServer } from "../support/server.ts";

testInBrowser("a developer steps through a swing, and lags their own link", async (browser, t) => {
  await using server = await startServer({ command: "dev" });
  const anna = await Pilot.signUp(browser, { url: server.url, name: "Anna" }), { page } = anna;
  await until("the land to be painted", async () => await anna.colours() > 80);

  await t.step("with the volume up, the village has its music and rain is heard", async () => {
    const setVolume = async (percent: string) => {
      await page.keyboard.press("KeyO");
      await page.getByRole("slider", { name: /^Volume/ }).fill(percent);
      await page.keyboard.press("Escape");
    };
    await setVolume("60");
    await anna.command("weather rain");
    for (const line of [/^Music: .*\(west\)/, /^Ambience: rain/]) {
      await until(
        `the line ${line}`,
        async () => (await page.consoleMessages()).some((message) => line.test(message.text())),
      );
    }
    const peak = await page.evaluate(() =>
      new Promise<number>((resolve) => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (...when) {
          start.apply(this, when);
          const samples = this.buffer!.getChannelData(0);
          this.addEventListener("ended", () => resolve(samples.reduce((a, b) => Math.max(a, b))));
        };
      })
    );
    assert.ok(peak > 0.01, "a sample is played to its end");
    await anna.command("weather clear");
    await setVolume("0");
  });

  await t.step(
    "the console gives, spawns, pauses and steps with the keys that are held",
    async () => {
      await anna.command("give 3 timber");
      await until("the logs", async () => (await anna.sheet()).items.timber === 3);
      await anna.command("pause");
      await anna.command("spawn wolf");
      await until("the wolf", () => anna.view.net.held && anna.sees("creature").length === 1);
      await page.keyboard.down("KeyJ");
      for (const tick of [0, 1, 2]) {
        await page.keyboard.press("Period");
        await until(
          `tick ${tick} of the swing`,
          () => anna.hero.act === "attack" && anna.hero.actTick === tick,
        );
      }
      await page.keyboard.up("KeyJ");
      await anna.settle();
      assert.equal(anna.hero.actTick, 2);
      await anna.command("teleport wood");
      await page.keyboard.press("KeyP");
      await until("the swing to end", () => anna.hero.act !== "attack");
    },
  );

  await t.step("the network panel shows the lag that its slider adds", async () => {
    await page.keyboard.press("F3");
    await page.getByRole("slider").fill("400");
    await until("a longer round trip", async () => {
      const [, ms] = /Round trip\s*(\d+) ms/.exec(await page.locator("body").innerText()) ?? [];
      return Number(ms) >= 350;
    });
  });

  await t.step("a second window takes the character, and each can take it back", async () => {
    const second = await browser.newPage({ storageState: await page.context().storageState() });
    await second.goto(server.url);
    await page.getByRole("button", { name: /play here/i }).click();
    await second.getByRole("button", { name: /play here/i }).click();
    await page.getByRole("button", { name: /play here/i }).waitFor();
    await second.close();
  });

  await t.step("a page with an older client is told so, and reloads itself into play", async () => {
    const { view } = anna;
    await page.evaluate(() =>
      document.querySelector("[name=build]")!.setAttribute("content", "old")
    );
    await Promise.all([
      page.getByText(/updated|new version/i).waitFor(),
      page.getByRole("button", { name: /play here/i }).click(),
    ]);
    await until("play to go on", () => anna.view !== view);
    assert.deepEqual(anna.faults, []);
  });
});
