import { Seed, type Tile, type WorldEvent } from "../../../core/mod.ts";
import { type WeirdKind, weirdsOf } from "../../../story/weird/kinds.ts";
import type { TwistName } from "../../../story/weird/twists.ts";
import type { Bot, Plan } from "../../bot.ts";
import { command } from "../../errands.ts";
import { hold, waitFor } from "../../footwork.ts";
import type { Sandbox } from "../../sandbox.ts";
import { LINK } from "../network.ts";
import type { Trials } from "../playtest.ts";
import { takePlace } from "../staging.ts";
import { fieldIn } from "./field.ts";
import { FOOTRACES } from "./footraces.ts";
import { ECHO_TICKS, type Scenario } from "./scenario.ts";
import { SKIRMISHES } from "./skirmishes.ts";

/** A twist that only adds foes, or only undoes another, has none. */
const SCENARIOS: Partial<Record<TwistName, Scenario>> = { ...FOOTRACES, ...SKIRMISHES };

const MOST_TRIES = 3;

export interface Verdict {
  weird: string;
  /** How many scenarios were played both ways. */
  played: number;
  /** The first that came out differently, and whether it was under the weird that the bot won. */
  proof: { goal: string; isWonWith: boolean } | null;
}

/** Those of its turn's twists, or for a weird that has none to offer, every one. */
function scenariosFor({ stages: { turn } }: WeirdKind): Scenario[] {
  const own = turn.twistings.flatMap(({ name }) => SCENARIOS[name] ?? []);
  return own.length > 0 ? own : [...new Set(Object.values(SCENARIOS))];
}

/** Plays each weird's scenarios in its turn, and again with no weird at all. */
export function judgeWeirds(
  sandbox: Sandbox,
  { weirds, field }: { weirds: Iterable<WeirdKind>; field: Tile },
): Verdict[] {
  const bot = sandbox.join("Tester", LINK).client, plainly = new Map<Scenario, boolean>();
  const wins = (scenario: Scenario, weird: string | null): boolean => {
    for (let tries = 1;; tries++) {
      sandbox.play(bot, prepare(bot, { field, weird }));
      const from = sandbox.events.length, events = (): WorldEvent[] => sandbox.events.slice(from);
      const cast = new Set<string>();
      const isWon = sandbox.play(bot, scenario.play({ bot, start: field, cast, events }));
      // A go that some passing beast has had a hand in shows nothing about the rule.
      const isSpoilt = events().some((event) => "creature" in event && !cast.has(event.creature));
      if (!isSpoilt || tries === MOST_TRIES) return isWon;
    }
  };
  return [...weirds].map((weird) => {
    let played = 0;
    for (const scenario of scenariosFor(weird)) {
      if (!plainly.has(scenario)) plainly.set(scenario, wins(scenario, null));
      const isWonWith = wins(scenario, weird.id);
      played++;
      if (isWonWith === plainly.get(scenario)) continue;
      return { weird: weird.id, played, proof: { goal: scenario.goal, isWonWith } };
    }
    return { weird: weird.id, played, proof: null };
  });
}

function* prepare(bot: Bot, { field, weird }: { field: Tile; weird: string | null }): Plan {
  yield* command(bot, "weird dispel");
  yield* waitFor(() => !bot.view.weird.spell && !bot.rules.warp);
  yield* takePlace(bot, field);
  if (weird) {
    yield* command(bot, `weird try ${weird} turn`);
    if (!(yield* waitFor(() => bot.view.weird.spell))) throw new Error(`${weird} took no hold.`);
  }
  yield* hold({}, ECHO_TICKS);
  // Foes that a weird brings with it are no change of rule, and must not decide a scenario.
  yield* command(bot, "clear");
  yield* hold({}, ECHO_TICKS);
}

export function countRulesChanged(
  { run, lore, plan, seed, note }: Trials,
): { rulesChanged: number; weirds: number } {
  const field = fieldIn(plan, new Seed(seed).stream("field")), weirds = weirdsOf(lore).values();
  const verdicts = run("rules", (sandbox) => judgeWeirds(sandbox, { weirds, field }), {
    console: true,
  });
  for (const { weird, played, proof } of verdicts) {
    const way = proof?.isWonWith ? "with" : "without";
    note(
      proof
        ? `${weird}: only ${way} it can the bot ${proof.goal}.`
        : `${weird}: it made no difference to any of ${played} scenarios.`,
    );
  }
  return { rulesChanged: verdicts.filter(({ proof }) => proof).length, weirds: verdicts.length };
}
