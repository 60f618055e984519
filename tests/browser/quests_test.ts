import assert from "node:assert/strict";
import { tileOf } from "../../sim/core/mod.ts";
import { faultsOfAccess } from "../support/axe.ts";
import { testInBrowser } from "../support/browser.ts";
import { Pilot, until } from "../support/pilot.ts";
import { startServer } from "../support/server.ts";

testInBrowser(
  "a notice leads to a quest, which the journal explains and gives up; and a chapter is told there",
  async (browser) => {
    await using server = await startServer({ command: "dev" });
    const anna = await Pilot.signUp(browser, { url: server.url, name: "Anna" }), { page } = anna;
    const { spot } = (await until("the board", () => anna.view.guide.board))!;
    await anna.command(`teleport ${tileOf(spot.x)} ${tileOf(spot.y) + 1}`);
    await anna.step("north", 80);
    await page.getByText("Read the notices").waitFor();
    await page.keyboard.press("KeyE");
    const board = page.getByRole("dialog", { name: "Notices" });
    await board.getByRole("listitem").nth(1).getByRole("button").click();
    const { title, giver, reasons: [why] } = anna.view.board!.notices[1];
    await board.getByRole("article").getByText(giver.name).waitFor();
    await anna.snap("notices");
    assert.deepEqual(await faultsOfAccess(page), []);
    await board.getByRole("button", { name: "Show the way" }).click();
    const tracker = page.getByLabel("Tracked quest");
    await tracker.getByText(`To ${giver.name.split(" ")[0]}`).waitFor();

    // The giver may walk on, or a neighbour come between, before the key is down.
    await until("a word with the giver", async () => {
      await anna.command(`teleport ${giver.name}`);
      await anna.settle();
      if (await page.getByText(`Talk to ${giver.name.split(" ")[0]}`).isVisible()) {
        await page.keyboard.press("KeyE");
        // A talk waits for the store. Breaking it off would have the giver turn to other business.
        await until("a talk", () => anna.view.dialogue, 5000).catch(() => {});
      }
      const { dialogue } = anna.view;
      if (dialogue?.lines.some(({ speaker }) => speaker?.name.endsWith(giver.name))) return true;
      if (dialogue) await page.keyboard.press("Escape");
    });
    const heard = await anna.hearOut();
    await until("a quest", () => anna.view.journal[0], 15_000).catch(() => {});
    assert.equal(anna.view.journal[0]?.title, title, heard);
    await tracker.getByRole("heading", { name: title }).waitFor();
    await page.keyboard.press("KeyN");
    const journal = page.getByRole("dialog", { name: "Journal" });
    await journal.getByText(why).waitFor();
    await anna.snap("journal");
    await journal.getByRole("button", { name: "Give up" }).click();
    assert.equal(anna.view.journal[0].state, "open");
    await journal.getByRole("button", { name: "Yes, give up" }).click();
    await journal.getByText("You let it go.").waitFor();

    await page.keyboard.press("Escape");
    await anna.command("destiny a_name_underground");
    await tracker.getByText("A name underground").waitFor();
    await until("a word with the helper", async () => {
      const { x, y } = anna.view.guide.way!.goal;
      await anna.command(`teleport ${tileOf(x)} ${tileOf(y)}`);
      await anna.settle();
      await page.keyboard.press("KeyE");
      await until("a talk", () => anna.view.dialogue, 3000).catch(() => {});
      if (anna.view.dialogue) await page.keyboard.press("Escape");
      return anna.view.destiny.saga!.acts.some(({ passages }) => passages.length > 0);
    });
    await page.keyboard.press("KeyN");
    await journal.getByText(anna.view.destiny.saga!.prophecy!).first().waitFor();
    await journal.getByText(/bought a second bolt for the door/).waitFor();
    await journal.getByRole("button", { name: "Leave me be" }).click();
    await journal.getByText("You have put it aside.").waitFor();
    await anna.snap("destiny");
    assert.deepEqual(anna.faults, []);
  },
);
