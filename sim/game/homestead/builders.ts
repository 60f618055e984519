import { rollDrops } from "../../action/drops.ts";
import { groupOf, type Growing, ripeAt } from "../../action/homestead/designs.ts";
import { designsOf } from "../../action/homestead/words.ts";
import {
  addGoods,
  type Amount,
  centreOf,
  type HeroId,
  isWithin,
  OVERWORLD,
  takeGoods,
  TICKS_PER_DAY,
  TILE,
  type Tile,
  tileOf,
} from "../../core/mod.ts";
import { apart, tilesIn } from "../../land/area.ts";
import { Prop } from "../../land/tiles.ts";
import type { Briefings } from "../briefings.ts";
import { catalogueOf } from "../catalogue.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Loot } from "../loot.ts";
import type { PropChange } from "../messages.ts";
import { Refusal } from "../refusal.ts";
import type { Sights } from "../sights.ts";
import type { World } from "../world.ts";
import type { Chests } from "./chests.ts";
import { hindranceTo, hindranceToTakingDown, replacedBy } from "./placing.ts";
import { areaOf, isAtPlot, PLOT_TILES, standingOn, topOn } from "./plot.ts";
import { type Built, type Claim, propsUnder, viewOf } from "./plots.ts";
import type { Siting } from "./siting.ts";

/** A hero may have walked on a little since their screen showed the bounds. */
const CLAIM_REACH_TILES = 3;

/** Grass and flowers that were built over come back this long after, once the plot is given up. */
const TRODDEN_TICKS = TICKS_PER_DAY;

interface Sources {
  foreground: Foreground;
  sights: Sights;
  loot: Loot;
  briefings: Briefings;
  siting: Siting;
  chests: Chests;
  partyOf(hero: HeroId): readonly HeroId[];
}

/** What a player does to their plot. Whatever cannot be done throws a `Refusal`. */
export class Builders {
  constructor(private readonly world: World, private readonly on: Sources) {}

  claim(body: HeroBody, centre: Tile): void {
    if (this.world.land.plots.of(body.hero)) {
      throw new Refusal("You have a plot already. Give it up to claim another.");
    }
    if (body.space !== OVERWORLD || apart(centre, tileUnder(body)) > CLAIM_REACH_TILES) {
      throw new Refusal("You must stand on the land that you claim.");
    }
    const hindrance = this.on.siting.hindranceAt(centre);
    if (hindrance) throw new Refusal(hindrance);
    this.#keep({ owner: body.hero, name: body.name, centre, pieces: [] });
    this.on.briefings.confirm(body, { kind: "home", part: { own: centre } });
  }

  /** All that was built, sown or stored comes back. What the pack cannot hold is put down. */
  giveUp(body: HeroBody): void {
    const claim = this.#claimOf(body), { owner, centre: [x, y] } = claim;
    for (const piece of claim.pieces) {
      if (piece.shape === "chest") this.#give(body, this.on.chests.empty(piece));
      this.#undo(body, piece);
    }
    this.world.land.plots.delete(claim);
    this.on.sights.announce({ space: OVERWORLD, x, y }, { kind: "plot", owner, plot: null });
    this.on.briefings.confirm(body, { kind: "home", part: { own: null, survey: null } });
  }

  build(body: HeroBody, { design: id, x, y }: { design: string; x: number; y: number }): void {
    const { lore, land, folk, time } = this.world;
    const claim = this.helpedBy(body) ?? this.#claimOf(body), design = designsOf(lore).get(id);
    if (!design) throw new Refusal("There is no such thing to build.");
    const hindrance = hindranceTo(design, [x, y], {
      plot: claim,
      terrain: land.terrain,
      catalogue: catalogueOf(lore),
      bearer: folk.heroes.get(body.hero),
      time,
      builder: body,
      bodies: this.on.foreground.bodies().filter((other) =>
        "facing" in other && isWithin(other, centreOf([x, y]), PLOT_TILES.height * TILE)
      ).toArray(),
    });
    if (hindrance) throw new Refusal(hindrance);
    const hero = folk.heroes.edit(body.hero), replaced = replacedBy(claim, design, [x, y]);
    if (replaced && claim.owner !== body.hero) throw onlyOwner(claim);
    const paid = design.costs;
    for (const amount of paid) takeGoods(hero.stock, amount);
    if (replaced) this.#undo(body, replaced);
    const piece = { x, y, design: id, shape: design.shape, since: time, paid };
    for (const tile of tilesIn(areaOf(piece))) if (!topOn(claim, tile)) this.#tread(tile);
    for (const change of propsUnder(piece)) this.#set(change);
    if (propsUnder(piece).length > 0) this.on.loot.sweep(areaOf(piece));
    this.#keep({ ...claim, pieces: [...claim.pieces.filter((old) => old !== replaced), piece] });
  }

