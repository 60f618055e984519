import assert from "node:assert/strict";
import { TICKET_MS } from "../../../server/accounts/users.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { PASSWORD } from "../../support/server.ts";
import { Visitor } from "../../support/visitor.ts";
import { openEchoSite } from "./echo_site.ts";
const NEW_PASSWORD = "another long password";

async function annaTwice(site) {
  const [here, there] = [new Visitor(site.url), new Visitor(site.url)];
  const { recoveryCode } = (await here.signUp("Anna")).json;
  await here.begin();
  await there.signIn("Anna");
  return { here, there, recoveryCode, socket: await there.connect() };
}

const statusesOf = (...visitors: Visitor[]) =>
  Promise.all(visitors.map(async (visitor) => (await visitor.get("/api/me")).status));

testWithPermissions("a new password needs the old one, and ends every other sign-in", async () => {
  await using site = await openEchoSite();
  const { here, there, socket } = await annaTwice(site);
  const change = async (password, newPassword) => {
    const { status, json } = await here.post("/api/password", { password, newPassword });
    return [status, json?.field];
  };
  assert.deepEqual(await change("a bad guess", NEW_PASSWORD), [401, "password"]);
  assert.deepEqual(await change(PASSWORD, "short"), [400, "newPassword"]);
  assert.deepEqual(await statusesOf(here, there), [200, 200]);
  assert.deepEqual(await change(PASSWORD, NEW_PASSWORD), [204, undefined]);
  assert.equal(await socket.closed, 4401);
  assert.deepEqual(await statusesOf(here, there), [200, 401]);
  assert.equal((await there.signIn("Anna")).status, 401);
  assert.equal((await there.signIn("Anna", NEW_PASSWORD)).status, 200);

  const { cookie } = here.headers;
  assert.equal((await there.post("/api/logout-everywhere")).status, 204);
  assert.equal((await here.get("/api/me", { cookie })).status, 401);
});

testWithPermissions(
  "a recovery code works once, however it is copied, and is stored nowhere",
  async () => {
    await using site = await openEchoSite();
    const { here, there, socket, recoveryCode } = await annaTwice(site),
      anna = new Visitor(site.url);
    const recover = (code, password = NEW_PASSWORD) =>
      anna.post("/api/recover", { name: "anna", code, password });
    assert.equal((await recover("AAAAA-AAAAA-AAAAA-AAAAA")).json.field, "code");
    assert.equal((await recover(recoveryCode, "short")).status, 400);
    const next =
      (await recover(recoveryCode.toLowerCase().replaceAll("-", " ").replaceAll("0", "o"))).json
        .recoveryCode;
    assert.equal(await socket.closed, 4401);
    assert.deepEqual(await statusesOf(anna, here, there), [200, 401, 401]);
    assert.equal((await recover(recoveryCode)).status, 401);

    const renewed =
      (await anna.post("/api/recovery-code", { password: NEW_PASSWORD })).json.recoveryCode;
    assert.deepEqual([(await recover(next)).status, (await recover(renewed)).status], [401, 200]);
    const kept = JSON.stringify([site.logged, await Array.fromAsync(site.kv.list({ prefix: [] }))]);
    for (
      const secret of [
        recoveryCode,
        next,
        renewed,
        PASSWORD,
        NEW_PASSWORD,
        ...anna.cookies.values(),
      ]
    ) assert.ok(!kept.includes(secret));

    const stranger = new Visitor(site.url),
      guess = { name: "Anna", code: "a guess", password: PASSWORD };
    const guesses = await Promise.all(
      Array.from({ length: 15 }, () => stranger.post("/api/recover", guess)),
    );
    assert.ok(guesses.some(({ status }) => status === 429));
  },
);

testWithPermissions(
  "deleting an account ends its play, frees its name and tells the realm",
  async () => {
    await using site = await openEchoSite();
    const { here, there, socket } = await annaTwice(site),
      { id } = (await site.users.accounts.named("Anna"))!;
    assert.equal((await here.post("/api/delete-account", { password: "a bad guess" })).status, 401);
    assert.equal((await here.post("/api/delete-account", { password: PASSWORD })).status, 204);
    assert.equal(await socket.closed, 4401);
    assert.deepEqual(site.realm.inputs, [{ kind: "rename", account: id, name: null }]);
    assert.deepEqual(await statusesOf(there), [401]);
    assert.equal((await there.signUp("Anna")).status, 201);
    assert.equal((await there.get("/api/me")).json.character, null);
  },
);

testWithPermissions("a ticket signs in once, at its own realm, for half a minute", async () => {
  let now = Date.now();
  await using site = await openEchoSite({ now: () => now });
  const anna = await site.player("Anna");
  for (const name of ["main", "north"]) {
    await site.users.realms.post({
      name,
      url: site.url,
      players: 0,
      maxPlayers: 5,
      isInviteOnly: name === "north",
    });
  }
  assert.deepEqual((await anna.get("/api/realms")).json.map(({ name }) => name), ["main"]);
  const ticketTo = async (realm) =>
    (await anna.post("/api/tickets", { realm })).json.url.split("#ticket=")[1];
  const show = async (ticket) =>
    (await new Visitor(site.url).post("/api/ticket", { ticket })).status;
  const [good, foreign, revoked] = [
    await ticketTo("main"),
    await ticketTo("north"),
    await ticketTo("main"),
  ];
  assert.deepEqual([await show(good), await show(good), await show(foreign)], [200, 403, 403]);
  assert.equal((await anna.post("/api/tickets", { realm: "south" })).status, 404);
  await anna.post("/api/logout-everywhere");
  assert.equal(await show(revoked), 403);
  await anna.signIn("Anna");
  const stale = await ticketTo("main");
  now += TICKET_MS;
  assert.equal(await show(stale), 403);
});
