import {
  centreOf,
  type HeroId,
  isWithin,
  type Spot,
  type Table,
  TICKS_PER_SECOND,
  TILE,
  type Tile,
  tileOf,
} from "../../core/mod.ts";
import { floorOfSpace } from "../../land/sites/site_plan.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { Rulebook } from "../rulebook.ts";
import type { World } from "../world.ts";
import type { Company } from "./company.ts";
import type { Undertaking } from "./invitations.ts";
import { type Mate, MOST_IN_A_PARTY } from "./messages.ts";

/** A screen and a little more. */
const CREDIT_REACH = 24 * TILE;
const REPORT_TICKS = TICKS_PER_SECOND / 2;

interface Party {
  id: number;
  /** In order of succession: the first of them who is playing leads. */
  members: HeroId[];
}

interface Sources {
  company: Company;
  foreground: Foreground;
  rulebook: Rulebook;
}

export class Parties implements Undertaking {
  readonly #parties: Table<number, Party>;
  readonly #partyIds = new Map<HeroId, number>();
  /** The members who are playing, and the last report that each had of the others, as text. */
  readonly #reported = new Map<HeroBody, string>();

  constructor(private readonly world: World, private readonly on: Sources) {
    this.#parties = world.records.table("parties");
    for (const { id, members } of this.#parties.values()) {
      for (const hero of members) this.#partyIds.set(hero, id);
    }
  }

  /** The hero among them. Empty for one who has no party. */
  membersWith(hero: HeroId): readonly HeroId[] {
    return this.#partyOf(hero)?.members ?? [];
  }

  playingWith(hero: HeroId): HeroBody[] {
    return this.membersWith(hero).flatMap((member) => this.on.company.playing(member) ?? []);
  }

  /** Those who did a deed, and each member of their parties who is on their feet near it. */
  sharersWith(doers: readonly HeroId[], at: Spot): HeroId[] {
    const near = doers.flatMap((hero) => this.playingWith(hero))
      .filter((body) => body.act !== "fallen" && isWithin(body, at, CREDIT_REACH));
    return [...new Set([...doers, ...near.map(({ hero }) => hero)])];
  }

  check(host: HeroBody, guest: HeroBody, asker: HeroBody): void {
    const members = this.membersWith(host.hero);
    if (members.includes(guest.hero)) throw new Refusal("You are in the same party already.");
    if (members.length >= MOST_IN_A_PARTY) {
      throw new Refusal(`The party is full: it holds ${MOST_IN_A_PARTY}.`);
    }
    if (!this.#partyOf(guest.hero)) return;
    throw new Refusal(
      asker === guest ? "Leave your own party first." : `${guest.name} is in another party.`,
    );
  }

  begin(host: HeroBody, guest: HeroBody): void {
    const { id, members } = this.#partyOf(host.hero) ??
      { id: this.world.records.nextId("parties"), members: [host.hero] };
    this.#keep({ id, members: [...members, guest.hero] }, `${guest.name} has joined the party.`);
    for (const body of members.length === 1 ? [host, guest] : [guest]) {
      this.on.company.notify(body, "G shows your party, and /p talks to it.");
    }
  }

  leave(body: HeroBody): void {
    this.#strikeOut(this.#ownParty(body), body.hero, `${body.name} has left the party.`);
  }

  remove(leader: HeroBody, typed: string): void {
    const party = this.#ledParty(leader), hero = this.memberNamed(leader, typed);
    const name = this.on.company.nameOf(hero);
    this.#strikeOut(party, hero, `${leader.name} has removed ${name} from the party.`);
  }

  promote(leader: HeroBody, typed: string): void {
    const { id, members } = this.#ledParty(leader), heir = this.memberNamed(leader, typed);
    const { name } = this.on.company.other(typed, leader);
    this.#keep({ id, members: [...new Set([heir, ...members])] }, `${name} now leads the party.`);
  }

  memberNamed(asker: HeroBody, typed: string): HeroId {
    const { members } = this.#ownParty(asker), { id, name } = this.on.company.named(typed);
    if (id === asker.hero) throw new Refusal("That is you.");
    if (!members.includes(id)) throw new Refusal(`${name} is not in your party.`);
    return id;
  }

  /** Call when a hero has begun or ceased to play, which may change who leads. */
  recount(body: HeroBody): void {
    this.#reported.delete(body);
    for (const member of this.playingWith(body.hero)) this.#show(member);
  }

  tick(): void {
    for (const body of this.#reported.keys()) {
      if ((this.world.time + body.id) % REPORT_TICKS === 0) this.#report(body);
    }
  }

  /** Hearts and places are not rewards, and so do not wait for the store. */
  #report(body: HeroBody): void {
    const mates = this.#matesOf(body), text = JSON.stringify(mates);
    if (text === this.#reported.get(body)) return;
    this.#reported.set(body, text);
    this.on.foreground.tell(body, { kind: "fellows", part: { mates } });
  }

  #matesOf(body: HeroBody): Mate[] {
    return this.playingWith(body.hero).filter((mate) => mate !== body).map((mate) => {
      const { x, y } = this.world.land.outdoorsOf(mate), { name, health } = mate;
      const { maxHealth } = this.on.rulebook.rulesOf(mate);
      const depth = floorOfSpace(mate.space), tile: Tile = [tileOf(mate.x), tileOf(mate.y)];
      const isAlong = depth && depth.delve === floorOfSpace(body.space)?.delve;
      const spot = centreOf([tileOf(x), tileOf(y)]);
      return {
        name,
        health,
        maxHealth,
        spot,
        ...isAlong && { below: { floor: depth.floor, tile } },
      };
    });
  }

