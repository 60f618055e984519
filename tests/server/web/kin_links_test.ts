import assert from "node:assert/strict";
import { once } from "node:events";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { FEATURES, newPlayer, Visitor } from "../../support/visitor.ts";
import { openEchoSite } from "./echo_site.ts";

test("a player has one lasting invitation, which tells the realm whose cousin to bear", async () => {
  await using site = await openEchoSite();
  const begun = once(site.realm, "begun"), anna = await newPlayer(site.url, "Anna");
  const [{ account }] = await begun, friend = new Visitor(site.url);
  const links = await Promise.all([1, 2, 3].map(() => anna.get("/api/kin-link")));
  const [invitation, ...others] = new Set(links.map(({ json }) => json.token));
  assert.ok(others.length === 0 && invitation.length >= 32 && !invitation.includes(account));

  assert.equal((await friend.post("/api/inviter", { invitation })).json.name, "Anna");
  assert.equal((await friend.get("/api/kin-link")).status, 401);
  await friend.signUp("Gleb");
  assert.equal((await friend.get("/api/kin-link")).status, 409);
  const invited = once(site.realm, "begun");
  await friend.post("/api/character", { nation: "west", features: FEATURES, invitation });
  assert.equal((await invited)[0].inviter, account);
});

test("a bad invitation is named as such and makes no character, and guessing is cut short", async () => {
  await using site = await openEchoSite();
  const visitor = new Visitor(site.url), hero = { nation: "west", features: FEATURES };
  await visitor.signUp("Anna");
  for (const invitation of ["", "short", "a".repeat(43), "<b>".repeat(2000)]) {
    const { status, json } = await visitor.post("/api/character", { ...hero, invitation });
    assert.deepEqual([status, /invitation/.test(json.error)], [404, true]);
  }
  assert.equal((await visitor.post("/api/inviter", { invitation: 7 })).status, 400);
  assert.equal((await visitor.post("/api/character", hero)).status, 201);
  const guesses = await Promise.all(
    Array.from({ length: 60 }, () => visitor.post("/api/inviter", { invitation: "a".repeat(43) })),
  );
  assert.deepEqual(new Set(guesses.map(({ status }) => status)), new Set([404, 429]));
});
