import assert from "node:assert/strict";
import { hurtCreature, stepCreature, wakeCreature } from "../../../sim/action/creature.ts";
import { covers, HERO_TARGET, sweepOf } from "../../../sim/action/moves.ts";
import { centreOf, distance, Random, TILE } from "../../../sim/core/mod.ts";
import { BEAST, BITE, OPEN_GROUND, SWING, yard } from "../../support/yard.ts";

function encounter(home, preyTile, obstacles = OPEN_GROUND) {
  const beast = wakeCreature(BEAST, { attack: BITE, home: centreOf(home) });
  const prey = { ...centreOf(preyTile), id: 7 }, random = new Random(1), acts: string[] = [];
  let bites = 0;
  function run(ticks: number) {
    for (let tick = 0; tick < ticks; tick++) {
      stepCreature(beast, { obstacles, random, quarry: [prey] });
      acts.push(beast.act);
      if (beast.act === "attack" && covers(sweepOf(beast, BITE), prey, HERO_TARGET)) bites++;
    }
  }
  return { beast, prey, acts, run, hasBitten: () => bites > 0 };
}

Deno.test("a creature notices, closes in, gives its whole tell and then bites", () => {
  const { acts, run, hasBitten } = encounter([50, 50], [56, 50]);
  run(140);
  const order = acts.filter((act, tick) => act !== acts[tick - 1] && act !== "idle");
  assert.deepEqual(order, ["notice", "walk", "windUp", "attack", "recover"]);
  assert.equal(acts.filter((act) => act === "windUp").length, BITE.windUpTicks);
  assert.ok(hasBitten());
});

Deno.test("a creature bites one who stands still, from whichever side it comes", () => {
  for (let dx = -4; dx <= 4; dx++) {
    for (let dy = -4; dy <= 4; dy++) {
      const { run, hasBitten } = encounter([50 + dx, 50 + dy], [50, 50]);
      run(160);
      assert.ok(hasBitten(), `from ${dx}, ${dy}`);
    }
  }
});

Deno.test("a leap lands at its prey, and not on top of them", () => {
  const { beast, prey, run, hasBitten } = encounter([50, 50], [52, 50]);
  run(80);
  assert.ok(hasBitten() && beast.x <= prey.x - TILE * 0.4);
});

Deno.test("a creature ignores one beyond its sight, and one whom it cannot reach", () => {
  const far = encounter([50, 50], [65, 50]);
  const walled = encounter([0, 1], [4, 1], yard("..#..", "..#..", "..#.."));
  for (const { run, acts } of [far, walled]) {
    run(600);
    assert.ok(!acts.includes("notice"));
  }
});

Deno.test("a creature finds its way around a wall", () => {
  const { run, hasBitten } = encounter([0, 0], [4, 0], yard("..#..", "..#..", "..#..", "....."));
  run(300);
  assert.ok(hasBitten());
});

Deno.test("a creature gives up a long chase and goes home", () => {
  const { beast, prey, run } = encounter([50, 50], [54, 50]);
  for (let tile = 0; tile < 30; tile++) {
    prey.x += TILE;
    run(14);
  }
  assert.ok(distance(beast, beast.home) > 8 * TILE);
  run(1500);
  assert.ok(beast.prey === null && distance(beast, beast.home) < 5 * TILE);
});

Deno.test("a blow breaks off a tell but not a leap, and the third kills", () => {
  const { beast, prey, run } = encounter([50, 50], [52, 50]);
  run(40);
  assert.equal(beast.act, "windUp");
  assert.ok(hurtCreature(beast, { move: SWING, by: prey, isLeaping: false }));
  assert.equal(beast.act, "hurt");
  assert.ok(!hurtCreature(beast, { move: SWING, by: prey, isLeaping: true }));
  assert.ok(hurtCreature(beast, { move: SWING, by: prey, isLeaping: true }));
  assert.deepEqual([beast.act, beast.health], ["dead", 0]);
});