  #strikeOut({ id, members }: Readonly<Party>, hero: HeroId, news: string): void {
    const { company } = this.on, led = this.playingWith(hero)[0]?.hero === hero;
    const rest = members.filter((member) => member !== hero);
    this.#keep({ id, members: rest.length > 1 ? rest : [] }, news);
    const playing = rest.flatMap((member) => company.playing(member) ?? []), [heir] = playing;
    if (!led || !heir || rest.length === 1) return;
    for (const body of playing) company.notify(body, `${heir.name} now leads the party.`);
  }

  /** Stores a party as it now is, and tells all who are or were in it. */
  #keep(party: Party, news: string): void {
    const before = this.#parties.find(party.id)?.members ?? [];
    for (const hero of before) this.#partyIds.delete(hero);
    for (const hero of party.members) this.#partyIds.set(hero, party.id);
    if (party.members.length > 0) this.#parties.put(party.id, party);
    else this.#parties.delete(party.id);
    for (const hero of new Set([...before, ...party.members])) {
      const body = this.on.company.playing(hero);
      if (!body) continue;
      this.#show(body);
      this.on.company.notify(body, news);
    }
  }

  #show(body: HeroBody): void {
    const { company } = this.on, [leader] = this.playingWith(body.hero);
    const others = this.membersWith(body.hero).filter((hero) => hero !== body.hero)
      .map((hero) => company.nameOf(hero));
    this.#report(body);
    if (!leader) this.#reported.delete(body);
    company.show(body, {
      party: leader ? { leader: leader.name, isLeading: leader === body, others } : null,
    });
  }

  #partyOf(hero: HeroId): Readonly<Party> | undefined {
    const id = this.#partyIds.get(hero);
    return id === undefined ? undefined : this.#parties.get(id);
  }

  #ownParty({ hero }: HeroBody): Readonly<Party> {
    const party = this.#partyOf(hero);
    if (!party) throw new Refusal("You are not in a party.");
    return party;
  }

  #ledParty(body: HeroBody): Readonly<Party> {
    const party = this.#ownParty(body);
    if (this.playingWith(body.hero)[0] !== body) throw new Refusal("Only the leader can do that.");
    return party;
  }
}
