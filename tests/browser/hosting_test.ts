import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { Caller } from "../../server/bots/caller.ts";
import { Crowd } from "../../server/bots/crowd.ts";
import { ELSEWHERE, testInBrowser } from "../support/browser.ts";
import { Pilot, until } from "../support/pilot.ts";
import { PASSWORD, startServer } from "../support/server.ts";
import { Visitor } from "../support/visitor.ts";

testInBrowser(
  "a private world at a plain-HTTP address is joined, queued for, moderated and left",
  async (browser, t) => {
    await using server = await startServer({ flags: ["--invite-only", "--max-players", "1"] });
    const url = server.url.replace("127.0.0.1", ELSEWHERE),
      [, first] = await server.program.printed(/(\/admin#\S+)\n/);
    const host = await browser.newPage({ viewport: { width: 1280, height: 760 } }),
      faults: string[] = [];
    host.on("pageerror", (error) => faults.push(String(error)));
    host.on(
      "console",
      (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
    );
    const press = (page: Page, name: string) =>
      page.getByRole("button", { name, exact: true }).click();
    const fill = (page: Page, label: string, text: string) =>
      page.getByLabel(label, { exact: true }).fill(text);
    const snap = async (name: string) => {
      if (Deno.env.has("SCREENSHOTS")) {
        await host.screenshot({ path: `${Deno.env.get("SCREENSHOTS")}/${name}.png` });
      }
    };
    await host.goto(url + first);
    await fill(host, "Name", "Hosta");
    await fill(host, "Password", PASSWORD);
    await press(host, "Create account");
    await press(host, "I have written it down");
    await press(host, "Players");
    await press(host, "Make a link");
    const link = await host.getByLabel("Link", { exact: true }).inputValue();
    assert.equal(
      await host.evaluate(() => isSecureContext),
      false,
    );

    // Boris holds the one seat.
    const boris = new Visitor(server.url),
      { path } = await host.evaluate(async () =>
        (await fetch("/api/admin/invite", { method: "POST", body: '{"role":"player"}' })).json()
      );
    await boris.post("/api/accounts", {
      name: "Boris",
      password: PASSWORD,
      invitation: path.split("=")[1],
    });
    await boris.begin();
    const seated = new Caller(server.url, boris.cookies.get("wyrdmarch")),
      crowd = new Crowd(seated, { build: await seated.build(), note() {} });
    using _ = { [Symbol.dispose]: () => crowd.disperse() };
    await crowd.seat(seated);

    let code = "", annasPage: Page;
    const joining = Pilot.signUp(browser, {
      url: link,
      name: "Anna",
      async atPicker(page) {
        code = await page.locator(".recovery-code b").innerText();
        annasPage = page;
      },
    });
    await until("Anna to be picking", () => annasPage);

    await t.step("she is shown her place, and let in once a ban frees the seat", async () => {
      await annasPage.getByText("You are number 1 in line").waitFor();
      await host.getByRole("button", { name: /^Boris/ }).click();
      await fill(host, "Reason", "<i>idling</i>");
      await press(host, "Ban");
      await host.getByText(/^Banned until .* <i>idling<\/i>$/).waitFor();
      await snap("admin-players");
    });
    const anna = await joining, { page } = anna;

    await t.step("she walks, hears the host and reports a player", async () => {
      const from = { ...anna.hero };
      await anna.step("south", 400);
      assert.notDeepEqual([anna.hero.x, anna.hero.y], [from.x, from.y]);
      await press(host, "Overview");
      await fill(host, "Tell everyone", "Supper at six");
      await press(host, "Announce");
      await page.getByText("Supper at six").first().waitFor();
      await snap("admin-overview");
      await page.keyboard.press("Enter");
      await page.getByLabel("Say").pressSequentially("/report Boris he <b>idles</b>\n");
      await press(host, "Reports");
      await host.getByText("he <b>idles</b>").waitFor();
      await press(host, "Map");
      await host.locator("svg text", { hasText: "Anna" }).waitFor();
      await snap("admin-map");
    });

    await t.step("an error on her page reaches a log that is being followed", async () => {
      await press(host, "Log");
      await host.getByText("World ").first().waitFor();
      await page.evaluate(() =>
        dispatchEvent(new ErrorEvent("error", { message: "A planted fault" }))
      );
      await host.getByRole("row", { name: /error browser A planted fault.*Anna/ }).waitFor();
      await snap("admin-log");
    });

    await t.step(
      "she changes her password, recovers from forgetting it, and deletes her account",
      async () => {
        async function typeIn(...fields: string[]) {
          for (const [at, text] of fields.entries()) {
            if (at > 0) await page.keyboard.press("Tab");
            await page.keyboard.type(text);
          }
        }
        await page.keyboard.press("KeyO");
        await press(page, "Account");
        await anna.snap("account");
        await press(page, "Change password");
        await typeIn(PASSWORD, "soon forgotten\n");
        await page.getByText("Your password is changed.").waitFor();
        await press(page, "Sign out everywhere");
        await press(page, "Forgotten it?");
        await typeIn("Anna", code, PASSWORD);
        await anna.snap("recovery");
        await page.keyboard.press("Enter");
        await press(page, "I have written it down");
        await page.getByLabel("Game", { exact: true }).waitFor();
        await page.keyboard.press("KeyO");
        await press(page, "Account");
        await press(page, "Delete account");
        await fill(page, "Your password", PASSWORD);
        await anna.snap("deleting");
        await press(page, "Delete for good");
        await page.getByText("Your account is deleted.").waitFor();
      },
    );
    assert.deepEqual([...faults, ...anna.faults], []);
  },
);
