import { underWard } from "../action/tools/stride.ts";
import { type HeroId, type QuestId, type Spot } from "../core/mod.ts";

import { arcsOf, chaptersOf } from "../story/destiny/arcs.ts";
import { Stories } from "../story/mod.ts";
import { Background } from "./background.ts";
import { Guides } from "./boards/mod.ts";
import { Briefings } from "./briefings.ts";
import { runCommand } from "./console.ts";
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
import { noticeOf, type Request } from "./messages.ts";
import { Newcomers } from "./newcomers.ts";
import { type BodyView, type Input, NO_INPUT } from "./protocol.ts";
import { Rulebook } from "./rulebook.ts";
import { Missiles } from "./missiles.ts";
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

interface Setting {
  foreground: Foreground;
  saves: Saves;
  log: GameHost["log"];
  offersConsole: boolean;
}

/** Every system of the game, and the order in which they act. */
export class Systems {
  readonly heroes: Heroes;
  readonly stories: Stories;
  readonly background: Background;
  readonly weirds: Weirds;
  readonly destinies: Destinies;
  readonly treks: Treks;
  readonly #loot: Loot;
  readonly #wilds: Wilds;
  readonly #warnings: Warnings;
  readonly #villagers: Villagers;
  readonly #wayfarers: Wayfarers;
  readonly #market: Market;
  readonly #sights: Sights;
  readonly #skies: Skies;
  readonly #fights: Fights;
  readonly #missiles: Missiles;
  readonly #toolwork: Toolwork;
  readonly #harvests: Harvests;
  readonly #talks: Talks;
  readonly #briefings: Briefings;
  readonly #guides: Guides;
  readonly #families: Families;
  readonly #exploring: Exploring;
  readonly #fellows: Fellows;
  readonly #rulebook: Rulebook;
  readonly #things: Things;
  readonly #growth: Growth;
  readonly #legends: Legends;
  readonly #homesteads: Homesteads;
  readonly #sites: Sites;
  readonly #leaks: Leaks;
  readonly #society: Society;
  readonly #newcomers: Newcomers;
  readonly #encounters: Encounters;

