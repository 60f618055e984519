import { fullNameOf } from "../../folk/people.ts";
import { nationsOf } from "../../folk/vocabulary.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import { capitalised } from "../../lore/mod.ts";
import { aimOf } from "../../society/factions/aims.ts";
import {
  type Faction,
  type FactionId,
  factionsIn,
  liegemenOf,
  livingFactionsIn,
} from "../../society/factions/faction.ts";
import { holdingsIn, holdingsOf, nameOfHolding } from "../../society/factions/holdings.ts";
import { kindOf } from "../../society/factions/kinds.ts";
import { factionsAt } from "../../society/factions/membership.ts";
import { rankNameOf } from "../../society/factions/ranks.ts";
import { areAtWar } from "../../society/factions/relations.ts";
import { heroesOf, serviceOf, standingOf } from "../../society/factions/service.ts";
import { coinOf } from "../../society/factions/treasury.ts";
import { codeOf } from "../../society/law/code.ts";
import { campaignsIn } from "../../society/war/campaign.ts";
import { type Part, present, type Row, type Scroll } from "../scrolls/mod.ts";
import { spotOfCampaign } from "../war/marching.ts";
import { pointTheWay } from "../../story/guidance.ts";
import { counted } from "../scrolls/wording.ts";
import { amendsPart } from "./amends.ts";
import { type Company, foundingPart, invitationRow, isCompany, peopleParts } from "./company.ts";
import { rankParts } from "./rank_page.ts";
import { treasuryParts } from "./treasury_page.ts";
import { coronationRow, relationsPart, treatyPart } from "./diplomacy.ts";
import { estatePart, stateOfCampaign, warPart } from "./estates.ts";
import { dutyPart, offersPart, placePart } from "./serving.ts";
import { type Visit } from "./visit.ts";

/** Of players' factions, the nearest so many are listed. The chronicle has them all. */
const MOST_LISTED = 40;

const COMPANY_PAGES: Record<
  string,
  [label: string, write: (visit: Visit, company: Company) => Part[]]
> = {
  people: ["People", peopleParts],
  ranks: ["Ranks", rankParts],
  treasury: ["Treasury", treasuryParts],
};

function tabsOf({ own }: Visit): Scroll["tabs"] {
  const inner = own?.charter
    ? Object.entries(COMPANY_PAGES).map(([page, [label]]) => ({ page, label }))
    : [];
  return present([
    { page: "", label: "All" },
    own && { page: `${own.id}`, label: "Yours" },
    ...inner,
  ]);
}

function rowOf({ world, hero, own }: Visit, faction: Readonly<Faction>): Row {
  const standing = standingOf(world.records, { hero, faction: faction.id }),
    isFoe = own && areAtWar(world, [own.id, faction.id]);
  const kind = faction.charter?.isCrowned ? "crown" : kindOf(world.lore, faction)?.name;
  const facts = present([
    kind,
    world.folk.settlements.get(faction.seat).name,
    standing !== 0 && `standing ${standing}`,
    isFoe && "at war with you",
  ]);
  const tone = own === faction ? "good" : isFoe ? "fault" : undefined;
  return {
    text: capitalised(faction.name),
    note: capitalised(facts.join(", ")),
    banner: faction.banner,
    opens: `${faction.id}`,
    tone,
  };
}

function warsPart(visit: Visit): Part {
  const { world } = visit;
  const rows = [...campaignsIn(world.records).values()].map((campaign): Row => {
    const holding = holdingsIn(world.records).get(campaign.target),
      name = nameOfHolding(world, holding);
    return {
      text: `The siege of ${name}`,
      note: stateOfCampaign(visit, campaign),
      banner: factionsIn(world.records).get(campaign.attack.faction).banner,
      acts: [{
        key: `siege_way ${campaign.id}`,
        label: "Show the way",
        run(): string {
          const spot = spotOfCampaign(world, campaign);
          pointTheWay(world.records, visit.hero, { name: "the war band", spot });
          return "The pointer leads to where the war band is now.";
        },
      }],
    };
  });
  return { title: "War bands", rows };
}

