import assert from "node:assert/strict";
import { decode } from "cborg";
import { testWithPermissions } from "../../support/permissions.ts";
import { startServer } from "../../support/server.ts";
import { newPlayer } from "../../support/visitor.ts";

const SEED = "a seed to keep secret", PLAYER = "Quillonette";
const VISITS_OF_A_KIND = 6;

testWithPermissions("the chronicle is open to anyone", async (t) => {
  await using server = await startServer({ seed: SEED });
  await newPlayer(server.url, PLAYER);

  await t.step("no link is broken, and no page tells of a player or the seed", async () => {
    const paths = new Set(["/chronicle"]), visits = new Map<string, number>();
    for (const path of paths) {
      const kind = path.replace(/\d+|=[^&]*/g, ""), count = visits.get(kind) ?? 0;
      if (count === VISITS_OF_A_KIND) continue;
      visits.set(kind, count + 1);
      const response = await fetch(server.url + path), body = await response.text();
      assert.equal(response.status, 200, path);
      assert.ok(!body.includes(PLAYER) && !body.includes(SEED), path);
      if (!response.headers.get("content-type")?.startsWith("text/html")) continue;
      for (const [, link] of body.matchAll(/(?:href|src|action|data-\w+)="(\/[^"]*)"/g)) {
        paths.add(link.replaceAll("&amp;", "&"));
      }
    }
    for (
      const shelf of ["people", "families", "places", "regions", "events", "factions", "faiths"]
    ) {
      assert.ok(visits.has(`/chronicle/${shelf}/`), shelf);
    }
    const search = await fetch(`${server.url}/chronicle/search?q=${PLAYER}`);
    assert.match(await search.text(), /Nothing matches/);
  });

  await t.step("the geography holds what a map shows, and is sent only once", async () => {
    const address = `${server.url}/chronicle/geography`, response = await fetch(address);
    assert.deepEqual(
      Object.keys(decode(await response.bytes())).sort(),
      "allegiances biome height regions remains rivers roads seats side sites size water year"
        .split(" "),
    );
    const again = await fetch(address, {
      headers: { "if-none-match": response.headers.get("etag")! },
    });
    assert.equal(again.status, 304);
  });

  await t.step("a reader who never pauses is asked to wait", async () => {
    let response: Response, reads = 0;
    do {
      response = await fetch(`${server.url}/chronicle/nothing`);
      await response.text();
    } while (response.status === 404 && ++reads < 2000);
    assert.equal(response.status, 429);
    assert.ok(response.headers.has("retry-after"));
  });
});
