import {
  centreOf,
  distance,
  type HeroId,
  isWithin,
  type SettlementId,
  type SiteId,
  takeGoods,
  TICKS_PER_HOUR,
  TICKS_PER_SECOND,
  TILE,
} from "../../core/mod.ts";
import { blightOn } from "../../folk/blights.ts";
import { coinAmong, noteCoin } from "../../folk/economy/mod.ts";
import { spareOf } from "../../folk/kit.ts";
import { settlementOf } from "../../folk/people.ts";
import { sitePastsIn } from "../../folk/sites/mod.ts";
import { cheapestFirst } from "../../land/area.ts";
import { capitalised } from "../../lore/mod.ts";
import { type LeakKind, leaksOf } from "../../story/leaks/declaration.ts";
import {
  befall,
  carriersIn,
  leakSays,
  lift,
  loose,
  outbreaksIn,
  seal,
  trace,
} from "../../story/leaks/outbreaks.ts";
import { weirdsOf } from "../../story/weird/kinds.ts";
import { hauntsIn } from "../../story/weird/placing.ts";
import type { Hue } from "../../story/weird/senses.ts";
import type { Briefings } from "../briefings.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { Sights } from "../sights.ts";
import type { Talks } from "../talks.ts";
import type { Villagers } from "../villagers.ts";
import type { Weirds } from "../weird/mod.ts";
import type { World } from "../world.ts";
import { Catching } from "./catching.ts";
import { Growths } from "./growths.ts";
import { type LeakView, RITE_REACH } from "./messages.ts";

interface Parties {
  foreground: Foreground;
  sights: Sights;
  villagers: Villagers;
  talks: Talks;
  briefings: Briefings;
  weirds: Weirds;
}

/** A leak as a hero meets it. With no settlement, its remedy is offered at its source. */
interface Encounter {
  view: LeakView;
  kind: LeakKind;
  site: SiteId;
  settlement: SettlementId | null;
}

const LOOK_TICKS = TICKS_PER_SECOND / 2;
const SEEN_REACH = 20 * TILE;

/** By fives, so that the news of it seldom changes. */
function roughMinutes(ticks: number): number {
  return 5 * Math.ceil(ticks / TICKS_PER_SECOND / 60 / 5);
}

/** Or whoever let one out would put it back on the doorstep. */
const RIPENING_TICKS = 3 * TICKS_PER_HOUR;

/** The weird outside: who carries it, what it does to the land, what players see, and its cure. */
export class Leaks {
  readonly #catching: Catching;
  readonly #growths: Growths;
  /** What each player was last sent, and the outbreak whose omen they were last told. */
  readonly #told = new WeakMap<HeroBody, { news: string; omen: SiteId | null }>();

  /** When any leak was last abroad. */
  #abroadAt = -Infinity;

  constructor(private readonly world: World, private readonly on: Parties) {
    this.#catching = new Catching(world, on);
    this.#growths = new Growths(world, on.sights);
    carriersIn(world.records).watch((hero) => this.#lay(hero));
  }

  joined(body: HeroBody): void {
    this.#told.delete(body);
  }

  tick(): void {
    const { time, records } = this.world;
    // A private leak has no outbreak, and those who saw it must still be told that it is gone.
    if (outbreaksIn(records).size + carriersIn(records).size > 0) this.#abroadAt = time;
    if (time - this.#abroadAt > 2 * LOOK_TICKS) return;
    if (time % LOOK_TICKS === 0) this.#growths.tend();
    for (const body of this.on.foreground.due(time, LOOK_TICKS)) if (body.player) this.#look(body);
  }

  /** Looks into the leak at hand, or offers its remedy if that is known and in the pack. */
  rite(body: HeroBody): void {
    const { world, on: { talks, foreground } } = this, { hero } = body;
    // A tile's grace, for the steps that the player has taken and the server has yet to hear of.
    const met = this.#encounters(body).find(({ view }) =>
      view.at && isWithin(body, view.at, RITE_REACH + TILE)
    );
    const at = met?.view.at;
    if (!at || body.act === "fallen") return;
    const { view: { hue, cure }, kind: { id: leak, remedy }, site, settlement } = met;
    const isOffered = cure && spareOf(world.folk.heroes.get(hero), remedy.good) >= remedy.count;
    const here = settlement ?? settlementOf(world.folk, world.folk.heroes.get(hero)).id;
    const text = leakSays(world, isOffered ? "rite" : "clue", { leak, site, here, luck: here });
    talks.show(body, {
      spot: { space: body.space, x: body.x, y: body.y },
      lines: [{ speaker: null, text }],
    });
    if (!isOffered) return trace(world.records, { site, hero });
    takeGoods(world.folk.heroes.edit(hero).stock, remedy);
    noteCoin(world.records, "offerings", -coinAmong([remedy]));
    if (settlement) lift(world, settlement, hero);
    else seal(world, site, hero);
    if (carriersIn(world.records).find(hero)?.site === site) carriersIn(world.records).delete(hero);
    for (const near of foreground.heroesNear(at, SEEN_REACH)) {
      foreground.tell(near, { kind: "leak_cured", at, hue });
    }
  }

  /** For the console: a hero carries a leak from its weird's nearest home, or it comes here. */
  stage(body: HeroBody, name: string, { isHere }: { isHere: boolean }): string {
    const { world } = this, { hero } = body, kinds = leaksOf(world.lore), kind = kinds.get(name);
    if (!kind) throw new Refusal(`"${name}" is not one of: ${[...kinds.keys()].join(", ")}.`);
    const here = world.land.outdoorsOf(body), settlement = world.land.settlementAround(body)?.id;
    const isHome = (site: SiteId): boolean => hauntsIn(world.records).find(site) === kind.weird;
    const site = cheapestFirst(
      world.plan.sites,
      ({ entrance }) => distance(here, centreOf(entrance)),
    )
      .sort((a, b) => Number(isHome(b.id)) - Number(isHome(a.id)))
      .find(({ id }) => loose(world, { kind, site: id, hero }))?.id;
    const isDone = site &&
      (isHere
        ? settlement && befall(world, site, settlement)
        : this.#catching.ride(hero, { kind, site }));
    if (isDone) return `${capitalised(kind.name)} is out of ${this.#nameOf(site)}.`;
    throw new Refusal(
      isHere
        ? "This is no settlement, or it has had a leak lately, or enough others have one."
        : "You carry a leak already, or have had this one.",
    );
  }

  #nameOf(site: SiteId): string {
    return sitePastsIn(this.world.records).get(site).name;
  }

  #lay(hero: HeroId): void {
    const { records, lore, folk } = this.world, { foreground, weirds } = this.on;
    const { leak = "", site = null } = carriersIn(records).find(hero) ?? {};
    const weird = leaksOf(lore).get(leak)?.weird, body = foreground.heroes.get(hero);
    weirds.lay(hero, weird ? { weird, site } : null);
    const here = settlementOf(folk, folk.heroes.get(hero)).id;
    if (body && site) this.#tell(body, leakSays(this.world, "riding", { leak, site, here }));
  }

