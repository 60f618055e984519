import { TICKS_PER_DAY } from "../../core/mod.ts";
import { capitalised } from "../../lore/mod.ts";
import { CORONATION, proclaimOf, setLiege } from "../../society/factions/companies.ts";
import {
  type Faction,
  factionsIn,
  isCrown,
  livingFactionsIn,
  sovereignOf,
} from "../../society/factions/faction.ts";
import { domainOf, holdingsOf } from "../../society/factions/holdings.ts";
import {
  addCause,
  areAtWar,
  editRelation,
  opinionOf,
  otherIn,
  type Pact,
  pactOf,
  type Pair,
  relationOf,
  relationsOf,
  termsOf,
  weightOf,
} from "../../society/factions/relations.ts";
import {
  hasRight,
  heroesOf,
  serviceOf,
  shiftStanding,
  standingOf,
} from "../../society/factions/service.ts";
import { book, coinOf, treasuriesIn, withdraw } from "../../society/factions/treasury.ts";
import {
  breakFaith,
  declareWar,
  endIdleCampaigns,
  makeAlliance,
  makePeace,
  SHORT_TRUCE_TICKS,
} from "../../society/war/treaties.ts";
import { type Act, firstOf, type Part, present, type Row } from "../scrolls/mod.ts";
import { daysOf, waitOf } from "../scrolls/wording.ts";
import { lackOf, lackOfCaptaincy } from "./rights.ts";
import type { Visit } from "./visit.ts";

const STANDINGS = { alliance: 30, homage: 10, war: -30 };
const TRIBUTE = { least: 25, perConquest: 40 };
/** What a crown makes of an attack on its vassal, and of a new crown. */
const AFFRONTS = { vassal: -15, coronation: -35 };

interface Embassy {
  visit: Visit;
  us: Readonly<Faction>;
  them: Readonly<Faction>;
  pair: Pair;
}

/** Between two companies it takes both. */
function agreement(
  { visit: { world, polity }, us, them, pair }: Embassy,
  pact: Pact,
  what: string,
  seal: () => void,
): Act {
  const offer = relationOf(world.records, pair)?.offer, isOffered = offer?.pact === pact;
  if (isOffered && offer.by === them.id) {
    return { key: pact, label: `Accept ${what}`, tone: "primary", run: seal };
  }
  return {
    key: pact,
    label: `Offer ${what}`,
    hindrance: isOffered ? "They have yet to answer." : null,
    run(): string {
      editRelation(world.records, pair).offer = { by: us.id, pact };
      for (const hero of heroesOf(world.records, them.id)) {
        const body = hasRight(world.records, hero, "treat") && polity.foreground.heroes.get(hero);
        if (body) {
          polity.narrate(
            body,
            `An offer of ${what} has come from ${us.name}. Press [factions], and answer on their page.`,
          );
        }
      }
      return `You offer ${what} to ${them.name}.`;
    },
  };
}

function peaceAct(embassy: Embassy): Act {
  const { visit: { world }, us, them, pair } = embassy, { records, time } = world;
  const seal = (): void => makePeace(world, pair, SHORT_TRUCE_TICKS);
  if (them.charter) return agreement(embassy, "truce", "peace", seal);
  const { since = 0, conquests = 0 } = relationOf(records, pair) ?? {},
    coin = TRIBUTE.least + conquests * TRIBUTE.perConquest;
  return {
    key: "truce",
    label: `Buy peace: ${coin} coin`,
    hindrance: firstOf(
      time < since + TICKS_PER_DAY &&
        `They will not listen for ${waitOf(since + TICKS_PER_DAY - time)}.`,
      coinOf(records, us.id) < coin && "The treasury has too little.",
    ),
    run(): void {
      withdraw(world, us.id, {
        to: treasuriesIn(records).edit(them.id).stock,
        coin,
        text: `Tribute to ${them.name}`,
      });
      book(world, them.id, { coin, text: `Tribute from ${us.name}` });
      seal();
    },
  };
}

function warAct({ visit: { world, hero }, us, them, pair }: Embassy): Act {
  const { records, time } = world, { until = 0 } = relationOf(records, pair) ?? {};
  return {
    key: "war",
    label: "Declare war",
    tone: "danger",
    hindrance: firstOf(
      pactOf(world, pair) === "truce" && `The truce has ${daysOf(until - time)} to run.`,
      sovereignOf(records, us.id) === sovereignOf(records, them.id) && "You are of one realm.",
      !them.charter && domainOf(records, them.id).length === 0 && "It holds no land.",
    ),
    run(): void {
      declareWar(world, pair);
      shiftStanding(records, { hero, faction: them.id }, STANDINGS.war);
      const text = relationOf(records, pair)?.causes.at(-1)?.text ?? "";
      if (them.liege) addCause(world, [us.id, them.liege], { text, weight: AFFRONTS.vassal });
    },
  };
}

function allianceAct(embassy: Embassy): Act {
  const { visit: { world, hero }, them, pair } = embassy;
  const seal = (): string => {
    makeAlliance(world, pair);
    return `You are allied with ${them.name}.`;
  };
  if (them.charter) return agreement(embassy, "alliance", "alliance", seal);
  const hindrance = firstOf(
    opinionOf(world, pair) < 0 && "There is too much between you.",
    standingOf(world.records, { hero, faction: them.id }) < STANDINGS.alliance &&
      `That takes a standing of ${STANDINGS.alliance}.`,
  );
  return { key: "alliance", label: "Make alliance", hindrance, run: seal };
}

