import type { CreatureKind } from "../../action/creatures/mod.ts";
import { centreOf, distance, TICKS_PER_SECOND, TILE, type WorldEvent } from "../../core/mod.ts";
import type { Bot, Plan } from "../bot.ts";
import { command } from "../errands.ts";
import { waitFor } from "../footwork.ts";
import type { Sandbox } from "../sandbox.ts";
import { snipe } from "../sniping.ts";
import { takePlace } from "./staging.ts";
import type { Vantage } from "./survey.ts";

/** A foe to be hit from an unfair place, and the item to hit it with. */
export interface Ploy {
  vantage: Vantage;
  kind: CreatureKind;
  weapon: string;
}

export interface Siege extends Ploy {
  wasHit: boolean;
  /** `unreached` could neither be hit nor hit back, and `killed` fell before it had answered. */
  ending: "attacked" | "fled" | "killed" | "unreached" | "unanswered";
}

const SIEGE_SECONDS = 10;
const FIRST_BLOW_MS = 5000;
const SPARE_ARROWS = 30;

/** A foe has fled once it is this much further off than when it was last hit. */
const FLIGHT = 4 * TILE;

/** Has a bot hit a foe from a vantage for ten seconds, or until the foe does something about it. */
export function siegeOf(sandbox: Sandbox, ploy: Ploy, bot: Bot): Siege {
  const { kind, vantage } = ploy, perch = centreOf(vantage.perch), { events } = sandbox;
  sandbox.play(bot, takePlace(bot, vantage.perch));
  sandbox.play(bot, arm(bot, ploy.weapon));
  const first = events.length;
  bot.view.ask({ kind: "command", text: `spawn ${kind.id} at ${vantage.mark.join(" ")}` });
  bot.follow(snipe(bot, { perch, spanTicks: SIEGE_SECONDS * TICKS_PER_SECOND }));
  const deeds = (deed: WorldEvent["kind"]): WorldEvent[] =>
    events.slice(first)
      .filter((event) => event.kind === deed && "creature" in event && event.creature === kind.id);
  const wasHit = sandbox.runUntil(() => deeds("hero_struck").length > 0, FIRST_BLOW_MS);
  const endingNow = (): Siege["ending"] => {
    const last = deeds("hero_struck").at(-1);
    if (deeds("hero_hurt").length > 0) return "attacked";
    if (last?.kind !== "hero_struck") return "unreached";
    if (deeds("hero_killed").length > 0) return "killed";
    const foe = bot.sees("creature").find(({ id }) => id === last.body);
    const isAway = !foe || distance(perch, foe) > distance(perch, last.where ?? perch) + FLIGHT;
    return isAway ? "fled" : "unanswered";
  };
  sandbox.runUntil(() => endingNow() !== "unanswered", SIEGE_SECONDS * 1000);
  return { ...ploy, wasHit, ending: endingNow() };
}

function* arm(bot: Bot, weapon: string): Plan {
  if (bot.holds(weapon) === 0) yield* command(bot, `give ${weapon}`);
  if (bot.holds("arrow") < SPARE_ARROWS) yield* command(bot, `give ${SPARE_ARROWS} arrow`);
  if (bot.view.kit.worn.weapon === weapon) return;
  const { edition } = bot.rules;
  bot.view.ask({ kind: "wear", good: weapon });
  if (!(yield* waitFor(() => bot.rules.edition !== edition))) {
    throw new Error(`The bot could not take up a ${weapon}.`);
  }
}
