import {
  centreOf,
  isWithin,
  OVERWORLD,
  type SettlementId,
  type Spot,
  TILE,
} from "../../core/mod.ts";
import { Prop } from "../../land/tiles.ts";
import { type FactionId, factionsIn } from "../../society/factions/faction.ts";
import {
  heartOf,
  type Holding,
  holdingAt,
  holdingsIn,
  keyOfHolding,
} from "../../society/factions/holdings.ts";
import { isWall, type Works, WORKS_PROPS } from "../../society/factions/works.ts";
import { capitalised } from "../../lore/mod.ts";
import { feastOf } from "../../society/faiths/calendar.ts";
import { type FaithId, faithsIn, shrinesIn } from "../../society/faiths/faith.ts";
import { sitesNear } from "../../land/sites/whereabouts.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Sights } from "../sights.ts";
import type { World } from "../world.ts";
import type { StandardView } from "./messages.ts";
import { keyOfShrine, Sockets, socketsIn } from "./sockets.ts";
import { raiseWall } from "./walls.ts";

/** From a square, a camp or a gate. Whatever stands there is placed before it can be seen. */
const KNOWN_TILES = 44;
/** For doing business. A player may have stepped back since they pressed the key. */
const AT_HAND_REACH = 4 * TILE;

/** A standard, and what it stands for. */
export interface Standard {
  view: StandardView;
  settlement?: SettlementId;
  /** What the talk key does, if it is no faction's and no faith's. */
  address?(): void;
  holding?: Readonly<Holding>;
  /** A band, whose camp it marks. */
  band?: FactionId;
  faith?: FaithId;
}

/** Banners and shrines: where they stand, and which are near a player. */
export class Standards {
  /** Each gives what else stands near a hero. `towns` are those whose squares are near. */
  readonly others: ((body: HeroBody, towns: SettlementId[]) => Standard[])[] = [];
  readonly #sockets: Sockets;
  /** No band moves its camp, so these are listed once for each number of factions. */
  #camps = { factions: 0, bands: new Map<SettlementId, FactionId[]>() };

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; sights: Sights },
  ) {
    this.#sockets = new Sockets(world, on);
  }

  near(body: HeroBody): Standard[] {
    if (body.space !== OVERWORLD) return [];
    const { land, records, plan } = this.world, reach = KNOWN_TILES * TILE;
    const isNear = (tile: readonly [number, number]): boolean =>
      isWithin(body, centreOf(tile), reach);
    const towns = land.settlements.around(body, { x: 2 * reach, y: 2 * reach });
    const hasForts = holdingsIn(records).size > plan.settlements.length;
    const forts = (hasForts ? sitesNear(plan, [body.x / TILE, body.y / TILE], KNOWN_TILES) : [])
      .flatMap(({ id: site }) => holdingsIn(records).find(keyOfHolding({ site })) ?? []);
    const squares = towns.filter(({ centre }) => isNear(centre)).map(({ id }) => id);
    return [
      ...squares.flatMap((id) => this.#standardsOf(id)),
      ...this.others.flatMap((near) => near(body, squares)),
      ...towns.filter(({ wood }) => isNear(wood)).flatMap(({ id }) => this.#campsOf(id)),
      ...forts.map((holding) => this.#bannerOf(holding)),
    ];
  }

  atHand(body: HeroBody): Standard[] {
    return this.near(body).filter(({ view }) => isWithin(body, view.spot, AT_HAND_REACH));
  }

  /** Where a standard is or, if nobody has been there yet, will be near. */
  spotOf(key: string, near: readonly [number, number]): Spot {
    return centreOf(socketsIn(this.world.records).find(key) ?? near);
  }

  build(holding: Readonly<Holding>, works: Works): void {
    const { world } = this, sockets = this.#sockets;
    holdingsIn(world.records).edit(holding.key).works.push(works.id);
    if (isWall(works)) return raiseWall(world, { holding, works }, { ...this.on, sockets });
    const near = socketsIn(world.records).find(holding.key) ?? heartOf(world, holding);
    sockets.place(`${holding.key} ${works.id}`, { near, prop: WORKS_PROPS[works.look] });
  }

  /** Finds a standard its place, the first time that it is asked. */
  place(key: string, near: readonly [number, number]): Spot {
    return centreOf(this.#sockets.place(key, { near, prop: Prop.socket }));
  }

  #flagOf(
    faction: FactionId,
    { key, near }: { key: string; near: readonly [number, number] },
  ): StandardView {
    const factions = factionsIn(this.world.records),
      { name, banner, liege } = factions.get(faction);
    const over = liege === null ? null : factions.get(liege).banner;
    return {
      is: "banner",
      key,
      spot: this.place(key, near),
      banner,
      over,
      label: `The banner of ${name}`,
    };
  }

  #bannerOf(holding: Readonly<Holding>): Standard {
    const { key, holder, settlement, site } = holding;
    const near = site === null
      ? this.world.land.settlement(settlement).centre
      : heartOf(this.world, holding);
    return { view: this.#flagOf(holder, { key, near }), settlement, holding };
  }

  #campsOf(settlement: SettlementId): Standard[] {
    const { records, land } = this.world, factions = factionsIn(records);
    if (this.#camps.factions !== factions.size) {
      const bands = Map.groupBy(
        factions.values().filter(({ nature }) => nature === "band"),
        ({ seat }) => seat,
      );
      this.#camps = {
        factions: factions.size,
        bands: new Map(bands.entries().map(([seat, all]) => [seat, all.map(({ id }) => id)])),
      };
    }
    return (this.#camps.bands.get(settlement) ?? []).map((band) => (
      {
        view: this.#flagOf(band, { key: keyOfCamp(band), near: land.settlement(settlement).wood }),
        settlement,
        band,
      }
    ));
  }

  #standardsOf(settlement: SettlementId): Standard[] {
    const { records, land, time } = this.world, { centre, style } = land.settlement(settlement);
    const holding = holdingAt(records, settlement),
      banners = holding ? [this.#bannerOf(holding)] : [];
    const shrines = (shrinesIn(records).find(settlement) ?? []).map(
      ({ faith: id, isDevout }): Standard => {
        const faith = faithsIn(records).get(id),
          key = keyOfShrine({ settlement, faith: id }),
          feast = feastOf(faith, time);
        const mood = feast ? "festive" : isDevout ? "devout" : "plain";
        const whose = faith.parent === null ? faith.god : faith.name;
        const label = feast
          ? `${capitalised(feast.name)}, at the shrine of ${whose}`
          : `The shrine of ${whose}`;
        const view = {
          is: "shrine",
          key,
          spot: this.place(key, centre),
          banner: faith.symbol,
          style,
          mood,
          label,
        } as const;
        return { view, settlement, faith: id };
      },
    );
    return [...banners, ...shrines];
  }
}

export function keyOfCamp(band: FactionId): string {
  return `camp ${band}`;
}
