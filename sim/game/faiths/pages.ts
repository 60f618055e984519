import { centreOf, distance, type SettlementId } from "../../core/mod.ts";
import { caravanOf } from "../../folk/economy/mod.ts";
import { residentsOf } from "../../folk/hearsay/mod.ts";
import { buildOf, fullNameOf } from "../../folk/people.ts";
import { isUnderArms } from "../../folk/under_arms.ts";
import { itemsOf, nationsOf } from "../../folk/vocabulary.ts";
import { cheapestFirst } from "../../land/area.ts";
import { capitalised, inSeries } from "../../lore/mod.ts";
import { daysUntil, FEAST_HOURS } from "../../society/faiths/calendar.ts";
import {
  devotionOf,
  type Entry,
  faithOfHero,
  faithsKnownTo,
  learnFaith,
} from "../../society/faiths/devotion.ts";
import {
  type Faith,
  type FaithId,
  faithOfPerson,
  faithsIn,
  settlementsWithShrineOf,
  shrineAt,
} from "../../society/faiths/faith.ts";
import { partsOf } from "../../society/faiths/parts.ts";
import { isHunted } from "../../society/law/code.ts";
import { honoursOf } from "../../story/destiny/honours.ts";
import { pointTheWay } from "../../story/guidance.ts";
import type { HeroBody } from "../foreground.ts";
import type { Polity } from "../polity.ts";
import { type Part, present, type Row, type Scroll } from "../scrolls/mod.ts";
import { counted, dateOf } from "../scrolls/wording.ts";
import { keyOfShrine } from "../standards/sockets.ts";
import { ministryRows } from "./ministry.ts";
import type { Providence } from "./providence.ts";
import {
  almsAct,
  feastAct,
  joinAct,
  penanceAct,
  type Pilgrim,
  prayAct,
  renounceAct,
  riteAct,
} from "./worship.ts";

const MOST_SHRINES_LISTED = 3;
const TONES: Record<Entry["tone"], Row["tone"]> = {
  plain: "faint",
  sign: undefined,
  boon: "good",
  omen: "fault",
};

/** The nearest first. */
export function shrinesFrom(
  { world }: Polity,
  body: HeroBody,
  { id }: Readonly<Faith>,
): SettlementId[] {
  const here = world.land.outdoorsOf(body);
  return cheapestFirst(
    settlementsWithShrineOf(world.records, id),
    (at) => distance(here, centreOf(world.land.settlement(at).centre)),
  );
}

export function pointToShrine(
  { world, standards }: Polity,
  { hero }: HeroBody,
  { settlement, faith }: { settlement: SettlementId; faith: Readonly<Faith> },
): string {
  const name = `the shrine of ${faith.god} in ${world.folk.settlements.get(settlement).name}`;
  const spot = standards.spotOf(
    keyOfShrine({ settlement, faith: faith.id }),
    world.land.settlement(settlement).centre,
  );
  pointTheWay(world.records, hero, { name, spot });
  return `The pointer leads to ${name}.`;
}

/** What someone should know before they join. */
function termsOf({ world: { records, lore }, hero, faith }: Pilgrim): Row[] {
  const { taboos, boons: [first] } = partsOf(lore, faith), old = faithOfHero(records, hero);
  const anger = devotionOf(records, hero).boons > 0
    ? ` ${capitalised(old?.god ?? "")} will be angry.`
    : "";
  return present<Row>([
    old && { text: `You would lose all favour and boons in ${old.name}.${anger}`, tone: "fault" },
    ...taboos.map(({ about: text }): Row => ({ text, tone: "fault" })),
    first &&
    {
      text: `Keep its ways for a while, and its first boon is ${first.name}.`,
      note: first.about,
      tone: "good",
    },
  ]);
}

