import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import example from "../../../client/desk/first_quest.lore" with { type: "text" };
import { testWithPermissions } from "../../support/permissions.ts";
import { runCli, tempFolder } from "../../support/program.ts";
import { startServer } from "../../support/server.ts";
import { copyCheckout } from "../checkout.ts";
import { keysOf, Writer } from "./writer.ts";

const PIE = "world/quests/pie.lore";
const ROUTES = ["files", "change", "versions", "version", "preview", "try", "players", "plot"];
const ADMIN_ROUTES = ["me", "players", "plot"];
const note = (words: string) => `# ${words}\n`;

testWithPermissions("writers share a desk under start", async (t) => {
  await using folder = await tempFolder();
  const added = join(folder.path, "added"), recording = join(folder.path, "recording");
  await Deno.mkdir(added);
  writeFileSync(join(added, "host.lore"), note("the host's"));
  const flags = ["--lore", added];
  await using server = await startServer({
    flags: [...flags, "--invite-writer", "2", "--record", recording],
  });
  const [first, second] = await keysOf(server, 2), own = join(server.data, "lore");
  const onDisk = (name: string) => readFileSync(join(own, name), "utf8");
  const anna = await Writer.invited(server.url, { name: "Anna", key: first });
  const boris = new Writer(server.url), host = new Writer(server.url);

  await t.step("only a writer gets in, and a link makes only one", async () => {
    const statuses = () =>
      Promise.all(ROUTES.map(async (route) => (await boris.ask(route, {})).status));
    const redeem = async (by: Writer, key) => (await by.post("/api/invitation", { key })).status;
    assert.deepEqual(await statuses(), ROUTES.map(() => 401));
    assert.equal(await redeem(boris, second), 401);
    await boris.signUp("Boris");
    assert.deepEqual([await redeem(boris, first), await redeem(boris, "guess")], [403, 403]);
    assert.deepEqual(await statuses(), ROUTES.map(() => 403));
    assert.deepEqual([await redeem(anna, second), await redeem(boris, second)], [200, 200]);
    assert.deepEqual(await statuses(), ROUTES.map(() => 400));
    const elsewhere = { origin: "http://127.0.0.1:1" };
    assert.equal((await anna.post("/api/desk/files", { known: [] }, elsewhere)).status, 403);
  });

  await t.step("the printed link makes one admin, and neither role opens the other's", async () => {
    const [, key] = await server.program.printed(/\/admin#invitation=(\S+)\n/);
    const answers = (by: Writer) =>
      Promise.all(ADMIN_ROUTES.map(async (route) => {
        const { status, json } = await by.post(`/api/admin/${route}`, {});
        return `${status} ${json.error ?? json.name}`;
      }));
    const redeem = async (by: Writer, role) =>
      (await by.post("/api/invitation", { key, role })).status;
    assert.deepEqual(await answers(host), ADMIN_ROUTES.map(() => "401 You are not signed in."));
    await host.signUp("Hosta");
    assert.deepEqual([await redeem(host, "writer"), await redeem(host, "king")], [403, 400]);
    assert.deepEqual([await redeem(host, "admin"), await redeem(anna, "admin")], [200, 403]);
    assert.deepEqual(
      await answers(anna),
      ["a moderator", "an admin", "an admin"].map((owner) => `403 This account is not ${owner}'s.`),
    );
    assert.deepEqual(await answers(host), [
      "200 Hosta",
      "400 The sought is missing.",
      "400 The hero is missing.",
    ]);
    assert.equal((await host.ask("players", { sought: "" })).status, 403);
    await server.program.printed(/New admin player="Hosta"/);
    assert.ok(!server.program.stderr.includes(key));
  });

  await t.step("the game's page loads none of the desk, under the same policy", async () => {
    const [game, desk] = await Promise.all(["/", "/desk"].map(async (path) => {
      const { text, headers } = await anna.get(path);
      const script = (await anna.get(/\/assets\/(main|desk)-\w+\.js/.exec(text)![0])).text;
      const holds = [/cm-content/, /ohm/, /Find a player/].map((mark) => mark.test(script));
      return { holds, policy: headers.get("content-security-policy") };
    }));
    assert.deepEqual([game.holds, desk.holds], [[false, false, false], [true, true, true]]);
    assert.equal(desk.policy, game.policy);
  });

  await t.step("a preview leaves nothing behind, and a trial needs saved lore", async () => {
    const outcome = async (quest) => (await anna.ask("try", { quest })).json;
    assert.equal((await outcome("first_quest")).outcome, "no_character");
    await anna.begin();
    const before = (await anna.get("/api/me")).json;
    const draft = example.replace("first_quest", "only_previewed");
    const { run } = await anna.preview(PIE, draft, { moves: [{ choose: 0 }] });
    const ended = await anna.preview(PIE, draft, { moves: [{ choose: 0 }, run.next[0].move] });
    assert.equal(ended.run.beats.at(-1).is, "success");
    assert.deepEqual((await anna.get("/api/me")).json, before);
    assert.equal((await outcome("only_previewed")).outcome, "not_in_play");

    await anna.save(
      PIE,
      example.replace("  let order", "  cast rich as person who has 999 fang\n$&"),
    );
    assert.equal((await outcome("first_quest")).outcome, "uncast");
    const { revision, inPlay } = await anna.save(PIE, example);
    assert.deepEqual([inPlay.revisions[PIE], inPlay.errors], [revision, []]);
    assert.equal(onDisk("quests/pie.lore"), example);
    assert.deepEqual(await outcome("first_quest"), { outcome: "started", isPlaying: false });
    const socket = await anna.connect();
    assert.deepEqual(await outcome("first_quest"), { outcome: "started", isPlaying: true });
    socket.close();
    await socket.closed;
  });

  await t.step("nothing is written but a .lore file in the world's own folder", async () => {
    symlinkSync(added, join(own, "linked"));
    symlinkSync(join(added, "host.lore"), join(own, "alias.lore"));
    const refusals: [path: string, status: number, why: RegExp, text?: string][] = [
      ["game/harvests.lore", 403, /not changed/],
      ["added/host.lore", 403, /not changed/],
      [join(own, "a.lore"), 400, /none of the desk's folders/],
      ["world/../a.lore", 400, /starts with a letter/],
      ["world/a\\..\\b.lore", 400, /starts with a letter/],
      ["world/.hidden.lore", 400, /starts with a letter/],
      ["world/a.ts", 400, /ends in \.lore/],
      ["world/a/b/c/d.lore", 400, /2 folders deep/],
      [`world/${"a".repeat(61)}.lore`, 400, /60 characters/],
      ["world/linked/a.lore", 403, /through a link/],
      ["world/alias.lore", 403, /through a link/],
      ["world/quests/PIE.lore", 409, /capitals/],
      ["world/a.lore", 413, /256 kB/, "ж".repeat(131_073)],
      ["world/a.lore", 413, /body is at most/, "a".repeat(2_100_000)],
      ["world/a.lore", 400, /not plain text/, "%PDF-1.7"],
    ];
    for (const [path, status, why, text = note("no")] of refusals) {
      const answer = await boris.ask("change", { path, text, base: null });
      assert.equal(answer.status, status, `${path}: ${answer.text}`);
      assert.match(answer.json.error, why);
    }
    for (const link of ["linked", "alias.lore"]) await Deno.remove(join(own, link));
    assert.deepEqual(readdirSync(own, { recursive: true }), ["quests", "quests/pie.lore"]);
    assert.deepEqual(readdirSync(added), ["host.lore"]);
    assert.equal((await anna.file("added/host.lore")).text, note("the host's"));
    const longest = note("ж".repeat(900)).repeat(145);
    await anna.save("world/сказка 1.lore", longest);
    assert.equal(onDisk("сказка 1.lore"), longest);
  });

  await t.step("a newer edit is never overwritten unseen, and every state is kept", async () => {
    const path = "world/notes.lore", { revision: base } = await anna.save(path, note("first"));
    const change = (by: Writer, text, base) => by.ask("change", { path, text, base });
    const race = await Promise.all([anna, boris].map((by, at) => change(by, note(`${at}`), base)));
    assert.deepEqual(race.map(({ status }) => status).sort(), [200, 409]);
    const won = race.findIndex(({ status }) => status === 200), { rival } = race[1 - won].json;
    assert.deepEqual([rival.text, rival.by], [note(`${won}`), ["Anna", "Boris"][won]]);
    assert.equal((await change(anna, note("as if new"), null)).status, 409);

    writeFileSync(join(own, "notes.lore"), "# on disk\r\n");
    assert.equal((await change(anna, null, rival.revision)).status, 409);
    const { rival: disk } = (await change(anna, note("mine"), rival.revision)).json;
    assert.deepEqual([disk.text, disk.by], [note("on disk"), null]);
    assert.equal((await change(anna, note("mine"), disk.revision)).status, 200);
    assert.equal((await change(anna, note("mine"), disk.revision)).status, 200);

    await boris.save(path, null);
    assert.equal(existsSync(join(own, "notes.lore")), false);
    assert.deepEqual((await anna.overview()).deleted, [path]);
    const versions = (await anna.ask("versions", { path })).json;
    assert.deepEqual(versions.map(({ by }) => by), ["Boris", "Anna", null, rival.by, "Anna"]);
    const texts = await Promise.all(
      versions.map(async ({ id }) => (await anna.ask("version", { id })).json.text),
    );
    assert.deepEqual(texts, [undefined, ...["mine", "on disk", `${won}`, "first"].map(note)]);
    await anna.save(path, texts[1]!);
    assert.deepEqual((await anna.overview()).deleted, []);
  });

  await t.step("a destiny or a chapter can be tried, and both roles see why it began", async () => {
    const outcome = async (quest) => (await anna.ask("try", { quest })).json.outcome;
    const { text } = await anna.file("game/destiny/arcs/curse_on_the_line.lore");
    const renamed = /^destiny [^]*?^end$/m.exec(text)![0].replace("curse_on_the_line", "unlikely");
    const uncast = renamed.replace(
      "  cast elder",
      "  cast rich as person who works as smith and has 999 fang\n$&",
    );
    await anna.save("world/unlikely.lore", `${uncast}\n`);
    assert.equal(await outcome("unlikely"), "uncast");
    assert.deepEqual([await outcome("curse_on_the_line"), await outcome("the_parish_book")], [
      "started",
      "started",
    ]);

    const [{ hero, name }, ...others] = (await anna.ask("players", { sought: " aNN" })).json;
    assert.deepEqual([name, others], ["Anna", []]);
    assert.deepEqual((await host.post("/api/admin/players", { sought: "Boris" })).json, []);
    const plot = (await host.post("/api/admin/plot", { hero })).json;
    assert.deepEqual((await anna.ask("plot", { hero })).json, plot);
    assert.match(plot.decisions.at(-1).what, /the_parish_book/);
    assert.equal(plot.decisions.at(-1).why, "A writer asked.");
  });

  await t.step("a bad request for a plot is told why, and a flood is turned away", async () => {
    const refusals: [route: string, body: unknown, status: number, why: RegExp][] = [
      ["players", { sought: "a".repeat(121) }, 400, /at most 120 characters/],
      ["plot", { hero: 1.5 }, 400, /whole number/],
      ["plot", { hero: 999 }, 404, /no player with the number 999/],
      ["plot", "[".repeat(17_000), 413, /body is at most/],
    ];
    for (const [route, body, status, why] of refusals) {
      const answer = await host.post(`/api/admin/${route}`, body);
      assert.equal(answer.status, status, answer.text);
      assert.match(answer.json.error, why);
    }
    const flood = Array.from({ length: 70 }, () => host.post("/api/admin/plot", { hero: 999 }));
    const refused = (await Promise.all(flood)).find(({ status }) => status === 429);
    assert.match(refused?.json.error, /Too many requests for plots/);
  });

  await t.step("a broken file is saved, and the last good lore outlasts a restart", async () => {
    const good = (await anna.file(PIE)).revision;
    const { inPlay } = await anna.save(PIE, example.replace("go to gather", "go to gater"));
    assert.match(onDisk("quests/pie.lore"), /gater/);
    assert.ok(inPlay.errors.some(({ path, text }) => path === PIE && /gater/.test(text)));
    assert.equal(await server.stop("SIGINT"), 0);
    await server.restart(flags);
    assert.match(server.program.stderr, /pie\.lore:\d+:\d+: error[^]*last good lore stays/);
    const overview = await anna.overview();
    assert.deepEqual([overview.inPlay.revisions[PIE], overview.inPlay.errors], [
      good,
      inPlay.errors,
    ]);
    assert.doesNotMatch(server.program.stdout, /admin/);
    assert.equal((await host.post("/api/admin/me")).status, 200);
    assert.ok(!JSON.stringify(overview).includes(server.data));
    assert.equal((await anna.ask("try", { quest: "first_quest" })).json.outcome, "started");
    assert.equal((await anna.ask("versions", { path: PIE })).json.length, 3);
  });

  await t.step("a weird that is in play can be given the nearest site", async () => {
    const place = async (weird: string) => (await anna.ask("haunt", { weird, places: true })).json;
    const { outcome, site } = await place("the_slate");
    assert.deepEqual([outcome, typeof site], ["started", "string"]);
    assert.equal((await place("first_quest")).outcome, "not_in_play");
  });

  await t.step("the recording has the trials, and nothing of the previews", async () => {
    const holds = ["try_quest", "only_previewed"].map((word) =>
      readFileSync(recording).includes(word)
    );
    assert.deepEqual(holds, [true, false]);
    const { code, stderr } = await runCli("replay", recording);
    assert.equal(code, 0, stderr);
  });

  await t.step("without a usable copy of the last good lore, a start says the way on", async () => {
    await server.stop("SIGKILL");
    writeFileSync(join(server.data, "desk", "last_good.json"), "{");
    const { code, stderr } = await runCli("start", "--port", "0", "--data", server.data);
    assert.equal(code, 1);
    assert.match(stderr, /^.*pie\.lore:\d+:\d+: error.* Mend that file, or move it out of .*\n$/);
  });
});

testWithPermissions(
  "under dev the desk writes the game's own lore, and its link lasts",
  async () => {
    await using checkout = await copyCheckout();
    await using server = await startServer({ command: "dev", root: checkout.path });
    const [key] = await keysOf(server);
    await Writer.invited(server.url, { name: "Boris", key });
    const anna = await Writer.invited(server.url, { name: "Anna", key });
    const [{ id, name }] = (await anna.get("/api/nations")).json, path = `game/nations/${id}.lore`;
    const shipped = (await anna.file(path)).text, renamed = shipped.replaceAll(name, "Elsewhere");
    await anna.save(path, renamed);
    assert.equal((await anna.get("/api/nations")).json[0].name, "Elsewhere");
    assert.equal(
      readFileSync(join(checkout.path, `content/lore/nations/${id}.lore`), "utf8"),
      renamed,
    );
    const [, original] = (await anna.ask("versions", { path })).json;
    assert.equal((await anna.ask("version", original)).json.text, shipped);
    const refused = await anna.ask("change", { path: "world/a.lore", text: "", base: null });
    assert.equal(refused.status, 403);
  },
);
