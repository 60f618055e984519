import { creaturesOf } from "../../action/vocabulary.ts";
import { addGoods, amountsIn, isWithin, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { caravansIn } from "../../folk/economy/mod.ts";
import { packLook } from "../../folk/look.ts";
import type { Stories } from "../../story/mod.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { lookOf } from "../looks.ts";
import { Refusal } from "../refusal.ts";
import type { Saves } from "../saves.ts";
import type { Carts, Team } from "../wayfarers/carts.ts";
import type { People } from "../wayfarers/people.ts";
import type { CreatureBody, Wilds } from "../wilds.ts";
import type { World } from "../world.ts";
import { patterOf } from "./patter.ts";

/** The creature of the lore as which a carter fights. */
const FIGHTING_CARTER = "angry_carter";

const FLIGHT_REACH = 16 * TILE;
const DAZED_TICKS = 8 * TICKS_PER_SECOND;

interface Brawl {
  robber: HeroBody;
  fighter: CreatureBody;
}

interface Parts {
  foreground: Foreground;
  saves: Saves;
  stories: Stories;
  people: People;
  carts: Carts;
  wilds: Wilds;
}

/** A load changes hands only once its carter is beaten, and then all at once. */
export class Robberies {
  readonly #brawls = new Map<Team, Brawl>();

  constructor(private readonly world: World, private readonly on: Parts) {}

  begin(robber: HeroBody, team: Team | undefined): void {
    const { world, on: { carts, people, wilds } } = this, carter = team?.carter;
    const caravan = team && caravansIn(world.records).find(team.caravan);
    const kind = creaturesOf(world.lore).get(FIGHTING_CARTER);
    if (!carter || !caravan || !kind) throw new Refusal("There is no cart here to rob.");
    if (team.cart.fill === 0) throw new Refusal("The cart is empty.");
    if (world.land.settlementAround(carter)) {
      throw new Refusal("Not here, with the whole place looking on.");
    }
    const guard = carts.guardsOf(team).find((each) => each !== robber);
    if (guard) throw new Refusal(`Not while ${guard.name} is guarding it.`);
    const look = packLook(lookOf(world, world.folk.people.get(team.person)));
    const fighter = wilds.arm(kind, { at: carter, look, against: robber });
    people.figures.remove(carter);
    team.carter = null;
    this.#brawls.set(team, { robber, fighter });
    this.#say(robber, { team, occasion: "defiance" });
  }

  tick(): void {
    const { foreground, wilds, people } = this.on, { time, events, records } = this.world;
    for (const [team, { robber, fighter }] of this.#brawls) {
      const isBeaten = fighter.act === "dead";
      const isOff = robber.act === "fallen" || !isWithin(robber, team.cart, FLIGHT_REACH) ||
        foreground.heroes.get(robber.hero) !== robber || !wilds.creatures.has(fighter.id) ||
        fighter.mood !== "hunting";
      if (!isBeaten && !isOff) continue;
      this.#brawls.delete(team);
      wilds.disarm(fighter);
      const { hero } = robber, { person, caravan } = team;
      if (!caravansIn(records).find(caravan) || !this.on.carts.teamOf(team.cart.id)) continue;
      const carter = team.carter = people.figures.embody(person, fighter);
      if (!isBeaten) {
        events.emit({ kind: "hero_assaulted", hero, person, isStunned: false }, carter);
        continue;
      }
      carter.act = "stunned";
      carter.bruises = { count: 0, smartsUntil: time + DAZED_TICKS };
      this.#plunder(robber, team);
      this.#say(robber, { team, occasion: "surrender" });
      events.emit({ kind: "hero_robbed", hero, person, caravan }, carter);
    }
  }

  /** What the pack cannot hold is put down at the robber's feet, as with any windfall. */
  #plunder({ hero }: HeroBody, team: Team): void {
    const caravan = caravansIn(this.world.records).edit(team.caravan);
    const { stock } = this.world.folk.heroes.edit(hero);
    for (const amount of amountsIn(caravan.load)) addGoods(stock, amount);
    caravan.load = {};
  }

  #say(
    robber: HeroBody,
    { team: { person }, occasion }: { team: Team; occasion: "defiance" | "surrender" },
  ): void {
    const { stories, saves, foreground } = this.on,
      { givenName } = this.world.folk.people.get(person);
    const text = `${givenName}: ${patterOf(stories, occasion, { hero: robber.hero, person })}`;
    saves.whenStored(() => foreground.tell(robber, { kind: "tiding", text }));
  }
}
