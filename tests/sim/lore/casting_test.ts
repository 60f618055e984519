import assert from "node:assert/strict";
import fc from "fast-check";
import { candidatesOf, castRoles, findDeclaration, type Setup } from "../../../sim/lore/mod.ts";
import { beginTelling, playerRole, runLore } from "../../../sim/story/mod.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { type Village, villageWith } from "../../support/stories.ts";

const casting = (lines: string) => villageWith(`chatter scene\n${lines}\nend`);

function inRun(village: Village, act, steps?: number) {
  const declaration = findDeclaration(village.lore, "scene")!;
  const roles = playerRole(village.hero).set("speaker", {
    noun: "person",
    value: village.worker("smith"),
  });
  const telling = beginTelling(village.stories.theatre, village.hero);
  return runLore(
    telling,
    { declaration, luck: 1, steps },
    (run) => act(run, declaration.setup, roles),
  );
}

function cast(village: Village, { salt = 1, steps = undefined as number | undefined } = {}) {
  const { roles, stuck } = inRun(
    village,
    (run, setup, roles) => castRoles(run, setup, { roles, salt }),
    steps,
  );
  return { stuck: stuck as Setup | null, of: (role: string) => roles.get(role)?.value };
}

test("two roles are never one thing, or the cast fails", async () => {
  const village = await casting("cast source as settlement\ncast goal as settlement");
  for (let salt = 0; salt < 30; salt++) {
    const { of } = cast(village, { salt });
    assert.ok(of("source") && of("goal") && of("source") !== of("goal"));
  }
  const twice = await casting(
    "cast a as place that belongs to player's settlement\ncast b as place that belongs to player's settlement",
  );
  assert.equal(cast(twice).stuck?.line, 2);
});

test("casting goes back on a choice that leaves a later line unmet", async () => {
  const village = await casting("cast town as settlement\nrequire town is not player's settlement");
  for (let salt = 0; salt < 20; salt++) assert.equal(cast(village, { salt }).stuck, null);
});

test("a preference picks the best, and the dead are cast only when asked for", async () => {
  const village = await casting(
    "cast elder as person who lives in player's settlement prefer oldest\ncast ghost as person who lives in player's settlement and is dead prefer oldest",
  );
  const { people } = village.stage.folk, oldest = cast(village).of("elder");
  assert.equal(people.get(oldest).born, Math.min(...village.neighbours().map(({ born }) => born)));
  assert.notEqual(people.get(cast(village).of("ghost")).died, null);
  // Older at death than anyone in the graveyard.
  people.edit(oldest).born -= 100;
  people.edit(oldest).died = 300;
  const { of } = cast(village);
  assert.equal(of("ghost"), oldest);
  assert.ok(people.get(of("elder")).born >= people.get(oldest).born && of("elder") !== oldest);
});

test("an indexed cast costs the same few steps among ten thousand more people", async () => {
  const village = await casting("cast healer as person who is adult and works as priest");
  const { people } = village.stage.folk, model = people.get(village.worker("farmer"));
  for (let id = 10_000; id < 20_000; id++) people.put(id as never, { ...model, id: id as never });
  assert.equal(people.get(cast(village, { steps: 30 }).of("healer")).trade, "priest");
});

test("an index finds just what a scan does, as people change", async () => {
  const conditions = [
    "works as farmer",
    "lives in speaker's settlement",
    "lives with speaker",
    "is child of speaker",
    "is parent of speaker",
    "is married to speaker",
    "heads speaker's home",
  ];
  const village = await casting(
    conditions.map((each, index) => `cast role${index} as person who ${each}`).join("\n"),
  );
  const { people, households } = village.stage.folk;
  const ids = people.values().map(({ id }) => id).toArray(),
    homes = households.values().map(({ id }) => id).toArray();
  const change = fc.record({
    id: fc.constantFrom(...ids),
    trade: fc.constantFrom("farmer", "weaver", null),
    household: fc.constantFrom(...homes),
    father: fc.constantFrom(null, village.worker("smith")),
  });
  fc.assert(
    fc.property(change, ({ id, ...fields }) => {
      fc.pre(people.get(id).trade !== "smith");
      Object.assign(people.edit(id), fields);
      inRun(village, (run, setup, roles) => {
        for (const { query } of setup) {
          assert.deepEqual(
            [...new Set(candidatesOf(run, query, { roles, salt: 1 }))],
            candidatesOf(run, query, { roles, salt: 1, among: ids }),
          );
        }
      });
    }),
    { seed: 5, numRuns: 40 },
  );
});

test("any verb can be negated, and sums keep their order of working", async () => {
  const truths = [
    "speaker does not work as farmer",
    "not speaker works as farmer",
    "speaker is not young",
    "player does not have 6 coin and player has not finished short_of_timber",
    "not (it is night or it is winter)",
    "1 plus 2 times 3 is 7 and (1 plus 2) times 3 is 9 and 9 minus 2 minus 3 is 4",
    "2 hours is 120 minutes",
  ];
  for (const truth of truths) {
    assert.equal(cast(await casting(`require ${truth}`)).stuck, null, truth);
    assert.ok(cast(await casting(`require not (${truth})`)).stuck, truth);
  }
});
