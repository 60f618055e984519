import assert from "node:assert/strict";
import { inSamePlaces } from "../../../../client/ui/panels/things/places.ts";

Deno.test("while the pack is open, what is used up leaves a gap, and what is new fills one", () => {
  const pack = (text: string) => text.split(" ").map((good) => ({ good, count: 1 }));
  const eaten = inSamePlaces(pack("axe bread draught"), pack("axe draught"));
  assert.deepEqual(eaten.map((each) => each?.good), ["axe", undefined, "draught"]);
  assert.deepEqual(
    inSamePlaces(eaten, pack("apple axe draught ore")),
    pack("axe apple draught ore"),
  );
});
