import type { HeroId } from "../core/mod.ts";
import { arcsOf, chaptersOf } from "../story/destiny/arcs.ts";
import type { HeroBody } from "./foreground.ts";
import type { Request } from "./messages.ts";
import { type BodyView, type Input, NO_INPUT } from "./protocol.ts";
import { answerRequest } from "./requests.ts";
import { type Setting, wire, type Wired } from "./wiring.ts";
import type { World } from "./world.ts";

/** The order in which the systems act. */
export class Systems {
  readonly on: Wired;

  constructor(private readonly world: World, private readonly setting: Setting) {
    this.on = wire(world, setting);
  }

  get isEmpty(): boolean {
    return this.setting.foreground.heroes.size === 0 && this.on.treks.isEmpty;
  }

  /** The last hero has gone. All that is not a record goes too, just as it would in a restart. */
  rest(): void {
    const { on } = this;
    on.wilds.rest();
    on.missiles.rest();
    on.villagers.rest();
    on.wayfarers.rest();
    on.talks.rest();
    on.encounters.rest();
    on.stories.rest();
    this.world.land.close();
  }

  /** The engine cannot show a body. Only a creature can be done without. */
  refused({ id }: BodyView, fault: unknown): void {
    const { on } = this;
    const creature = on.wilds.creatures.get(id);
    if (!creature) throw fault;
    on.wilds.expel(creature, fault);
  }

  joined(body: HeroBody): void {
    const { on } = this;
    on.briefings.open(body);
    on.weirds.joined(body);
    on.toolwork.ropes.tell(body);
    on.sights.open(body);
    on.sites.joined(body);
    on.leaks.joined(body);
    on.society.joined(body);
    on.exploring.open(body);
    on.skies.open(body);
    on.fellows.joined(body);
    on.growth.open(body);
    on.legends.joined(body);
    on.homesteads.joined(body);
    on.destinies.joined(body);
    on.villagers.arrived(body);
    if (this.world.folk.heroes.get(body.hero).playedTicks > 0) return;
    for (const text of on.stories.welcome(body.hero)) on.tell(body.hero, text);
  }

  left(body: HeroBody): void {
    const { on } = this;
    on.talks.end(body);
    on.fellows.left(body);
    on.homesteads.left(body);
    on.weirds.left(body);
    on.briefings.close(body);
    on.sights.close(body);
  }

  /** One tick of one hero, on one input. */
  play(body: HeroBody, keys: Input): void {
    const { on } = this;
    const rules = on.rulebook.follow(body, keys.edition),
      { space, act } = body,
      turn = { keys, rules };
    on.toolwork.step(body, turn);
    on.harvests.reap(body, rules);
    on.fights.judge(body, rules);
    on.toolwork.judge(body, turn);
    on.loot.gather(body);
    on.weirds.stepped(body);
    on.heroes.afterStep(body);
    on.sites.stepped(body, rules);
    on.newcomers.stepped(body, act);
    if (body.space !== space) on.arrive(body);
  }

  /** One tick of the world. */
  tick(): void {
    const { world, on, setting: { foreground } } = this;

    world.pass(1);
    foreground.sortHeroes();
    for (const body of foreground.heroes.values()) if (!body.player) this.play(body, NO_INPUT);
    on.wilds.tick();
    for (const body of on.wilds.drowned) on.fights.reward(body);
    on.fights.threaten();
    on.society.tick();
    on.missiles.tick();
    on.sites.tick();
    on.leaks.tick();
    on.weirds.tick();
    on.villagers.tick();
    on.wayfarers.tick();
    on.market.tick();

    on.background.tick();
    on.treks.tick();
    on.stories.advance();
    on.destinies.tick();
    on.newcomers.tick();
    on.encounters.tick();
    on.heroes.tick();
    on.fellows.tick();
    on.sights.tick();
    on.exploring.tick();
    on.skies.tick();
    on.warnings.tick();
    on.growth.tick();
    on.legends.tick();
    on.homesteads.tick();
    on.things.fishing.tick();
  }

  /** What follows any tick, even one for which the console holds the world still. */
  settle(): void {
    const { on } = this;
    this.world.events.deliver();
    on.sights.catchUp();
    on.villagers.catchUp();
    on.families.tick();
    on.legends.settle();
    on.destinies.settle();
    on.talks.tick();
    on.briefings.tick();
  }

  answer(body: HeroBody, request: Request): void {
    answerRequest({ world: this.world, setting: this.setting, on: this.on }, body, request);
  }

  /** Starts a quest, a destiny or a chapter for a writer's own character. */
  tryStory(hero: HeroId, name: string): void {
    const { on } = this;
    const { lore } = this.world;
    if (!arcsOf(lore).has(name) && !chaptersOf(lore).has(name)) {
      return on.stories.tryQuest(hero, name);
    }
    const fault = on.destinies.director.tryOut(hero, name);
    if (fault) on.tell(hero, fault);
  }
}