function homageAct({ visit, us, them, pair }: Embassy): Act {
  const { world, hero } = visit, { records } = world;
  const isAtOdds = livingFactionsIn(records).some(({ id }) =>
    sovereignOf(records, id) === them && areAtWar(world, [us.id, id])
  );
  const isTrusted = them.charter
    ? pactOf(world, pair) === "alliance"
    : standingOf(records, { hero, faction: them.id }) >= STANDINGS.homage;
  return {
    key: "swear",
    label: "Swear to it",
    hindrance: firstOf(
      lackOfCaptaincy(visit),
      isAtOdds && "Make peace with all its realm first.",
      !isTrusted &&
        (them.charter ? "Be its ally first." : `That takes a standing of ${STANDINGS.homage}.`),
    ),
    run(): string {
      setLiege(world, us.id, them.id);
      const text = proclaimOf(world, us, {
        tiding: "homage",
        title: "the oath of",
        them: them.name,
      });
      addCause(world, pair, { text, weight: 30, isLasting: true });
      return text;
    },
  };
}

function breachAct({ visit, us, them, pair }: Embassy): Act {
  const { world } = visit, isOath = us.liege === them.id;
  const run = (): void => {
    if (isOath) setLiege(world, us.id, null);
    breakFaith(world, pair);
    endIdleCampaigns(world);
  };
  const hindrance = isOath ? lackOfCaptaincy(visit) : null;
  return {
    key: "breach",
    label: isOath ? "Renounce the oath" : "End the alliance",
    tone: "danger",
    hindrance,
    run,
  };
}

/** What the player's company can do about another faction. */
export function treatyPart(visit: Visit, them: Readonly<Faction>): Part {
  const { world, own: us } = visit, title = "Your faction and it";
  if (!us?.charter || us === them) return { title, rows: [] };
  const pair = [us.id, them.id] as const,
    embassy = { visit, us, them, pair },
    pact = pactOf(world, pair);
  const isBound = us.liege === them.id || pact === "alliance", isAtWar = areAtWar(world, pair);
  const acts = present([
    pact === "war" && peaceAct(embassy),
    !isAtWar && !isBound && allianceAct(embassy),
    isCrown(them) && !isCrown(us) && us.liege === null && homageAct(embassy),
    isBound ? breachAct(embassy) : !isAtWar && warAct(embassy),
  ]).map((act) => ({ ...act, hindrance: firstOf(lackOf(visit, "treat"), act.hindrance) }));
  const terms = us.liege === them.id ? "sworn to it" : isAtWar ? "at war" : termsOf(world, pair);
  return {
    title,
    rows: [{ text: `${capitalised(terms)}.`, tone: isAtWar ? "fault" : undefined, acts }],
  };
}

export function coronationRow(visit: Visit, us: Readonly<Faction>): Row | null {
  const { world, hero } = visit, { records } = world;
  if (isCrown(us)) return null;
  const crown = (): string => {
    const { charter } = factionsIn(records).edit(us.id),
      crowns = livingFactionsIn(records).filter(isCrown);
    if (charter) charter.isCrowned = true;
    const text = proclaimOf(world, us, { tiding: "coronation", title: "the crowning of" });
    for (const { id } of crowns) {
      addCause(world, [us.id, id], { text, weight: AFFRONTS.coronation });
    }
    return text;
  };
  const hindrance = firstOf(
    lackOfCaptaincy(visit),
    us.liege !== null && "Renounce your oath first.",
    holdingsOf(records, us.id).length < CORONATION.holdings &&
      `That takes ${CORONATION.holdings} holdings.`,
    serviceOf(records, hero).renown < CORONATION.renown &&
      `That takes ${CORONATION.renown} renown.`,
  );
  const note =
    "Other players' factions could then swear to yours. The old crowns will not like it.";
  return {
    text: "A third crown",
    note,
    acts: [{ key: "crown", label: "Take a crown", hindrance, run: crown }],
  };
}

/** Each with its recorded causes. */
export function relationsPart({ world }: Visit, { id }: Readonly<Faction>): Part {
  const rows = relationsOf(world.records, id).map((relation): Row => {
    const other = factionsIn(world.records).get(otherIn(relation, id)),
      { pair, causes, offer } = relation;
    const told = causes.filter((cause) => weightOf(cause, world.time) !== 0).slice(-3).map((
      { text },
    ) => text);
    const offered = offer?.by === other.id
      ? [`It offers ${offer.pact === "truce" ? "peace" : offer.pact}.`]
      : [];
    return {
      text: `${capitalised(other.name)}: ${termsOf(world, pair)}`,
      note: [...offered, ...told].join(" "),
      tone: pactOf(world, pair) === "war" ? "fault" : undefined,
      banner: other.banner,
      opens: `${other.id}`,
    };
  });
  return { title: "Friends and enemies", rows: rows.filter(({ note, tone }) => note || tone) };
}
