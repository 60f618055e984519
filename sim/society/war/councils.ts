// How factions of villagers come to war, wage it and tire of it, with no player.
import { countOf, TICKS_PER_DAY, TICKS_PER_YEAR } from "../../core/mod.ts";
import { type Route, routesFrom } from "../../folk/economy/roads.ts";
import { fullNameOf } from "../../folk/people.ts";
import type { Round } from "../../folk/round.ts";
import { cheapestFirst } from "../../land/area.ts";
import { type Faction, type FactionId, factionsIn, livingFactionsIn } from "../factions/faction.ts";
import { heraldSays } from "../factions/herald.ts";
import { domainOf, type Holding } from "../factions/holdings.ts";
import { kindOf } from "../factions/kinds.ts";
import {
  addCause,
  allRelationsIn,
  areAtWar,
  opinionOf,
  pactOf,
  type Pair,
  type Relation,
  WARLIKE,
} from "../factions/relations.ts";
import { treasuriesIn } from "../factions/treasury.ts";
import { campaignAgainst, campaignsIn } from "./campaign.ts";
import { launch } from "./sieges.ts";
import { declareWar, makePeace, SHORT_TRUCE_TICKS } from "./treaties.ts";

/** Each is for a day. */
const CHANCES = {
  incident: 1 / 45,
  slight: 1 / 25,
  war: 0.3,
  feud: 0.02,
  march: 0.35,
  peace: 0.06,
};
const WEIGHTS = { incident: -18, slight: -22 };
const TRUCE_YEARS = { least: 3, most: 5 };
/** The crowns suffer no second feud among their houses for this long. */
const FEUD_REST_TICKS = 5 * TICKS_PER_YEAR;
const SHORTEST_WAR_TICKS = 14 * TICKS_PER_DAY;
/** A company that has just taken a place is given this long to garrison it. */
const RESPITE_TICKS = 2 * TICKS_PER_DAY;
const BAND = { least: 4, forFullStores: 3, byLuck: 3 };
const NEAREST_FRONTS = 3;

interface Front {
  base: Readonly<Holding>;
  target: Readonly<Holding>;
  route: Route;
}

/** From one's settlements to the other's holdings, the shortest first. No capital can be taken. */
function frontsOf(round: Round, [us, them]: Pair): Front[] {
  const { records, folk } = round,
    isOurs = ({ holder, site }: Holding): boolean =>
      site === null && !factionsIn(records).get(holder).charter;
  const targets = domainOf(records, them)
    .filter(({ site, settlement }) =>
      site !== null || folk.settlements.get(settlement).rank !== "capital"
    );
  const fronts = domainOf(records, us).filter(isOurs).flatMap((base) =>
    routesFrom(round, base.settlement).flatMap((route) =>
      targets.filter(({ settlement }) => settlement === route.to).map((target) => ({
        base,
        target,
        route,
      }))
    )
  );
  return cheapestFirst(fronts, ({ route }) => route.tiles);
}

function readinessOf({ records, lore }: Round, faction: Readonly<Faction>): number {
  const { stock } = treasuriesIn(records).get(faction.id),
    stores = kindOf(lore, faction)?.stores ?? [];
  const fills = stores.map(({ good, count }) => Math.min(1, countOf(stock, good) / count));
  return fills.reduce((sum, fill) => sum + fill, 0) / Math.max(1, fills.length);
}

function march(round: Round, pair: Pair): void {
  const { records, luck, time } = round;
  const open = frontsOf(round, pair).filter(({ base, target }) =>
    !campaignAgainst(records, target.key) && !campaignAgainst(records, base.key) &&
    time - target.since >= RESPITE_TICKS && areAtWar(round, [base.holder, target.holder])
  ).slice(0, NEAREST_FRONTS);
  if (open.length === 0) return;
  const { base, target, route } = luck.pick(open), lord = factionsIn(records).get(base.holder);
  const soldiers = BAND.least + Math.round(BAND.forFullStores * readinessOf(round, lord)) +
    luck.between(0, BAND.byLuck);
  launch(round, { faction: lord.id, target, march: { from: base.settlement, route, soldiers } });
}

function wage(round: Round, { pair, since, conquests }: Readonly<Relation>): void {
  const { records, luck, time } = round, factions = factionsIn(records);
  const isFighting = campaignsIn(records).values().some(({ attack, defence }) =>
    [attack, defence].every(({ faction }) =>
      pair.includes(faction) || pair.includes(factions.get(faction).liege as FactionId)
    )
  );
  const sides = pair.filter((id) => !factions.get(id).charter);
  if (isFighting || sides.length === 0) return;
  const isWeary = time - since >= SHORTEST_WAR_TICKS &&
    luck.chance(CHANCES.peace * (1 + conquests));
  const us = luck.pick(sides), them = us === pair[0] ? pair[1] : pair[0];
  const years = luck.within(TRUCE_YEARS) + luck.next();
  if (isWeary) {
    makePeace(
      round,
      [us, them],
      sides.length === 2 ? Math.floor(years * TICKS_PER_YEAR) : SHORT_TRUCE_TICKS,
    );
  } else if (luck.chance(CHANCES.march)) march(round, [us, them]);
}

/** Neighbours give each other cause. */
function chafe(round: Round, nature: "crown" | "house"): void {
  const { records, folk, luck } = round, tiding = nature === "crown" ? "incident" : "slight";
  if (!luck.chance(CHANCES[tiding])) return;
  const [us, ...rest] = luck.shuffled(
    livingFactionsIn(records).filter((each) => each.nature === nature),
  );
  const them = rest.find(({ nation }) => nature === "crown" || nation === us?.nation);
  const [front] = us && them ? frontsOf(round, [us.id, them.id]) : [];
  if (!us?.leader || !them || !front) return;
  const place = folk.settlements.get(front.target.settlement).name,
    who = fullNameOf(folk.people.get(us.leader));
  const text = heraldSays(round, tiding, { us: us.name, them: them.name, place, who });
  addCause(round, [us.id, them.id], { text, weight: WEIGHTS[tiding] });
}

/** Once a day, for the whole world. */
export function holdCouncils(round: Round): void {
  const { records, luck, time } = round, factions = factionsIn(records);
  chafe(round, "crown");
  chafe(round, "house");
  const relations = allRelationsIn(records);
  const areAll = ({ pair }: Relation, nature: string): boolean =>
    pair.every((id) => factions.get(id).nature === nature);
  for (const relation of relations) {
    const { pair } = relation, pact = pactOf(round, pair);
    if (pact === "war") wage(round, relation);
    if (pact !== null || opinionOf(round, pair) > WARLIKE) continue;
    const [us, them] = luck.shuffled(pair).sort((a, b) =>
      +!!factions.get(a).charter - +!!factions.get(b).charter
    );
    if (!us || !them || factions.get(us).charter || factions.get(them).liege === us) continue;
    const isFeud = areAll(relation, "house");
    const isBarred = isFeud
      ? relations.some((it) => areAll(it, "house") && it.pact && time - it.since < FEUD_REST_TICKS)
      : !areAll(relation, "crown") && !factions.get(them).charter;
    if (isBarred || areAtWar(round, pair) || !luck.chance(CHANCES[isFeud ? "feud" : "war"])) {
      continue;
    }
    if (frontsOf(round, [us, them]).length > 0) declareWar(round, [us, them]);
  }
}
