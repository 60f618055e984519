import {
  addGoods,
  type Amount,
  amountsIn,
  countOf,
  isWithin,
  type Stock,
  TILE,
} from "../../core/mod.ts";
import { fits, spareOf } from "../../folk/kit.ts";
import type { Hero } from "../../folk/people.ts";
import type { HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { World } from "../world.ts";
import type { Company } from "./company.ts";
import type { Undertaking } from "./invitations.ts";
import type { Leisure } from "./leisure.ts";
import { MOST_KINDS_LAID, type Offer } from "./messages.ts";

const MEETING_REACH = 6 * TILE;
const PARTING_REACH = 8 * TILE;

interface Side {
  body: HeroBody;
  /** A promise and no more: the goods stay in the pack until the trade is made. */
  laid: Stock;
  hasAgreed: boolean;
}

interface Trade {
  id: number;
  version: number;
  sides: [Side, Side];
}

/** Nothing is ever held between two packs, so a trade that is cut off at any step needs no undoing. */
export class Trades implements Undertaking {
  readonly #open = new Set<Trade>();
  /** One count serves every trade, so that a late agreement cannot fit the next. */
  #lastVersion = 0;

  constructor(
    private readonly world: World,
    private readonly on: { company: Company; leisure: Leisure },
  ) {}

  check(host: HeroBody, guest: HeroBody, asker: HeroBody): void {
    this.on.leisure.checkMeeting(asker, asker === host ? guest : host, MEETING_REACH);
  }

  begin(host: HeroBody, guest: HeroBody): void {
    const id = ++this.#lastVersion;
    const sideOf = (body: HeroBody): Side => ({ body, laid: {}, hasAgreed: false });
    const trade: Trade = { id, version: id, sides: [sideOf(host), sideOf(guest)] };
    for (const body of [host, guest]) this.on.leisure.engage(body, "trading");
    this.#open.add(trade);
    this.#show(trade);
  }

  /** Lays out up to so many more of a good, or for a count below 0 takes them back. */
  lay(body: HeroBody, { good, count }: Amount): void {
    const { trade, side: { laid } } = this.#seatOf(body), before = countOf(laid, good);
    const spare = spareOf(this.#heroOf(body), good);
    if (count > 0 && spare === 0) throw new Refusal("You have none of that to spare.");
    if (count > 0 && before === 0 && amountsIn(laid).length >= MOST_KINDS_LAID) {
      throw new Refusal(
        `One trade holds at most ${MOST_KINDS_LAID} kinds of goods from each side.`,
      );
    }
    const change = Math.max(-before, Math.min(count, spare - before));
    if (change === 0) return;
    addGoods(laid, { good, count: change });
    this.#revise(trade);
  }

  agree(body: HeroBody, version: number): void {
    const { trade, side } = this.#seatOf(body);
    this.#trim(trade);
    if (version !== trade.version) throw new Refusal("The offer has changed. Look at it again.");
    if (trade.sides.every(({ laid }) => amountsIn(laid).length === 0)) {
      throw new Refusal("Nothing has been laid out yet.");
    }
    const hitch = this.#hitchIn(trade, body);
    side.hasAgreed = !hitch;
    if (trade.sides.every(({ hasAgreed }) => hasAgreed)) return this.#exchange(trade);
    this.#show(trade);
    if (hitch) throw new Refusal(hitch);
  }

  quit(body: HeroBody): void {
    const trade = this.#tradeOf(body);
    if (trade) this.#end(trade, `${body.name} has left the trade. Nothing changed hands.`);
  }

  tick(): void {
    for (const trade of this.#open) {
      const [{ body: one }, { body: other }] = trade.sides;
      const beset = [one, other].find((body) =>
        body.act === "fallen" || this.on.leisure.isFighting(body)
      );
      if (beset) this.#end(trade, `${beset.name} is in a fight, so the trade is off.`);
      else if (isWithin(one, other, PARTING_REACH)) this.#trim(trade);
      else this.#end(trade, "You are too far apart, so the trade is off.");
    }
  }

  /** What has been eaten, dropped or put on since it was laid out leaves the offer. */
  #trim(trade: Trade): void {
    let isTrimmed = false;
    for (const { body, laid } of trade.sides) {
      for (const { good, count } of amountsIn(laid)) {
        const lacking = count - spareOf(this.#heroOf(body), good);
        if (lacking <= 0) continue;
        addGoods(laid, { good, count: -lacking });
        isTrimmed = true;
      }
    }
    if (isTrimmed) this.#revise(trade);
  }

  #revise(trade: Trade): void {
    trade.version = ++this.#lastVersion;
    for (const side of trade.sides) side.hasAgreed = false;
    this.#show(trade);
  }

  #hitchIn(trade: Trade, reader: HeroBody): string | null {
    const [full] =
      bothWays(trade).find(([{ body, laid }, other]) =>
        !fits(this.#heroOf(body), { gains: amountsIn(other.laid), losses: amountsIn(laid) })
      ) ?? [];
    if (!full) return null;
    return `${
      full.body === reader ? "Your" : `${full.body.name}'s`
    } pack has no room for all that.`;
  }

  /** Both packs change within one tick, and so within one save. */
  #exchange(trade: Trade): void {
    const { folk: { heroes }, events } = this.world;
    for (const [{ body, laid }, other] of bothWays(trade)) {
      const { stock } = heroes.edit(body.hero);
      for (const { good, count } of amountsIn(laid)) addGoods(stock, { good, count: -count });
      for (const amount of amountsIn(other.laid)) addGoods(stock, amount);
      events.emit({ kind: "hero_traded", hero: body.hero, partner: other.body.hero }, body);
    }
    this.#end(trade, "The trade is made.");
  }

  #end(trade: Trade, why: string): void {
    const { company, leisure } = this.on;
    this.#open.delete(trade);
    for (const { body } of trade.sides) {
      leisure.release(body);
      company.show(body, { trade: null });
      company.announce(body, why);
    }
  }

  #show(trade: Trade): void {
    const offerOf = ({ laid, hasAgreed }: Side): Offer => ({ goods: amountsIn(laid), hasAgreed });
    for (const [side, other] of bothWays(trade)) {
      this.on.company.show(side.body, {
        trade: {
          id: trade.id,
          partner: other.body.name,
          version: trade.version,
          yours: offerOf(side),
          theirs: offerOf(other),
          hitch: this.#hitchIn(trade, side.body),
        },
      });
    }
  }

  #tradeOf(body: HeroBody): Trade | undefined {
    return this.#open.values().find(({ sides }) => sides.some((side) => side.body === body));
  }

  #seatOf(body: HeroBody): { trade: Trade; side: Side } {
    const trade = this.#tradeOf(body), side = trade?.sides.find((side) => side.body === body);
    if (!trade || !side) throw new Refusal("You are not trading with anyone.");
    return { trade, side };
  }

  #heroOf({ hero }: HeroBody): Readonly<Hero> {
    return this.world.folk.heroes.get(hero);
  }
}

function bothWays({ sides: [one, other] }: Trade): [Side, Side][] {
  return [[one, other], [other, one]];
}
