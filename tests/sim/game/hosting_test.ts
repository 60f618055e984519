import assert from "node:assert/strict";
import { type HeroId, Records } from "../../../sim/core/mod.ts";
import { openAnnals } from "../../../sim/folk/annals.ts";
import { recordDeed } from "../../../sim/folk/troubles/deeds.ts";
import { Foreground } from "../../../sim/game/foreground.ts";
import { Saves } from "../../../sim/game/saves.ts";
import { gathering, say } from "../../support/fellows.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { leaveTown, order, restarted } from "../../support/sandbox.ts";
testWithPermissions(
  "a creature that cannot be stepped or shown is taken out, and the realm goes on",
  async (t) => {
    const { sandbox, bots: [anna] } = await gathering(["Anna"]);
    leaveTown(sandbox, anna);
    const spoilings = {
      "it throws": (body) =>
        Object.defineProperty(body, "moves", { get: () => assert.fail("a planted fault") }),
      "it holds what no field can carry": (body) => body.breed = -1,
    };
    for (const [name, spoil] of Object.entries(spoilings)) {
      await t.step(name, () => {
        const { add } = Foreground.prototype, spoilt: number[] = [];
        Foreground.prototype.add = function (this: Foreground, ...given: Parameters<typeof add>) {
          const body = add.apply(this, given);
          if (body.type === "creature" && spoilt.length === 0) spoilt.push(body.id), spoil(body);
          return body;
        } as typeof add;
        try {
          order(sandbox, anna, "clear", "heal", "spawn 2 wolf");
        } finally {
          Foreground.prototype.add = add;
        }
        sandbox.run(1500);
        assert.match(
          sandbox.log.splice(0).map(({ text }) => text).join("\n"),
          /^A faulty wolf was taken out[^\n]*$/,
        );
        const seen = anna.sees("creature").map(({ id }) => id);
        assert.ok(seen.length > 0 && !seen.includes(spoilt[0]));
      });
    }
  },
);

testWithPermissions(
  "a story that meets a fault of the game's own is ended, and no other",
  async () => {
    const { sandbox, bots } = await gathering(["Anna", "Boris"]);
    for (const account of ["Anna", "Boris"]) {
      sandbox.apply({
        kind: "try_quest",
        account,
        quest: "short_of_timber",
      });
    }
    const [story] = sandbox.game.theatre.shelf.openOf(1 as HeroId);
    Object.defineProperty(story, "salt", {
      enumerable: false,
      get: () => assert.fail("a planted fault"),
    });
    sandbox.run(2000);
    assert.deepEqual(bots.map(({ view }) => view.journal[0].state), ["ended", "open"]);
    assert.match(sandbox.log[0].text, /short_of_timber was stopped[^]*a planted fault/);
  },
);

testWithPermissions(
  "a report quotes what was heard, but no whisper to another, and a mute holds",
  async () => {
    const { sandbox, bots: [anna, boris, clara] } = await gathering(["Anna", "Boris", "Clara"]);
    for (const line of ["/all You stink", "/w Clara a secret", "/w Anna and you know it"]) {
      say(
        sandbox,
        boris,
        line,
      );
    }
    assert.match(say(sandbox, anna, "/report Boris")!, /Add the reason/);
    assert.match(say(sandbox, anna, "/report boris insults")!, /moderators have your report/);
    assert.deepEqual(sandbox.log, [{
      level: "warn",
      source: "reports",
      text: "insults",
      fields: { player: "Boris", by: "Anna", said: "You stink\nand you know it" },
    }]);
    assert.match(
      [1, 2, 3].map(() => say(sandbox, anna, "/report Boris again")).at(-1)!,
      /Wait a few minutes/,
    );
    say(sandbox, anna, "/mute Boris");
    say(sandbox, boris, "/all Hello");
    sandbox.apply({ kind: "announce", text: "Back in five minutes" });
    sandbox.run(200);
    assert.deepEqual([anna, clara].map(({ chat }) => chat.some(({ text }) => text === "Hello")), [
      false,
      true,
    ]);
    assert.equal(anna.tidings.at(-1), "Back in five minutes");
  },
);

testWithPermissions(
  "a hero who is renamed or forgotten is so to others and in the chronicle",
  async () => {
    const { sandbox, bots: [anna] } = await gathering(["Anna", "Rude"]), { world } = sandbox.game;
    const settlement = world.plan.settlements[0].id;
    const annal = recordDeed(world, {
      kind: "deed",
      title: "Wolves",
      text: "Rude slew the wolves of Rudeford.",
      settlement,
      actors: [],
      by: 2 as HeroId,
    });
    say(sandbox, anna, "/w Rude hello");
    sandbox.apply({ kind: "rename", account: "Rude", name: "Gleb" });
    order(sandbox, anna, "teleport Gleb");
    assert.match(say(sandbox, anna, "/w Rude hello")!, /No player is called/);
    assert.equal(say(sandbox, anna, "/w Gleb hello"), "hello");
    sandbox.apply({ kind: "rename", account: "Rude", name: null });
    sandbox.run(1000);
    assert.equal(
      openAnnals(restarted(sandbox).game.world.records).events.get(annal).text,
      "Stranger 2 slew the wolves of Rudeford.",
    );
  },
);

Deno.test("in a crowd, shedding or not, each hero has each turn once, and none on a round's first tick", () => {
  for (const slack of [1, 3]) {
    const net = { ticksIntoRound: 0 },
      foreground = Object.assign(new Foreground(net as never), { slack }),
      turns = Array(333).fill(0);
    for (const hero of turns.keys()) foreground.seat({ hero } as never);
    for (let time = 1000; time < 1000 + 2 * 60 * slack; time++) {
      const due = foreground.routine(time, 60);
      assert.ok(due.length <= (net.ticksIntoRound === 0 ? 0 : 9));
      for (const { hero } of due) turns[hero]++;
      net.ticksIntoRound = (net.ticksIntoRound + 1) % 3;
    }
    assert.deepEqual(new Set(turns), new Set([2]));
  }
});

Deno.test("a crowd's walking is saved in slices, and nobody's waits over a second and a half", () => {
  const records = new Records(),
    heroes = records.table<number, object>("heroes"),
    savedAt = Array(500).fill(0);
  for (const key of savedAt.keys()) heroes.put(key, {});
  records.takeChanges();
  let time = 0;
  const saves = new Saves(records, ({ changes }) => {
    assert.ok(changes.length <= 25);
    for (const { key } of changes) savedAt[key] = time;
  });
  while (++time < 300) {
    for (const key of savedAt.keys()) heroes.drift(key);
    saves.tick();
    assert.ok(time - Math.min(...savedAt) <= 90);
  }
});
