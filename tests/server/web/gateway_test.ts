import assert from "node:assert/strict";
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { Buffer } from "node:buffer";
import { Unpacker } from "../../../client/net/unpacker.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { newPlayer, Visitor } from "../../support/visitor.ts";
import { openEchoSite } from "./echo_site.ts";

async function assertEchoes(socket, length = 3) {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  socket.send(bytes);
  assert.deepEqual(new Uint8Array((await once(socket, "message"))[0]), bytes);
}

testWithPermissions("a socket needs a cookie, this site's origin and a character", async () => {
  await using site = await openEchoSite();
  const anna = new Visitor(site.url);
  await assert.rejects(anna.connect(), /401/);
  await anna.signUp("Anna");
  await assert.rejects(anna.connect(), /403/);
  await anna.begin();
  await assert.rejects(anna.connect("/ws", { origin: "http://other.invalid" }), /403/);
  await assert.rejects(anna.connect("/ws", { origin: "" }), /403/);
  await assert.rejects(anna.connect("/dev/ws"), /404/);
  assert.deepEqual(site.realm.links, []);

  const socket = await anna.connect();
  await assertEchoes(socket, 4096);
  socket.close();
  assert.deepEqual(await once(site.realm, "left"), site.realm.links);
});

testWithPermissions("a large packet is deflated for a socket that asks, and no other", async () => {
  await using site = await openEchoSite();
  const large = new Uint8Array(50_000).fill(7), small = new Uint8Array([1, 2, 3]);
  for (const [name, path] of [["Anna", "/ws?deflate"], ["Boris", "/ws"]]) {
    const socket = await (await newPlayer(site.url, name)).connect(path);
    const unpacker = new Unpacker(), packets: unknown[] = [];
    let carried = 0;
    socket.on("message", (data: Buffer, isBinary) => {
      carried += data.length;
      const read = unpacker.read(isBinary ? new Uint8Array(data) : String(data));
      if (read) packets.push(read);
    });
    for (const bytes of [large, small]) site.realm.outlet.send(site.realm.links.at(-1)!, bytes);
    while (packets.length < 2) await once(socket, "message");
    assert.deepEqual(packets, [large, small]);
    assert.equal(carried < large.length, path !== "/ws");
  }
});

testWithPermissions("a bad message closes its own socket alone", async (t) => {
  await using site = await openEchoSite();
  const bystander = await (await newPlayer(site.url, "Anna")).connect();
  const boris = await newPlayer(site.url, "Boris"), left: number[] = [];
  site.realm.on("left", (link) => left.push(link));
  const times = (count: number, act) => Array.from({ length: count }, act);
  const cases: [string, number, (socket) => void][] = [
    ["too large", 1009, (socket) => socket.send(new Uint8Array(4097))],
    [
      "too large in pieces",
      1009,
      (s) => times(3, () => s.send(new Uint8Array(2000), { fin: false })),
    ],
    ["text", 1003, (socket) => socket.send("hello")],
    ["no frame at all", 1002, (socket) => socket._socket.write(new Uint8Array([255, 255, 0, 0]))],
    ["too many", 1008, (socket) => times(4000, () => socket.send(new Uint8Array(1)))],
    ["too much", 1008, (socket) => times(200, () => socket.send(new Uint8Array(4000)))],
  ];
  for (const [name, code, misbehave] of cases) {
    await t.step(name, async () => {
      const socket = await boris.connect();
      misbehave(socket);
      assert.equal(await socket.closed, code);
      await assertEchoes(bystander);
    });
  }
  assert.deepEqual(left, site.realm.links.slice(1));
});

testWithPermissions("a socket's close code tells why it ended", async () => {
  const site = await openEchoSite(), anna = await newPlayer(site.url, "Anna");
  const elsewhere = new Visitor(site.url);
  await elsewhere.signIn("Anna");
  const last = await elsewhere.connect();
  {
    await using _ = site;
    const byGame = await anna.connect();
    site.realm.outlet.close(site.realm.links[1], { code: 4001, reason: "я".repeat(200) });
    assert.equal(await byGame.closed, 4001);

    const behind = await anna.connect();
    site.realm.isBehind = true;
    behind.send(new Uint8Array(1));
    assert.equal(await behind.closed, 1013);
    site.realm.isBehind = false;

    const signedOut = await anna.connect();
    await anna.post("/api/logout");
    assert.equal(await signedOut.closed, 4401);
    await assertEchoes(last);
  }
  assert.equal(await last.closed, 1001);
});

testWithPermissions("a client that stops reading is dropped", async () => {
  await using site = await openEchoSite();
  const socket = await (await newPlayer(site.url, "Anna")).connect();
  socket.pause();
  let hasLeft = false;
  site.realm.on("left", () => hasLeft = true);
  for (let megabytes = 0; megabytes < 64 && !hasLeft; megabytes += 0.25) {
    site.realm.outlet.send(site.realm.links[0], new Uint8Array(250_000));
    await setImmediate();
  }
  socket.terminate();
  await socket.closed;
  assert.match(site.logged.at(-1)!.text, /stopped reading/);
});
