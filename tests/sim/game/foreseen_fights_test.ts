import assert from "node:assert/strict";
import { noteImpact } from "../../../sim/action/fighter.ts";
import { NO_KEYS } from "../../../sim/action/hero.ts";
import { blowOf } from "../../../sim/action/moves.ts";
import { TILE } from "../../../sim/core/mod.ts";
import { ForeseenFights } from "../../../sim/game/foreseen_fights.ts";
import { BITE, heroAt, press, PROWESS } from "../../support/yard.ts";

/** A player, and a rival who stands just south of them and faces them. */
function faceOff() {
  const told: string[] = [], hero = heroAt([50, 50]);
  const fights = new ForeseenFights({
    sawClash: ({ part, impact }) => told.push(`${part} ${impact}`),
  });
  const rival = { ...heroAt([50, 51]), id: 2, type: "hero", facing: "north" as const };
  const screen = { time: 0, playerId: 1, objects: [rival] };
  fights.rivals.add(rival.id);
  const play = (held: object, ticks: number) => {
    for (let left = ticks; left > 0; left--, screen.time++) {
      const on = {
        keys: { ...NO_KEYS, ...held },
        rules: { ...PROWESS, attacks: [], foes: [] },
        screen,
      };
      fights.foresee(press(hero, held), on as never);
    }
    return told.splice(0);
  };
  return { fights, rival, play };
}

Deno.test("a player's own hit shows at once, and not again when the server bears it out", () => {
  const { rival, play } = faceOff();
  assert.deepEqual(play({ attack: true }, 7), ["dealt hit"]);
  noteImpact(rival, "hit");
  assert.deepEqual(play({}, 5), []);
  noteImpact(rival, "slam");
  assert.deepEqual(play({}, 5), ["none slam"]);
  noteImpact(rival, "heavy");
  assert.deepEqual(play({}, 5), ["none heavy"]);
});

Deno.test("a parry that could not be foreseen is told after the hit that it belies", () => {
  const { rival, play } = faceOff();
  play({ attack: true }, 7);
  noteImpact(rival, "parried");
  assert.deepEqual(play({}, 1), ["none parried"]);
});

Deno.test("a blow that is announced ahead waits for the screen to reach it", () => {
  const { fights, rival, play } = faceOff();
  fights.expect({ time: 10, blow: blowOf({ ...rival, y: rival.y - TILE / 2 }, BITE) });
  assert.deepEqual(play({}, 10), []);
  assert.deepEqual(play({ guard: true }, 9), ["borne parried"]);
});
