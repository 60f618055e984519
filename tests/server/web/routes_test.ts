import assert from "node:assert/strict";
import { listen } from "../../../server/web/adapter.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { PASSWORD } from "../../support/server.ts";
import { FEATURES, Visitor } from "../../support/visitor.ts";
import { LAND_ADDRESS, openEchoSite, SCRIPT } from "./echo_site.ts";

testWithPermissions("a visitor signs up, begins, signs out and signs in again", async () => {
  await using site = await openEchoSite();
  const anna = new Visitor(site.url);
  assert.equal((await anna.get("/api/me")).status, 401);
  assert.equal((await anna.begin()).status, 401);

  const made = await anna.signUp("Anna");
  assert.equal(made.status, 201);
  assert.match(made.headers.getSetCookie()[0], /Max-Age=\d+; HttpOnly; SameSite=Lax$/);
  assert.deepEqual((await anna.get("/api/me")).json, { name: "Anna", character: null });
  const refused = await anna.post("/api/character", { nation: "east", features: FEATURES });
  assert.deepEqual([refused.status, refused.json], [400, { error: "No such nation." }]);
  const odd = await anna.post("/api/character", {
    nation: "west",
    features: { ...FEATURES, hair: [] },
  });
  assert.deepEqual([odd.status, odd.json.field], [400, "features.hair"]);
  assert.equal((await anna.begin()).status, 201);
  assert.equal((await anna.begin()).status, 409);

  const { cookie } = anna.headers;
  assert.equal((await anna.post("/api/logout")).status, 204);
  assert.equal((await anna.get("/api/me", { cookie })).status, 401);
  assert.equal((await anna.signIn("ANNA")).status, 200);
  assert.deepEqual((await anna.get("/api/me")).json, { name: "Anna", character: { x: 1 } });
});

testWithPermissions("a bad form is told its field, and a bad body its fault", async () => {
  await using site = await openEchoSite();
  const visitor = new Visitor(site.url);
  await visitor.signUp("Anna");
  const cases = [
    ["/api/accounts", { name: "ＡＮＮＡ", password: PASSWORD }, 409, "name", /taken/],
    ["/api/accounts", { name: "Al", password: PASSWORD }, 400, "name", /3 to 24/],
    ["/api/accounts", { name: "Boris", password: "x" }, 400, "password", /8 to 256/],
    ["/api/accounts", { name: "Boris" }, 400, "password", /missing/],
    ["/api/accounts", { name: 7, password: PASSWORD }, 400, "name", /must be text/],
    ["/api/accounts", "{", 400, undefined, /JSON/],
    ["/api/accounts", "", 400, undefined, /JSON/],
    ["/api/accounts", "null", 400, undefined, /JSON object/],
    ["/api/login", { name: "Anna", password: "not hers at all" }, 401, "password", /wrong/],
    ["/api/login", { name: "Boris", password: PASSWORD }, 401, "name", /No account/],
    ["/api/login", "x".repeat(16_384), 400, undefined, /JSON/],
    ["/api/login", "x".repeat(16_385), 413, undefined, /at most 16384 bytes/],
    ["/api/login", "x".repeat(2_000_000), 413, undefined, /at most/],
    ["/api/me", {}, 405, undefined, /GET/],
    ["/api/nothing", {}, 404, undefined, /Nothing/],
  ] as const;
  for (const [path, body, status, field, words] of cases) {
    const answer = await visitor.post(path, body);
    assert.deepEqual([answer.status, answer.json.field], [status, field], answer.text);
    assert.match(answer.json.error, words);
  }
  assert.deepEqual(site.logged.filter(({ level }) => level === "error"), []);
});

testWithPermissions("another site's page can change nothing", async () => {
  await using site = await openEchoSite();
  const anna = new Visitor(site.url);
  await anna.signUp("Anna");
  for (
    const origin of ["http://other.invalid", "null", "http://127.0.0.1:1", `${site.url}.invalid`]
  ) {
    assert.equal((await anna.post("/api/logout", {}, { origin })).status, 403, origin);
  }
  assert.equal((await anna.get("/api/me")).status, 200);
  const overTls = await anna.post("/api/logout", {}, { origin: site.url.replace("http", "https") });
  assert.match(overTls.headers.getSetCookie()[0], /; Secure$/);
});

testWithPermissions("guessing is stopped, and locks nobody else out", async () => {
  await using site = await openEchoSite();
  const [anna, boris, stranger] = [1, 2, 3].map(() => new Visitor(site.url));
  await anna.signUp("Anna");
  await anna.post("/api/logout");
  await boris.signUp("Boris");
  await stranger.signUp("Mallory");

  const guesses = await Promise.all(Array.from({ length: 25 }, (_, i) => (
    stranger.signIn(i % 2 ? "ANNA" : "Anna", `guess number ${i}`)
  )));
  assert.equal(guesses.filter(({ status }) => status === 401).length, 10);
  const right = await stranger.signIn("Anna");
  assert.equal(right.status, 429);
  assert.ok(Number(right.headers.get("retry-after")) > 0);
  assert.equal((await anna.signIn("Anna")).status, 200);
  assert.equal((await new Visitor(site.url).signIn("Boris")).status, 200);
});

