import { creaturesOf } from "../../action/vocabulary.ts";
import {
  centreOf,
  type PersonId,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
  type Tile,
} from "../../core/mod.ts";
import { underArmsIn } from "../../folk/under_arms.ts";
import { factionsIn } from "../../society/factions/faction.ts";
import { heartOf, holdingsIn } from "../../society/factions/holdings.ts";
import { kindOf } from "../../society/factions/kinds.ts";
import { recruitsIn } from "../../society/factions/recruits.ts";
import {
  type Campaign,
  type CampaignId,
  campaignsIn,
  type Flank,
  FLANKS,
} from "../../society/war/campaign.ts";
import { isGuard, type Muster } from "../../society/war/musters.ts";
import { advance, fall } from "../../society/war/sieges.ts";
import type { Foreground } from "../foreground.ts";
import { groundAbout } from "../standards/sockets.ts";
import type { World } from "../world.ts";
import { flankOf } from "./enemies.ts";
import { isOnRoad, shortOfSquare, spotOfCampaign, spotOnMarch } from "./marching.ts";
import { BEAT_TICKS, type Melee, type Posting } from "./melee.ts";

const WATCHING_REACH = 22 * TILE;
/** A player holds the field for their side from this near, and for this long after. */
const HOLDING = { attack: WATCHING_REACH, defence: 12 * TILE, ticks: 10 * TICKS_PER_SECOND };
/** No more of a side than this have bodies at once. The rest come up as those fall. */
const MOST_IN_THE_FIELD = 8;
/** Attackers who had no bodies when the assault began come into sight this far from the square. */
const STORMING_TILES = 14;
const REACH = { guard: 7 * TILE, assault: 16 * TILE };

/** War bands and sieges, where a player is near enough to see them. */
export class Battles {
  /** The ground about each besieged square, the nearest first. */
  readonly #grounds = new Map<CampaignId, Tile[]>();

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; melee: Melee; muster(): Muster },
  ) {
    // Guards who were in pursuit when the server stopped have no record but this.
    const { records } = world,
      fielded = new Set(
        campaignsIn(records).values().flatMap((
          { attack, defence },
        ) => [...attack.soldiers, ...defence.soldiers]),
      );
    for (const [person] of underArmsIn(records).entries()) {
      if (!fielded.has(person) && !recruitsIn(records).find(person)) {
        underArmsIn(records).delete(person);
      }
    }
  }

  beat(): void {
    const campaigns = campaignsIn(this.world.records);
    for (const id of this.#grounds.keys()) if (!campaigns.find(id)) this.#grounds.delete(id);
    for (const campaign of [...campaigns.values()]) {
      const spot = spotOfCampaign(this.world, campaign),
        reach = campaign.phase === "camp" ? 2 * WATCHING_REACH : WATCHING_REACH;
      const isWatched = this.on.foreground.heroesNear(spot, reach).length > 0;
      if (isWatched && campaign.phase === "assault") this.#assault(campaign, spot);
      else if (isWatched) this.#approach(campaign);
      advance(this.on.muster(), campaign.id);
    }
  }

  #groundOf({ id, target }: Readonly<Campaign>): Tile[] {
    const { world } = this;
    return this.#grounds.getOrInsertComputed(
      id,
      () => groundAbout(world, heartOf(world, holdingsIn(world.records).get(target)), 350),
    );
  }

  #campOf(campaign: Readonly<Campaign>, place: number): Spot {
    const { world } = this;
    if (!isOnRoad(world, campaign)) {
      return centreOf(this.#groundOf(campaign).at(-1 - place) ?? [0, 0]);
    }
    return campaign.phase === "assault"
      ? shortOfSquare(world, campaign, { tiles: STORMING_TILES, place })
      : spotOnMarch(world, campaign, place);
  }

  #approach(campaign: Readonly<Campaign>): void {
    const bodies = this.#field(
      campaign,
      "attack",
      (place) => ({ post: this.#campOf(campaign, place), reach: REACH.guard }),
    );
    if (campaign.phase !== "march" || !bodies.some(({ mood }) => mood === "hunting")) return;
    const delayed = campaignsIn(this.world.records).drift(campaign.id);
    delayed.departs += BEAT_TICKS;
    delayed.arrives += BEAT_TICKS;
    delayed.assaultAt = Math.max(delayed.assaultAt, delayed.arrives);
  }

  #assault(campaign: Readonly<Campaign>, heart: Spot): void {
    const { world } = this, { records, time } = world, ground = this.#groundOf(campaign);
    const postOf = (place: number): Spot => centreOf(ground[3 + 4 * place] ?? ground[0] ?? [0, 0]);
    const record = campaignsIn(records).drift(campaign.id);
    record.watchedUntil = time + 4 * BEAT_TICKS;
    for (const flank of FLANKS) {
      for (const { hero, act } of this.on.foreground.heroesNear(heart, HOLDING[flank])) {
        if (act === "fallen" || flankOf(world, hero, campaign) !== flank) continue;
        record[flank].heldUntil = Math.max(record[flank].heldUntil, time + HOLDING.ticks);
        if (!record[flank].veterans.includes(hero)) record[flank].veterans.push(hero);
      }
    }
    this.#field(
      campaign,
      "attack",
      (place) => ({
        from: this.#campOf(campaign, place),
        post: postOf(place),
        reach: REACH.assault,
      }),
    );
    this.#field(campaign, "defence", (place) => ({ post: postOf(place), reach: REACH.assault }));
  }

  #field(
    campaign: Readonly<Campaign>,
    flank: Flank,
    placeOf: (place: number) => Pick<Posting, "from" | "post" | "reach">,
  ): { mood: string }[] {
    const { world } = this,
      { records, lore, folk, events } = world,
      { faction, soldiers } = campaign[flank];
    const { soldier = "", militia = "" } = kindOf(lore, factionsIn(records).get(faction)) ?? {};
    // Half of those who march have been drilled.
    const isTrained = (person: PersonId): boolean =>
      !!recruitsIn(records).find(person) || isGuard(world, folk.people.get(person)) ||
      flank === "attack" && person % 2 === 0;
    return soldiers.slice(0, MOST_IN_THE_FIELD).flatMap((person, place) => {
      const kind = creaturesOf(lore).get(isTrained(person) ? soldier : militia);
      const fell: Posting["fell"] = (by) => {
        if (campaignsIn(records).find(campaign.id)) fall(world, campaign.id, person);
        for (const hero of by) events.emit({ kind: "soldier_felled", hero, faction });
      };
      return kind &&
          this.on.melee.post(`person ${person}`, {
            kind,
            side: faction,
            person,
            ...placeOf(place),
            fell,
          }) || [];
    });
  }
}
