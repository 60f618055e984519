import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { testWithPermissions } from "../support/permissions.ts";
import { Program, runCli, tempFolder } from "../support/program.ts";
import { startServer } from "../support/server.ts";
import { newPlayer, Visitor } from "../support/visitor.ts";

const GOOD_LORE = "words test_greeting\n  - Well met.\nend\n";
const BROKEN_LORE = "wordz test_greeting\n";

/** Every file and folder under `folder`, with its time of change and its content. */
function stateOf(folder: string) {
  return ["", ...readdirSync(folder, { recursive: true }) as string[]].sort().map((name) => {
    const path = join(folder, name), info = statSync(path);
    const content = info.isFile() && createHash("sha1").update(readFileSync(path)).digest("hex");
    return [name, info.mtimeMs, content];
  });
}

async function assertRefused(flags: string[], complaint: RegExp) {
  const { code, stdout, stderr } = await runCli("start", "--port", "0", ...flags);
  assert.deepEqual([code, stdout], [1, ""], stderr);
  assert.match(stderr, /^.+\n$/);
  assert.match(stderr, complaint);
}

testWithPermissions("a world is made, kept through any ending, and guarded", async (t) => {
  await using folder = await tempFolder("a folder, oddly named ");
  const data = join(folder.path, "new", "da,ta"), lore = join(folder.path, "lore, more");
  await Deno.mkdir(lore);
  await using server = await startServer({ data, seed: "oak", flags: ["--lore", lore] });
  const anna = await newPlayer(server.url, "Anna"), born = (await anna.get("/api/me")).json;

  await t.step("it says what it is doing, and nothing else", () => {
    assert.equal(
      server.program.stdout.replace(/=\S+/, "=KEY"),
      `Listening on ${server.url}\n` +
        "Only this machine can join. To let friends in, start with --host 0.0.0.0.\n" +
        `This link makes the first admin: ${server.url}/admin#invitation=KEY\n`,
    );
    const [progress, ...records] = server.program.stderr.trimEnd().split("\n");
    assert.match(progress, /^Creating the world: /);
    for (const record of records) assert.match(record, /^[\d:]{8} info /);
  });

  await t.step("the page's scripts and styles are served", async () => {
    const { text } = await anna.get("/"), paths = text.match(/\/assets\/[^"]+/g) ?? [];
    assert.doesNotMatch(text, /%[A-Z_]{5,}%/);
    assert.equal(paths.length, 6);
    for (const path of [...paths, "/healthz"]) assert.equal((await anna.get(path)).status, 200);
    assert.equal((await anna.get("/gallery")).status, 404);
  });

  await t.step("saved lore goes into play, and broken lore does not", async () => {
    const save = async (path: string, text: string, answer: RegExp) => {
      const from = server.program.output.length;
      await Deno.writeTextFile(path, text);
      await server.program.printed(answer, from);
    };
    await save(join(lore, "a.lore"), BROKEN_LORE, /a\.lore:1:\d+: error[^]*last good lore stays/);
    await save(join(lore, "a.lore"), GOOD_LORE, /saved lore is in play/);
    await Deno.mkdir(join(data, "lore"));
    await save(join(data, "lore", "b.lore"), BROKEN_LORE, /b\.lore:1:\d+: error/);
    await save(join(data, "lore", "b.lore"), "", /saved lore is in play/);
  });

  await t.step("a second server on the same world is refused", async () => {
    await assertRefused(["--data", data], /A server is already running/);
    assert.equal((await anna.get("/healthz")).status, 200);
  });

  await t.step("a character that was confirmed outlives SIGKILL", async () => {
    const boris = await newPlayer(server.url, "Boris");
    await server.stop("SIGKILL");
    await server.restart();
    assert.notEqual((await boris.get("/api/me")).json.character, null);
    assert.deepEqual((await anna.get("/api/me")).json, born);
  });

  await t.step("Ctrl-C closes the sockets, saves and exits 0", async () => {
    const socket = await anna.connect();
    assert.equal(await server.stop("SIGINT"), 0);
    assert.equal(await socket.closed, 1001);
    assert.match(server.program.stderr, /Saved and stopped\n$/);
  });

  await t.step("a start that is refused says why in one line, and changes nothing", async () => {
    using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    const at = (name: string) => join(folder.path, name), fresh = ["--data", at("fresh")];
    await Deno.writeTextFile(join(lore, "a.lore"), BROKEN_LORE);
    for (const [name, format] of Object.entries({ newer: 99, older: 1 })) {
      await Deno.mkdir(at(name));
      await Deno.copyFile(join(data, "world.kv"), at(`${name}/world.kv`));
      await Deno.writeTextFile(at(`${name}/world.json`), JSON.stringify({ format }));
    }
    const before = stateOf(folder.path);
    await Promise.all([
      assertRefused([...fresh, "--port", `${taken.addr.port}`], /Port \d+ is already in use/),
      assertRefused([...fresh, "--lore", lore, "--record", at("r")], /a\.lore:1:\d+: error/),
      assertRefused([...fresh, "--lore", at("absent")], /--lore .*no such folder/),
      assertRefused([...fresh, "--record", at("newer/world.kv")], /--record .*already exists/),
      assertRefused(["--data", join(lore, "a.lore", "data")], /Cannot write to the data folder/),
      assertRefused(["--data", data, "--seed", "ash"], /--seed "ash" differs.*"oak"/),
      assertRefused(["--data", data, "--size", "640"], /--size 640 differs.*512/),
      assertRefused(["--data", at("newer")], /save format 99/),
      assertRefused(["--data", at("older")], /save format 1, .*own --data/),
    ]);
    assert.deepEqual(stateOf(folder.path), before);
  });

  await t.step("a server whose launcher is killed saves and ends", async () => {
    await server.restart([]);
    assert.equal((await new Visitor(server.url).signIn("Boris")).status, 200);
    Deno.kill(server.program.pid, "SIGKILL");
    await server.program.ended;
    assert.match(server.program.stderr, /Saved and stopped\n$/);
  });

  if (Deno.build.os !== "linux") return;
  await t.step("so does one whose npx is told to end, though no signal reaches it", async () => {
    const task = [Deno.execPath(), "task", "start", "--port", "0", "--data", data];
    const env = { npm_lifecycle_script: "'deno'" };
    await using shell = new Program(["sh", "-c", '"$@"; exit', "sh", ...task], { env });
    await shell.printed(/Listening on/);
    Deno.kill(shell.pid, "SIGTERM");
    await shell.printed(/Saved and stopped/);
    await shell.ended;
  });
});
