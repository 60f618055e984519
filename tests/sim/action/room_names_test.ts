import assert from "node:assert/strict";
import { nameOfRoom } from "../../../sim/action/sites/room_names.ts";
import { PURPOSES } from "../../../sim/land/sites/rooms/manners/mod.ts";
import { checkTrial, shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";

test("three rooms of any one purpose have three names, and sites differ in the first", async () => {
  const lore = await shippedLore();
  for (const purpose of PURPOSES) {
    const rooms = [0, 1, 2].map((id) => ({ id, purpose }));
    const inOne = rooms.map(({ id }) => nameOfRoom(lore, { site: 1, rooms, room: id }));
    const firsts = Array.from(
      { length: 20 },
      (_, site) => nameOfRoom(lore, { site, rooms, room: 0 }),
    );
    assert.equal(new Set(inOne).size, 3, purpose);
    assert.ok(new Set(firsts).size > 1, purpose);
  }
});

test("a writer is told which line has an empty name", async () => {
  const { faults } = await checkTrial(
    "rooms more\n  call crypt: Cold Store\n  call crypt: Quiet Lodgers,, Last Orders\nend\n",
  );
  assert.deepEqual(faults.map(({ line }) => line), [3]);
  assert.match(faults[0].text, /One of these names is empty/);
});
