import type { HeroId, PersonId } from "../core/mod.ts";
import {
  isHero,
  isSame,
  lineToFounder,
  nameTie,
  type Relative,
  spousesOf,
  type Tie,
  tieBetween,
} from "../folk/kinship/mod.ts";
import { packLook } from "../folk/look.ts";
import { fullNameOf, type Person, settlementOf } from "../folk/people.ts";
import { temperamentsOf } from "../folk/vocabulary.ts";
import { censusOf, childrenOf } from "../folk/vocabulary/census.ts";
import type { Asking, Branch, Card, FamilyPage, FamilyView, Life, Who } from "./family_pages.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import { heroLookOf } from "./heroes.ts";
import { tieTo, tradeOf, yearsOf } from "./introductions.ts";
import { lookOf } from "./looks.ts";
import type { World } from "./world.ts";

/** A page costs some dozens of searches, so each player gets one in this long, and a tick one. */
export const PAGE_TICKS = 10;

/** A crowded world may give one couple more players than a page could show. */
const MOST_HEROES_SHOWN = 8;

/** Answers the family panel. A player who asks faster than that gets only the last answer. */
export class Families {
  readonly #asked = new Map<HeroBody, Asking>();
  readonly #answeredAt = new WeakMap<HeroBody, number>();
  /** The world's own time stands still under the console's pause. */
  #ticks = 0;

  constructor(private readonly world: World, private readonly foreground: Foreground) {}

  ask(body: HeroBody, asking: Asking): void {
    this.#asked.set(body, asking);
  }

  tick(): void {
    this.#ticks++;
    for (const [body, { view, of }] of this.#asked) {
      if (this.#ticks - (this.#answeredAt.get(body) ?? -PAGE_TICKS) < PAGE_TICKS) continue;
      this.#asked.delete(body);
      this.#answeredAt.set(body, this.#ticks);
      const subject = this.#find(of ?? { kind: "hero", id: body.hero });
      const page = subject ? new Herald(this.world, body.hero).page(view, subject) : null;
      return this.foreground.tell(body, { kind: "family", page });
    }
  }

  #find({ kind, id }: Who): Relative | undefined {
    const { heroes, people } = this.world.folk;
    return kind === "hero" ? heroes.find(id as HeroId) : people.find(id as PersonId);
  }
}

/** Draws up pages as one player sees them. */
class Herald {
  constructor(private readonly world: World, private readonly viewer: HeroId) {}

  page(view: FamilyView, who: Relative): FamilyPage {
    const { folk } = this.world, subject = this.#lifeOf(who);
    if (view === "founders") return { view, subject, line: this.#lineOf(who) };
    if (view === "tie") {
      return { view, subject, ...this.#chart(tieBetween(folk, folk.heroes.get(this.viewer), who)) };
    }
    const parents = this.#parentsOf(who);
    const siblings = new Set(parents.flatMap((parent) => this.#childrenOf(parent)));
    return {
      view,
      subject,
      parents: parents.map((parent) => (
        { parent: this.#cardOf(parent), parents: this.#cards(this.#parentsOf(parent)) }
      )),
      siblings: this.#cards([...siblings].filter((sibling) => sibling !== who)),
      spouses: this.#cards(spousesOf(folk, who)),
      children: this.#cards(this.#childrenOf(who)),
    };
  }

  /** A player's own forebears are named along this line, though another may reach them sooner. */
  #lineOf(who: Relative): Card[] {
    const line = lineToFounder(this.world.folk, who), isOwn = isHero(who) && who.id === this.viewer;
    return line.map((to, births) => {
      if (!isOwn || births === 0) return this.#cardOf(to);
      const blood = { ours: line.slice(0, births + 1), theirs: [to], partner: null };
      return { ...this.#cardOf(to), tie: nameTie({ kind: "blood", from: who, to, blood }) };
    }).reverse();
  }

  #chart(tie: Tie | null): { top: Card[]; yours: Branch; theirs: Branch } {
    const branch = (line: Relative[] = [], spouse?: Relative | false): Branch => (
      { line: this.#cards(line), spouse: spouse ? this.#cardOf(spouse) : null }
    );
    if (!tie) return { top: [], yours: branch(), theirs: branch() };
    const { from, to } = tie;
    if (tie.kind === "spouse") return { ...this.#chart(null), top: this.#cards([from, to]) };
    if (tie.kind === "step-sibling") {
      return { top: this.#cards(tie.parents), yours: branch([from]), theirs: branch([to]) };
    }
    const { ours, theirs, partner } = tie.blood,
      below = (line: Relative[]): Relative[] => line.slice(0, -1).reverse();
    // A step-parent stands beside the parent whom they married.
    const beside = partner ?? (tie.kind === "kin's spouse" && theirs.length === 1 ? to : null);
    return {
      top: this.#cards([...ours.slice(-1), ...beside ? [beside] : []]),
      yours: branch(below(ours), tie.kind === "spouse's kin" && from),
      theirs: branch(below(theirs), tie.kind === "kin's spouse" && beside !== to && to),
    };
  }

  #parentsOf({ father, mother }: Relative): Readonly<Person>[] {
    return [father, mother].flatMap((id) => id === null ? [] : this.world.folk.people.get(id));
  }

  #childrenOf(parent: Relative): Relative[] {
    if (isHero(parent)) return [];
    const { folk } = this.world, { heroesByMother, heroesByFather } = censusOf(folk);
    const heroes = [...heroesByMother.having(parent.id), ...heroesByFather.having(parent.id)]
      .filter((id, index) => index < MOST_HEROES_SHOWN || id === this.viewer);
    return [...childrenOf(folk, parent.id), ...heroes.map((id) => folk.heroes.get(id))];
  }

  #cards(people: readonly Relative[]): Card[] {
    return people.map((who) => this.#cardOf(who));
  }

  #cardOf(who: Relative): Card {
    const { world, viewer } = this, { id } = who;
    const tie = isSame(who, world.folk.heroes.get(viewer)) ? "you" : tieTo(world, viewer, who);
    if (isHero(who)) {
      const look = packLook(heroLookOf(world, who));
      return { kind: "hero", id, name: who.name, look, years: "", isDead: false, tie };
    }
    const look = packLook(lookOf(world, who)), isDead = who.died !== null;
    return { kind: "person", id, name: fullNameOf(who), look, years: yearsOf(who), isDead, tie };
  }

  #lifeOf(who: Relative): Life {
    const person = isHero(who) ? null : who;
    return {
      ...this.#cardOf(who),
      title: person?.title ?? null,
      trade: person && tradeOf(this.world, person),
      temperament: temperamentsOf(this.world.lore).get(person?.temperament ?? "")?.name ?? null,
      home: settlementOf(this.world.folk, who).name,
      fate: person?.fate?.text ?? null,
    };
  }
}