  constructor(private readonly world: World, private readonly setting: Setting) {
    const { foreground } = setting;
    this.background = new Background(world);
    const loot = this.#loot = new Loot(world, foreground);
    const rulebook = this.#rulebook = new Rulebook(world, setting);
    const { belongings } = this.#things = new Things(world, { foreground, loot });
    const missiles = this.#missiles = new Missiles(world, foreground);
    const wilds = this.#wilds = new Wilds(world, foreground, missiles);
    wilds.report = (creature, fault) =>
      setting.log({
        level: "error",
        source: "realm",
        text: `A faulty ${creature} was taken out of the world: ${fault}`,
        stack: (fault as Error).stack,
      });
    const villagers = this.#villagers = new Villagers(world, foreground, wilds);
    const { people } = this.#wayfarers = new Wayfarers(world, { foreground, villagers, wilds });
    const sights = this.#sights = new Sights(world, foreground);
    this.heroes = new Heroes(world, foreground);
    const stories = this.stories = new Stories(
      stageOf(world, {
        ...setting,
        sights,
        people,
        wilds,
        heroes: this.heroes,
        tell: (hero, text) => this.#tell(hero, text),
      }),
      world.lore,
    );
    const market = this.#market = new Market(world, {
      ...setting,
      people,
      carts: this.#wayfarers.carts,
      stories,
      wilds,
    });
    const talks = this.#talks = new Talks(world, { foreground, market, stories, people });
    this.#families = new Families(world, foreground);
    this.#skies = new Skies(world, foreground);
    this.#warnings = new Warnings(world, foreground);
    this.#exploring = new Exploring(world, foreground);
    this.#fights = new Fights(world, {
      foreground,
      wilds,
      loot,
      people,
      rulesOf: (body) => underWard(this.#rulebook.rulesOf(body), body),
      isSpared: (body) => this.#fellows.isDuelling(body),
      sharersWith: (wounders, at) => this.#fellows.sharersWith(wounders, at),
    });
    this.#harvests = new Harvests(world, { sights, loot });
    this.#toolwork = new Toolwork(world, {
      foreground,
      missiles,
      loot,
      wilds,
      heroes: this.heroes,
      fights: this.#fights,
      harvests: this.#harvests,
    });
    const guides = this.#guides = new Guides(world, { foreground, stories });
    this.#briefings = new Briefings(world, {
      ...setting,
      stories,
      talks,
      guides,
      people,
      belongings,
      rulebook,
    });
    const carry = (body: HeroBody, to: Spot): void => {
      this.heroes.teleport(body, to);
      this.#arrive(body);
    };
    this.#fellows = new Fellows(world, {
      log: setting.log,
      stories,
      foreground,
      wilds,
      rulebook,
      briefings: this.#briefings,
      heroes: this.heroes,
      carry,
    });
    this.#fights.mayHurt = (attacker, target) => this.#fellows.mayHurt(attacker, target);
    this.#legends = new Legends(world, { foreground, briefings: this.#briefings });
    this.#growth = new Growth(world, { foreground, briefings: this.#briefings });
    const { heroes, background } = this, briefings = this.#briefings;
    this.#homesteads = new Homesteads(world, {
      foreground,
      sights,
      loot,
      heroes,
      briefings,
      background,
    });
    this.#sites = new Sites(world, {
      foreground,
      sights,
      heroes,
      wilds,
      fights: this.#fights,
      loot,
      talks,
      briefings,
      partyOf: (hero) => this.#fellows.partyOf(hero),
    });
    this.weirds = new Weirds(world, {
      ...setting,
      rulebook,
      wilds,
      fights: this.#fights,
      stories,
      talks,
      isDuelling: (body) => this.#fellows.isDuelling(body),
    });
    const { weirds } = this;
    this.#leaks = new Leaks(world, { foreground, sights, villagers, talks, briefings, weirds });
    this.#society = new Society(world, {
      ...{
        foreground,
        sights,
        heroes,
        wilds,
        loot,
        people,
        stories,
        talks,
        briefings,
        rulebook,
        carry,
      },
      fights: this.#fights,
      harvests: this.#harvests,
      isDuelling: (body) => this.#fellows.isDuelling(body),
    });
    const treks = this.treks = new Treks(world, { foreground, heroes, ways: guides.ways });
    this.destinies = new Destinies(this.#society.polity, { treks, wayfarers: this.#wayfarers });
    const { polity } = this.#society;
    this.#newcomers = new Newcomers(polity);
    this.#encounters = new Encounters(polity, guides.ways);
    standWaystones(polity);
  }

  get villagers(): Villagers {
    return this.#villagers;
  }

  get isEmpty(): boolean {
    return this.setting.foreground.heroes.size === 0 && this.treks.isEmpty;
  }

  /** The last hero has gone. All that is not a record goes too, just as it would in a restart. */
  rest(): void {
    this.#wilds.rest();
    this.#missiles.rest();
    this.#villagers.rest();
    this.#wayfarers.rest();
    this.#talks.rest();
    this.#encounters.rest();
    this.stories.rest();
    this.world.land.close();
  }

  /** The engine cannot show a body. Only a creature can be done without. */
  refused({ id }: BodyView, fault: unknown): void {
    const creature = this.#wilds.creatures.get(id);
    if (!creature) throw fault;
    this.#wilds.expel(creature, fault);
  }

  joined(body: HeroBody): void {
    this.#briefings.open(body);
    this.weirds.joined(body);
    this.#toolwork.ropes.tell(body);
    this.#sights.open(body);
    this.#sites.joined(body);
    this.#leaks.joined(body);
    this.#society.joined(body);
    this.#exploring.open(body);
    this.#skies.open(body);
    this.#fellows.joined(body);
    this.#growth.open(body);
    this.#legends.joined(body);
    this.#homesteads.joined(body);
    this.destinies.joined(body);
    this.#villagers.arrived(body);
    if (this.world.folk.heroes.get(body.hero).playedTicks > 0) return;
    for (const text of this.stories.welcome(body.hero)) this.#tell(body.hero, text);
  }

  left(body: HeroBody): void {
    this.#talks.end(body);
    this.#fellows.left(body);
    this.#homesteads.left(body);
    this.weirds.left(body);
    this.#briefings.close(body);
    this.#sights.close(body);
  }

  /** One tick of one hero, on one input. */
  play(body: HeroBody, keys: Input): void {
    const rules = this.#rulebook.follow(body, keys.edition),
      { space, act } = body,
      turn = { keys, rules };
    this.#toolwork.step(body, turn);
    this.#harvests.reap(body, rules);
    this.#fights.judge(body, rules);
    this.#toolwork.judge(body, turn);
    this.#loot.gather(body);
    this.weirds.stepped(body);
    this.heroes.afterStep(body);
    this.#sites.stepped(body, rules);
    this.#newcomers.stepped(body, act);
    if (body.space !== space) this.#arrive(body);
  }

  /** One tick of the world. */
  tick(): void {
    const { world, setting: { foreground } } = this;

    world.pass(1);
    foreground.sortHeroes();
    for (const body of foreground.heroes.values()) if (!body.player) this.play(body, NO_INPUT);
    this.#wilds.tick();
    for (const body of this.#wilds.drowned) this.#fights.reward(body);
    this.#fights.threaten();
    this.#society.tick();
    this.#missiles.tick();
    this.#sites.tick();
    this.#leaks.tick();
    this.weirds.tick();
    this.#villagers.tick();
    this.#wayfarers.tick();
    this.#market.tick();

    this.background.tick();
    this.treks.tick();
    this.stories.advance();
    this.destinies.tick();
    this.#newcomers.tick();
    this.#encounters.tick();
    this.heroes.tick();
    this.#fellows.tick();
    this.#sights.tick();
    this.#exploring.tick();
    this.#skies.tick();
    this.#warnings.tick();
    this.#growth.tick();
    this.#legends.tick();
    this.#homesteads.tick();
    this.#things.fishing.tick();
  }

  /** What follows any tick, even one for which the console holds the world still. */
  settle(): void {
    this.world.events.deliver();
    this.#sights.catchUp();
    this.#villagers.catchUp();
    this.#families.tick();
    this.#legends.settle();
    this.destinies.settle();
    this.#talks.tick();
    this.#briefings.tick();
  }

  answer(body: HeroBody, request: Request): void {
    this.#briefings.hasten(body);
    switch (request.kind) {
      case "chat":
      case "fellows":
        return this.#fellows.answer(body, request);
      case "home":
        return this.#homesteads.answer(body, request);
      case "site":
        return this.#sites.answer(body, request);
      case "market":
        return this.#market.answer(body, request);
      case "talk":
        this.weirds.talk(body, request.body);
        return this.#talks.begin(body, request.body);
      case "choose":
        return this.#talks.choose(body, request);
      case "ask":
        return this.#talks.ask(body, request);
      case "leave":
        return this.#talks.leave(body);
      case "read":
        return this.#talks.read(body, request);
      case "family":
        this.stories.witness({ kind: "hero_traced_kin", hero: body.hero });
        return this.#families.ask(body, request);
      case "quests":
        return this.#guides.answer(body, request);
      case "give_up":
        return this.stories.giveUp(body.hero, request.quest as QuestId);
      case "scroll":
      case "standard":
      case "invoke":
      case "order":
        return this.#society.answer(body, request);
      case "set_aside":
        return this.destinies.setAside(body, request.isSetAside);
      case "rite":
        return this.#leaks.rite(body);
      case "climb":
        return this.#toolwork.ropes.climb(body);
      case "command":
        return this.#command(body, request.text);
      default:
        return this.#things.answer(body, request);
    }
  }

  /** Starts a quest, a destiny or a chapter for a writer's own character. */
  tryStory(hero: HeroId, name: string): void {
    const { lore } = this.world;
    if (!arcsOf(lore).has(name) && !chaptersOf(lore).has(name)) {
      return this.stories.tryQuest(hero, name);
    }
    const fault = this.destinies.director.tryOut(hero, name);
    if (fault) this.#tell(hero, fault);
  }

  #arrive(body: HeroBody): void {
    this.#sights.look(body);
    this.#sites.follow(body);
    this.#skies.glance(body);
    this.#villagers.arrived(body);
  }

  #tell(hero: HeroId, text: string): void {
    const body = this.setting.foreground.heroes.get(hero);
    const line = { channel: "tale", from: null, body: null, text } as const;
    if (body) this.#briefings.confirm(body, { kind: "chat", line });
  }

  #command(body: HeroBody, line: string): void {
    const { foreground, offersConsole } = this.setting;
    if (!offersConsole) return foreground.tell(body, noticeOf("This server has no console."));
    const text = runCommand(line, {
      background: this.background,
      world: this.world,
      foreground,
      heroes: this.heroes,
      wilds: this.#wilds,
      villagers: this.#villagers,
      briefings: this.#briefings,
      weirds: this.weirds,
      leaks: this.#leaks,
      director: this.destinies.director,
      encounters: this.#encounters,
      body,
    });
    foreground.sortHeroes();
    this.#arrive(body);
    foreground.tell(body, { kind: "console", text });
  }
}
