import assert from "node:assert/strict";
import { tileOf } from "../../sim/core/mod.ts";
import { unpackGear } from "../../sim/folk/gear.ts";
import { Prop } from "../../sim/land/tiles.ts";
import { faultsOfAccess } from "../support/axe.ts";
import { testInBrowser } from "../support/browser.ts";
import { Pilot, until } from "../support/pilot.ts";
import { startServer } from "../support/server.ts";
import { tilesAround } from "../support/things.ts";

testInBrowser(
  "by keys alone, a player forges a hatchet, compares it, takes it up, and is taught to parry",
  async (browser) => {
    await using server = await startServer({ command: "dev" });
    const anna = await Pilot.signUp(browser, { url: server.url, name: "Anna" }), { page } = anna;
    const anvil = tilesAround([tileOf(anna.hero.x), tileOf(anna.hero.y)], 50)
      .find((square) => anna.view.land.terrain.propAt(square) === Prop.anvil)!;
    for (
      const line of [
        "give iron",
        "give 2 timber",
        "give bomb",
        `teleport ${anvil.x} ${anvil.y + 1}`,
      ]
    ) {
      await anna.command(line);
    }
    await until(
      "the anvil",
      () => tileOf(anna.hero.x) === anvil.x && tileOf(anna.hero.y) === anvil.y + 1,
    );
    await anna.step("north", 100);
    await page.keyboard.press("KeyE");
    const forge = page.getByRole("dialog", { name: "Forge" });
    await forge.waitFor();
    await until("the hatchet to be chosen", async () => {
      await page.keyboard.press("ArrowDown");
      return forge.getByRole("heading", { name: "hatchet" }).isVisible();
    });
    await page.keyboard.press("KeyE");
    await forge.getByText("You are short of 1 bar of iron and 2 logs.").waitFor();
    await anna.snap("forge");
    assert.deepEqual(await faultsOfAccess(page), []);

    await page.keyboard.press("KeyI");
    const pack = page.getByRole("dialog", { name: "Pack" });
    await pack.getByRole("row", { name: "Damage" }).getByRole("img", { name: "better" }).waitFor();
    await anna.snap("pack");
    await page.keyboard.press("KeyE");
    await until("the hatchet in her hand", () => unpackGear(anna.hero.gear).weapon === "hatchet");
    await pack.getByRole("heading", { name: "sword" }).waitFor();
    await page.keyboard.press("KeyX");
    await until("the sword on the ground", () => anna.sees("loot").length === 1);
    await page.keyboard.press("Escape");
    await page.keyboard.press("KeyR");
    await until("the bomb on Q", () => anna.view.kit.held === "bomb");

    await anna.command("give lantern");
    await page.keyboard.press("KeyI");
    await pack.getByRole("button", { name: "lantern" }).focus();
    await pack.getByRole("heading", { name: "lantern" }).waitFor();
    await page.keyboard.press("KeyH");
    await until("the lantern on Q", () => anna.view.kit.held === "lantern");

    await page.keyboard.press("KeyO");
    const settings = page.getByRole("dialog", { name: "Settings" }).locator(".panel-body");
    assert.equal(await settings.evaluate((body) => body.scrollWidth - body.clientWidth), 0);
    await anna.snap("settings");
    await page.keyboard.press("Escape");

    await anna.command("spawn wolf");
    await page.getByText("just before a blow to parry it").waitFor();
    await anna.snap("lesson");
    assert.deepEqual(anna.faults, []);
  },
);
