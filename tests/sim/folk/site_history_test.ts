import assert from "node:assert/strict";
import { Records } from "../../../sim/core/mod.ts";
import { openAnnals } from "../../../sim/folk/annals.ts";
import { fullNameOf, openFolk } from "../../../sim/folk/people.ts";
import { heirOf, sitePastsIn } from "../../../sim/folk/sites/mod.ts";
import { originOf } from "../../../sim/game/creation.ts";
import { apart } from "../../../sim/land/area.ts";
import { CHUNK, Ground, lairsIn, makeChunk, SITE_KINDS } from "../../../sim/land/mod.ts";
import { outdoors } from "../../../sim/land/make_chunk.ts";
import { Going, goingOf } from "../../../server/world/tiles.ts";
import { smallWorld } from "../../support/sandbox.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { walkFrom } from "../land/lands.ts";

async function openWorld() {
  const records = new Records(await smallWorld()), { land } = originOf(records);
  const pasts = [...sitePastsIn(records).values()];
  return { land, pasts, folk: openFolk(records), ...openAnnals(records) };
}

test("even the smallest world has each kind of site, a small one by each village and a large one", async () => {
  const { land: { sites, settlements }, pasts } = await openWorld();
  assert.deepEqual(new Set(sites.map(({ kind }) => kind)), new Set(SITE_KINDS));
  assert.deepEqual(sites.map(({ id }) => id), pasts.map(({ id }) => id));
  assert.ok(sites.filter(({ rooms }) => rooms >= 12).length >= sites.length / 2);
  for (const { centre } of settlements.filter(({ rank }) => rank === "village")) {
    assert.ok(sites.some(({ rooms, entrance }) => rooms === 5 && apart(entrance, centre) < 120));
  }
});

test("a site was made and then lost, by people who were alive then, and its dead died of that", async () => {
  const { pasts, events, folk } = await openWorld();
  assert.equal(new Set(pasts.map(({ name }) => name)).size, pasts.length);
  for (const { name, founder, dead, ...past } of pasts) {
    const rise = events.get(past.rise), fall = events.get(past.fall);
    assert.match(name, /\p{Lu}/u);
    assert.ok(rise.id < fall.id && rise.year <= fall.year && fall.causes.includes(rise.id), name);
    assert.ok(rise.text.includes(fullNameOf(folk.people.get(founder))), rise.text);
    for (const { died, fate } of dead.map((id) => folk.people.get(id))) {
      assert.ok(died !== null && died <= fall.year, name);
      if (fate?.annal === fall.id) assert.equal(Math.floor(died), Math.floor(fall.year));
    }
    assert.ok(
      fall.kind === "entombment" || dead.some((id) => folk.people.get(id).fate?.annal === fall.id),
    );
  }
});

test("a ruler who has a barrow to enter has no mere mound as well", async () => {
  const { land: { sites, remains }, events } = await openWorld();
  const barrows = sites.filter(({ form }) => form === "barrow");
  assert.ok(barrows.length > 0);
  for (const { annal } of barrows) {
    assert.equal(events.get(annal).kind, "burial");
    assert.ok(remains.every((left) => left.annal !== annal));
  }
});

test("a relic was given to its site's founder and lost with it, and its claim passes from a dead heir to a child", async () => {
  const { pasts, relics, events, folk } = await openWorld();
  for (const { relic, founder, fall } of pasts.filter(({ relic }) => relic)) {
    const { made, lost, keeper } = relics.get(relic!);
    assert.deepEqual([lost, keeper], [fall, null]);
    assert.ok(events.get(made).actors.includes(founder) && made < fall);
  }
  assert.ok(pasts.some((past) => past.heir && heirOf(folk, past) === past.heir));
  const orphan = folk.people.values()
    .find(({ died, mother }) => !died && mother && folk.people.get(mother).died)!;
  const heir = folk.people.get(heirOf(folk, { heir: orphan.mother })!);
  assert.deepEqual([heir.mother, heir.died], [orphan.mother, null]);
});

test("every door is at the end of a cleared trail from a village, with no lair on its step", async () => {
  const { land } = await openWorld(), { size, works } = land;
  const tiles = outdoors(land, { x: 0, y: 0, width: size, height: size });
  const worked = new Set(works.tiles);
  const stepsTo = walkFrom(
    land.settlements[0].centre,
    ([x, y]) =>
      worked.has(y * size + x) && goingOf(tiles.groundAt(x, y), tiles.propAt(x, y)) >= Going.open,
  );
  for (const { id, entrance: [x, y], radiusTiles } of land.sites) {
    assert.equal(tiles.groundAt(x, y - 1), Ground.doorway);
    assert.ok(stepsTo([x, y]) < Infinity, `site ${id}`);
    const chunk = makeChunk(land, { space: 0, x: Math.floor(x / CHUNK), y: Math.floor(y / CHUNK) });
    const lairs = lairsIn(land, chunk).filter(({ kind }) => kind === "glade");
    assert.ok(lairs.every(({ tile }) => apart(tile, [x, y]) > radiusTiles + 8));
  }
});