  #tell(body: HeroBody, text: string): void {
    this.on.briefings.confirm(body, {
      kind: "chat",
      line: { channel: "tale", from: null, body: null, text },
    });
  }

  #look(body: HeroBody): void {
    const { world, on: { foreground, briefings } } = this, carriers = carriersIn(world.records);
    const { until = Infinity } = carriers.find(body.hero) ?? {};
    if (world.folk.heroes.get(body.hero).playedTicks >= until) carriers.delete(body.hero);
    this.#catching.look(body);
    const met = this.#encounters(body),
      near = carriers.size > 0 ? foreground.heroesNear(body, SEEN_REACH) : [];
    const seen = near.flatMap(({ hero, id }): [number, Hue][] => {
      const kind = leaksOf(world.lore).get(carriers.find(hero)?.leak ?? "");
      return kind ? [[id, this.#hueOf(kind)]] : [];
    });
    const news = { kind: "leaks", leaks: met.map(({ view }) => view), carriers: seen } as const;
    const before = this.#told.get(body), text = JSON.stringify(news);
    const { settlement: here, site, kind } = met.find(({ settlement }) => settlement) ?? {};
    if (here && site && kind && before?.omen !== site) {
      this.#tell(body, leakSays(world, "omen", { leak: kind.id, site, here }));
    }
    if (text !== before?.news) briefings.confirm(body, news);
    this.#told.set(body, { news: text, omen: site ?? before?.omen ?? null });
  }

  #hueOf({ weird }: LeakKind): Hue {
    return weirdsOf(this.world.lore).get(weird)?.hue ?? "violet";
  }

  #encounters(body: HeroBody): Encounter[] {
    const { records, land, lore, folk, time } = this.world, carriers = carriersIn(records);
    const meet = (
      site: SiteId,
      settlement: SettlementId | null,
      is: LeakView["is"],
    ): Encounter[] => {
      const own = is === "carried" ? carriers.find(body.hero) : undefined;
      const outbreak = own?.isPrivate ? null : outbreaksIn(records).get(site);
      const kind = leaksOf(lore).get((outbreak ?? own)?.leak ?? "");
      if (!kind) return [];
      const source = this.#nameOf(site), town = settlement && folk.settlements.get(settlement);
      const isRipe = outbreak && time - outbreak.since >= RIPENING_TICKS;
      const view = {
        name: kind.name,
        weird: weirdsOf(lore).get(kind.weird)?.name ?? kind.name,
        hue: this.#hueOf(kind),
        is,
        isPrivate: !outbreak,
        ...own && { minutesLeft: roughMinutes(own.until - folk.heroes.get(body.hero).playedTicks) },
        at: town ? centreOf(town.centre) : isRipe ? centreOf(land.sites.plan(site).entrance) : null,
        place: town ? town.name : source,
        cure: outbreak?.traced.includes(body.hero) ? { remedy: kind.remedy, source } : null,
      };
      return [{ view, kind, site, settlement }];
    };
    const town = land.sites.siteOf(body.space) ? undefined : land.settlementAround(body)?.id;
    const blight = town && blightOn(records, town), carried = carriers.find(body.hero)?.site;
    const sources = outbreaksIn(records).entries().filter(([site, { isSealed, reached }]) =>
      !isSealed && site !== carried &&
      isWithin(body, centreOf(land.sites.plan(site).entrance), SEEN_REACH) &&
      (reached.some((at) => blightOn(records, at)?.site === site) ||
        carriers.values().some((each) => each.site === site && !each.isPrivate))
    );
    return [
      ...blight ? meet(blight.site, town, time < blight.bitesAt ? "omen" : "blight") : [],
      ...carried ? meet(carried, null, "carried") : [],
      ...sources.flatMap(([site]) => meet(site, null, "source")).filter(({ view }) => view.at),
    ];
  }
}
