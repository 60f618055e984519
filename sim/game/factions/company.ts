// A player's own company: founding it, and its people.
import { COIN, hashText, type HeroId, Random } from "../../core/mod.ts";
import { spareOf } from "../../folk/kit.ts";
import { fullNameOf } from "../../folk/people.ts";
import { capitalised } from "../../lore/mod.ts";
import { areAlike, CHARGES, drawBanner } from "../../society/banners.ts";
import {
  CHARTER,
  crownCaptain,
  discharge,
  enrol,
  foundCompany,
  MOST_INVITED,
  MOST_MEMBERS,
} from "../../society/factions/companies.ts";
import {
  type Charter,
  type Faction,
  factionsIn,
  livingFactionsIn,
} from "../../society/factions/faction.ts";
import { holdingsIn, nameOfHolding } from "../../society/factions/holdings.ts";
import { factionKindsOf } from "../../society/factions/kinds.ts";
import { rankNameOf } from "../../society/factions/ranks.ts";
import { dismiss, recruitsBy } from "../../society/factions/recruits.ts";
import { editService, heroesOf, serviceOf } from "../../society/factions/service.ts";
import { campaignsIn } from "../../society/war/campaign.ts";
import { keyOfName, tidyName } from "../credentials.ts";
import { Refusal } from "../refusal.ts";
import { type Act, firstOf, nameFrom, type Part, present, type Row } from "../scrolls/mod.ts";
import { counted } from "../scrolls/wording.ts";
import { lackOf } from "./rights.ts";
import type { Visit } from "./visit.ts";

export type Company = Readonly<Faction> & { charter: Charter };

export function isCompany(faction: Readonly<Faction> | undefined): faction is Company {
  return !!faction?.charter;
}

export function editCharter({ world }: Visit, { id }: Company): Charter {
  return factionsIn(world.records).edit(id).charter as Charter;
}

export function foundingPart(visit: Visit): Part {
  const { world, hero, own, here: seat } = visit,
    { records, folk, lore } = world,
    title = "A faction of your own";
  const kind = factionKindsOf(lore).values().find(({ nature }) => nature === "company"),
    all = livingFactionsIn(records);
  if (own?.charter || !kind) return { title, rows: [] };
  const found: Act["run"] = (filled) => {
    const name = nameFrom(filled), { banner } = filled;
    const bare = (text: string): string => keyOfName(text).replace(/^the /, "");
    if (all.some((other) => bare(other.name) === bare(name))) {
      throw new Refusal("A faction has that name already.");
    }
    if (!banner) throw new Refusal("It needs a banner.");
    const isLost = banner.ink === banner.field ||
      banner.division !== "plain" && banner.ink === banner.trim;
    if (isLost) {
      throw new Refusal("The device would not show. Give it a colour that the cloth lacks.");
    }
    if (all.some((other) => areAlike(other.banner, banner))) {
      throw new Refusal("Another faction flies that banner.");
    }
    foundCompany(world, hero, { kind, name, banner, seat });
    return `You have founded ${name}, and put ${CHARTER.coin} coin in its treasury. Ask villagers to join you.`;
  };
  const hindrance = firstOf(
    own && `Leave ${own.name} first.`,
    serviceOf(records, hero).renown < CHARTER.renown &&
      `That takes ${CHARTER.renown} renown. A quest or a duty earns 2.`,
    spareOf(folk.heroes.get(hero), COIN) < CHARTER.coin &&
      `Its treasury needs ${CHARTER.coin} coin to start with.`,
  );
  const banner = drawBanner(new Random(hashText(`${hero}`)), {
    charges: CHARGES,
    taken: all.map((it) => it.banner),
  });
  const act = {
    key: "found",
    label: "Found a faction",
    hindrance,
    form: { name: "Faction's name", banner },
    run: found,
  };
  const invitations = all.filter(isCompany).filter(({ charter }) => charter.invited.includes(hero));
  const note =
    `Name it, recruit villagers, take a village or a fortress. It takes ${CHARTER.coin} of your coin for its treasury.`;
  return {
    title,
    rows: [...invitations.map((it) => invitationRow(visit, it)), {
      text: "Raise your own banner",
      note,
      acts: [act],
    }],
  };
}

export function invitationRow(visit: Visit, company: Company): Row {
  const { world, hero, own } = visit, { id, name, banner } = company;
  const answer = (): void => {
    const charter = editCharter(visit, company);
    charter.invited = charter.invited.filter((other) => other !== hero);
  };
  const accept = (): string => {
    answer();
    enrol(world, hero, id);
    return `You are of ${name}. Type /f in the chat to speak to it.`;
  };
  const hindrance = firstOf(
    own && `Leave ${own.name} first.`,
    heroesOf(world.records, id).length >= MOST_MEMBERS && "It is full.",
  );
  const acts: Act[] = [
    { key: `accept ${id}`, label: "Accept", tone: "primary", hindrance, run: accept },
    { key: `decline ${id}`, label: "Decline", run: answer },
  ];
  return { text: `${capitalised(name)} invites you.`, banner, tone: "good", acts };
}

