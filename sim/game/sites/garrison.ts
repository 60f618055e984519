import { type CreatureKind, forceAt, grownBy } from "../../action/creatures/mod.ts";
import { tenantsOf } from "../../action/sites/words.ts";
import { chunkPlaceOf, squareAt } from "../../action/terrain.ts";
import { creaturesOf } from "../../action/vocabulary.ts";
import { hashText } from "../../core/mod.ts";
import { grown } from "../../land/area.ts";
import type { FoePost } from "../../land/sites/layout.ts";
import { isPrivate, SITE_ROOMS } from "../../land/sites/site_plan.ts";
import { capitalised } from "../../lore/mod.ts";
import type { HeroBody } from "../foreground.ts";
import { isInBox, WAKING_REACH } from "../lairs.ts";
import { tellTiding } from "../tidings.ts";
import type { CreatureBody } from "../wilds.ts";
import type { Delve } from "./delve.ts";
import { pass } from "./puzzles.ts";
import { atTier } from "./tenancy.ts";

/** A guard meets a hero in the doorway, and goes no further until it is struck. */
const DOORWAY_TILES = 1;

/** The share of a site's foes, from the frailest to the stoutest, that each rank is drawn from. */
const RANKS = { minion: [0, 0.45], guard: [0.3, 0.8], champion: [0.75, 1] } as const;

/** What a boss's health is multiplied by, so that a long descent ends in a long fight. */
const STATURE = { least: 1.8, aRoom: 0.04, most: 2.2 } as const;

/** The least health of each rank, so that there is something between the vermin and the master. */
const LEAST_HEALTH = { minion: 0, guard: 110, champion: 170 } as const;
const MOST_GUARDS_FORCE = 1.5;

/** A private site is a newcomer's lesson, whose boss can be beaten by one who has yet to learn to roll. */
const LESSON_FORCE = 0.6;

function grownTo(kind: CreatureKind, { id, plan: { rooms } }: Delve): CreatureKind {
  if (isPrivate(id)) return grownBy(kind, 1, LESSON_FORCE);
  const { least, aRoom, most } = STATURE;
  return grownBy(kind, Math.min(most, least + aRoom * (rooms - SITE_ROOMS.fewest)));
}

/** The foes at a site's posts. The slain are remembered, and the rest have bodies only once seen. */
export class Garrison {
  readonly #bodies = new Map<number, CreatureBody>();

  constructor(private readonly delve: Delve) {}

  /** How many of a room's posts have been emptied, and how many it has. */
  tollOf(room: number): [slain: number, of: number] {
    const { layout: { posts }, state: { slain } } = this.delve;
    const own = [...posts.keys()].filter((index) => posts[index]?.room === room);
    return [own.filter((index) => slain.includes(index)).length, own.length];
  }

  /** Whether all that are left of a room's foes are in hiding, so that it looks empty. */
  isLurkingIn(room: number): boolean {
    const left = [...this.#bodies].filter(([index]) =>
      this.delve.layout.posts[index]?.room === room
    );
    return left.length > 0 &&
      left.every(([, { isConcealed, mood }]) => isConcealed && mood !== "hunting");
  }

  /** Call on every tick, since the dead do not lie for long. */
  countTheDead(): void {
    for (const [index, body] of this.#bodies) {
      // One that has been routed out of the land is as good as dead, or a sealed chest would wait on it.
      const isBeaten = body.act === "dead" || body.mood === "gone" && body.act === "blink";
      if (isBeaten || body.mood === "gone") this.#bodies.delete(index);
      if (isBeaten) this.#empty(index, body.woundedBy);
    }
  }

  muster(): void {
    const { delve } = this, { layout, state, visitors, world: { land } } = delve;
    for (const [index, post] of layout.posts.entries()) {
      if (this.#bodies.has(index) || state.slain.includes(index)) continue;
      const at = delve.spotOf(post), area = layout.rooms[post.room]?.area;
      const isWanted = visitors.keys().some((body) =>
        isInBox(at, body, WAKING_REACH) && delve.delver(body).seen.includes(post.room)
      );
      if (!area || !isWanted || !land.isOpen(chunkPlaceOf(squareAt(at)))) continue;
      const kind = this.#kindAt(post, index), ward = grown(area, DOORWAY_TILES);
      // If the lore has nobody for a post, nothing must wait on their death.
      if (kind) this.#bodies.set(index, delve.on.wilds.post(kind, { at, ward }));
      else this.#empty(index, []);
    }
    for (const trial of layout.trials) {
      const [slain, of] = trial.kind === "fight" ? this.tollOf(trial.room) : [0, 1];
      if (slain === of) pass(delve, trial, this.#witnessIn(trial.room));
    }
  }

  disband(): void {
    for (const body of this.#bodies.values()) this.delve.on.wilds.disarm(body);
  }

  #witnessIn(room: number): HeroBody | undefined {
    return this.delve.visitors.entries().find(([, where]) => where === room)?.[0];
  }

  #kindAt({ rank }: FoePost, index: number): CreatureKind | undefined {
    const { world: { lore }, plan, state } = this.delve;
    const tenants = tenantsOf(lore).get(state.tenants ?? "");
    const kinds = atTier((rank === "boss" ? tenants?.bosses : tenants?.foes) ?? [], plan.tier)
      .flatMap((name) => creaturesOf(lore).get(name) ?? []).sort((a, b) => a.health - b.health);
    const [from, to] = rank === "boss" ? [0, 1] : RANKS[rank];
    const luck = Math.abs(hashText(`${index} ${state.tenancy}`, plan.salt)) % 1000 / 1000;
    const kind = kinds[Math.floor((from + (to - from) * luck) * kinds.length)];
    if (!kind || rank === "boss") return kind && grownTo(kind, this.delve);
    const stature = isPrivate(this.delve.id) ? 1 : Math.max(1, LEAST_HEALTH[rank] / kind.health);
    return grownBy(kind, stature, Math.min(MOST_GUARDS_FORCE, forceAt(stature)));
  }

  #empty(index: number, slayers: readonly HeroBody["hero"][]): void {
    const { delve } = this, { world, plan, visitors } = delve, post = delve.layout.posts[index];
    delve.amend((state) => {
      state.slain.push(index);
      if (post?.rank === "boss") state.clearedAt = world.time;
    });
    if (post?.rank !== "boss") return;
    delve.give("boss", visitors.keys().find(({ hero }) => slayers.includes(hero)));
    delve.cue("cleared", delve.spotOf(post));
    const tenants = tenantsOf(world.lore).get(delve.state.tenants ?? "");
    for (const body of visitors.keys()) {
      if (tenants) {
        tellTiding(
          delve.on.foreground,
          body,
          `${capitalised(tenants.name)} that held this place ${tenants.ending}.`,
        );
      }
      world.events.emit({ kind: "site_cleared", hero: body.hero, site: plan.id }, body);
    }
  }
}
