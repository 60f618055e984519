import { weatherOver } from "../../content/art/scenery/seasons.ts";
import { squareAt, type Terrain } from "../../sim/action/terrain.ts";
import {
  centreOf,
  distance,
  hourOf,
  isNight,
  isWithin,
  OVERWORLD,
  type Season,
  seasonOf,
  type Spot,
  TILE,
} from "../../sim/core/mod.ts";
import type { Weather } from "../../sim/core/weather.ts";
import type { Landmark } from "../../sim/game/messages.ts";
import type { PlayerView } from "../../sim/game/player_view.ts";
import type { BodyView } from "../../sim/game/protocol.ts";
import type { SpellView } from "../../sim/game/weird/messages.ts";
import { type Biome, Ground, Prop } from "../../sim/land/mod.ts";
import type { Style } from "../../sim/land/plan.ts";
import type { SiteKind } from "../../sim/land/sites/site_plan.ts";
import type { Engagement } from "../fray/elite.ts";
import { biomeAt } from "../render/scenery.ts";
import { landmarkAt } from "../ui/hud/places.ts";

/** All that the music and the ambience go by. */
export interface Surroundings {
  /** How the settlement that the hero is in builds, which tells its nation. */
  town: Style | null;
  shelter: "inn" | "room" | null;
  site: SiteKind | null;
  biome: Biome;
  season: Season;
  hour: number;
  isNight: boolean;
  weather: Weather;
  /** Another number for each flash, while it is the latest. */
  lightning: number | null;
  /** How much of each is within earshot, from 0 to 1. */
  near: { water: number; sea: number; fire: number; folk: number };
  /** Its phase is from 1. */
  boss: { phase: number; isBeaten: boolean } | null;
  /** From 0 to 1, under a weird. */
  unease: number;
  isFallen: boolean;
}

const EARSHOT_TILES = 10;
const FIRES: readonly Prop[] = [
  Prop.hearth,
  Prop.stove,
  Prop.oven,
  Prop.forge,
  Prop.campfire,
  Prop.brazier,
  Prop.litTorch,
];

/** How many tiles of each, at the hero's feet, are as loud as it gets. A fall counts as several. */
const PLENTY = { water: 24, falls: 8, sand: 3, folk: 5 } as const;
const UNEASE: Readonly<Record<SpellView["stage"], number>> = {
  hint: 0.3,
  turn: 0.65,
  shock: 1,
  carried: 0.3,
};

/** Reads the surroundings from what a player knows. */
export class Surveyor {
  #settlement: Landmark | null = null;
  #outdoors: Biome = "meadow";

  /** Nothing while the land under the hero has yet to come. */
  survey(
    view: Pick<PlayerView, "land" | "landmarks" | "weather" | "weird">,
    { hero, bodies, time, elite, lightning }: {
      hero: Spot & { act: string };
      bodies: readonly BodyView[];
      time: number;
      elite: Engagement | null;
      lightning: number | null;
    },
  ): Surroundings | undefined {
    const { terrain } = view.land, { space, x, y } = squareAt(hero);
    const chunk = terrain.chunkAt(space, x, y);
    if (!chunk) return undefined;
    const { room, site } = chunk, { spell } = view.weird;
    const biome = biomeAt(terrain, { space, x, y }), season = seasonOf(time);
    if (space === OVERWORLD) this.#outdoors = biome;
    const weather = weatherOver(view.weather ?? "clear", season, this.#outdoors);
    const landmarks = view.landmarks.filter(({ kind }) => kind === "settlement");
    if (space === OVERWORLD) {
      this.#settlement = landmarkAt(hero, { landmarks, before: this.#settlement });
    }
    const folk =
      bodies.filter((body) =>
        body.type === "villager" && isWithin(body, hero, EARSHOT_TILES * TILE)
      ).length;
    return {
      town: site ? null : room?.style ?? this.#styleOfSettlement(terrain),
      shelter: site || !room ? null : room.kind === "inn" ? "inn" : "room",
      site: site?.kind ?? null,
      biome,
      season,
      hour: hourOf(time),
      isNight: isNight(time),
      weather,
      lightning: weather === "storm" && !site ? lightning : null,
      // One person alone is no murmur.
      near: { ...landNear(hero, terrain), folk: Math.min(1, Math.max(0, folk - 1) / PLENTY.folk) },
      boss: elite?.boss ? { phase: phaseOf(elite, bodies), isBeaten: elite.health <= 0 } : null,
      unease: spell ? UNEASE[spell.stage] : 0,
      isFallen: hero.act === "fallen",
    };
  }

  #styleOfSettlement(terrain: Terrain): Style | null {
    const centre = this.#settlement?.spot;
    if (!centre) return null;
    let style: Style | null = null, least = Infinity;
    for (const { buildings } of terrain.chunks()) {
      for (const building of buildings) {
        const away = distance(centre, centreOf(building.door));
        if (away < least) [style, least] = [building.style, away];
      }
    }
    return style;
  }
}

function phaseOf(elite: Engagement, bodies: readonly BodyView[]): number {
  const boss = bodies.find(({ id }) => id === elite.body);
  return boss?.type === "creature" ? boss.phase + 1 : 1;
}

/** Only the sea has a beach. */
function landNear(hero: Spot, terrain: Terrain): Omit<Surroundings["near"], "folk"> {
  const { space, x, y } = squareAt(hero);
  let water = 0, sand = 0, fire = 0;
  for (let south = -EARSHOT_TILES; south <= EARSHOT_TILES; south++) {
    for (let east = -EARSHOT_TILES; east <= EARSHOT_TILES; east++) {
      const nearness = 1 - Math.sqrt(east * east + south * south) / EARSHOT_TILES;
      if (nearness <= 0) continue;
      const square = { space, x: x + east, y: y + south }, ground = terrain.groundAt(square);
      if (ground === Ground.water || ground === Ground.ford) water += nearness;
      else if (ground === Ground.falls) water += nearness * PLENTY.falls;
      else if (ground === Ground.sand) sand += nearness;
      else if (FIRES.includes(terrain.propAt(square))) fire = Math.max(fire, nearness);
    }
  }
  const loudness = Math.min(1, Math.sqrt(water / PLENTY.water));
  return { water: loudness, sea: sand >= PLENTY.sand ? loudness : 0, fire };
}
