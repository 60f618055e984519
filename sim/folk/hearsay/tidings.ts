import {
  centreOf,
  distance,
  type PersonId,
  type SettlementId,
  TICKS_PER_HOUR,
  TILE,
  type WorldEvent,
} from "../../core/mod.ts";
import { hardshipOf, homesIn } from "../economy/mod.ts";
import { parentsOf, spousesOf } from "../kinship/mod.ts";
import { settlementOf } from "../people.ts";
import type { Round } from "../round.ts";
import { troublesIn } from "../troubles/trouble.ts";
import { childrenOf } from "../vocabulary/census.ts";
import { arrive, dropLostSatchels, setOut } from "./carrying.ts";
import { residentsOf } from "./grapevine.ts";
import type { Hearing } from "./memories.ts";
import { forgetStale, rumoursIn, startNews } from "./rumours.ts";

/** Someone who moves house walks with all that they own. */
const MOVER_TILES_PER_HOUR = 60;
const FORGETTING_HOUR = 3;
/** Hunger is a dearth once it is in this many houses, and this share of them. */
const DEARTH = { houses: 3, share: 0.2 };

/** The first to know of a death are the nearest kin in that place, or else a neighbour. */
function mournersOf({ folk }: Hearing, id: PersonId): PersonId[] {
  const dead = folk.people.get(id), home = settlementOf(folk, dead);
  const kin = [
    ...spousesOf(folk, dead),
    ...childrenOf(folk, id),
    ...parentsOf(dead).map((parent) => folk.people.get(parent)),
  ]
    .filter((who) => who.died === null && settlementOf(folk, who) === home);
  return (kin.length > 0 ? kin : residentsOf(folk, home.id).slice(0, 1)).map((who) => who.id);
}

function carryHome(world: Hearing, person: PersonId, from: SettlementId): void {
  const { folk } = world, home = settlementOf(folk, folk.people.get(person));
  if (home.id === from) return;
  const tiles = distance(centreOf(folk.settlements.get(from).centre), centreOf(home.centre)) / TILE;
  setOut(world, { person, settlement: from });
  arrive(
    world,
    { person, settlement: home.id },
    Math.ceil(tiles / MOVER_TILES_PER_HOUR * TICKS_PER_HOUR),
  );
}

/** Makes news of what the background does, and sends it along with those who travel. */
export function hearOf(world: Hearing, event: WorldEvent): void {
  const { folk, records } = world;
  switch (event.kind) {
    case "person_died": {
      const { person } = event;
      return startNews(world, { kind: "death", person }, mournersOf(world, person));
    }
    case "person_born": {
      const { person } = event, { mother: other } = folk.people.get(person);
      if (other === null) return;
      return startNews(world, { kind: "birth", person, other }, [other]);
    }
    case "persons_wed": {
      const { person, spouse: other } = event;
      return startNews(world, { kind: "wedding", person, other }, [person, other]);
    }
    case "trouble_ended": {
      const trouble = troublesIn(records).find(event.trouble);
      if (!trouble?.ending || event.upshot === "overtaken") return;
      const { seeker: person, ending: { text } } = trouble, hero = event.by;
      const news = hero === null ? { kind: "outcome" } as const : { kind: "deed", hero } as const;
      // An ending seldom says what it is the end of.
      return startNews(world, { ...news, person, text: `${trouble.why} ${text}` }, [person]);
    }
    case "person_moved":
      return carryHome(world, event.person, event.from);
    case "caravan_left":
      return setOut(world, { person: event.carter, settlement: event.from });
    case "caravan_arrived":
      return arrive(world, { person: event.carter, settlement: event.to });
  }
}

function tellOfDearth(round: Round): void {
  const { folk, records, settlement } = round, homes = homesIn(round, settlement);
  const hungry = homes.filter((home) => hardshipOf(records, home)?.food);
  if (hungry.length < Math.max(DEARTH.houses, homes.length * DEARTH.share)) return;
  const isTold = rumoursIn(round, settlement).some(({ kind, origin }) =>
    kind === "dearth" && origin === settlement
  );
  const heads = hungry.flatMap((home) => folk.households.get(home).members.slice(0, 1));
  if (!isTold) startNews(round, { kind: "dearth", count: hungry.length }, heads);
}

export function hearsayHour(round: Round): void {
  if (round.hour !== FORGETTING_HOUR) return;
  forgetStale(round, round.settlement);
  dropLostSatchels(round, round.settlement);
  tellOfDearth(round);
}
