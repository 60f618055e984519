import { openSpotNear } from "../../action/paths.ts";
import { bearingOf } from "../../core/bearings.ts";
import { centreOf, type SettlementId, type Spot, TILE } from "../../core/mod.ts";
import { hasBeenTo } from "../../folk/discoveries.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import type { SettlementPlan } from "../../land/plan.ts";
import { narration } from "../../story/vocabulary/declarations.ts";
import { isLeading } from "../../story/whereabouts.ts";
import type { Guides } from "../boards/mod.ts";
import { isHunted } from "../hunted.ts";
import type { HeroBody } from "../foreground.ts";
import type { Polity } from "../polity.ts";
import { present } from "../scrolls/mod.ts";
import type { Standard } from "../standards/mod.ts";
import { keyOfWaystone } from "./shortcuts.ts";

/** With "Further…" and the way to stay, a turn of dialogue can hold no more. */
const LISTED = 7;

/** Puts a stone in every square, which sends a player to any other settlement that they have been to. */
export function standWaystones(polity: Polity, guides: Guides): void {
  const waystones = new Waystones(polity, guides);
  polity.standards.others.push((body, towns) => towns.map((town) => waystones.stoneOf(body, town)));
}

class Waystones {
  constructor(private readonly polity: Polity, private readonly guides: Guides) {}

  stoneOf(body: HeroBody, town: SettlementId): Standard {
    const { world, standards } = this.polity, key = keyOfWaystone(town);
    const spot = standards.place(key, world.land.settlement(town).centre);
    const isAwake = hasBeenTo(world.records, body.hero, town);
    return {
      view: { is: "waystone", key, spot, label: "Touch the waystone", isAwake },
      address: () => this.#offer(body, { town, spot, first: 0 }),
    };
  }

  /** Why a player cannot be sent now. */
  #hindrance(body: HeroBody): string | null {
    const { world: { lore }, stories } = this.polity;
    if (isLeading(stories.theatre.shelf, body.hero)) return narration(lore, "waystone_led");
    const isWanted = isHunted(this.polity, body) || this.polity.isDuelling(body);
    return isWanted ? narration(lore, "waystone_hunted") : null;
  }

  #offer(body: HeroBody, at: { town: SettlementId; spot: Spot; first: number }): void {
    const { world: { records, land, plan, folk, lore }, talks } = this.polity,
      { town, spot, first } = at;
    const advised = this.guides.advisedTownOf(body);
    const tilesTo = ({ id, centre }: SettlementPlan): number =>
      id === advised ? 0 : apart(centre, land.settlement(town).centre);
    const known = cheapestFirst(
      plan.settlements.filter(({ id }) => id !== town && hasBeenTo(records, body.hero, id)),
      tilesTo,
    );
    const isResting = !isHunted(this.polity, body) && !this.polity.isDuelling(body);
    if (isResting) this.polity.heroes.heal(body, Infinity);
    const refusal = known.length === 0 ? narration(lore, "waystone_alone") : this.#hindrance(body);
    const lines = [{ speaker: null, text: refusal ?? narration(lore, "waystone") }];
    if (refusal) return talks.show(body, { spot, lines });
    const next = first + LISTED < known.length ? first + LISTED : 0;
    const answers = present([
      ...known.slice(first, first + LISTED).map((to) => {
        const bearing = bearingOf(spot, centreOf(to.centre));
        return {
          text: `${folk.settlements.get(to.id).name}, ${
            to.id === advised ? "nearest to your aim" : `to the ${bearing}`
          }`,
          pick: () => this.#send(body, to),
        };
      }),
      known.length > LISTED &&
      {
        text: next > 0 ? "Further…" : "Nearer…",
        pick: () => this.#offer(body, { ...at, first: next }),
      },
      { text: "Stay here.", pick(): void {} },
    ]);
    talks.show(body, { spot, lines, answers });
  }

  #send(body: HeroBody, { id, centre }: SettlementPlan): void {
    const { world, standards, carry, tell } = this.polity, refusal = this.#hindrance(body);
    if (refusal) return tell(body, refusal);
    const stone = standards.place(keyOfWaystone(id), centre);
    carry(
      body,
      openSpotNear({ ...stone, y: stone.y + TILE }, world.land.terrain) ?? centreOf(centre),
    );
    tell(body, narration(world.lore, "waystone_sent"));
  }
}
