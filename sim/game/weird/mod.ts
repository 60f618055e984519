import { STAGES } from "../../core/deeds/weird.ts";
import {
  centreOf,
  distance,
  type HeroId,
  isWithin,
  type SiteId,
  type Table,
  TILE,
} from "../../core/mod.ts";
import { floorOfSpace } from "../../land/sites/site_plan.ts";
import type { Lore } from "../../lore/mod.ts";
import { type WeirdKind, weirdsOf } from "../../story/weird/kinds.ts";
import { hauntsIn, houseWeirds } from "../../story/weird/placing.ts";
import { performSection } from "../../story/weird/utterance.ts";
import type { HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { CreatureBody } from "../wilds.ts";
import type { World } from "../world.ts";
import { Grasp, type Means } from "./grasp.ts";
import { Notebook } from "./notebook.ts";
import { Seemings } from "./seemings.ts";
import {
  type Hold,
  HOLDS,
  type Spell,
  type Spells,
  spellsIn,
  stageAfter,
  ticksOf,
} from "./spells.ts";
import type { Grip, Parties } from "./twist.ts";

/** Each hero's spells are looked at once in this many ticks. */
const LOOK_TICKS = 10;
const HOLDING_REACH = 24 * TILE;

const NO_GRIPS: readonly Grip[] = [];

/** The weird at work: who is under which, at what stage, and what that does to the rules. */
export class Weirds {
  readonly #spells: Table<HeroId, Spells>;
  readonly #haunts: Table<SiteId, string>;
  readonly #grasps = new Map<HeroBody, Grasp>();
  readonly #means: Means;
  #lore: Lore | null = null;

  constructor(private readonly world: World, private readonly on: Parties) {
    this.#spells = spellsIn(world.records);
    this.#haunts = hauntsIn(world.records);
    const notebook = new Notebook(world, on), seemings = new Seemings(on.foreground);
    this.#means = { ...on, world, notebook, seemings };
    on.rulebook.bend = (body, own) =>
      this.#gripsOn(body).reduce((bent, grip) => grip.bend?.(bent) ?? bent, own);
    on.wilds.isHeld = (creature) => this.#grasps.size > 0 && this.#isHeld(creature);
    on.wilds.isHiddenFrom = (body, creature) =>
      this.#gripsOn(body).some((grip) => grip.hidesFrom?.(creature));
    on.fights.weigh = (body, creature, outcome) =>
      this.#gripsOn(body).reduce<typeof outcome | null>(
        (weighed, grip) => weighed && grip.weigh ? grip.weigh(weighed, creature) : weighed,
        outcome,
      );
    world.events.listen((event) => {
      const body = this.#grasps.size > 0 && "hero" in event && on.foreground.heroes.get(event.hero);
      if (body) { for (const grip of this.#gripsOn(body)) grip.heard?.(event); }
    });
  }

  joined(body: HeroBody): void {
    this.#means.notebook.open(body);
    this.#means.seemings.forget(body);
    this.#letGo(body);
  }

  left(body: HeroBody): void {
    this.#letGo(body);
    this.#means.seemings.forget(body);
  }

  /** Call after each of a hero's ticks. */
  stepped(body: HeroBody): void {
    for (const grip of this.#gripsOn(body)) grip.stepped?.();
  }

  tick(): void {
    const { time, lore } = this.world;
    if (lore !== this.#lore) houseWeirds(this.world);
    this.#lore = lore;
    for (const body of this.on.foreground.heroes.values()) {
      if (body.player && (time + body.id) % LOOK_TICKS === 0) this.#look(body);
    }
    for (const { grips } of this.#grasps.values()) for (const grip of grips) grip.tick?.();
    this.#means.seemings.tick(time);
  }

  /** Has a hero carry a weird wherever they go, from its hint on; or, with null, no longer. */
  lay(hero: HeroId, carried: Pick<Spell, "weird" | "site"> | null): void {
    this.#put(
      hero,
      "carried",
      carried && { ...carried, stage: "hint", since: null, isHeld: false },
    );
  }

  /** What has hold of a hero now, be it in a lull. */
  spellOn(hero: HeroId): (Spell & { hold: Hold }) | null {
    const spells = this.#spells.find(hero), hold = spells && HOLDS.find((each) => spells[each]);
    const spell = hold && spells[hold];
    return spell ? { ...spell, hold } : null;
  }

  /** Runs a weird on a hero where they stand: once through, or one stage until it is ended. */
  try(body: HeroBody, name: string, stageName?: string): WeirdKind {
    const weird = this.#named(name), stage = STAGES.find((each) => each === stageName);
    if (stageName !== undefined && !stage) {
      throw new Refusal(`"${stageName}" is not one of: ${STAGES.join(", ")}.`);
    }
    const trial = { weird: weird.id, site: this.#siteNearest(body), since: null };
    this.#put(body.hero, "trial", {
      ...trial,
      stage: stage ?? "hint",
      isHeld: stage !== undefined,
    });
    return weird;
  }

  /** Gives a weird the site that a hero is in, or else the nearest, in place of whatever had it. */
  place(body: HeroBody, name: string): SiteId {
    const weird = this.#named(name), site = this.#siteNearest(body);
    if (site === null) throw new Refusal("This world has no sites.");
    this.#haunts.put(site, weird.id);
    return site;
  }

  /** Ends a hero's trial, and empties the site that they are in. */
  dispel(body: HeroBody): void {
    const site = floorOfSpace(body.space)?.site;
    if (site) this.#haunts.delete(site);
    this.#put(body.hero, "trial", null);
  }

  #named(name: string): WeirdKind {
    const weirds = weirdsOf(this.world.lore), weird = weirds.get(name);
    if (!weird) throw new Refusal(`"${name}" is not one of: ${[...weirds.keys()].join(", ")}.`);
    return weird;
  }

  #siteNearest(body: HeroBody): SiteId | null {
    const { land, plan } = this.world, inside = floorOfSpace(body.space);
    if (inside) return inside.site;
    const here = land.outdoorsOf(body);
    return plan.sites.toSorted((a, b) =>
      distance(here, centreOf(a.entrance)) - distance(here, centreOf(b.entrance))
    )[0]?.id ?? null;
  }

  #gripsOn(body: HeroBody): readonly Grip[] {
    return this.#grasps.get(body)?.grips ?? NO_GRIPS;
  }

  #isHeld(creature: CreatureBody): boolean {
    // A blow that hung in the air would land on every tick, and the dead must be let fall.
    if (creature.act === "attack" || creature.mood === "gone" || creature.bank) return false;
    return this.#grasps.values().some(({ body, grips }) =>
      isWithin(body, creature, HOLDING_REACH) && grips.some((grip) => grip.holds?.(creature))
    );
  }

  #put(hero: HeroId, hold: Hold, spell: Spell | null): void {
    const { [hold]: _, ...others } = this.#spells.find(hero) ?? {};
    const spells = spell ? { ...others, [hold]: spell } : others;
    if (Object.keys(spells).length > 0) this.#spells.put(hero, spells);
    else this.#spells.delete(hero);
  }

  #look(body: HeroBody): void {
    this.#followSite(body);
    const { hero } = body, spell = this.spellOn(hero);
    const weird = spell && weirdsOf(this.world.lore).get(spell.weird);
    if (!spell || !weird) {
      if (spell) this.#put(hero, spell.hold, null);
      return this.#letGo(body);
    }
    const { hold, ...was } = spell, { playedTicks } = this.world.folk.heroes.get(hero);
    const isOver = was.since !== null && playedTicks - was.since >= ticksOf(was, hold, weird);
    const stage = isOver ? stageAfter(was, hold) : was.stage;
    const isNew = isOver || was.since === null;
    if (isNew) this.#put(hero, hold, stage && { ...was, stage, since: playedTicks });
    if (!stage || stage === "lull" || body.act === "fallen") return this.#letGo(body);
    const held = this.#grasps.get(body)?.visitation;
    if (!isNew && held?.weird === weird && held.stage === stage) return;
    const visitation = { weird, hero, site: spell.site, stage };
    this.#regrasp(body, () => new Grasp(body, visitation, this.#means));
    if (!isNew) return;
    performSection(this.on.stories.theatre, visitation, weird.stages[stage].block);
    this.#means.notebook.write(body, visitation, "sign");
    this.world.events.emit({ kind: "weird_stirred", ...visitation, weird: weird.id }, body);
  }

  #followSite({ hero, space }: HeroBody): void {
    const site = floorOfSpace(space)?.site, weird = site && this.#haunts.find(site);
    const spell = this.#spells.find(hero)?.site;
    if (!site || !weird) {
      if (spell) this.#put(hero, "site", null);
    } else if (spell?.site !== site || spell.weird !== weird) {
      this.#put(hero, "site", { weird, site, stage: "hint", since: null, isHeld: false });
    }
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
