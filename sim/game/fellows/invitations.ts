import { type QuestId, TICKS_PER_SECOND } from "../../core/mod.ts";
import type { HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { World } from "../world.ts";
import { Allowance } from "./allowance.ts";
import type { Company } from "./company.ts";
import type { Ignoring } from "./ignoring.ts";
import type { Occasion } from "./messages.ts";
import type { Shares } from "./shares.ts";

const LASTS_TICKS = 30 * TICKS_PER_SECOND;
const MOST_WAITING = 5;

/** Enough in a rush to fill a party. */
const PACE = { burst: 6, everyTicks: 5 * TICKS_PER_SECOND };

const WORDS: Record<Occasion | "quest", string> = {
  quest: "to share your quest",
  trade: "to trade",
  party: "to join your party",
  duel: "to duel",
  part: "to play a part in your destiny",
};

/** What two players can agree to do. */
export interface Undertaking {
  /** Throws a `Refusal`, in words for the `asker`, unless it could begin now. */
  check(host: HeroBody, guest: HeroBody, asker: HeroBody): void;
  begin(host: HeroBody, guest: HeroBody): void;
  /** What the guest is told of it, beside its occasion. */
  titleFor?(host: HeroBody): string;
}

interface Invitation {
  id: number;
  occasion: Occasion | "quest";
  quest?: { id: QuestId; title: string };
  host: HeroBody;
  guest: HeroBody;
  lapsesAt: number;
  /** One that was declined is kept until it lapses, so that it cannot be made again at once. */
  isDeclined: boolean;
}

interface Sources {
  company: Company;
  ignoring: Ignoring;
  undertakings: Record<Occasion, Undertaking>;
  shares: Shares;
}

export class Invitations {
  /** Oldest first. */
  readonly #all = new Set<Invitation>();
  readonly #allowance = new Allowance(PACE);
  #lastId = 0;

  constructor(private readonly world: World, private readonly on: Sources) {}

  invite(host: HeroBody, { name, occasion }: { name: string; occasion: Occasion }): void {
    const { company, undertakings } = this.on, guest = company.other(name, host);
    const crossing = this.#waitingFor(host)
      .find((each) => each.host === guest && each.occasion === occasion);
    if (crossing) return this.accept(host, crossing.id);
    undertakings[occasion].check(host, guest, host);
    this.#checkManners({ host, guest, occasion });
    const lapsesAt = this.world.time + LASTS_TICKS;
    this.#all.add({ id: ++this.#lastId, occasion, host, guest, lapsesAt, isDeclined: false });
    company.announce(host, `You ask ${guest.name} ${WORDS[occasion]}.`);
    this.show(guest);
  }

  /** Offers a share to each member of the party who could take one and has not just been asked. */
  offerShares(host: HeroBody, id: QuestId): string[] {
    const { shares } = this.on, thread = shares.threadOf(host, id);
    if (!thread) return [];
    const guests = shares.guestsFor(thread).filter((guest) =>
      this.#waitingFor(guest).length < MOST_WAITING &&
      !this.#all.values().some((each) => each.guest === guest && each.quest?.id === id)
    );
    const quest = { id, title: thread.story.title }, lapsesAt = this.world.time + LASTS_TICKS;
    for (const guest of guests) {
      const asking = { occasion: "quest", quest, host, guest } as const;
      this.#all.add({ id: ++this.#lastId, ...asking, lapsesAt, isDeclined: false });
      this.show(guest);
    }
    return guests.map(({ name }) => name);
  }

  /** Offers the part in a chapter that has just begun, if it has one, to a member of the party. */
  offerPart(host: HeroBody, guest: HeroBody): void {
    try {
      this.invite(host, { name: guest.name, occasion: "part" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** Takes back every offer of a share in a quest that has ended. */
  closeShares(quest: QuestId): void {
    for (const each of this.#all) if (each.quest?.id === quest) this.#withdraw(each);
  }

  /** One that cannot be taken up yet goes on waiting. */
  accept(guest: HeroBody, id: number): void {
    const invitation = this.#numbered(guest, id), { host, occasion, quest } = invitation;
    if (occasion === "quest") {
      if (quest) this.on.shares.join(host, guest, quest.id);
      return this.#withdraw(invitation);
    }
    this.on.undertakings[occasion].check(host, guest, guest);
    this.#withdraw(invitation);
    this.on.undertakings[occasion].begin(host, guest);
  }

  decline(guest: HeroBody, id: number): void {
    const invitation = this.#numbered(guest, id), { host, occasion } = invitation;
    invitation.isDeclined = true;
    this.on.company.announce(host, `${guest.name} declines ${WORDS[occasion]}.`);
    this.show(guest);
  }

  left(body: HeroBody): void {
    for (const each of this.#all) {
      if (each.host === body || each.guest === body) this.#withdraw(each);
    }
  }

  tick(): void {
    for (const invitation of this.#all) {
      const { host, guest, lapsesAt, isDeclined } = invitation;
      if (lapsesAt > this.world.time) return;
      this.#withdraw(invitation);
      if (!isDeclined) this.on.company.notify(host, `${guest.name} did not answer.`);
    }
  }

  show(guest: HeroBody): void {
    const invitations = this.#waitingFor(guest)
      .map(({ id, occasion, host, quest }) => {
        const title = occasion === "quest"
          ? quest?.title
          : this.on.undertakings[occasion].titleFor?.(host);
        return { id, occasion, from: host.name, ...title && { title } };
      });
    this.on.company.show(guest, { invitations });
  }

  #checkManners({ host, guest, occasion }: Pick<Invitation, "host" | "guest" | "occasion">): void {
    const earlier = this.#all.values()
      .find((each) => each.host === host && each.guest === guest && each.occasion === occasion);
    if (earlier?.isDeclined) throw new Refusal(`${guest.name} has only just declined.`);
    if (earlier) throw new Refusal(`${guest.name} has yet to answer.`);
    if (this.#waitingFor(guest).length >= MOST_WAITING) {
      throw new Refusal(`${guest.name} has too many invitations waiting.`);
    }
    if (!this.#allowance.spend(host, this.world.time)) {
      throw new Refusal("You have asked too many too fast. Wait a few seconds.");
    }
  }

  #waitingFor(guest: HeroBody): Invitation[] {
    return [...this.#all].filter((each) =>
      each.guest === guest && !each.isDeclined && !this.on.ignoring.ignores(guest, each.host)
    );
  }

  #numbered(guest: HeroBody, id: number): Invitation {
    const invitation = this.#waitingFor(guest).find((each) => each.id === id);
    if (!invitation) throw new Refusal("That invitation no longer stands.");
    return invitation;
  }

  #withdraw(invitation: Invitation): void {
    this.#all.delete(invitation);
    this.show(invitation.guest);
  }
}
