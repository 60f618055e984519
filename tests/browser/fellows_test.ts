import assert from "node:assert/strict";
import { TILE } from "../../sim/core/mod.ts";
import { faultsOfAccess } from "../support/axe.ts";
import { testInBrowser } from "../support/browser.ts";
import { Pilot } from "../support/pilot.ts";
import { startServer } from "../support/server.ts";

testInBrowser("two players trade, form a party and whisper", async (browser, t) => {
  await using server = await startServer({ command: "dev" });
  const anna = await Pilot.signUp(browser, { url: server.url, name: "Anna" });
  const gleb = await Pilot.signUp(browser, { url: server.url, name: "Gleb Wide" });
  const panelOf = ({ page }: Pilot, name: string) => page.getByRole("dialog", { name });
  const say = async ({ page }: Pilot, text: string) => {
    await page.getByLabel("Say").pressSequentially(text);
    await page.keyboard.press("Enter");
  };

  await t.step("E beside him offers a trade, which is made when both confirm", async () => {
    await anna.command("give 1 mail");
    await gleb.command("give 25 coin");
    const { coin } = await anna.sheet();
    for (const pilot of [anna, gleb]) await pilot.command("teleport grave");
    await gleb.page.getByText("Read the grave").waitFor();
    await gleb.settle();
    await gleb.walkTo({ ...gleb.hero, x: gleb.hero.x - 3 * TILE, y: gleb.hero.y + 2 * TILE });
    await anna.walkTo(gleb.hero);
    await anna.page.getByText("Greet Gleb Wide").waitFor();
    await anna.page.keyboard.press("KeyE");
    await panelOf(anna, "Greeting").waitFor();
    await anna.snap("greeting");
    await anna.page.keyboard.press("KeyE");
    await gleb.page.getByText("Anna offers to trade.").waitFor();
    await gleb.snap("asked");
    await gleb.page.keyboard.press("KeyY");
    const [hers, his] = [anna, gleb].map((pilot) => panelOf(pilot, "Trade"));
    await hers.getByLabel("Your pack").getByRole("button", { name: /mail/i }).click();
    await his.getByRole("button", { name: "10", exact: true }).click();
    await his.getByLabel("Your pack").getByRole("button", { name: /coin/i }).dblclick();
    await hers.getByLabel("You get").getByRole("button", { name: /coin.* 20/i }).waitFor();
    await gleb.page.keyboard.press("KeyT");
    await say(gleb, "my last word");
    await hers.getByText("my last word").waitFor();
    await hers.getByRole("button", { name: "Confirm" }).click();
    await his.getByText("Anna has confirmed.").waitFor();
    await his.getByLabel("You get").getByRole("button").hover();
    await his.getByRole("table").waitFor();
    await gleb.snap("trade");
    assert.deepEqual(await faultsOfAccess(gleb.page), []);
    await gleb.page.keyboard.press("KeyC");
    await anna.page.getByText("The trade is made.").waitFor();
    assert.deepEqual([(await anna.sheet()).coin, (await gleb.sheet()).items.mail], [coin + 20, 1]);
  });

  await t.step("she invites him by name, and he shows on her screen and her map", async () => {
    await anna.page.keyboard.press("KeyG");
    await anna.page.getByLabel("Player's name").pressSequentially("gleb wide");
    await anna.page.keyboard.press("Enter");
    await gleb.page.getByRole("button", { name: "Accept" }).click();
    await panelOf(anna, "Fellows").getByText("2 of 6").waitFor();
    await anna.snap("fellows");
    await anna.page.getByLabel("Party", { exact: true }).getByRole("img", { name: /hearts/ })
      .waitFor();
    await anna.page.locator(".minimap .mark.mate").waitFor();
  });

  await t.step("a whisper is begun from the panel, stays text, and is answered", async () => {
    await anna.page.getByLabel("Your party").getByRole("button", { name: "Whisper" }).click();
    await say(anna, "<i>psst</i>");
    await gleb.page.getByRole("log").getByText("From Anna: <i>psst</i>").waitFor();
    for (const line of ["/r yes?", "/p onward"]) {
      await gleb.page.keyboard.press("Enter");
      await say(gleb, line);
    }
    await anna.page.getByRole("log").getByText("From Gleb Wide: yes?").waitFor();
    await anna.page.getByRole("log").getByText("[party] Gleb Wide: onward").waitFor();
    await anna.snap("party");
    assert.deepEqual([...anna.faults, ...gleb.faults], []);
  });
});
