import { underWard } from "../action/tools/stride.ts";
import type { HeroId, Spot } from "../core/mod.ts";
import { Stories } from "../story/mod.ts";
import { Background } from "./background.ts";
import { Guides } from "./boards/mod.ts";
import { Briefings } from "./briefings.ts";
import { Destinies } from "./destiny/mod.ts";
import { Exploring } from "./exploring.ts";
import { Families } from "./families.ts";
import { Fellows } from "./fellows/mod.ts";
import { Fights } from "./fights.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import { Growth } from "./growth.ts";
import { Harvests } from "./harvests.ts";
import { Heroes } from "./heroes.ts";
import { Homesteads } from "./homestead/mod.ts";
import type { GameHost } from "./host.ts";
import { Encounters } from "./journeys/encounters.ts";
import { standWaystones } from "./journeys/waystones.ts";
import { Leaks } from "./leaks/mod.ts";
import { Legends } from "./legends/mod.ts";
import { Loot } from "./loot.ts";
import { Market } from "./market/mod.ts";
import { smithTopics } from "./market/smithing.ts";
import { Missiles } from "./missiles.ts";
import { Newcomers } from "./newcomers.ts";
import { Rulebook } from "./rulebook.ts";
import type { Saves } from "./saves.ts";
import { Sights } from "./sights.ts";
import { Sites } from "./sites/mod.ts";
import { Skies } from "./skies.ts";
import { Society } from "./society.ts";
import { stageOf } from "./stage.ts";
import { Talks } from "./talks.ts";
import { Things } from "./things.ts";
import { Toolwork } from "./toolwork.ts";
import { Treks } from "./treks.ts";
import { Villagers } from "./villagers.ts";
import { Warnings } from "./warnings.ts";
import { Wayfarers } from "./wayfarers/mod.ts";
import { Weirds } from "./weird/mod.ts";
import { Wilds } from "./wilds.ts";
import type { World } from "./world.ts";

export interface Setting {
  foreground: Foreground;
  saves: Saves;
  log: GameHost["log"];
  offersConsole: boolean;
}

export interface Wired {
  background: Background;
  briefings: Briefings;
  destinies: Destinies;
  encounters: Encounters;
  exploring: Exploring;
  families: Families;
  fellows: Fellows;
  fights: Fights;
  growth: Growth;
  guides: Guides;
  harvests: Harvests;
  heroes: Heroes;
  homesteads: Homesteads;
  leaks: Leaks;
  legends: Legends;
  loot: Loot;
  market: Market;
  missiles: Missiles;
  newcomers: Newcomers;
  rulebook: Rulebook;
  sights: Sights;
  sites: Sites;
  skies: Skies;
  society: Society;
  stories: Stories;
  talks: Talks;
  things: Things;
  toolwork: Toolwork;
  treks: Treks;
  villagers: Villagers;
  warnings: Warnings;
  wayfarers: Wayfarers;
  weirds: Weirds;
  wilds: Wilds;
  /** Shows a hero where they are, after a door or a leap. */
  arrive(body: HeroBody): void;
  /** A line from the narrator. */
  tell(hero: HeroId, text: string): void;
}

/** Makes every system, and hands each the others that it needs. They hear events in this order. */
export function wire(world: World, setting: Setting): Wired {
  const { foreground, log } = setting;
  const isDuelling = (body: HeroBody): boolean => fellows.isDuelling(body);
  const arrive = (body: HeroBody): void => {
    sights.look(body);
    sites.follow(body);
    skies.glance(body);
    villagers.arrived(body);
  };
  const carry = (body: HeroBody, to: Spot): void => {
    heroes.teleport(body, to);
    arrive(body);
  };
  const tell = (hero: HeroId, text: string): void => {
    const body = foreground.heroes.get(hero);
    const line = { channel: "tale", from: null, body: null, text } as const;
    if (body) briefings.confirm(body, { kind: "chat", line });
  };

  const background = new Background(world);
  const loot = new Loot(world, foreground);
  const rulebook = new Rulebook(world, setting);
  const things = new Things(world, { foreground, loot });
  const missiles = new Missiles(world, foreground);
  const wilds = new Wilds(world, foreground, missiles);
  wilds.report = (creature, fault) => {
    const text = `A faulty ${creature} was taken out of the world: ${fault}`;
    log({ level: "error", source: "realm", text, stack: (fault as Error).stack });
  };
  const villagers = new Villagers(world, foreground, wilds);
  const wayfarers = new Wayfarers(world, { foreground, villagers, wilds });
  const { people, carts } = wayfarers;
  const sights = new Sights(world, foreground);
  const heroes = new Heroes(world, foreground);
  const stage = stageOf(world, { ...setting, sights, people, wilds, heroes, tell });
  const stories = new Stories(stage, world.lore);
  const market = new Market(world, { ...setting, people, carts, stories, wilds });
  const talks = new Talks(world, { foreground, market, stories, people });
  const families = new Families(world, foreground);
  const skies = new Skies(world, foreground);
  const warnings = new Warnings(world, foreground);
  const exploring = new Exploring(world, foreground);
  const fights = new Fights(world, {
    ...{ foreground, wilds, loot, people },
    rulesOf: (body) => underWard(rulebook.rulesOf(body), body),
    isSpared: isDuelling,
    sharersWith: (wounders, at) => fellows.sharersWith(wounders, at),
  });
  const harvests = new Harvests(world, { foreground, sights, loot });
  const bodily = { foreground, sights, heroes, wilds, loot, fights, harvests };
  const toolwork = new Toolwork(world, { ...bodily, missiles });
  const guides = new Guides(world, { foreground, stories });
  const briefings: Briefings = new Briefings(world, {
    ...setting,
    ...{ stories, talks, guides, people, rulebook },
    belongings: things.belongings,
  });
  const common = { ...setting, ...bodily, people, stories, talks, briefings, rulebook, carry };
  const fellows: Fellows = new Fellows(world, common);
  fights.mayHurt = (attacker, target) => fellows.mayHurt(attacker, target);
  const legends = new Legends(world, common);
  const growth = new Growth(world, common);
  const partyOf = (hero: HeroId): readonly HeroId[] => fellows.partyOf(hero);
  const homesteads = new Homesteads(world, { ...common, background, partyOf });
  const sites = new Sites(world, { ...common, partyOf });
  const weirds = new Weirds(world, { ...common, isDuelling });
  const leaks = new Leaks(world, { ...common, villagers, weirds });
  const society = new Society(world, { ...common, isDuelling }), { polity } = society;
  const treks = new Treks(world, { foreground, heroes, ways: guides.ways });
  const destinies = new Destinies(polity, { treks, wayfarers, fellows });
  const newcomers = new Newcomers(polity);
  const encounters = new Encounters(polity, guides.ways);
  standWaystones(polity, guides);
  talks.topics.unshift((audience) => smithTopics(polity, audience));
  return {
    ...{ background, briefings, destinies, encounters, exploring, families, fellows, fights },
    ...{ growth, guides, harvests, heroes, homesteads, leaks, legends, loot, market, missiles },
    ...{ newcomers, rulebook, sights, sites, skies, society, stories, talks, things, toolwork },
    ...{ treks, villagers, warnings, wayfarers, weirds, wilds, arrive, tell },
  };
}