  takeDown(body: HeroBody, tile: Tile): void {
    const claim = this.#claimOf(body), piece = topOn(claim, tile);
    if (!piece) throw new Refusal("You have built nothing there.");
    const hindrance = hindranceToTakingDown(piece, this.world.land);
    if (hindrance) throw new Refusal(hindrance);
    if (piece.shape === "chest") this.on.chests.remove(piece);
    this.#undo(body, piece);
    this.#keep({ ...claim, pieces: claim.pieces.filter((other) => other !== piece) });
  }

  reap(body: HeroBody, tile: Tile): void {
    const piece = standingOn(this.#claimOf(body), tile);
    if (!piece || groupOf(piece.shape) !== "crops") {
      throw new Refusal("You have sown nothing there.");
    }
    if (!this.#ripened(piece)) throw new Refusal("That is not ripe yet.");
    this.takeDown(body, tile);
  }

  /** The plot that a hero stands at, if it is held by another of their party. They can only add to it. */
  helpedBy(body: HeroBody): Readonly<Claim> | undefined {
    if (body.space !== OVERWORLD) return;
    const { plots } = this.world.land,
      isHere = (claim?: Readonly<Claim>): boolean =>
        !!claim && isAtPlot(claim.centre, tileUnder(body));
    const claims = this.on.partyOf(body.hero).map((hero) => plots.of(hero));
    return claims.length === 0 || isHere(plots.of(body.hero)) ? undefined : claims.find(isHere);
  }

  #claimOf(body: HeroBody): Readonly<Claim> {
    const helped = this.helpedBy(body);
    if (helped) throw onlyOwner(helped);
    const claim = this.world.land.plots.of(body.hero);
    if (!claim) throw new Refusal("You have no plot.");
    if (body.space !== OVERWORLD || !isAtPlot(claim.centre, tileUnder(body))) {
      throw new Refusal("You must be at your own plot for that.");
    }
    return claim;
  }

  #ripened({ design, since }: Built): Growing | null {
    const growing = designsOf(this.world.lore).get(design)?.growing;
    return growing && ripeAt(growing, since) <= this.world.time ? growing : null;
  }

  /** Gives a ripe crop's yield, or what anything else cost. */
  #undo(body: HeroBody, piece: Built): void {
    const { luck, events } = this.world, ripened = this.#ripened(piece);
    const yields = ripened && rollDrops(ripened.yields, luck);
    this.#give(body, yields ?? piece.paid);
    for (const amount of yields ?? []) {
      events.emit({ kind: "hero_gathered", hero: body.hero, amount }, body);
    }
    for (const [x, y] of propsUnder(piece)) this.#set([x, y, Prop.none]);
  }

  #give({ hero }: HeroBody, amounts: readonly Amount[]): void {
    for (const amount of amounts) addGoods(this.world.folk.heroes.edit(hero).stock, amount);
  }

  #tread([x, y]: Tile): void {
    const { land, time } = this.world, square = { space: OVERWORLD, x, y };
    if (land.terrain.propAt(square) === Prop.none) return;
    land.scar(square, { prop: Prop.none, healsAt: time + TRODDEN_TICKS });
    this.#set([x, y, Prop.none]);
  }

  #set(change: PropChange): void {
    const [x, y, prop] = change, space = OVERWORLD;
    this.world.land.terrain.setProp({ space, x, y }, prop);
    this.on.sights.announce({ space, x, y }, { kind: "prop", space, change, by: null });
  }

  #keep(claim: Claim): void {
    const { owner, centre: [x, y] } = claim;
    this.world.land.plots.put(claim);
    this.on.sights.announce({ space: OVERWORLD, x, y }, {
      kind: "plot",
      owner,
      plot: viewOf(claim),
    });
  }
}

function onlyOwner({ name }: Readonly<Claim>): Refusal {
  return new Refusal(`Only ${name} can take anything down here.`);
}

function tileUnder({ x, y }: HeroBody): Tile {
  return [tileOf(x), tileOf(y)];
}
