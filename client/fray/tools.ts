import { FIRE, SUNLIGHT, VENOM } from "../../content/art/figures/lights.ts";
import { WOOD } from "../../content/art/palette.ts";
import type { SoundName } from "../../content/art/sounds.ts";
import type { Terrain } from "../../sim/action/terrain.ts";
import {
  type Flight,
  isDoused,
  landingOf,
  sinksIn,
  spanOf,
} from "../../sim/action/tools/flight.ts";
import type { Doing } from "../../sim/action/tools/handiwork.ts";
import type { Meeting } from "../../sim/action/tools/incoming.ts";
import type { Use } from "../../sim/action/tools/uses.ts";
import { isWithin, type Spot, TILE } from "../../sim/core/mod.ts";
import type { MissileArt } from "../../sim/folk/gear.ts";
import type { Mark } from "../../sim/game/foreseen_tools.ts";
import type { BodyView, MissileView } from "../../sim/game/protocol.ts";
import type { Effect } from "../paint/figures/mod.ts";
import type { Airborne } from "../render/airborne.ts";
import { HAND_PIXELS } from "../render/missiles.ts";
import type { Scene } from "../render/scene.ts";

/** How each missile ends. A lobbed one whose end is `flame` goes off in a blast. */
const ENDINGS: Readonly<Record<MissileArt, [Effect, SoundName]>> = {
  arrow: ["dust", "thunk"],
  fire_arrow: ["flame", "thunk"],
  stone: ["dust", "thunk"],
  boulder: ["slam", "slam"],
  fireball: ["flame", "ignite"],
  frost_bolt: ["frost", "frost"],
  hex: ["hex", "whisper"],
  spit: ["bubble", "splash"],
  bomb: ["flame", "blast"],
  hook: ["dull", "dull"],
};

const SHAKEN_REACH = 7 * TILE;

/** The sights and sounds of missiles, tools and falls. */
export class ToolCues {
  #ages = new Map<Airborne["key"], number>();
  #hero: Spot | null = null;

  constructor(
    private readonly scene: Scene,
    private readonly sound: (name: SoundName, from: Spot) => void,
  ) {}

  /** Call once a frame. */
  watchAir(
    airborne: readonly Airborne[],
    { hero, terrain }: { hero: Spot; terrain: Terrain },
  ): void {
    this.#hero = hero;
    for (const { key, flight, age, whose } of airborne) {
      const before = this.#ages.get(key) ?? 0;
      const passes = (tick: number): boolean => before < tick && age >= tick;
      const endTick = isDoused(flight, terrain) ? flight.flightTicks : spanOf(flight);
      if (endTick > flight.flightTicks && passes(flight.flightTicks)) {
        this.sound("fuse", landingOf(flight));
      }
      if (whose !== "own" && passes(endTick)) this.#land(flight, terrain);
    }
    this.#ages = new Map(airborne.map(({ key, age }) => [key, age]));
  }

  /** Call once a frame for each body that was in the last frame too. */
  watch(body: BodyView, before: BodyView): void {
    if (!("transit" in body && "transit" in before) || body.transit === before.transit) return;
    if (body.transit === "water") this.#splash(body);
    else if (body.transit === "pit") this.sound("fall", body);
    else if (body.transit === "haul") this.sound("hook", body);
    else {
      this.scene.effects.burst("dust", body);
      this.sound(before.transit === "haul" ? "land" : "hurt", body);
    }
  }

  /** The player's own. */
  did(doing: Doing<Mark>, terrain: Terrain): void {
    if (doing.kind === "hauled") {
      this.scene.effects.burst("clank", landingOf(doing.shot.flight), HAND_PIXELS);
    } else if (doing.kind === "loosed" && doing.shot.kind === "hook") {
      this.sound("hook", doing.shot.flight);
    } else if (doing.kind === "ended" && !doing.hasStruck) {
      const { flight, age } = doing.shot;
      if (age >= flight.flightTicks) this.#land(flight, terrain);
    }
  }

  used({ heals, stamina, cures, ward, isLight }: Use): void {
    const hero = this.#hero, { effects } = this.scene;
    if (!hero) return;
    if (isLight) this.sound("ignite", hero);
    const ramp = ward ? SUNLIGHT : stamina > 0 ? VENOM : null;
    if (!ramp && heals === 0 && cures.length === 0) return;
    effects.burst("ready", hero, HAND_PIXELS);
    if (ramp) effects.scatter(hero, { ramp, count: 8, liftPixels: 2 * HAND_PIXELS });
    this.sound("chime", hero);
  }

  met({ missile: { art }, spot, isTurned }: Meeting<MissileView>): void {
    const { effects } = this.scene;
    if (!isTurned) {
      return art === "arrow" ? undefined : effects.burst(ENDINGS[art][0], spot, HAND_PIXELS);
    }
    effects.burst("clank", spot, HAND_PIXELS);
    effects.scatter(spot, { ramp: WOOD, count: 4, liftPixels: HAND_PIXELS });
    this.sound("clank", spot);
  }

  #land(flight: Flight, terrain: Terrain): void {
    const spot = landingOf(flight),
      { art, burstPixels, fuseTicks } = flight,
      { effects } = this.scene;
    const hazard = burstPixels === 0 || fuseTicks > 0 ? sinksIn(flight, terrain) : null;
    if (hazard) return hazard === "water" ? this.#splash(spot) : undefined;
    const [effect, sound] = ENDINGS[art], isBlast = burstPixels > 0 && effect === "flame";
    this.sound(isBlast ? "blast" : sound, spot);
    if (!isBlast) return effects.burst(effect, spot, burstPixels > 0 ? 0 : HAND_PIXELS / 2);
    effects.blast(spot, burstPixels);
    effects.scatter(spot, { ramp: FIRE, count: 10, liftPixels: HAND_PIXELS });
    if (this.#hero && isWithin(this.#hero, spot, SHAKEN_REACH)) this.scene.shake();
  }

  #splash(spot: Spot): void {
    this.scene.effects.burst("splash", spot);
    this.sound("splash", spot);
  }
}
