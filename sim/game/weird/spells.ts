import type { StageName } from "../../core/deeds/weird.ts";
import { type HeroId, type SiteId, type Table, TICKS_PER_SECOND } from "../../core/mod.ts";
import { floorOfSpace } from "../../land/sites/site_plan.ts";
import { type WeirdKind, weirdsOf } from "../../story/weird/kinds.ts";
import { hauntsIn } from "../../story/weird/placing.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { World } from "../world.ts";

/**
 * In a lull no rule is changed. It is why no weird, whatever a writer puts in it, can make a site
 * unsolvable: any puzzle can be done in one.
 */
export const LULL_TICKS = { site: 45 * TICKS_PER_SECOND, carried: 90 * TICKS_PER_SECOND };

/** The first that a hero has is the one in force, and the others wait. */
export const HOLDS = ["trial", "site", "carried"] as const;
export type Hold = typeof HOLDS[number];

/** A weird's hold on a hero. */
export interface Spell {
  weird: string;
  /** Where it has its home. */
  site: SiteId | null;
  stage: StageName | "lull";
  /** When the stage began, by the hero's `playedTicks`. Null until it has. */
  since: number | null;
  /** The console has asked for this one stage, for as long as it likes. */
  isHeld: boolean;
}

/** The stage that is in force on a hero. */
export interface Course {
  weird: WeirdKind;
  site: SiteId | null;
  stage: StageName;
  /** It has begun just now. */
  isNew: boolean;
}

function ticksOf({ stage, isHeld }: Spell, hold: Hold, weird: WeirdKind): number {
  if (isHeld) return Infinity;
  return stage === "lull"
    ? LULL_TICKS[hold === "carried" ? "carried" : "site"]
    : weird.stages[stage].ticks;
}

/** Null when it has run its course, as a trial does. */
function stageAfter({ stage }: Spell, hold: Hold): Spell["stage"] | null {
  if (stage === "hint" || stage === "lull") return hold === "carried" ? "carried" : "turn";
  if (stage === "turn") return "shock";
  return hold === "trial" ? null : "lull";
}

/** Which weird has hold of each hero, and how far along it is. */
export class Spells {
  readonly #spells: Table<HeroId, Partial<Record<Hold, Spell>>>;
  readonly #haunts: Table<SiteId, string>;

  constructor(private readonly world: World, private readonly foreground: Foreground) {
    this.#spells = world.records.table("spells");
    this.#haunts = hauntsIn(world.records);
  }

  on(hero: HeroId): (Spell & { hold: Hold }) | null {
    const spells = this.#spells.find(hero), hold = spells && HOLDS.find((each) => spells[each]);
    const spell = hold && spells[hold];
    return spell ? { ...spell, hold } : null;
  }

  /** Starts a weird from its hint, or holds it at `only` one stage. Null ends it. */
  cast(
    hero: HeroId,
    hold: Hold,
    casting: Pick<Spell, "weird" | "site"> & { only?: StageName } | null,
  ): void {
    if (!casting) return this.#put(hero, hold, null);
    const { weird, site, only } = casting;
    this.#put(hero, hold, { weird, site, stage: only ?? "hint", since: null, isHeld: !!only });
  }

  /** Moves a hero's spell on, if its time has come. Null in a lull, and if they are under none. */
  advance(body: HeroBody): Course | null {
    this.#followSite(body);
    const { hero } = body, found = this.on(hero);
    if (!found) return null;
    const { hold, ...was } = found, weird = weirdsOf(this.world.lore).get(was.weird);
    const now = this.#clockOf(hero);
    const isOver = weird && was.since !== null && now - was.since >= ticksOf(was, hold, weird);
    const isNew = isOver || was.since === null, stage = isOver ? stageAfter(was, hold) : was.stage;
    if (!weird || !stage) {
      this.#put(hero, hold, null);
      return null;
    }
    const isJoining = isOver && hold === "site" && was.stage === "hint";
    const spell = isJoining && this.#inStep(hero, was) || { ...was, stage, since: now };
    if (isNew) this.#put(hero, hold, spell);
    return spell.stage === "lull" ? null : { weird, site: spell.site, stage: spell.stage, isNew };
  }

  /** One whose hint is over falls in with whoever was there first, so that a party meets it together. */
  #inStep(hero: HeroId, own: Spell): Spell | undefined {
    for (const other of this.foreground.heroes.values()) {
      const spell = other.player && this.#spells.find(other.hero)?.site;
      if (!spell || spell.site !== own.site || spell.weird !== own.weird) continue;
      if (spell.stage === "hint" || spell.since === null) continue;
      return { ...spell, since: spell.since + this.#clockOf(hero) - this.#clockOf(other.hero) };
    }
  }

  #followSite({ hero, space }: HeroBody): void {
    const site = floorOfSpace(space)?.site, weird = site && this.#haunts.find(site);
    const spell = this.#spells.find(hero)?.site;
    if (!site || !weird) {
      if (spell) this.#put(hero, "site", null);
    } else if (spell?.site !== site || spell.weird !== weird) {
      this.cast(hero, "site", { weird, site });
    }
  }

  #clockOf(hero: HeroId): number {
    return this.world.folk.heroes.get(hero).playedTicks;
  }

  #put(hero: HeroId, hold: Hold, spell: Spell | null): void {
    const { [hold]: _, ...others } = this.#spells.find(hero) ?? {};
    const spells = spell ? { ...others, [hold]: spell } : others;
    if (Object.keys(spells).length > 0) this.#spells.put(hero, spells);
    else this.#spells.delete(hero);
  }
}
