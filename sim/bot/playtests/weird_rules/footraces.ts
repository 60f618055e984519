import { COIN, TILE } from "../../../core/mod.ts";
import type { TwistName } from "../../../story/weird/twists.ts";
import type { Plan } from "../../bot.ts";
import { command } from "../../errands.ts";
import { hold, waitFor } from "../../footwork.ts";
import { swing } from "../../swordplay.ts";
import { ECHO_TICKS, keepUp, pacing, type Scenario, spawn, tilesEast } from "./scenario.ts";

/** The scenarios in which the bot has only the ground and its own body to deal with. */
export const FOOTRACES = {
  loop: {
    goal: "walk 12 tiles east in a straight line",
    *play(attempt): Plan<boolean> {
      yield* hold({ x: 1 }, 136);
      return (yield* tilesEast(attempt)) >= 12;
    },
  },
  walls: {
    goal: "swing five times, and then get 8 tiles east in a second and a half",
    *play(attempt): Plan<boolean> {
      for (let swings = 5; swings > 0; swings--) yield* swing(attempt.bot);
      yield* hold({ x: 1 }, 90);
      return (yield* tilesEast(attempt)) >= 8;
    },
  },
  tilt: {
    goal: "stay on its tile for three seconds without touching a key",
    *play({ bot }): Plan<boolean> {
      const { x, y } = bot.hero;
      const hasSlid = (): boolean => Math.abs(bot.hero.x - x) + Math.abs(bot.hero.y - y) > TILE;
      return !(yield* waitFor(hasSlid, 180));
    },
  },
  recall: {
    goal: "creep 12 tiles east, a step in every seven ticks",
    *play(attempt): Plan<boolean> {
      yield* keepUp((tick) => ({ x: Number(tick % 7 === 0) }), { seconds: 15.5 });
      return (yield* tilesEast(attempt)) >= 12;
    },
  },
  footprints: {
    goal: "walk 6 tiles and back the same way, unhurt",
    *play({ bot }): Plan<boolean> {
      yield* hold({ x: 1 }, 64);
      yield* hold({ x: -1 }, 64);
      yield* hold({}, ECHO_TICKS);
      return bot.hero.health === bot.rules.maxHealth;
    },
  },
  gaze: {
    goal: "pace up and down for twelve seconds, unhurt",
    *play({ bot }): Plan<boolean> {
      const isHurt = (): boolean => bot.hero.health < bot.rules.maxHealth;
      yield* keepUp(pacing, { seconds: 12, until: isHurt });
      return !isHurt();
    },
  },
  blood: {
    goal: "roll ten times in five and a half seconds",
    *play({ bot }): Plan<boolean> {
      let rolls = 0;
      yield* keepUp((tick) => {
        if (bot.hero.act === "roll" && bot.hero.actTick === 0) rolls++;
        return { x: rolls % 2 ? -1 : 1, roll: tick % 2 === 0 };
      }, { seconds: 5.5 });
      return rolls >= 10;
    },
  },
  burden: {
    goal: "carry 200 coin 10 tiles in two seconds",
    *play(attempt): Plan<boolean> {
      yield* command(attempt.bot, "give 200 coin");
      yield* hold({}, 2 * ECHO_TICKS);
      yield* hold({ x: 1 }, 120);
      return (yield* tilesEast(attempt)) >= 10;
    },
  },
  breed: {
    goal: "get richer in ten seconds by standing still",
    *play({ bot }): Plan<boolean> {
      const purse = bot.holds(COIN);
      return yield* waitFor(() => bot.holds(COIN) > purse, 600);
    },
  },
  swap: {
    goal: "get to where a deer stands, 5 tiles off, without taking a step",
    *play(attempt): Plan<boolean> {
      const { bot } = attempt, { x } = bot.hero;
      yield* spawn(attempt, "deer", 5);
      return yield* waitFor(() => bot.hero.x - x >= 3 * TILE, 300);
    },
  },
} satisfies Partial<Record<TwistName, Scenario>>;
