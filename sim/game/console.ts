import { openSpotNear } from "../action/paths.ts";
import { creaturesOf } from "../action/vocabulary.ts";
import {
  addGoods,
  centreOf,
  hourOf,
  OVERWORLD,
  seasonOf,
  type Spot,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
  TICKS_PER_SEASON,
  yearOf,
} from "../core/mod.ts";
import { WEATHERS } from "../core/weather.ts";
import { coinAmong, noteCoin } from "../folk/economy/mod.ts";
import { itemsOf } from "../folk/vocabulary.ts";
import { orderedWeatherIn, weatherAt } from "../folk/weather.ts";
import { declarationsOf } from "../lore/mod.ts";
import { Director } from "../story/destiny/director.ts";
import type { Background } from "./background.ts";
import type { Briefings } from "./briefings.ts";
import { destinationNamed } from "./destinations.ts";
import { raiseFavour, raiseRenown } from "./console_society.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { Heroes } from "./heroes.ts";
import { Encounters } from "./journeys/encounters.ts";
import type { Leaks } from "./leaks/mod.ts";
import { Refusal } from "./refusal.ts";
import type { Villagers } from "./villagers.ts";
import { WEIRD_COMMAND } from "./weird/command.ts";
import type { Weirds } from "./weird/mod.ts";
import type { Wilds } from "./wilds.ts";
import type { World } from "./world.ts";

export interface Reach {
  world: World;
  foreground: Foreground;
  heroes: Heroes;
  wilds: Wilds;
  villagers: Villagers;
  briefings: Briefings;
  background: Background;
  weirds: Weirds;
  leaks: Leaks;
  director: Director;
  encounters: Encounters;
}

interface Command {
  usage: string;
  /** Returns the answer to show. */
  run(words: string[], on: Reach & { body: HeroBody }): string;
}

/** Several that are spawned at a tile stand up to this far from it, as a band does at its lair. */
const BAND_TILES = 2;

const SKIPPED_TICKS = new Map([["hour", TICKS_PER_HOUR], ["day", TICKS_PER_DAY]]);
/** The realm answers nobody while it skips. */
const MOST_SKIPPED_TICKS = TICKS_PER_SEASON;

const COMMANDS: Record<string, Command> = {
  help: {
    usage: "help",
    run: () => Object.values(COMMANDS).map(({ usage }) => usage).join("\n"),
  },
  pause: {
    usage: "pause",
    run(_, { foreground }): string {
      foreground.net.hold(true);
      return "Paused.";
    },
  },
  resume: {
    usage: "resume",
    run(_, { foreground }): string {
      foreground.net.hold(false);
      return "Resumed.";
    },
  },
  step: {
    usage: "step [TICKS]",
    run([word = "1"], { foreground }): string {
      const ticks = wholeNumber(word, { least: 1, most: 600 });
      foreground.net.hold(true);
      foreground.net.step(ticks);
      return `Stepped ${ticks}.`;
    },
  },
  teleport: {
    usage: "teleport X Y | home | wood | cart | [NATION] capital | BIOME | PLACE | PERSON | TRADE" +
      " | dungeon | fortress | temple | FORM | site N",
    run(words, on): string {
      const spot = openSpotNear(destinationOf(words, on), on.world.land.terrain);
      if (!spot) throw new Refusal("There is no open ground near there.");
      on.heroes.teleport(on.body, spot);
      return `Teleported to ${words.join(" ")}.`;
    },
  },
  give: {
    usage: "give [COUNT] ITEM",
    run(words, { world, body }): string {
      const { name: good, count } = counted(words, { names: itemsOf(world.lore), most: 9999 });
      addGoods(world.folk.heroes.edit(body.hero).stock, { good, count });
      noteCoin(world.records, "console", coinAmong([{ good, count }]));
      return `Gave ${count} ${good}.`;
    },
  },
  spawn: {
    usage: "spawn [COUNT] CREATURE [at X Y]",
    run(words, on): string {
      const at = words.includes("at") ? words.indexOf("at") : words.length;
      const names = creaturesOf(on.world.lore);
      const { name, count } = counted(words.slice(0, at), { names, most: 50 });
      const place = at < words.length
        ? {
          around: tileNamed(words.slice(at + 1), on.world),
          scatterTiles: count > 1 ? BAND_TILES : 0,
        }
        : { around: on.body };
      on.wilds.summon(name, { count, ...place });
      return `Spawned ${count} ${name}.`;
    },
  },
  clear: {
    usage: "clear",
    run(_, { wilds, encounters, body }): string {
      encounters.end(body);
      return `Sent away ${wilds.banish(body)}.`;
    },
  },
  heal: {
    usage: "heal",
    run(_, { heroes, body }): string {
      heroes.heal(body, Infinity);
      return "Healed.";
    },
  },
  time: {
    usage: "time HOUR",
    run([word = ""], on): string {
      const hour = wholeNumber(word, { least: 0, most: 23 });
      // Only ever forward: timers and regrowth count on it.
      const ticks = Math.round((hour - hourOf(on.world.time)) * TICKS_PER_HOUR);
      passTime(on, (ticks + TICKS_PER_DAY) % TICKS_PER_DAY);
      return `It is ${hour}:00.`;
    },
  },
  skip: {
    usage: "skip COUNT hours | days",
    run([word = "", unit = ""], on): string {
      const ticks = SKIPPED_TICKS.get(unit.replace(/s$/, ""));
      if (!ticks) throw new Refusal(`"${unit}" is neither hours nor days.`);
      passTime(on, ticks * wholeNumber(word, { least: 1, most: MOST_SKIPPED_TICKS / ticks }));
      const { time } = on.world, day = Math.floor(time % TICKS_PER_SEASON / TICKS_PER_DAY) + 1;
      return `It is day ${day} of ${seasonOf(time)}, in the year ${Math.floor(yearOf(time))}.`;
    },
  },
  renown: {
    usage: "renown COUNT",
    run: ([count = ""], on) => raiseRenown(on, wholeNumber(count, { least: 1, most: 999 })),
  },
  favour: {
    usage: "favour COUNT",
    run: ([count = ""], on) => raiseFavour(on, wholeNumber(count, { least: 1, most: 999 })),
  },
  destiny: {
    usage: "destiny [DESTINY | CHAPTER]",
    run([name], { director, body }): string {
      if (name !== undefined) return director.tryOut(body.hero, name) ?? `Began ${name}.`;
      director.hasten(body.hero);
      return "The director's rest is over.";
    },
  },
  weird: WEIRD_COMMAND,
  leak: {
    usage: "leak LEAK [here]",
    run: ([name = "", where], { leaks, body }) =>
      leaks.stage(body, name, { isHere: where === "here" }),
  },
  meet: {
    usage: "meet ENCOUNTER",
    run([name = ""], { world, encounters, body }): string {
      const all = declarationsOf(world.lore, "encounter"),
        encounter = all.find((each) => each.name === name);
      if (!encounter) {
        throw new Refusal(`"${name}" is not one of: ${all.map(({ name }) => name).join(", ")}.`);
      }
      if (!encounters.try(body, encounter)) {
        throw new Refusal(`${name} cannot be cast here and now.`);
      }
      return `${name} is just ahead.`;
    },
  },
  weather: {
    usage: `weather [${WEATHERS.join(" | ")} [HOURS] | natural]`,
    run([word, hours = "24"], { world, body }): string {
      const orders = orderedWeatherIn(world.records), weather = WEATHERS.find((w) => w === word);
      if (weather) {
        const ticks = wholeNumber(hours, { least: 1, most: 9999 }) * TICKS_PER_HOUR;
        orders.put("world", { weather, until: world.time + ticks });
      } else if (word === "natural") orders.delete("world");
      else if (word) throw new Refusal(`"${word}" is no weather.`);
      return `Weather: ${weatherAt(world, world.land.outdoorsOf(body))}.`;
    },
  },
};

