import assert from "node:assert/strict";
import { once } from "node:events";
import { newToken } from "../../../server/accounts/tokens.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { until } from "../../support/pilot.ts";
import { PASSWORD } from "../../support/server.ts";
import { FEATURES, Visitor } from "../../support/visitor.ts";
import { openEchoSite } from "./echo_site.ts";

testWithPermissions(
  "staff kick, ban and rename, and each only as far as their role goes",
  async (t) => {
    await using site = await openEchoSite();
    const [admin, moderator, anna] = [
      await site.player("Hosta", "admin"),
      await site.player("Warden", "moderator"),
      await site.player("Anna"),
    ];
    const take = async (by: Visitor, act, name, rest = {}) =>
      (await by.post("/api/admin/measure", { act, name, ...rest })).status;

    await t.step("rights", async () => {
      const role = { role: "admin" };
      assert.deepEqual([
        await take(new Visitor(site.url), "kick", "Anna"),
        await take(anna, "kick", "Warden"),
        await take(moderator, "grant", "Anna", role),
        await take(moderator, "ban", "Hosta"),
        await take(admin, "revoke", "Hosta", role),
        await take(admin, "ban", "Nobody"),
        await take(admin, "ban", "Anna", { days: 1e9 }),
      ], [401, 403, 403, 403, 403, 404, 400]);
      for (const route of ["overview", "map", "announce", "invite"]) {
        assert.equal((await moderator.post(`/api/admin/${route}`)).status, 403, route);
      }
      const logs = (by: Visitor, query = "") =>
        by.get(`/api/admin/logs${query}`).then(({ status }) => status);
      assert.deepEqual([
        await logs(new Visitor(site.url)),
        await logs(anna, "?source=reports"),
        await logs(moderator),
        await logs(moderator, "?source=reports"),
      ], [401, 403, 403, 200]);
    });

    await t.step("a kick closes the socket, and a ban the door too", async () => {
      const first = await anna.connect();
      await take(moderator, "kick", "anna");
      assert.equal(await first.closed, 4403);
      const second = await anna.connect();
      await take(moderator, "ban", "Anna", { days: 1, reason: "<b>insults</b>" });
      assert.equal(await second.closed, 4401);
      const refused = await anna.signIn("Anna");
      assert.match(
        `${refused.status} ${refused.json.error}`,
        /^403 This account is banned until .* UTC: <b>insults<\/b>$/,
      );
      await take(moderator, "unban", "Anna");
      assert.equal((await anna.signIn("Anna")).status, 200);
    });

    await t.step("a new name reaches the realm, and frees the old one", async () => {
      const rename = (to) => take(moderator, "rename", "Anna", { to });
      assert.deepEqual([await rename("HOSTA"), await rename("R2D2"), await rename("Agnes")], [
        409,
        400,
        200,
      ]);
      assert.equal((site.realm.inputs.at(-1) as { name: string }).name, "Agnes");
      assert.equal((await anna.get("/api/me")).json.name, "Agnes");
      assert.equal((await new Visitor(site.url).signUp("Anna")).status, 201);
      assert.deepEqual(
        (await moderator.post("/api/admin/accounts", { sought: "a" })).json.map(({ name }) => name),
        ["Agnes", "Anna"],
      );
    });

    await t.step("the log says who did what, and takes a few errors from a browser", async () => {
      const texts = async (query) =>
        (await admin.get(`/api/admin/logs?${query}`)).json.records.map(({ text }) => text);
      assert.deepEqual(await texts("player=warden&source=accounts&since=1h"), [
        "New account",
        "Kicked",
        "Banned for 1 day",
        "No longer banned",
        "Renamed to Agnes",
      ]);
      assert.equal((await admin.get("/api/admin/logs?since=yesterday")).json.field, "since");
      const mishap = { text: `Failed at /admin#invitation=${newToken()}`, stack: "", page: "/" },
        statuses: number[] = [];
      while (statuses.length < 6) statuses.push((await anna.post("/api/errors", mishap)).status);
      assert.deepEqual(statuses, [204, 204, 204, 204, 204, 429]);
      assert.deepEqual(await texts("level=error&limit=1"), [
        "Failed at /admin#invitation=[secret]",
      ]);
    });

    await t.step("the figures are for an admin or the host's token", async () => {
      site.realm.emit("pulse", { tickMs: [1, 20], saveMs: [4], unstoredMs: 0, slack: 1 });
      const bearing = (token) =>
        new Visitor(site.url).get("/metrics", { authorization: `Bearer ${token}` });
      assert.deepEqual(
        [
          await new Visitor(site.url).get("/metrics"),
          await moderator.get("/metrics"),
          await bearing(newToken()),
        ].map(({ status }) => status),
        [401, 403, 401],
      );
      assert.match(
        (await bearing(await site.users.hostTokens.issue(true))).text,
        /^wyrdmarch_tick_seconds_bucket\{le="0.0167",realm="main"\} 1$/m,
      );
      const [{ tickMeanMs, savesPerSecond }] =
        (await admin.post("/api/admin/overview", { seconds: 60 })).json.vitals;
      assert.deepEqual([tickMeanMs, savesPerSecond], [10.5, 1]);
    });
  },
);