testWithPermissions("a household of ten signs up together, slips and all", async () => {
  await using site = await openEchoSite();
  const statuses = await Promise.all([..."abcdefghij"].map(async (letter) => {
    const visitor = new Visitor(site.url);
    for (let slips = 0; slips < 4; slips++) await visitor.signUp(letter);
    return (await visitor.signUp(`Kin${letter}`)).status;
  }));
  assert.deepEqual(statuses, Array(10).fill(201));
});

testWithPermissions("assets and land can be cached for good, and nothing else can", async () => {
  await using site = await openEchoSite();
  const visitor = new Visitor(site.url);
  const cached = async (path) => (await visitor.get(path)).headers.get("cache-control") ?? "";
  assert.match(await cached("/assets/main-A.js"), /immutable/);
  assert.match(await cached(`/land/${LAND_ADDRESS}`), /immutable/);
  assert.deepEqual([...(await visitor.get(`/land/${LAND_ADDRESS}`)).bytes], [1, 2, 3]);
  assert.equal(await cached("/?from=a-link"), "no-cache");
  assert.match(
    (await visitor.get("/")).headers.get("content-security-policy")!,
    /default-src 'self'/,
  );
  for (
    const path of ["/land/ffffffffffffffff", "/land/1", "/assets/..%2fdeno.json", "//", "/gallery"]
  ) {
    assert.deepEqual(
      [(await visitor.get(path)).status, await cached(path)],
      [404, "no-store"],
      path,
    );
  }
  assert.equal((await visitor.get("/assets/main-A.js")).text, SCRIPT);
});

/** Sends a request as it is written, and reads the answer up to the end of the connection. */
async function exchange(port: number, request: string): Promise<string> {
  const connection = await Deno.connect({ hostname: "127.0.0.1", port });
  await connection.write(new TextEncoder().encode(`${request}\r\nconnection: close\r\n\r\n`));
  return new Response(connection.readable).text();
}

testWithPermissions("an asset is compressed only in a way that was asked for", async () => {
  await using site = await openEchoSite();
  const encodingFor = async (accepted: string) => {
    const request = `GET /assets/main-A.js HTTP/1.1\r\nhost: a\r\naccept-encoding: ${accepted}`;
    return /content-encoding: (\w+)/.exec(await exchange(site.port, request))?.[1];
  };
  assert.equal(await encodingFor("br, gzip;q=0.5"), "gzip");
  assert.equal(await encodingFor("gzip;q=0"), undefined);
});

testWithPermissions("a request that cannot be read gets 400, and a fault of ours 500", async () => {
  await using site = await openEchoSite();
  for (
    const request of [
      "GET / HTTP/1.1\r\nhost: [",
      "TRACE / HTTP/1.1\r\nhost: a",
      "GET /land/% HTTP/1.1\r\nhost: a",
      "hello",
    ]
  ) {
    assert.match(await exchange(site.port, request), /^HTTP\/1.1 400/, request);
  }
  const visitor = new Visitor(site.url);
  assert.equal((await visitor.get("/healthz")).status, 200);
  assert.equal((await visitor.get("/healthz?seconds=2")).json.ticks.count, 120);
  for (const seconds of ["0", "61", "1.5", "soon"]) {
    assert.equal((await visitor.get(`/healthz?seconds=${seconds}`)).status, 400);
  }
  site.realm.troubleNow = "The realm cannot save.";
  assert.equal((await visitor.get("/healthz")).status, 503);

  site.realm.ask = () => Promise.reject(new Error("a secret cause"));
  const { status, text } = await visitor.get("/api/nations");
  assert.deepEqual([status, text.includes("secret")], [500, false]);
  assert.deepEqual(site.logged.map(({ text }) => text), ["a secret cause"]);
});

testWithPermissions(
  "until the world is open, a page waits and reloads, and a program gets JSON",
  async () => {
    const listener = await listen({ host: "127.0.0.1", port: 0 }, () => {});
    const get = (accept: string) =>
      fetch(`http://127.0.0.1:${listener.port}/`, { headers: { accept } });
    try {
      const [page, data] = await Promise.all([get("text/html"), get("application/json")]);
      assert.deepEqual(
        [page.status, page.headers.get("refresh"), await page.text()],
        [503, "1", "The world is waking. One moment."],
      );
      assert.deepEqual([data.status, await data.json()], [503, {
        error: "The server is not ready yet.",
      }]);
    } finally {
      await listener.close();
    }
  },
);
