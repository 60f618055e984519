import { STAGES } from "../../core/deeds/weird.ts";
import { type HeroId, isWithin, type SiteId, type Table, TILE } from "../../core/mod.ts";
import { floorOfSpace } from "../../land/sites/site_plan.ts";
import type { Lore } from "../../lore/mod.ts";
import { type WeirdKind, weirdsOf } from "../../story/weird/kinds.ts";
import { hauntsIn, houseWeirds } from "../../story/weird/placing.ts";
import { performSection } from "../../story/weird/utterance.ts";
import type { HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { CreatureBody } from "../wilds.ts";
import type { World } from "../world.ts";
import { Broods } from "./broods.ts";
import { Grasp, type Means } from "./grasp.ts";
import { Notebook } from "./notebook.ts";
import { siteNearest } from "./rooms.ts";
import { Seemings } from "./seemings.ts";
import { type Hold, type Spell, Spells } from "./spells.ts";
import type { Grip, Parties } from "./twist.ts";

/** Each hero's spells are looked at once in this many ticks. */
const LOOK_TICKS = 10;
const HOLDING_REACH = 32 * TILE;

const NO_GRIPS: readonly Grip[] = [];

/** The weird at work: who is under which, at what stage, and what that does to the rules. */
export class Weirds {
  readonly #spells: Spells;
  readonly #haunts: Table<SiteId, string>;
  readonly #grasps = new Map<HeroBody, Grasp>();
  readonly #means: Means;
  /** The grasps that can keep a creature from its tick, which are few. */
  #holders: Grasp[] = [];
  #lore: Lore | null = null;

  constructor(private readonly world: World, private readonly on: Parties) {
    const { foreground } = on;
    this.#spells = new Spells(world, foreground);
    this.#haunts = hauntsIn(world.records);
    this.#means = {
      ...on,
      world,
      notebook: new Notebook(world, on),
      seemings: new Seemings(foreground),
      broods: new Broods(world, foreground),
    };
    on.rulebook.bend = (body, own) => this.#grasps.get(body)?.bend(own) ?? own;
    on.wilds.holds.push((creature) => this.#holders.length > 0 && this.#isHeld(creature));
    on.wilds.veils.push((body, creature) =>
      this.#gripsOn(body).some((grip) => grip.hidesFrom?.(creature))
    );
    on.fights.weigh = (body, creature, outcome) =>
      this.#gripsOn(body).reduce<typeof outcome | null>(
        (weighed, grip) => weighed && grip.weigh ? grip.weigh(weighed, creature) : weighed,
        outcome,
      );
    world.events.listen((event) => {
      const body = this.#grasps.size > 0 && "hero" in event && foreground.heroes.get(event.hero);
      if (body) { for (const grip of this.#gripsOn(body)) grip.heard?.(event); }
    });
  }

  joined(body: HeroBody): void {
    this.#means.notebook.open(body);
    this.left(body);
  }

  left(body: HeroBody): void {
    this.#letGo(body);
    this.#means.seemings.forget(body);
  }

  /** Call after each of a hero's ticks. */
  stepped(body: HeroBody): void {
    for (const grip of this.#gripsOn(body)) grip.stepped?.();
  }

  /** A hero speaks to a body, which may be one that the weird has raised. */
  talk(body: HeroBody, withBody: number): void {
    for (const grip of this.#gripsOn(body)) grip.addressed?.(withBody);
  }

  tick(): void {
    const { time, lore } = this.world;
    if (lore !== this.#lore) houseWeirds(this.world);
    this.#lore = lore;
    for (const body of this.on.foreground.due(time, LOOK_TICKS)) if (body.player) this.#look(body);
    if (this.#grasps.size + this.#holders.length > 0) {
      for (const { grips } of this.#grasps.values()) for (const grip of grips) grip.tick?.();
      this.#holders = [...this.#grasps.values()]
        .filter(({ grips }) => grips.some((grip) => grip.holds));
    }
    this.#means.seemings.tick(time);
  }

  /** Has a hero carry a weird wherever they go, from its hint on; or, with null, no longer. */
  lay(hero: HeroId, carried: Pick<Spell, "weird" | "site"> | null): void {
    this.#spells.cast(hero, "carried", carried);
  }

  /** What has hold of a hero now, be it in a lull. */
  spellOn(hero: HeroId): (Spell & { hold: Hold }) | null {
    return this.#spells.on(hero);
  }

  /** Runs a weird on a hero where they stand: once through, or one stage until it is ended. */
  try(hero: HeroId, name: string, stageName?: string): WeirdKind {
    const weird = this.#named(name), stage = STAGES.find((each) => each === stageName);
    if (stageName !== undefined && !stage) {
      throw new Refusal(`"${stageName}" is not one of: ${STAGES.join(", ")}.`);
    }
    const site = siteNearest(this.world, hero);
    this.#spells.cast(hero, "trial", { weird: weird.id, site, only: stage });
    return weird;
  }

  /** Gives a weird the site that a hero is in, or else the nearest. What had it is found another. */
  place(hero: HeroId, name: string): SiteId {
    const weird = this.#named(name), site = siteNearest(this.world, hero);
    if (site === null) throw new Refusal("This world has no sites.");
    this.#haunts.put(site, weird.id);
    houseWeirds(this.world, { spared: site });
    return site;
  }

  /** Ends a hero's trial or, if they have none, empties the site that they are in. */
  dispel({ hero, space }: HeroBody): void {
    const site = floorOfSpace(space)?.site;
    if (this.spellOn(hero)?.hold === "trial") this.#spells.cast(hero, "trial", null);
    else if (site) this.#haunts.delete(site);
  }

  #named(name: string): WeirdKind {
    const weirds = weirdsOf(this.world.lore), weird = weirds.get(name);
    if (!weird) throw new Refusal(`"${name}" is not one of: ${[...weirds.keys()].join(", ")}.`);
    return weird;
  }

  #gripsOn(body: HeroBody): readonly Grip[] {
    return this.#grasps.get(body)?.grips ?? NO_GRIPS;
  }

  #isHeld(creature: CreatureBody): boolean {
    // A blow that hung in the air would land on every tick, and the dead must be let fall.
    if (creature.act === "attack" || creature.mood === "gone" || creature.bank) return false;
    return this.#holders.some(({ body, grips }) =>
      isWithin(body, creature, HOLDING_REACH) && grips.some((grip) => grip.holds?.(creature))
    );
  }

  #look(body: HeroBody): void {
    this.#means.broods.look(body);
    const { hero } = body, course = this.#spells.advance(body);
    // A duel is fought by the plain rules.
    if (!course || body.act === "fallen" || this.on.isDuelling(body)) return this.#letGo(body);
    const { weird, site, stage, isNew } = course, held = this.#grasps.get(body)?.visitation;
    if (!isNew && held?.weird === weird && held.stage === stage && held.site === site) return;
    const visitation = { weird, hero, site, stage };
    this.#regrasp(body, () => new Grasp(body, visitation, this.#means));
    if (!isNew) return;
    // A hint is written for a room, and one who has brought it outside has had theirs.
    const isRetold = stage === "hint" && this.spellOn(hero)?.hold === "carried";
    if (!isRetold) performSection(this.on.stories.theatre, visitation, weird.stages[stage].block);
    this.#means.notebook.write(body, visitation, "sign");
    this.world.events.emit({ kind: "weird_stirred", ...visitation, weird: weird.id }, body);
  }

  #letGo(body: HeroBody): void {
    if (this.#grasps.has(body)) this.#regrasp(body, () => null);
  }

  #regrasp(body: HeroBody, take: () => Grasp | null): void {
    const old = this.#grasps.get(body);
    this.#grasps.delete(body);
    old?.release();
    const grasp = take();
    if (grasp) this.#grasps.set(body, grasp);
    if (old?.bends || grasp?.bends) this.on.rulebook.rebend(body);
    this.on.foreground.tell(body, { kind: "spell", spell: grasp?.view ?? null });
  }
}
