import assert from "node:assert/strict";
import { testInBrowser } from "../support/browser.ts";
import { startServer } from "../support/server.ts";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

testInBrowser(
  "a reader on a phone goes from the atlas to a town, and on to a life",
  async (browser) => {
    await using server = await startServer();
    const page = await browser.newPage(PHONE), faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    const fits = async () =>
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        360,
        page.url(),
      );

    await page.goto(`${server.url}/chronicle`);
    await fits();
    await page.getByRole("link", { name: "Open the atlas" }).tap();
    await page.waitForSelector("canvas[aria-busy=false]");
    const towns = page.locator(".labels a[href*=places]:visible");
    const today = await towns.count(), rulers = await page.locator(".rulers").innerText();

    await page.getByLabel("Year", { exact: true }).fill("0");
    await page.waitForURL(/year=0/);
    assert.ok(await towns.count() < today);
    assert.notEqual(await page.locator(".rulers").innerText(), rulers);

    const name = await towns.first().innerText(),
      town = page.locator(".labels").getByRole("link", { name, exact: true });
    const before = (await town.boundingBox())!;
    await page.mouse.move(180, 260);
    await page.mouse.down();
    await page.mouse.move(180, 300);
    await page.mouse.up();
    await page.getByLabel("Roads").uncheck();
    await page.waitForURL(/hide=roads/);
    assert.ok((await town.boundingBox())!.y > before.y + 10);

    await page.reload();
    await page.waitForSelector("canvas[aria-busy=false]");
    assert.equal(await page.locator("output").innerText(), "0");
    assert.equal(await page.getByLabel("Roads").isChecked(), false);

    await town.tap();
    await page.getByRole("heading", { name, exact: true, level: 1 }).waitFor();
    await fits();
    await page.locator("a.card[href*=people]").first().tap();
    await page.getByRole("heading", { name: "Life" }).waitFor();
    await page.waitForFunction(() =>
      document.querySelector("canvas")!.getContext("2d")!.getImageData(16, 16, 1, 1).data[3] > 0
    );
    await fits();
    assert.deepEqual(faults, []);
  },
);
