import { TICKS_PER_SECOND } from "../core/mod.ts";
import { packGear } from "../folk/gear.ts";
import type { Lore } from "../lore/mod.ts";
import { editionAfter, Editions } from "./editions.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { OwnRules, Rules } from "./messages.ts";
import { basisOf, ownRulesFor, rulesFor } from "./rules.ts";
import type { Saves } from "./saves.ts";
import type { World } from "./world.ts";

/** A client that has not taken up new rules by now is held to them, or it could keep sold gear. */
const GRACE_TICKS = 2 * TICKS_PER_SECOND;

interface Book {
  editions: Editions;
  lore: Lore;
  /** What the last edition was reckoned from, as text. */
  basis: string;
  lastEdition: number;
  /** When the oldest edition that is still waiting was sent. */
  sentAt: number | null;
}

/** The rules that each hero plays by, which are the ones that their player predicts by. */
export class Rulebook {
  /** What the weird makes of a hero's own rules. */
  bend: (body: HeroBody, own: OwnRules) => OwnRules = (_, own) => own;
  /** What their god and their wars make of them, before that. */
  readonly shapers: ((body: HeroBody, own: OwnRules) => OwnRules)[] = [];
  readonly #books = new WeakMap<HeroBody, Book>();

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; saves: Saves; offersConsole: boolean },
  ) {}

  rulesOf(body: HeroBody): Rules {
    return (this.#books.get(body) ?? this.open(body)).editions.inForce;
  }

  /** Sends the whole rules, as for a new link or new lore. */
  open(body: HeroBody): Book {
    const { lore, folk } = this.world, plain = rulesFor(lore, folk.heroes.get(body.hero));
    const rules = { ...plain, ...this.#shape(body, plain) }, basis = this.#basisOf(body);
    const book = { editions: new Editions(rules), lore, basis, lastEdition: 0, sentAt: null };
    this.#books.set(body, book);
    dress(body, rules);
    this.on.foreground.tell(body, { kind: "rules", rules, console: this.on.offersConsole });
    return book;
  }

  /** Call when `bend` or a shaper would give something new. */
  rebend(body: HeroBody): void {
    const book = this.#books.get(body);
    if (book) book.basis = "";
    this.renew(body);
  }

  /** Call when a hero's pack or kit may have changed. */
  renew(body: HeroBody): void {
    const { lore, folk } = this.world, { foreground, saves } = this.on;
    const book = this.#books.get(body), basis = this.#basisOf(body);
    if (book?.lore !== lore) return void this.open(body);
    if (book.basis === basis) return;
    const edition = book.lastEdition = editionAfter(book.lastEdition);
    const own = { ...this.#shape(body, ownRulesFor(lore, folk.heroes.get(body.hero))), edition };
    book.basis = basis;
    saves.whenStored(() => {
      if (this.#books.get(body) !== book) return;
      book.editions.add(own);
      book.sentAt ??= foreground.net.time;
      foreground.tell(body, { kind: "own_rules", own });
    });
  }

  /** Call before each of a hero's ticks, with the edition that their keys name. */
  follow(body: HeroBody, edition: number): Rules {
    const book = this.#books.get(body) ?? this.open(body), { editions, sentAt } = book;
    if (sentAt === null) return editions.inForce;
    const isOverdue = this.on.foreground.net.time - sentAt > GRACE_TICKS;
    if (editions.turn(body, isOverdue ? undefined : edition)) {
      book.sentAt = editions.isCurrent ? null : this.on.foreground.net.time;
      dress(body, editions.inForce);
    }
    return editions.inForce;
  }

  #shape(body: HeroBody, own: OwnRules): OwnRules {
    return this.bend(body, this.shapers.reduce((shaped, shape) => shape(body, shaped), own));
  }

  #basisOf({ hero }: HeroBody): string {
    const { lore, folk } = this.world;
    return basisOf(lore, folk.heroes.get(hero));
  }
}

function dress(body: HeroBody, { gear, maxHealth, maxStamina }: Rules): void {
  body.gear = packGear(gear);
  body.health = Math.min(body.health, maxHealth);
  body.stamina = Math.min(body.stamina, maxStamina);
}
