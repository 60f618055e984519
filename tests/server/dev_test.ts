import assert from "node:assert/strict";
import { join } from "node:path";
import { testInBrowser } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { newPlayer } from "../support/visitor.ts";
import { copyCheckout } from "./checkout.ts";

testInBrowser("dev keeps an open page up with the source", async (browser, t) => {
  await using checkout = await copyCheckout();
  await using server = await startServer({ command: "dev", root: checkout.path });
  const anna = await newPlayer(server.url, "Anna"), page = await browser.newPage();
  const main = join(checkout.path, "client", "main.tsx"), source = await Deno.readTextFile(main);
  const saveMain = (more: string) => Deno.writeTextFile(main, source + more);
  const buildName = () => page.locator("meta[name=build]").getAttribute("content");
  async function logs(words: RegExp, change: () => unknown) {
    const from = server.program.output.length;
    await change();
    await server.program.printed(words, from);
  }
  await page.goto(server.url);
  await server.program.printed(/backquote/);
  assert.match((await anna.get("/gallery")).text, /assets\/gallery-/);

  await t.step("a saved client reloads it, under the same build name", async () => {
    const before = await buildName();
    await saveMain(`document.body.dataset.saved = "first";`);
    await page.locator("[data-saved=first]").waitFor({ state: "attached" });
    assert.equal(await buildName(), before);
  });

  await t.step("a build error is shown, and the last good bundle stays", async () => {
    await logs(/client\/main\.tsx:\d+:\d+: error/, () => saveMain("const = ;"));
    await page.reload();
    await page.getByText(/client\/main\.tsx:\d+:\d+: error/).waitFor();
    assert.equal(await page.locator("body").getAttribute("data-saved"), "first");
    await saveMain(`document.body.dataset.saved = "second";`);
    await page.locator("[data-saved=second]").waitFor({ state: "attached" });
  });

  await t.step("shipped lore that is saved reaches the game", async () => {
    const [{ id, name }] = (await anna.get("/api/nations")).json;
    const path = join(checkout.path, "content", "lore", "nations", `${id}.lore`);
    const renamed = (await Deno.readTextFile(path)).replaceAll(name, "Elsewhere");
    await logs(/saved lore is in play/, () => Deno.writeTextFile(path, renamed));
    assert.equal((await anna.get("/api/nations")).json[0].name, "Elsewhere");
  });

  await t.step("a change to the game restarts it, and a fault there loses no save", async () => {
    const worker = join(checkout.path, "server", "realm", "worker.ts");
    const sound = await Deno.readTextFile(worker);
    const faulty = `${sound}
      import { Game } from "../../sim/game/mod.ts";
      Game.prototype.nations = () => { throw new Error("planted"); };`;
    await logs(/Listening on/, () => Deno.writeTextFile(worker, faulty));
    await logs(
      /error realm: Stopping after a fault: planted\n.*\n +at [^]*server has ended/,
      () => assert.rejects(anna.get("/api/nations")),
    );
    await logs(/Listening on/, () => Deno.writeTextFile(worker, sound));
    assert.notEqual((await anna.get("/api/me")).json.character, null);
  });

  assert.equal(await server.stop("SIGINT"), 0);
});
