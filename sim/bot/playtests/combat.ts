import { bandOf } from "../../action/creatures/habitat.ts";
import { type CreatureKind, TIERS } from "../../action/creatures/mod.ts";
import { creaturesOf } from "../../action/vocabulary.ts";
import { type Random, Seed } from "../../core/mod.ts";
import type { Conditions } from "../../engine/mod.ts";
import { DANGER } from "../../land/danger.ts";
import type { Bot, Plan } from "../bot.ts";
import { dodgeAndPunish } from "../dodging.ts";
import { type Bout, boutOf, mash, type Match } from "./bouts.ts";
import { LINK } from "./network.ts";
import type { Playtest, Trials } from "./playtest.ts";
import { type Ploy, type Siege, siegeOf } from "./sieges.ts";
import { type Arena, Survey, type Vantage } from "./survey.ts";

/** With each kind of foe. */
const BOUTS = { starter: 16, elite: 22 };

const WEAPONS = { near: ["sword", "spear"], far: "shortbow" };
const VANTAGES_OF_A_KIND = 10;
const STAGED = { console: true };

/** Whether a child can win the first hour, only skill beats an elite, and no place is a free kill. */
export const COMBAT: Playtest = {
  play(trials): Record<string, number> {
    const { plan, lore, length, seed } = trials, random = new Seed(seed).stream("staging");
    const survey = new Survey(plan, random), arenas = survey.arenas();
    const foes = [...creaturesOf(lore).values()]
      .filter(({ tier, livesIn, haunts }) =>
        tier !== TIERS.harmless && livesIn.length + haunts.length > 0
      );
    const matchesWith = (tier: number, each: number): Match[] =>
      matchesOf(foes.filter((kind) => kind.tier === tier), {
        arenas,
        random,
        rounds: Math.ceil(each * length),
      });
    const starters = matchesWith(TIERS.firstHour, BOUTS.starter);
    const elites = matchesWith(TIERS.elite, BOUTS.elite);
    const figures = {
      masherBeatsStarter: wonShare(trials, "masher-starters", { matches: starters, style: mash }),
      masherBeatsElite: wonShare(trials, "masher-elites", { matches: elites, style: mash }),
      dodgerBeatsElite: wonShare(trials, "dodger", { matches: elites, style: dodgeAndPunish }),
      dodgerBeatsEliteLagged: wonShare(trials, "dodger-lagged", {
        matches: elites,
        style: dodgeAndPunish,
        link: LINK,
      }),
    };
    const ploys = ploysOf(foes, survey.vantages(VANTAGES_OF_A_KIND));
    const tried = new Set(random.shuffled(ploys).slice(0, Math.ceil(ploys.length * length)));
    const sieges = besiege(trials, ploys.filter((ploy) => tried.has(ploy)));
    return {
      ...figures,
      unansweredSpots: sieges.filter(({ ending }) => ending === "unanswered").length,
      starterFights: starters.length,
      eliteFights: elites.length,
      spotsHitFrom: sieges.filter(({ wasHit }) => wasHit).length,
    };
  },
};

/** Bands are drawn by the rule that fills lairs, for quiet country and for wild by turns. */
function matchesOf(
  kinds: CreatureKind[],
  { arenas, random, rounds }: { arenas: Arena[]; random: Random; rounds: number },
): Match[] {
  return Array.from({ length: rounds }).flatMap((_, round) => {
    const { tile, approach } = random.pick(arenas),
      level = round % 2 === 0 ? DANGER.quiet : DANGER.wild;
    return kinds.map((kind) => {
      const band = bandOf({ kind: "glade", tile, biome: kind.livesIn[0] ?? "meadow" }, [kind], {
        danger: { usual: level, present: level },
        isNight: kind.hours === "night",
        salt: random.below(1 << 30),
      });
      return { kind, tile, approach, count: band?.count ?? kind.band.most };
    });
  });
}

function wonShare(
  { run, note }: Trials,
  name: string,
  { matches, style, link }: {
    matches: Match[];
    style(bot: Bot, match: Match): Plan;
    link?: Partial<Conditions>;
  },
): number {
  const bouts = run(name, (sandbox) => {
    const bot = sandbox.join("Newcomer", link).client;
    return matches.map((match) => boutOf(sandbox, match, { bot, style }));
  }, STAGED);
  for (const [creature, fought] of Map.groupBy(bouts, ({ kind }) => kind.id)) {
    const mean = (measure: (bout: Bout) => number): string =>
      (fought.reduce((sum, bout) => sum + measure(bout), 0) / fought.length).toFixed(1);
    note(
      `${creature}: ${endingsOf(fought)}; on average ${mean(({ count }) => count)} foes, ` +
        `${mean(({ seconds }) => seconds)} s and ${mean(({ wounds }) => wounds)} wounds`,
    );
  }
  return bouts.filter(({ ending }) => ending === "won").length / bouts.length;
}

/** The hardiest of each family, with each weapon, from each kind of vantage. */
function ploysOf(foes: CreatureKind[], vantages: Vantage[][]): Ploy[] {
  const hardiest = [...Map.groupBy(foes, ({ family }) => family).values()]
    .map((kinds) => kinds.reduce((best, kind) => kind.health > best.health ? kind : best));
  return vantages.flatMap((ofAKind) =>
    hardiest.flatMap((kind, index) => {
      const vantage = ofAKind[index % ofAKind.length];
      if (!vantage) return [];
      return [...vantage.isFar ? [] : WEAPONS.near, WEAPONS.far]
        .map((weapon) => ({ vantage, kind, weapon }));
    })
  );
}

function besiege({ run, note }: Trials, ploys: Ploy[]): Siege[] {
  const sieges = run("unfair-places", (sandbox) => {
    const bot = sandbox.join("Sniper").client;
    return ploys.map((ploy) => siegeOf(sandbox, ploy, bot));
  }, STAGED);
  for (const nameOf of [(siege: Siege) => siege.vantage.kind, (siege: Siege) => siege.kind.id]) {
    for (const [name, tried] of Map.groupBy(sieges, nameOf)) note(`${name}: ${endingsOf(tried)}`);
  }
  for (const { kind, weapon, vantage, ending } of sieges) {
    if (ending !== "unanswered") continue;
    const { perch, mark } = vantage;
    note(
      `No answer from a ${kind.id} at ${mark.join(" ")} to a ${weapon} at ${
        perch.join(" ")
      } (${vantage.kind})`,
    );
  }
  return sieges;
}

function endingsOf(fights: readonly { ending: string }[]): string {
  return [...Map.groupBy(fights, ({ ending }) => ending)]
    .map(([ending, { length }]) => `${length} ${ending}`).join(", ");
}
