import assert from "node:assert/strict";
import { testInBrowser } from "../support/browser.ts";
import { Pilot, until } from "../support/pilot.ts";
import { startServer } from "../support/server.ts";

testInBrowser(
  "a player finds land by the panel, claims it, and builds and takes down by keys and clicks",
  async (browser) => {
    await using server = await startServer({ command: "dev" });
    const anna = await Pilot.signUp(browser, { url: server.url, name: "Anna" });
    const { keyboard, mouse } = anna.page, { homes } = anna.view.land;
    const panel = anna.page.getByRole("region", { name: "Home" });
    await anna.command("give 9 timber");
    await keyboard.press("KeyB");
    await panel.getByText("This land belongs to").waitFor();
    let sought = "";
    await until("free land", async () => {
      const { hindrance, free } = homes.holding.survey!;
      if (!free || sought === free.centre.join(" ")) return !hindrance;
      await anna.command(`teleport ${sought = free.centre.join(" ")}`);
      await keyboard.press("KeyB");
    });
    await panel.getByRole("button", { name: "Claim this plot" }).click();
    await panel.getByRole("heading", { name: "log wall" }).waitFor();

    await keyboard.press("Digit2");
    await keyboard.down("KeyE");
    let laid = 1;
    for (const key of ["ArrowLeft", "ArrowLeft", "ArrowDown", null]) {
      await until("the next board", () => homes.own!.pieces.length === laid);
      if (key) await keyboard.press(key), laid++;
    }
    await keyboard.up("KeyE");
    await panel.getByText(`have ${9 - laid}`).waitFor();
    await anna.snap("building");

    // The middle of the plot is three and a half tiles east of the screen's.
    const [x, y] = homes.own!.centre, [first] = homes.own!.pieces;
    await mouse.click(576 + 48 * (first.x - x + 3.5), 342 + 48 * (first.y - y), {
      button: "right",
    });
    await panel.getByText(`have ${10 - laid}`).waitFor();
    assert.deepEqual([homes.own!.pieces.length, anna.faults], [laid - 1, []]);
  },
);