testWithPermissions(
  "past the most players, people queue and are told their place, but staff come in",
  async () => {
    await using site = await openEchoSite({ maxPlayers: 1 });
    const [anna, boris, clara] = [
      await site.player("Anna"),
      await site.player("Boris"),
      await site.player("Clara"),
    ];
    const placeOn = async (socket) => JSON.parse((await once(socket, "message"))[0]).place;
    await anna.connect();
    const [first, second] = [await boris.connect(), await clara.connect()];
    second.send(new Uint8Array(3));
    assert.deepEqual([await placeOn(second), site.realm.links.length], [2, 1]);
    first.close();
    await until("the line to move up", async () => await placeOn(second) === 1);
    await (await site.player("Warden", "moderator")).connect();
    assert.equal(site.realm.links.length, 2);
  },
);

testWithPermissions(
  "a private world shows nothing, and makes no account, without a link",
  async () => {
    await using site = await openEchoSite({ isInviteOnly: true });
    const [anna, stranger] = [new Visitor(site.url), new Visitor(site.url)];
    const invitation = (await site.users.invitations.issue({ role: "player" })).split("=")[1];
    const signUp = async (by: Visitor, name, more) =>
      (await by.post("/api/accounts", { name, password: PASSWORD, ...more })).status;
    assert.deepEqual([
      await signUp(stranger, "Mallory", {}),
      await signUp(anna, "A", { invitation }),
      await signUp(anna, "Anna", { invitation }),
      await signUp(stranger, "Mallory", { invitation }),
    ], [403, 400, 201, 403]);
    const paths = [
      "/chronicle",
      "/chronicle/map.png",
      "/Chronicle/people",
      "/API/Nations",
      "/api/nations/",
    ];
    for (const path of paths) assert.equal((await stranger.get(path)).status, 401, path);
    // As if at an open realm that shares these accounts.
    await site.users.accounts.create({ name: "Mallory", password: PASSWORD });
    await stranger.signIn("Mallory");
    for (const path of paths) assert.equal((await stranger.get(path)).status, 403, path);
    assert.equal(
      (await stranger.post("/api/character", { nation: "west", features: FEATURES })).status,
      403,
    );
    assert.match((await anna.get("/api/nations")).headers.get("cache-control")!, /^private/);
    assert.equal((await anna.begin()).status, 201);
  },
);

testWithPermissions(
  "X-Forwarded-For counts only behind a trusted proxy, and only that proxy's part",
  async () => {
    const limited = async (proxies: number, headerOf: (index: number) => string) => {
      await using site = await openEchoSite({ proxies });
      const mishap = { text: "", stack: "", page: "" };
      const answers = await Promise.all(
        Array.from({ length: 6 }, (_, index) =>
          new Visitor(site.url).post("/api/errors", mishap, {
            "x-forwarded-for": headerOf(index),
          })),
      );
      return answers.some(({ status }) => status === 429);
    };
    assert.equal(await limited(0, (index) => `192.0.2.${index}`), true);
    assert.equal(await limited(1, (index) => `192.0.2.${index}`), false);
    assert.equal(await limited(1, (index) => `192.0.2.${index}, 198.51.100.1`), true);
  },
);
