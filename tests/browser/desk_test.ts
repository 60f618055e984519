import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { testInBrowser } from "../support/browser.ts";
import { PASSWORD, startServer } from "../support/server.ts";

testInBrowser(
  "a newcomer writes a quest at the desk, and finds it in the game",
  async (browser, t) => {
    await using server = await startServer({ flags: ["--invite-writer"] });
    const [link] = await server.program.printed(/http:\S+\/desk#invitation=\S+(?=\n)/);
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
    context.setDefaultTimeout(60_000);
    const page = await context.newPage(), faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    const file = join(server.data, "lore", "the_pie.lore"), { keyboard } = page;
    const preview = page.getByRole("complementary", { name: "Preview" });
    const editor = page.getByRole("textbox", { name: "Lore", exact: true });
    const markers = page.getByRole("group", { name: "Decisions" });
    const press = (name: string | RegExp) =>
      page.getByRole("button", { name, exact: true }).click();
    const sees = (words: string | RegExp) => page.getByText(words).first().waitFor();
    async function append(line: string, words: string) {
      await editor.locator(".cm-line", { hasText: line }).click();
      await keyboard.press("End");
      await keyboard.type(words);
    }

    await t.step("without the link the desk is shut, and with it, open", async () => {
      await page.goto(`${server.url}/desk`);
      await page.getByLabel("Name", { exact: true }).fill("Maud");
      await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
      await press("Create account");
      await sees("--invite-writer");
      await page.goto(link);
      await press("I have written it down");
      await sees("Welcome, Maud");
      assert.equal(page.url(), `${server.url}/desk`);
    });

    await t.step("the preview follows the text, which survives a reload", async () => {
      await press("Write a quest");
      await keyboard.type("The pie\n");
      await append("title:", " and {giv");
      await page.getByRole("option", { name: /^giver/ }).first().click();
      await sees(/\d errors?/);
      await keyboard.type("}");
      await page.reload();
      const giver = await preview.getByRole("button", { pressed: true }).locator("b").innerText();
      await preview.getByText(`A pie for the pedlar and ${giver.split(" ")[0]}`).waitFor();
      await press(/I'll find some/);
      await press(/talks to giver and player has order/);
      await sees("Quest done");
    });

    await t.step("a problem leads to its place, and Ctrl-S saves", async () => {
      await append("let pay", "z");
      await press(/^error:.*coinz/);
      // The editor's own class for focus outlasts the focus by a moment.
      await editor.and(page.locator(":focus")).waitFor();
      await keyboard.type("coin");
      await keyboard.press("Control+s");
      await sees("Saved and in play");
      assert.match(
        readFileSync(file, "utf8"),
        /4-6 coin\n {2}title: A pie for the pedlar and \{giver\}/,
      );
    });

    await t.step("an edit on disk is shown before it is replaced, and is kept", async () => {
      await append("title:", "!");
      writeFileSync(file, readFileSync(file, "utf8").replace("tablecloth", "furniture"));
      await keyboard.press("Control+s");
      await page.getByRole("textbox", { name: /^Theirs/ }).getByText("furniture").waitFor();
      await press("Save mine");
      await sees("Saved and in play");
      assert.match(readFileSync(file, "utf8"), /\{giver\}!\n[^]*tablecloth/);
      await press("Versions");
      await page.getByRole("textbox", { name: /^Changed on disk/ }).waitFor();
      await press("Bring this back");
      await sees("Not saved");
    });

    await t.step("trying it saves it, and starts it in the game", async () => {
      await press("Try it on my character");
      await sees("You have no character yet");
      assert.match(readFileSync(file, "utf8"), /furniture/);
      const game = await context.newPage();
      const isInGame = game.waitForEvent("websocket").then((link) =>
        link.waitForEvent("framereceived")
      );
      await game.goto(server.url);
      await game.getByRole("button", { name: "Begin" }).click();
      await isInGame;
      await press("Try it on my character");
      await sees("Started. Look in your game's tab.");
      await game.getByText(/Cut bushes for \d handfuls of berries/).first().waitFor();
      await game.close();
    });

    await t.step("a destiny is previewed and tried, and the plot gives the reason", async () => {
      await press(/curse_on_the_line/);
      await preview.getByText(/^Act 3: /).first().waitFor();
      await press("Try it on my character");
      await sees("It is in your journal");
      await press("Pacing");
      await page.getByRole("row", { name: /Begins ".*A writer asked/ }).click();
      await markers.getByRole("button", { name: /Begins "/, pressed: true }).waitFor();
      await press("Close");
      await press(/the_pie/);
    });

    await t.step("the host's link opens the console, where keys walk the decisions", async () => {
      await page.goto((await server.program.printed(/http:\S+\/admin#\S+(?=\n)/))[0]);
      await press("Pacing");
      await page.getByRole("heading", { name: "Maud" }).waitFor();
      assert.equal(await page.getByRole("meter").count(), 9);
      await page.getByRole("searchbox").fill("Nobody");
      await sees("No name has that in it.");
      await keyboard.press("Tab");
      await page.locator("tr.picked", { hasText: 'Opens "' }).waitFor();
      await keyboard.press("ArrowLeft");
      await page.locator("tr.picked", { hasText: 'Begins "' }).waitFor();
      await page.goto(`${server.url}/desk`);
    });

    await t.step("text is kept when the server is lost", async () => {
      await editor.waitFor();
      await server.stop("SIGKILL");
      await append("title:", " Offline");
      await keyboard.press("Control+s");
      await sees("Not saved. The server cannot be reached.");
      await server.restart([]);
      await page.reload();
      await editor.getByText("Offline").waitFor();
    });

    assert.deepEqual(faults, []);
  },
);
