import { clamp } from "../../core/mod.ts";
import { mourn, record, victimsIn, waitUntil } from "./chronicle.ts";
import { blameSomeone } from "./feuds.ts";
import { resent } from "./grudges.ts";
import { sendSettlers } from "./growth.ts";
import { type Entry, MOUTHS_PER_ROOF, type Past, type Stead } from "./past.ts";
import { adultsOf, bent, isInOffice, livingSteads, lordOf, notedFor } from "./reckoning.ts";

const BAD_YEAR_CHANCE = 0.009;
const HARVEST_TIME = 0.45;
/** In years of eating: what a barn holds, and what a fair year on good soil adds to it. */
const STORES = { most: 0.5, fairYear: 0.05 } as const;
/** The share of a settlement that dies for each year's food that it is short. */
const STARVING_SHARE = 0.25;
const FAMINE_DEATHS = 3;
const RELIEF_CHANCE = 0.2;
const RIOT_CHANCE = 0.3;
const FLIGHT_CHANCE = 0.3;

function weatherOf({ random }: Past, { prospect }: Stead): "drought" | "frost" | "blight" {
  switch (prospect.biome) {
    case "steppe":
    case "barrens":
      return "drought";
    case "tundra":
    case "taiga":
    case "highland":
      return "frost";
    case "marsh":
    case "moor":
      return "blight";
    default:
      return random.pick(["drought", "frost", "blight"] as const);
  }
}

function riot(past: Past, famine: Entry): void {
  const { here } = famine.cast, other = lordOf(here);
  if (!other || !past.random.chance(RIOT_CHANCE * (2 - bent(other, "warmth")))) return;
  const who = notedFor(
    past,
    adultsOf(past, here).filter((soul) => soul.hearth !== other.hearth),
    "boldness",
  );
  if (!who) return;
  const entry = record(past, "riot", { here, who, other, cause: famine });
  resent(past, entry, { holder: other.family, against: who.family, heat: 45 });
  if (!isInOffice(who) && past.random.chance(FLIGHT_CHANCE)) {
    sendSettlers(past, here.realm, { leader: who, cause: entry });
  }
}

/** A failed harvest is met from the barn, the water and the wood. Mouths beyond those go hungry. */
function goShort(past: Past, here: Stead, { loss, cause }: { loss: number; cause: Entry }): void {
  const { fish, game } = here.prospect.riches, lord = lordOf(here);
  const crowding = here.mouths / (here.roofs * MOUTHS_PER_ROOF);
  const want = loss * crowding * (1 - 0.3 * fish - 0.15 * game) - here.stores;
  here.stores = Math.max(0, -want);
  const victims = want > 0 ? victimsIn(past, here, { share: want * STARVING_SHARE }) : [];
  const [who] = victims;
  if (!who || victims.length < FAMINE_DEATHS) return;
  if (lord && past.random.chance(RELIEF_CHANCE * bent(lord, "warmth") * bent(lord, "diligence"))) {
    return void record(past, "relief", { here, who: lord, cause });
  }
  const weight = here.settlement.rank === "hamlet" ? 1 : 2;
  const famine = record(past, "famine", {
    here,
    who,
    count: victims.length,
    cause,
    victims,
    weight,
  });
  mourn(famine);
  riot(past, famine);
  blameSomeone(past, famine);
  // The hungry look over the border.
  past.tension += 0.03;
}

export function reap(past: Past): void {
  const { random } = past;
  waitUntil(past, HARVEST_TIME);
  for (const here of livingSteads(past)) {
    here.stores = clamp(here.stores + STORES.fairYear * here.prospect.riches.soil, 0, STORES.most);
    if (!random.chance(BAD_YEAR_CHANCE)) continue;
    const cause = record(past, weatherOf(past, here), { here, weight: 2 });
    const loss = 0.6 + 0.5 * random.next();
    goShort(past, here, { loss, cause });
    for (const neighbour of here.near) {
      goShort(past, neighbour, { loss: loss * (0.4 + 0.5 * random.next()), cause });
    }
  }
}
