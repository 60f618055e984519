import assert from "node:assert/strict";
import fc from "fast-check";
import { Lobby, SEAT_KEPT_MS } from "../../../server/web/lobby.ts";
import { Crowding } from "../../../server/web/rate_limit.ts";

Deno.test("the lobby seats no more than it may, in the order in which they came, and wastes no seat", () => {
  const step = fc.tuple(
    fc.constantFrom("arrive", "arrive", "leave", "wait"),
    fc.constantFrom(..."abcdef"),
  );
  fc.assert(
    fc.property(fc.array(step, { size: "large" }), (steps) => {
      const lobby = new Lobby(2), playing = new Set<string>();
      let line: string[] = [], now = 0;
      for (const [act, who] of steps) {
        if (act === "arrive" && lobby.arrive(who, { isStaff: false })) playing.add(who);
        else if (act === "arrive" && !line.includes(who)) line.push(who);
        else if (act === "leave") {
          lobby.leave(who, now);
          playing.delete(who);
          line = line.filter((each) => each !== who);
        } else if (act === "wait") {
          const called = lobby.call(now += SEAT_KEPT_MS);
          assert.deepEqual(called, line.splice(0, 2 - playing.size));
        }
        assert.ok(playing.size <= 2);
        assert.deepEqual(lobby.line, line);
      }
    }),
    { seed: 11 },
  );
});

Deno.test("one whose link drops, or whose turn has come, has a seat kept for a while", () => {
  const lobby = new Lobby(1), arrive = (who: string) => lobby.arrive(who, { isStaff: false });
  assert.deepEqual([arrive("anna"), arrive("boris")], [true, false]);
  lobby.leave("anna", 0);
  assert.deepEqual([lobby.call(SEAT_KEPT_MS - 1), arrive("anna")], [[], true]);
  lobby.leave("anna", 0);
  assert.deepEqual([lobby.call(SEAT_KEPT_MS), arrive("clara"), arrive("boris")], [
    ["boris"],
    false,
    true,
  ]);
});

Deno.test("one address holds only so many things open, and another is not affected", () => {
  const crowding = new Crowding<number>(2);
  assert.deepEqual([1, 2, 3].map((thing) => crowding.enter(thing, "stranger")), [
    true,
    true,
    false,
  ]);
  assert.ok(crowding.enter(4, "player"));
  for (const thing of [3, 1, 1]) crowding.leave(thing);
  assert.deepEqual([5, 6].map((thing) => crowding.enter(thing, "stranger")), [true, false]);
});