function memberRow(visit: Visit, company: Company, member: HeroId): Row {
  const { polity, world, hero } = visit,
    { records, folk } = world,
    { charter: { captain, ranks }, id, name: ours } = company;
  const { name } = folk.heroes.get(member),
    { rank } = serviceOf(records, member),
    body = polity.foreground.heroes.get(member);
  const told = (text: string): void => body && polity.tell(body, text);
  const setRank = (to: number) => (): void => {
    editService(records, member).rank = to;
    told(`Your rank in ${ours} is now ${rankNameOf(world, member)}.`);
  };
  const expel = (): void => {
    discharge(world, member);
    told(`You have been put out of ${ours}.`);
  };
  const abdicate = (): void => {
    crownCaptain(world, id, member);
    told(`You are now captain of ${ours}.`);
  };
  const leave = (): string => {
    discharge(world, hero);
    return `You have left ${ours}.`;
  };
  const acts = member === hero
    ? [
      {
        key: "leave",
        label: heroesOf(records, id).length > 1 ? "Leave" : "Disband",
        tone: "danger",
        run: leave,
      } as const,
    ]
    : captain !== hero
    ? []
    : present<Act>([
      rank < ranks.length - 1 &&
      { key: `promote ${member}`, label: "Promote", run: setRank(rank + 1) },
      rank > 0 && { key: `demote ${member}`, label: "Demote", run: setRank(rank - 1) },
      { key: `abdicate ${member}`, label: "Make captain", tone: "danger", run: abdicate },
      { key: `expel ${member}`, label: "Expel", tone: "danger", run: expel },
    ]);
  return {
    text: name,
    note: `${member === captain ? "Captain" : rankNameOf(world, member)}${
      body?.player ? "" : ", away"
    }`,
    acts,
  };
}

function inviteRow(visit: Visit, company: Company): Row {
  const { polity, world: { records, folk } } = visit, { invited } = company.charter;
  const invite: Act["run"] = ({ name: typed = "" }) => {
    const key = keyOfName(tidyName(typed)),
      guest = folk.heroes.values().find(({ name }) => keyOfName(name) === key);
    if (!guest) throw new Refusal(`No player is called "${typed}".`);
    if (serviceOf(records, guest.id).faction === company.id) {
      throw new Refusal(`${guest.name} is with you already.`);
    }
    if (invited.includes(guest.id)) throw new Refusal(`${guest.name} has yet to answer.`);
    editCharter(visit, company).invited = [...invited, guest.id].slice(-MOST_INVITED);
    const body = polity.foreground.heroes.get(guest.id);
    if (body) {
      polity.tell(body, `${capitalised(company.name)} invites you. Press [factions] to answer.`);
    }
    return `You invite ${guest.name}.`;
  };
  return {
    text: "Invite a player",
    note: invited.length > 0
      ? `Yet to answer: ${invited.map((id) => folk.heroes.get(id).name).join(", ")}.`
      : undefined,
    acts: [{
      key: "invite",
      label: "Invite",
      hindrance: lackOf(visit, "invite"),
      form: { name: "Player's name" },
      run: invite,
    }],
  };
}

export function peopleParts(visit: Visit, company: Company): Part[] {
  const { world } = visit, { records, folk, time } = world;
  const recruits = recruitsBy(records, "faction", company.id).map(
    ({ person, wage, leader, garrison, unpaidDays, downUntil }): Row => {
      const where = garrison
        ? `keeps ${nameOfHolding(world, holdingsIn(records).get(garrison))}`
        : `goes with ${leader === null ? "nobody" : folk.heroes.get(leader).name}`;
      return {
        text: fullNameOf(folk.people.get(person)),
        note: present([
          `${counted(wage, "coin")} a day`,
          where,
          time < downUntil && "wounded",
          unpaidDays > 0 && "unpaid",
        ]).join(", "),
        acts: [{
          key: `dismiss ${person}`,
          label: "Send home",
          hindrance: lackOf(visit, "recruit"),
          run: () => sendHome(visit, person),
        }],
      };
    },
  );
  const hint = {
    text: "Talk to a villager, and ask them to join you. Each has their own reasons.",
    tone: "faint",
  } as const;
  return [
    {
      title: "Players",
      rows: [
        ...heroesOf(records, company.id).map((it) => memberRow(visit, company, it)),
        inviteRow(visit, company),
      ],
    },
    { title: "Recruits", rows: recruits.length > 0 ? recruits : [hint] },
  ];
}

function sendHome({ world: { records } }: Visit, person: Parameters<typeof dismiss>[1]): void {
  const isFighting = campaignsIn(records).values().some(({ defence }) =>
    defence.soldiers.includes(person)
  );
  if (isFighting) throw new Refusal("Not during an assault.");
  dismiss(records, person);
}