/** Every settlement lives through the time, as if it had been played. */
function passTime({ background, foreground, briefings }: Reach, ticks: number): void {
  background.runTicks(ticks);
  for (const body of foreground.heroes.values()) briefings.tellTime(body);
}

/** Runs one line of the developers' console, and returns its answer. */
export function runCommand(line: string, on: Reach & { body: HeroBody }): string {
  const [name = "", ...words] = line.trim().toLowerCase().split(/\s+/);
  const command = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
  if (!command) return `There is no command "${name}". Try: ${Object.keys(COMMANDS).join(", ")}.`;
  try {
    return command.run(words, on);
  } catch (error) {
    if (error instanceof Refusal) return `${error.message}\nUsage: ${command.usage}`;
    throw error;
  }
}

function wholeNumber(word: string, { least, most }: { least: number; most: number }): number {
  const number = /^\d+$/.test(word) ? Number(word) : NaN;
  if (number >= least && number <= most) return number;
  throw new Refusal(`"${word}" is not a whole number from ${least} to ${most}.`);
}

/** A name and a count, in either order. */
function counted(
  words: string[],
  { names, most }: {
    names: ReadonlyMap<string, { id: string; name: string; plural: string }>;
    most: number;
  },
): { name: string; count: number } {
  const isNumber = (word: string): boolean => /^[-\d]/.test(word);
  const typed = words.filter((word) => !isNumber(word)).join(" ");
  const name = names.has(typed) ? typed : names.values()
    .find(({ name, plural }) => [name, plural].some((each) => each.toLowerCase() === typed))?.id;
  if (!name) throw new Refusal(`"${typed}" is not one of: ${[...names.keys()].join(", ")}.`);
  return { name, count: wholeNumber(words.find(isNumber) ?? "1", { least: 1, most }) };
}

function tileNamed([x = "", y = ""]: string[], { land }: World): Spot {
  const range = { least: 0, most: land.plan.size - 1 };
  return centreOf([wholeNumber(x, range), wholeNumber(y, range)], OVERWORLD);
}

function destinationOf(words: string[], on: Reach & { body: HeroBody }): Spot {
  const { folk, land } = on.world;
  if (/^-?\d/.test(words[0] ?? "")) return tileNamed(words, on.world);
  const typed = words.join(" "), destination = destinationNamed(typed, on);
  if (destination) return destination;
  const names = land.plan.settlements.map(({ id }) => folk.settlements.get(id).name).join(", ");
  throw new Refusal(`Nobody and nowhere is called "${typed}". The settlements are ${names}.`);
}
