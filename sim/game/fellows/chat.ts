import { factionOf, heroesOf } from "../../society/factions/service.ts";
import { type HeroId, type Records, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { NAME_LETTERS } from "../credentials.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { GameHost } from "../host.ts";
import type { ChatLine } from "../messages.ts";
import { Refusal } from "../refusal.ts";
import { Allowance } from "./allowance.ts";
import type { Company } from "./company.ts";
import type { Ignoring } from "./ignoring.ts";
import type { Parties } from "./parties.ts";

const EARSHOT = 24 * TILE;
const PACE = { burst: 6, everyTicks: TICKS_PER_SECOND };
const REPORTS = { burst: 3, everyTicks: 5 * 60 * TICKS_PER_SECOND };

/** How many of a player's last lines go with a report, as the server heard them. */
const LINES_KEPT = 5;

interface Sources {
  records: Records;
  foreground: Foreground;
  company: Company;
  ignoring: Ignoring;
  parties: Parties;
  log: GameHost["log"];
}

/** Who hears what a player says. */
export class Chat {
  readonly #allowance = new Allowance(PACE);
  readonly #lastWhisperer = new WeakMap<HeroBody, HeroId>();

  readonly #reports = new Allowance(REPORTS);
  readonly #lastLines = new Map<HeroId, { text: string; hearer: HeroId | null }[]>();

  constructor(private readonly on: Sources) {}

  toNear(body: HeroBody, text: string): void {
    const hearers = new Set([body, ...this.on.foreground.heroesNear(body, EARSHOT)]);
    this.#say(body, { channel: "near", text, hearers });
  }

  toAll(body: HeroBody, text: string): void {
    this.#say(body, { channel: "all", text, hearers: this.on.foreground.heroes.values() });
  }

  toParty(body: HeroBody, text: string): void {
    const hearers = this.on.parties.playingWith(body.hero);
    if (hearers.length === 0) {
      throw new Refusal("You are not in a party. Press [fellows] to make one.");
    }
    this.#say(body, { channel: "party", text, hearers });
  }

  toFaction(body: HeroBody, text: string): void {
    const { records, company } = this.on, faction = factionOf(records, body.hero);
    if (!faction) throw new Refusal("You are in no faction. Press [factions] to see them.");
    const hearers = heroesOf(records, faction.id).flatMap((hero) => company.playing(hero) ?? []);
    this.#say(body, { channel: "faction", text, hearers });
  }

  /** `typed` is a name and then the words. */
  whisper(body: HeroBody, typed: string): void {
    const { name, text } = this.#address(typed);
    this.#whisper(body, { to: this.on.company.other(name, body), text });
  }

  /** `typed` is a name and then the reason. A whisper is quoted only if it was to the one who reports. */
  report(body: HeroBody, typed: string): void {
    const { company, foreground, log } = this.on, { id, name, text } = this.#address(typed);
    if (id === body.hero) throw new Refusal("That is you.");
    if (!text) throw new Refusal(`Add the reason after the name: /report ${name} insults`);
    if (!this.#reports.spend(body, foreground.net.time)) {
      throw new Refusal("You have made several reports just now. Wait a few minutes.");
    }
    const said = (this.#lastLines.get(id) ?? []).filter(({ hearer }) =>
      (hearer ?? body.hero) === body.hero
    ).map(({ text }) => text).join("\n");
    log({ level: "warn", source: "reports", text, fields: { player: name, by: body.name, said } });
    company.notify(body, `The moderators have your report. To stop hearing ${name}: /mute ${name}`);
  }

  reply(body: HeroBody, text: string): void {
    const { company } = this.on, hero = this.#lastWhisperer.get(body);
    if (hero === undefined) throw new Refusal("Nobody has whispered to you yet.");
    this.#whisper(body, { to: company.other(company.nameOf(hero), body), text });
  }

  /**
   * A name may hold spaces, so it ends at a colon or wherever it is someone's. If it could be either
   * of two who are playing, to guess would give one the other's secret.
   */
  #address(typed: string): { id: HeroId; name: string; text: string } {
    const { company } = this.on;
    const readings = [...typed.matchAll(/\s*:\s*|\s+|$/g)].slice(0, NAME_LETTERS.most)
      .flatMap(({ index, 0: gap }) => {
        const hero = company.find(typed.slice(0, index)), text = typed.slice(index + gap.length);
        return hero ? { ...hero, text, isExact: gap.includes(":") } : [];
      });
    const playing = readings.filter(({ id }) => company.playing(id)), longest = readings.at(-1);
    if (!longest) throw new Refusal(`No player is called "${typed.split(/[\s:]/)[0]}".`);
    if (longest.isExact || playing.length <= 1) return longest;
    const names = playing.map(({ name }) => name).join(" or ");
    throw new Refusal(`Is that for ${names}? Put a colon after the name.`);
  }

  #whisper(body: HeroBody, { to, text }: { to: HeroBody; text: string }): void {
    if (!text) throw new Refusal(`Add your words after the name: /w ${to.name} hello`);
    this.#say(body, { channel: "whisper", text, hearers: [to] }, to.hero);
    if (!this.on.ignoring.ignores(to, body)) this.#lastWhisperer.set(to, body.hero);
    const line: ChatLine = { channel: "whispered", from: to.name, body: null, text };
    this.on.foreground.tell(body, { kind: "chat", line });
  }

  #say(
    body: HeroBody,
    { hearers, ...said }: Pick<ChatLine, "channel" | "text"> & { hearers: Iterable<HeroBody> },
    hearer: HeroId | null = null,
  ): void {
    const { foreground, ignoring } = this.on;
    if (!this.#allowance.spend(body, foreground.net.time)) {
      throw new Refusal(`Too fast. Nobody heard: ${said.text}`);
    }
    const line: ChatLine = { ...said, from: body.name, body: body.id };
    const earlier = this.#lastLines.get(body.hero)?.slice(1 - LINES_KEPT) ?? [];
    this.#lastLines.set(body.hero, [...earlier, { text: said.text, hearer }]);
    for (const each of hearers) {
      if (!ignoring.ignores(each, body)) foreground.tell(each, { kind: "chat", line });
    }
  }
}