function worshipPart(pilgrim: Pilgrim, isOwn: boolean): Part {
  const { world, hero, faith, shrine } = pilgrim,
    { records, lore, folk } = world,
    { deity, rites } = partsOf(lore, faith);
  const goods = deity &&
    inSeries(deity.goods.map((good) => itemsOf(lore).get(good)?.plural ?? good));
  const isDevout = shrine && shrineAt(records, { settlement: shrine, faith: faith.id })?.isDevout;
  const banned = [...nationsOf(lore).values()].filter(({ id: nation }) =>
    isHunted(lore, { faith, nation })
  );
  const isCursed = isOwn && devotionOf(records, hero).wrath > 0, feast = feastAct(pilgrim);
  return {
    title: shrine ? `At its shrine in ${folk.settlements.get(shrine).name}` : "Worship",
    rows: present<Row>([
      feast &&
      {
        text: "It is a feast day.",
        note: "Food, healing and luck, for anyone who comes.",
        tone: "good",
        acts: [feast],
      },
      {
        text: isCursed
          ? `${capitalised(faith.god)} is angry with you.`
          : isOwn
          ? "This is your faith."
          : "You are not of this faith.",
        note: present([
          shrine &&
          (isDevout
            ? `This place is devout, and has half as much again of ${goods}.`
            : `Rites and gifts here would bring this place more ${goods}.`),
          banned.length > 0 &&
          `It is a crime to be seen at its worship in ${
            banned.map(({ name }) => name).join(" or ")
          }.`,
        ]).join(" "),
        tone: isCursed ? "fault" : undefined,
        acts: present(
          isOwn ? [penanceAct(pilgrim), prayAct(pilgrim), almsAct(pilgrim)] : [joinAct(pilgrim)],
        ),
      },
      ...isOwn ? [] : termsOf(pilgrim),
      ...rites.map((rite) => ({
        text: capitalised(rite.name),
        note: rite.about,
        acts: isOwn ? [riteAct(pilgrim, rite)] : [],
      })),
    ]),
  };
}

function faithPage(pilgrim: Pilgrim): Omit<Scroll, "page" | "tabs"> {
  const { polity, world, body, hero, faith } = pilgrim,
    { records, lore, folk, time } = world,
    { tenets, taboos, boons } = partsOf(lore, faith);
  const isOwn = faithOfHero(records, hero) === faith,
    { boons: granted, shrines: visited } = devotionOf(records, hero);
  const shrines = [
    ...new Set([...shrinesFrom(polity, body, faith).slice(0, MOST_SHRINES_LISTED), faith.seat]),
  ].map((settlement): Row => ({
    text: folk.settlements.get(settlement).name,
    note: present([
      settlement === faith.seat && "The first shrine, to which pilgrims go.",
      isOwn && !visited.includes(settlement) && "You have not prayed there.",
    ]).join(" "),
    acts: settlement === pilgrim.shrine ? [] : [{
      key: `way ${settlement}`,
      label: "Show the way",
      run: () => pointToShrine(polity, body, { settlement, faith }),
    }],
  }));
  const days = cheapestFirst(faith.holyDays, (day) => daysUntil(day, time)).map((day): Row => {
    const left = daysUntil(day, time),
      when = left === 0 ? "today" : left === 1 ? "tomorrow" : `in ${counted(left, "day")}`;
    return {
      text: `${capitalised(day.name)}: ${when}`,
      note: `${capitalised(day.season)} ${day.day}, from ${FEAST_HOURS.from}:00, at every shrine.`,
    };
  });
  const gifts = boons.map(({ name, about, cue }, at): Row => {
    const isHad = isOwn && at < granted;
    return {
      text: `${capitalised(name)}${
        !isHad ? "" : cue === "call" ? `: yours to call on, as boon ${at + 1}` : ": yours"
      }`,
      note: about,
      tone: isHad ? "good" : undefined,
    };
  });
  return {
    title: capitalised(faith.name),
    subtitle: `The faith of ${faith.god}`,
    about: faith.myth,
    banner: faith.symbol,
    link: `faiths/${faith.id}`,
    parts: [
      worshipPart(pilgrim, isOwn),
      { title: "What it asks", rows: tenets.map(({ about: text }) => ({ text })) },
      {
        title: "What it forbids",
        rows: isOwn ? taboos.map(({ about: text }) => ({ text, tone: "fault" })) : [],
      },
      { title: "What it gives, in time", rows: gifts },
      {
        title: "Saints",
        rows: honoursOf(records, "saint", faith.id).map(({ text }) => ({ text })),
      },
      { title: "Holy days", rows: days },
      { title: "Shrines", rows: shrines },
      { title: "Speaking for the god", rows: isOwn ? ministryRows(pilgrim) : [] },
      {
        title: "How it began",
        rows: [{ text: faith.origin, tone: "faint", acts: isOwn ? [renounceAct(pilgrim)] : [] }],
      },
    ],
  };
}

