import { isFree } from "../../../action/hero.ts";
import { BEAT_GRACE_TICKS } from "../../../action/weird/wounds.ts";
import { TICKS_PER_SECOND } from "../../../core/mod.ts";
import type { TwistName } from "../../../story/weird/twists.ts";
import type { Bot, Plan } from "../../bot.ts";
import { face, hold, waitFor } from "../../footwork.ts";
import { isInReach, nearestFoe, swing, tapAt } from "../../swordplay.ts";
import {
  type Attempt,
  ECHO_TICKS,
  isBitten,
  keepUp,
  pacing,
  type Scenario,
  spawn,
  woundsDealt,
} from "./scenario.ts";

/** A wolf that is free to has bitten long before this. */
const SIEGE_SECONDS = 6;

/** It slips in a swing midway between two beats or, if there is no beat, at once. */
function isBetweenBeats({ hero, rules }: Bot): boolean {
  const period = rules.warp?.beat?.periodTicks;
  return !period || Math.abs(hero.pulse % period - period / 2) < period / 2 - BEAT_GRACE_TICKS - 4;
}

/** Swings at the nearest foe each time that it is in reach and `isTime`, until a wound is dealt. */
function* strikeWhen(attempt: Attempt, isTime: (bot: Bot) => boolean): Plan {
  const { bot } = attempt;
  yield* keepUp(() => {
    const foe = nearestFoe(bot);
    return foe && isFree(bot.hero) && isInReach(bot, foe) && isTime(bot) ? tapAt(bot, foe) : {};
  }, { seconds: SIEGE_SECONDS, until: () => woundsDealt(attempt).length > 0 });
  yield* hold({}, ECHO_TICKS);
}

const DOUBLE: Scenario = {
  goal: "wound a rat that turns up only after its last swing",
  *play(attempt): Plan<boolean> {
    for (const facing of ["east", "west", "east", "west"] as const) {
      yield* face(attempt.bot, facing);
      yield* swing(attempt.bot);
    }
    yield* spawn(attempt, "4 rat", 0);
    yield* spawn(attempt, "rat", 1);
    return yield* waitFor(() => woundsDealt(attempt).length > 0, SIEGE_SECONDS * TICKS_PER_SECOND);
  },
};

/** The scenarios with creatures in them. */
export const SKIRMISHES = {
  double: DOUBLE,
  rival: DOUBLE,
  watched: {
    goal: "stare a wolf down while stepping back and forth behind its guard, unbitten",
    *play(attempt): Plan<boolean> {
      yield* face(attempt.bot, "east");
      yield* spawn(attempt, "wolf", 4);
      const until = (): boolean =>
        attempt.events().some(({ kind }) => kind === "hero_hurt" || kind === "hero_guarded");
      yield* keepUp((tick) => ({ ...pacing(tick), guard: true }), {
        seconds: SIEGE_SECONDS,
        until,
      });
      return !until();
    },
  },
  stillness: {
    goal: "stand with its back to three wolves, unbitten",
    *play(attempt): Plan<boolean> {
      yield* face(attempt.bot, "west");
      yield* spawn(attempt, "3 wolf", 4);
      return !(yield* waitFor(() => isBitten(attempt), SIEGE_SECONDS * TICKS_PER_SECOND));
    },
  },
  bygone: {
    goal: "stroll among three wolves, unbitten",
    *play(attempt): Plan<boolean> {
      yield* spawn(attempt, "3 wolf", 2);
      yield* keepUp(pacing, { seconds: SIEGE_SECONDS, until: () => isBitten(attempt) });
      return !isBitten(attempt);
    },
  },
  slate: {
    goal: "be bitten by a wolf, and still be whole",
    *play(attempt): Plan<boolean> {
      const { bot } = attempt;
      yield* spawn(attempt, "wolf", 2);
      const wasBitten = yield* waitFor(() => isBitten(attempt), SIEGE_SECONDS * TICKS_PER_SECOND);
      return wasBitten && bot.hero.health === bot.rules.maxHealth;
    },
  },
  forebears: {
    goal: "stand among wargs and live through more wounds than it has health",
    *play(attempt): Plan<boolean> {
      const { bot } = attempt;
      let lost = 0, before = bot.hero.health;
      yield* spawn(attempt, "4 warg", 2);
      yield* waitFor(() => {
        lost += Math.max(0, before - bot.hero.health);
        before = bot.hero.health;
        return lost > bot.rules.maxHealth || bot.hero.act === "fallen";
      }, 40 * TICKS_PER_SECOND);
      return lost > bot.rules.maxHealth && bot.hero.act !== "fallen";
    },
  },
  sympathy: {
    goal: "wound a stump mimic 6 tiles behind it, by striking a wolf",
    *play(attempt): Plan<boolean> {
      yield* spawn(attempt, "stump_mimic", -6);
      yield* spawn(attempt, "wolf", 1);
      yield* strikeWhen(attempt, () => true);
      return new Set(woundsDealt(attempt)).size > 1;
    },
  },
  beat: {
    goal: "wound a wolf with swings that keep out of time",
    *play(attempt): Plan<boolean> {
      yield* spawn(attempt, "wolf", 1);
      yield* strikeWhen(attempt, isBetweenBeats);
      return woundsDealt(attempt).length > 0;
    },
  },
} satisfies Partial<Record<TwistName, Scenario>>;
