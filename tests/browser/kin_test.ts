import assert from "node:assert/strict";
import { testInBrowser } from "../support/browser.ts";
import { Pilot, until } from "../support/pilot.ts";
import { startServer } from "../support/server.ts";

testInBrowser(
  "an invitation makes a cousin, whose tree and graves can be read",
  async (browser, t) => {
    await using server = await startServer({ command: "dev" });
    const anna = await Pilot.signUp(browser, { url: server.url, name: "Anna" }), { page } = anna;
    const panel = page.getByRole("dialog", { name: "Family" });
    const subject = panel.getByRole("article");
    const linkOf = async () => {
      await page.keyboard.press("KeyF");
      const link = await until("a link", () => panel.getByLabel("Invitation link").inputValue());
      await page.keyboard.press("Escape");
      return link;
    };

    await t.step("she is told whose child she is, and walks up her tree by keys", async () => {
      await until("the land to be painted", async () => await anna.colours() > 80);
      await page.getByRole("log").getByText("You are the child of").waitFor();
      await anna.snap("welcome");
      await page.keyboard.press("KeyF");
      await subject.getByText("Anna").waitFor();
      await anna.snap("tree");
      await page.keyboard.press("ArrowUp");
      await page.keyboard.press("Enter");
      await subject.getByText(/^your (mother|father)$/).waitFor();
      const href = await subject.getByRole("link").getAttribute("href");
      assert.equal(href, `/chronicle/people/${anna.view.family!.subject.id}`);
      await anna.snap("parent");
      await panel.getByRole("button", { name: "Back to the founders" }).click();
      await panel.getByText(/\d+ generations from/).waitFor();
      await anna.snap("founders");
      await panel.getByRole("listitem").first().getByRole("button").click();
      await panel.getByText("The tree goes back no further.").waitFor();
      await page.keyboard.press("Escape");
    });

    await t.step("her link outlasts a restart, and a friend signs up as her cousin", async () => {
      const link = await linkOf(), { view } = anna;
      await server.stop("SIGINT");
      await server.restart();
      await until("her to be back", () => anna.view !== view);
      assert.equal(await linkOf(), link);
      const gleb = await Pilot.signUp(browser, {
        url: link,
        name: "Gleb",
        atPicker: (page) => page.getByText("Anna has invited you").waitFor(),
      });
      await page.locator(".kin-tag", { hasText: /your .*cousin/ }).waitFor();
      await gleb.page.getByRole("log").getByText(/Anna.* is your .*cousin/).waitFor();
      await anna.snap("cousins");
      assert.deepEqual([gleb.faults, new URL(gleb.page.url()).hash], [[], ""]);
      await gleb.page.close();
    });

    await t.step("a link that was cut short says so, and bars nobody", async () => {
      const vera = await Pilot.signUp(browser, {
        url: (await linkOf()).slice(0, -5),
        name: "Vera",
        atPicker: (page) => page.getByText(/not one of this world's/).waitFor(),
      });
      await vera.page.close();
    });

    await t.step("a grave is read, and leads into the tree and back", async () => {
      await anna.command("teleport grave");
      await page.getByText("Read the grave").waitFor();
      await page.keyboard.press("KeyE");
      const box = page.getByRole("dialog", { name: "Dialogue" });
      await box.getByText(/^Died /).waitFor();
      const { name, tie } = anna.view.dialogue!.lines[0].speaker!;
      await anna.snap("grave");
      await page.keyboard.press("KeyF");
      await panel.getByText(`${name} is ${tie}.`).waitFor();
      await anna.snap("tie");
      await page.keyboard.press("Escape");
      await panel.waitFor({ state: "hidden" });
      assert.ok(await box.isVisible());
      assert.deepEqual(anna.faults, []);
    });
  },
);
