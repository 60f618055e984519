import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { unpackBackup } from "../../server/backups/file.ts";
import { readRealm } from "../../server/backups/making.ts";
import { loadTest } from "../../server/bots/load_test.ts";
import { withUsers } from "../../server/cli/users.ts";
import { decodeEntry } from "../../server/store/encoding.ts";
import { placesOf } from "../../server/store/places.ts";
import type { Hero } from "../../sim/folk/people.ts";
import { testWithPermissions } from "../support/permissions.ts";
import { cli, Program, runCli } from "../support/program.ts";
import { serveRemoteKv } from "../support/remote_kv.ts";
import { startServer } from "../support/server.ts";
import { newPlayer, Visitor } from "../support/visitor.ts";

const env = { DENO_KV_ACCESS_TOKEN: "a token for the test" };

const heroesIn = async (places) =>
  (await readRealm(places)).entries.filter(([table]) => table === "heroes").map((entry) =>
    (decodeEntry(entry).value as Hero).name
  ).sort();

/** The server's own process, which its launcher has started. */
function childOf({ pid }: Program) {
  const children = [...Deno.readDirSync(`/proc/${pid}/task`)].flatMap(({ name }) =>
    Deno.readTextFileSync(`/proc/${pid}/task/${name}/children`).split(" ").filter(Boolean)
  );
  return Number(
    children.find((child) =>
      Deno.readTextFileSync(`/proc/${child}/cmdline`).includes("server/main.ts")
    ),
  );
}

testWithPermissions(
  "two realms and a web tier share their accounts, and each realm has one owner",
  async (t) => {
    await using remote = serveRemoteKv(env.DENO_KV_ACCESS_TOKEN);
    await using main = await startServer();
    const { data } = main, places = placesOf({ data }), at = ["--data", data];
    await using web = new Program(cli(["start", "--web-only", "--port", "0", ...at]));
    const northern = ["--realm", "north", "--files", data, "--accounts", places.accounts];
    await using north = await startServer({ data: remote.url, flags: northern, env });
    const [, webUrl] = await web.printed(/Listening on (\S+)\n/), anna = new Visitor(webUrl);
    async function passTo(realm: string) {
      const { origin, hash } = new URL((await anna.post("/api/tickets", { realm })).json.url),
        there = new Visitor(origin);
      assert.equal((await there.post("/api/ticket", { ticket: hash.split("=")[1] })).status, 200);
      assert.equal((await there.begin()).status, 201);
      return there;
    }
    await anna.signUp("Anna");
    const [inMain, inNorth] = [await passTo("main"), await passTo("north")];

    await t.step("the web tier lists both, and has no world", async () => {
      assert.deepEqual((await anna.get("/api/realms")).json.map(({ url }) => url), [
        main.url,
        north.url,
      ]);
      assert.deepEqual([(await anna.get("/")).status, (await anna.get("/api/nations")).status], [
        200,
        404,
      ]);
      assert.ok(remote.rows.size > 10);
    });

    await t.step("a command reaches every realm, and all of them write one log", async () => {
      const socket = await inNorth.connect();
      assert.equal((await runCli("admin", "kick", "anna", ...at)).stdout, "anna: Kicked.\n");
      assert.equal(await socket.closed, 4403);
      await north.stop("SIGTERM");
      const records = JSON.parse(
        (await runCli("logs", "--player", "Anna", "--json", ...at)).stdout,
      );
      assert.deepEqual(records.map(({ realm, text }) => `${realm} ${text}`).sort(), [
        "main New character",
        "north Joined",
        "north Left",
        "north New character",
        "null Kicked",
        "null New account",
      ]);
    });

    await t.step(
      "while the store is locked nothing is confirmed, and afterwards nothing is lost",
      async () => {
        const boris = new Visitor(main.url), lock = new DatabaseSync(places.world);
        await boris.signUp("Boris");
        lock.exec("PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE");
        let isConfirmed = false;
        const begun = boris.begin().finally(() => isConfirmed = true);
        await main.program.printed(/Cannot save, and will keep trying: .*locked/);
        assert.equal(isConfirmed, false);
        lock.close();
        assert.equal((await begun).status, 201);
        assert.deepEqual(await heroesIn(places), ["Anna", "Boris"]);
      },
    );

    await t.step("a running realm is backed up, by command and by its own worker", async () => {
      const file = join(data, "mine.backup");
      assert.equal(
        JSON.parse((await runCli("backup", file, "--json", ...at)).stdout).characters,
        2,
      );
      await withUsers(
        { data },
        async ({ users: { accounts } }) =>
          accounts.grant((await accounts.named("Anna"))!.id, "admin"),
      );
      const { name } = (await inMain.post("/api/admin/back-up")).json;
      assert.equal(
        unpackBackup(await Deno.readFile(join(data, "backups", name))).accounts.length,
        2,
      );
    });

    if (Deno.build.os !== "linux") {
      return;
    }
    await t.step(
      "a server that crashes is started again, on its port and from its last save",
      async () => {
        const from = main.program.output.length;
        Deno.kill(childOf(main.program), "SIGKILL");
        await main.program.printed(
          /Starting again from the last save, after SIGKILL[^]*Listening on/,
          from,
        );
        assert.notEqual((await inMain.get("/api/me")).json.character, null);
      },
    );

    await t.step("a paused owner cannot write once its lease is taken", async () => {
      const clara = new Visitor(main.url);
      await clara.signUp("Clara");
      // Paused in the middle of a write, it would hold the file against everyone.
      const locks = [places.world, places.accounts].map((path) => new DatabaseSync(path));
      for (const lock of locks) lock.exec("PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE");
      Deno.kill(-main.program.pid, "SIGSTOP");
      for (const lock of locks) lock.close();
      await using heir = await startServer({ data, flags: ["--take-over"] });
      await newPlayer(heir.url, "Edith");
      Deno.kill(-main.program.pid, "SIGCONT");
      await assert.rejects(clara.begin());
      assert.equal(await main.program.ended, 1);
      assert.match(main.program.stderr, /Another server has taken this world/);
      assert.deepEqual(await heroesIn(places), ["Anna", "Boris", "Edith"]);

      const token = await withUsers({ data }, ({ users }) => users.hostTokens.issue(true));
      const { players, dropped } = await loadTest(
        { url: heir.url, count: 2, seconds: 1, token },
        () => {},
      );
      assert.deepEqual([players, dropped], [2, 0]);
      assert.equal((await readRealm(places)).accounts.some(({ isBot }) => isBot), false);
    });
  },
);
