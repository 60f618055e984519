import type { HeroId, QuestId, Spot } from "../../core/mod.ts";
import type { Stories } from "../../story/mod.ts";
import type { Briefings } from "../briefings.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Heroes } from "../heroes.ts";
import type { GameHost } from "../host.ts";
import { tieTo } from "../introductions.ts";
import { noticeOf } from "../messages.ts";
import { Refusal } from "../refusal.ts";
import type { Rulebook } from "../rulebook.ts";
import { tellTiding } from "../tidings.ts";
import type { Wilds } from "../wilds.ts";
import type { World } from "../world.ts";
import { areEnemiesInTheField } from "../war/enemies.ts";
import { Chat } from "./chat.ts";
import { readUtterance } from "./commands.ts";
import { Company } from "./company.ts";
import { Duels } from "./duels.ts";
import { Ignoring } from "./ignoring.ts";
import { Invitations } from "./invitations.ts";
import { Journeys } from "./journeys.ts";
import { Leisure } from "./leisure.ts";
import { ALONE, type FellowsRequest } from "./messages.ts";
import { Parties } from "./parties.ts";
import { Parts } from "./parts.ts";
import { Shares } from "./shares.ts";
import { Trades } from "./trades.ts";

interface Sources {
  foreground: Foreground;
  briefings: Briefings;
  rulebook: Rulebook;
  heroes: Heroes;
  wilds: Wilds;
  stories: Stories;
  log: GameHost["log"];
  /** Moves a hero, and shows them their new surroundings. */
  carry(body: HeroBody, to: Spot): void;
}

/** All that players do with each other. */
export class Fellows {
  readonly #company: Company;
  readonly #ignoring: Ignoring;
  readonly #parties: Parties;
  readonly #trades: Trades;
  readonly #duels: Duels;
  readonly #parts: Parts;
  readonly #journeys: Journeys;
  readonly #invitations: Invitations;
  readonly #chat: Chat;

  constructor(private readonly world: World, private readonly on: Sources) {
    const company = this.#company = new Company(world, on), leisure = new Leisure(world, on);
    const ignoring = this.#ignoring = new Ignoring(world, company);
    const parties = this.#parties = new Parties(world, { ...on, company });
    const trade = this.#trades = new Trades(world, { company, leisure });
    const duel = this.#duels = new Duels(world, { ...on, leisure });
    const part = this.#parts = new Parts(world, { ...on, company, duels: duel });
    const undertakings = { trade, duel, party: parties, part };
    this.#journeys = new Journeys(world, { ...on, company, leisure, parties });
    const shares = new Shares({ ...on, company, parties });
    this.#invitations = new Invitations(world, { company, ignoring, undertakings, shares });
    this.#chat = new Chat({ ...on, records: world.records, company, ignoring, parties });
    world.events.listen((event) => {
      if (event.kind === "quest_ended") this.#invitations.closeShares(event.quest);
      if (event.kind === "hero_died") this.#tellOfFall(event.hero);
      const host = event.kind === "chapter_begun" && company.playing(event.hero);
      const mate = host && parties.playingWith(host.hero).find((each) => each !== host);
      if (mate) this.#invitations.offerPart(host, mate);
      const taker = event.kind === "quest_taken" && company.playing(event.hero);
      if (taker) this.#invitations.offerShares(taker, event.quest);
    });
  }

