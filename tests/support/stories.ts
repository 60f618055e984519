import { Playhouse, smallWorld } from "../../content/language/rehearsal/mod.ts";
import { amountsIn, countOf, type HeroId, type PersonId } from "../../sim/core/mod.ts";
import { settlementOf } from "../../sim/folk/people.ts";
import type { Lore } from "../../sim/lore/mod.ts";
import { Shelf, Stories } from "../../sim/story/mod.ts";
import { loreWith, shippedLore, TRIAL } from "./lore.ts";

/** A small world with one player in it, where only stories move. */
export class Village {
  stories: Stories;
  readonly hero: HeroId;

  constructor(public stage: Playhouse, public lore: Lore, name?: string) {
    this.stories = new Stories(stage, lore);
    this.hero = stage.bear(name);
  }

  /** The living of the player's own village. */
  neighbours() {
    const { folk } = this.stage, village = settlementOf(folk, folk.heroes.get(this.hero));
    return [...folk.people.values()]
      .filter((person) => person.died === null && settlementOf(folk, person) === village);
  }

  worker(trade: string): PersonId {
    return this.neighbours().find((person) => person.trade === trade)!.id;
  }

  stockOf(person: PersonId) {
    const { households, people } = this.stage.folk;
    return households.edit(people.get(person).household).stock;
  }

  pack(hero = this.hero) {
    return this.stage.folk.heroes.edit(hero).stock;
  }

  /** All of a good that there is, set aside or not. */
  total(good: string): number {
    const { folk, records } = this.stage;
    const holders = [...folk.households.values(), ...folk.heroes.values()];
    const amounts = [
      ...holders.flatMap(({ stock }) => amountsIn(stock)),
      ...new Shelf(records).pledged(),
    ];
    return amounts.reduce((sum, amount) => sum + (amount.good === good ? amount.count : 0), 0);
  }

  coin(hero = this.hero): number {
    return countOf(this.pack(hero), "coin");
  }

  /** Talks, and then makes each choice in turn. Gives the last lines. */
  say(person: PersonId, choices: number[] = [], hero = this.hero): string {
    this.stories.conversations.talk(hero, person);
    for (const choice of choices) this.stories.conversations.choose(hero, choice);
    return this.heard(hero);
  }

  heard(hero = this.hero): string {
    return this.stories.conversations.sceneOf(hero)?.lines.map(({ text }) => text).join("\n") ?? "";
  }

  journal(hero = this.hero) {
    return this.stories.journalOf(hero);
  }

  /** Ticks as the game does. Only those in `playing` have their clocks run. */
  pass(ticks: number, playing = [this.hero]): void {
    for (let tick = 0; tick < ticks; tick++) {
      this.stage.time++;
      for (const hero of playing) this.stage.folk.heroes.edit(hero).playedTicks++;
      this.stage.events.deliver();
      this.stories.advance();
    }
  }

  restart(): void {
    this.stage = new Playhouse(this.lore, this.stage.records.all(), this.stage.time);
    this.stories = new Stories(this.stage, this.lore);
  }

  async edit(text: string): Promise<void> {
    this.stories.reload(this.lore = await trialLore(text));
  }
}

/** With `text`, only its own quests and chatter are in play, so that no shipped one speaks first. */
export async function villageWith(text?: string): Promise<Village> {
  const shipped = await shippedLore(), world = smallWorld(shipped, "stories");
  const lore = text === undefined ? shipped : await trialLore(text);
  return new Village(new Playhouse(lore, world), lore);
}

/** The shipped lore with one quest left in it, so that no other matter comes up first. */
export async function loreOfOnly(quest: string): Promise<Lore> {
  const { declarations } = await shippedLore();
  return {
    declarations: declarations.filter(({ kind, name }) => kind !== "quest" || name === quest),
  };
}

export async function trialLore(text: string): Promise<Lore> {
  const { declarations } = await loreWith(text);
  const isHeard = ({ kind, file }) => file === TRIAL || !["quest", "chatter"].includes(kind);
  return { declarations: declarations.filter(isHeard) };
}

/** A quest that the priest gives, taken by the first choice, with these lines after its offer. */
export function errand(rest: string, name = "errand"): string {
  return `quest ${name}
  cast giver as person who works as priest
  title: An errand for {giver}
  about: Why not.
  reward 7 coin from giver
  step offer
    say as giver: Will you?
    choice: Yes.
      go to first
    end
    choice: No.
      decline
    end
  end
${rest}
end
`;
}