/** A faith is learnt from its people; or, where they have all gone, from its shrine. */
function teachingRow({ world, hero, faith, shrine }: Pilgrim): Row {
  const { records, folk, time } = world;
  const flock = (shrine ? residentsOf(folk, shrine) : []).filter((person) =>
    faithOfPerson(records, person) === faith && buildOf(person, time) !== "child" &&
    !isUnderArms(records, person.id) && !caravanOf(records, person.id)
  );
  const [keeper] = cheapestFirst(flock, ({ traits }) => -traits.piety);
  if (!keeper) {
    const run = (): void => learnFaith(records, hero, faith.id);
    return {
      text: "Nobody tends it now, but there are words cut in the stone.",
      acts: [{ key: "learn", label: "Read them", run }],
    };
  }
  const run = (): string => {
    pointTheWay(records, hero, { name: keeper.givenName, person: keeper.id });
    return `The pointer leads to ${keeper.givenName}. Ask about Faith.`;
  };
  return {
    text: `${fullNameOf(keeper)} tends it.`,
    note: "Anyone who keeps this faith can tell you of it.",
    acts: [{ key: "way", label: "Show the way", run }],
  };
}

function strangePage(pilgrim: Pilgrim): Omit<Scroll, "page" | "tabs"> {
  const feast = feastAct(pilgrim), { god, symbol: banner } = pilgrim.faith;
  const rows = present<Row>([
    feast && { text: "It is a feast day, and anyone may come.", tone: "good", acts: [feast] },
    teachingRow(pilgrim),
  ]);
  return {
    title: `A shrine of ${god}`,
    subtitle: "You do not know its ways.",
    banner,
    parts: [{ title: "A stranger's shrine", rows }],
  };
}

function diaryPart({ world }: Polity, { hero }: HeroBody): Part {
  const rows = devotionOf(world.records, hero).diary.toReversed().map((
    { at, did, followed, tone },
  ): Row => (
    { text: did, note: `${followed} (${dateOf(at)})`.trim(), tone: TONES[tone] }
  ));
  return {
    title: "What you did, and what followed",
    rows: rows.length > 0 ? rows : [{ text: "Nothing yet.", tone: "faint" }],
  };
}

/** The first page is the player's own faith, or else all that they know of. */
export function faithScroll(
  polity: Polity,
  { body, page, providence }: { body: HeroBody; page: string; providence: Providence },
): Scroll {
  const { world, standards } = polity,
    { hero } = body,
    own = faithOfHero(world.records, hero),
    known = faithsKnownTo(world, hero);
  const tabs = present([own && { page: `${own.id}`, label: "Yours" }, {
    page: "diary",
    label: "Journal",
  }, { page: "known", label: "All you know" }]);
  const faith = page === ""
    ? own
    : /^\d+$/.test(page)
    ? faithsIn(world.records).find(Number(page) as FaithId)
    : undefined;
  const shrine = faith &&
    standards.atHand(body).find((each) => each.faith === faith.id)?.settlement;
  if (faith && (shrine || known.includes(faith))) {
    const write = known.includes(faith) ? faithPage : strangePage;
    return {
      page: `${faith.id}`,
      tabs,
      ...write({ polity, world, providence, body, hero, faith, shrine }),
    };
  }
  if (page === "diary") {
    return {
      page,
      tabs,
      title: "You and the gods",
      banner: own?.symbol,
      parts: [diaryPart(polity, body)],
    };
  }
  const rows = known.map(({ id, name, god, symbol: banner }): Row => (
    {
      text: capitalised(name),
      note: `The faith of ${god}`,
      banner,
      opens: `${id}`,
      tone: id === own?.id ? "good" : undefined,
    }
  ));
  const about =
    "A god watches what you do, and grants powers to those who keep its tenets. Ask villagers about their faith, to learn of others.";
  return {
    page: "known",
    tabs,
    title: own ? "Faiths" : "You follow no god",
    about,
    link: "faiths",
    parts: [{ title: "Faiths that you know of", rows }],
  };
}