function frontPage(visit: Visit): Scroll {
  const { world, hero, own, here } = visit,
    { records, folk, lore } = world,
    { centre, nation, name } = folk.settlements.get(here);
  const all = cheapestFirst(
    livingFactionsIn(records),
    ({ seat }) => apart(centre, folk.settlements.get(seat).centre),
  );
  const local = factionsAt(world, here), code = codeOf(lore, nation);
  // A newcomer's first business is with those who are here.
  const founding = foundingPart(visit),
    isNear = founding.rows.some(({ acts }) => acts?.some((act) => !act.hindrance));
  return {
    page: "",
    title: folk.heroes.get(hero).name,
    subtitle: `Renown ${serviceOf(records, hero).renown}. ${
      own ? `${rankNameOf(world, hero)} of ${own.name}.` : "Of no faction."
    }`,
    about: code &&
      `${capitalised(code.name)} holds in ${nationsOf(lore).get(nation)?.name}. ${code.about}`,
    banner: own?.banner,
    link: "factions",
    tabs: tabsOf(visit),
    parts: [
      amendsPart(visit),
      warPart(visit),
      dutyPart(visit),
      ...isNear ? [founding] : [],
      { title: `In ${name}`, rows: local.map((id) => rowOf(visit, factionsIn(records).get(id))) },
      ...isNear ? [] : [founding],
      warsPart(visit),
      {
        title: "Elsewhere",
        rows: all.filter(({ id }) => !local.includes(id)).slice(0, MOST_LISTED).map((it) =>
          rowOf(visit, it)
        ),
      },
    ],
  };
}

function factsPart(visit: Visit, faction: Readonly<Faction>): Part {
  const { world } = visit, { records, folk } = world, { id, leader, charter, liege } = faction;
  const head = charter ? folk.heroes.get(charter.captain).name : leader && folk.people.get(leader);
  const people = present([
    counted(liegemenOf(records, id).length, "villager"),
    heroesOf(records, id).length > 0 && counted(heroesOf(records, id).length, "player"),
  ]).join(" and ");
  const holdings = holdingsOf(records, id).map((holding) => nameOfHolding(world, holding));
  const isSeen = visit.own === faction;
  return {
    title: "What is known of it",
    rows: present<Row>([
      { text: aimOf(world, faction) },
      {
        text: head
          ? `Led by ${
            typeof head === "string" ? head : present([head.title, fullNameOf(head)]).join(" ")
          }.`
          : "It has no leader.",
        note: `${people}.${isSeen ? ` Its treasury holds ${coinOf(records, id)} coin.` : ""}`,
      },
      liege &&
      {
        ...rowOf(visit, factionsIn(records).get(liege)),
        text: `Sworn to ${factionsIn(records).get(liege).name}`,
      },
      holdings.length > 0 && { text: `Holds ${holdings.join(", ")}.` },
      isSeen && charter && coronationRow(visit, faction),
    ]),
  };
}

function factionPage(visit: Visit, faction: Readonly<Faction>): Omit<Scroll, "page" | "tabs"> {
  const { world, hero } = visit, kind = kindOf(world.lore, faction);
  const invitation = isCompany(faction) && faction.charter.invited.includes(hero) &&
    invitationRow(visit, faction);
  const others = visit.holding?.holder === faction.id
    ? [...new Set(visit.atHand)].filter((id) => id !== faction.id)
    : [];
  return {
    title: capitalised(faction.name),
    subtitle: capitalised(
      `${faction.charter?.isCrowned ? "crown" : kind?.name ?? "faction"}, of ${
        world.folk.settlements.get(faction.seat).name
      }`,
    ),
    about: faction.charter ? undefined : kind?.about,
    banner: faction.banner,
    link: `factions/${faction.id}`,
    parts: [
      amendsPart(visit),
      treatyPart(visit, faction),
      warPart(visit),
      estatePart(visit),
      dutyPart(visit),
      ...faction.charter
        ? [{ title: "Your place", rows: present([invitation]) }]
        : [placePart(visit, faction), offersPart(visit, faction)],
      factsPart(visit, faction),
      {
        title: "Also here",
        rows: others.map((id) => rowOf(visit, factionsIn(world.records).get(id))),
      },
      relationsPart(visit, faction),
    ],
  };
}

/** A page that there is not, or is no longer, gives the first. */
export function factionsScroll(visit: Visit, page: string): Scroll {
  const { world, own } = visit,
    tabs = tabsOf(visit),
    inner = Object.hasOwn(COMPANY_PAGES, page) && COMPANY_PAGES[page];
  const faction = /^\d+$/.test(page)
    ? factionsIn(world.records).find(Number(page) as FactionId)
    : undefined;
  if (inner && isCompany(own)) {
    return {
      page,
      tabs,
      title: capitalised(own.name),
      banner: own.banner,
      parts: inner[1](visit, own),
    };
  }
  return faction && faction.ended === null
    ? { page, tabs, ...factionPage(visit, faction) }
    : frontPage(visit);
}