  #tellOfFall(hero: HeroId): void {
    const company = this.#company, party = this.#parties.playingWith(hero);
    for (const body of party.length > 1 ? party : []) {
      const text = body.hero === hero
        ? "Once you wake, you can travel back to your party from the Fellows panel."
        : `${company.nameOf(hero)} has fallen, and will wake at home.`;
      company.notify(body, text);
      company.announce(body, text);
    }
  }

  /** Every reason for which one hero may hurt another belongs here. */
  mayHurt(attacker: HeroBody, target: HeroBody): boolean {
    return this.#duels.areFighting(attacker, target) ||
      !this.isDuelling(attacker) && !this.isDuelling(target) &&
        areEnemiesInTheField(this.world, [attacker, target]);
  }

  isDuelling(body: HeroBody): boolean {
    return this.#duels.has(body);
  }

  partyOf(hero: HeroId): readonly HeroId[] {
    return this.#parties.membersWith(hero);
  }

  /** Those who have the credit for a kill. */
  sharersWith(wounders: readonly HeroId[], at: Spot): HeroId[] {
    return this.#parties.sharersWith(wounders, at);
  }

  joined(body: HeroBody): void {
    // A link that takes over from another finds the window shut, so it must find the trade shut too.
    this.#breakOff(body);
    this.on.foreground.tell(body, { kind: "fellows", part: ALONE });
    this.#ignoring.show(body);
    this.#parties.recount(body);
    this.#journeys.joined(body);
  }

  left(body: HeroBody): void {
    this.#breakOff(body);
    this.#parties.recount(body);
  }

  tick(): void {
    this.#invitations.tick();
    this.#trades.tick();
    this.#duels.tick();
    this.#parts.tick();
    this.#journeys.tick();
    this.#parties.tick();
  }

  answer(body: HeroBody, request: FellowsRequest | { kind: "chat"; text: string }): void {
    try {
      if (request.kind === "chat") this.#hear(body, request.text);
      else this.#grant(body, request);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // What was typed is answered where it was typed, and a button over whatever panel holds it.
      if (request.kind === "chat") this.on.foreground.tell(body, noticeOf(error.message));
      else tellTiding(this.on.foreground, body, error.message);
    }
  }

  #breakOff(body: HeroBody): void {
    this.#invitations.left(body);
    this.#trades.quit(body);
    this.#duels.left(body);
    this.#journeys.left(body);
  }

  #hear(body: HeroBody, typed: string): void {
    const said = readUtterance(typed);
    if (said?.kind === "speech") this.#chat[said.speech](body, said.text);
    else if (said?.kind === "help") this.on.foreground.tell(body, noticeOf(said.lines.join("\n")));
    else if (said) this.#grant(body, said);
  }

  #grant(body: HeroBody, request: FellowsRequest): void {
    switch (request.to) {
      case "greet":
        return this.#greet(body, request.name);
      case "invite":
        return this.#invitations.invite(body, request);
      case "accept":
      case "decline":
        return this.#invitations[request.to](body, request.invitation);
      case "share":
        return this.#share(body, request.quest as QuestId);
      case "lay":
        return this.#trades.lay(body, request);
      case "take_back":
        return this.#trades.lay(body, { good: request.good, count: -request.count });
      case "agree":
        return this.#trades.agree(body, request.version);
      case "end_trade":
        return this.#trades.quit(body);
      case "leave_party":
        return this.#parties.leave(body);
      case "remove":
      case "promote":
        return this.#parties[request.to](body, request.name);
      case "join":
        return this.#journeys.join(body, request.name);
      case "go_back":
        return this.#journeys.goBack(body);
      case "yield":
        return this.#duels.yield(body);
      case "ignore":
        this.#ignoring.add(body, request.name);
        return this.#invitations.show(body);
      case "unignore":
        this.#ignoring.remove(body, request.name);
        return this.#invitations.show(body);
    }
  }

  #share(body: HeroBody, quest: QuestId): void {
    const names = this.#invitations.offerShares(body, quest);
    if (names.length === 0) throw new Refusal("Nobody in your party can be offered a share now.");
    this.#company.announce(body, `You offer ${names.join(", ")} a share.`);
  }

  #greet(body: HeroBody, typed: string): void {
    const { name, look, hero } = this.#company.other(typed, body);
    const tie = tieTo(this.world, body.hero, this.world.folk.heroes.get(hero));
    this.on.foreground.tell(body, { kind: "greeting", greeting: { name, look, tie } });
  }
}
