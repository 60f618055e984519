import { thingOf, wordsFor } from "../../action/things/things.ts";
import { centreOf, COIN, type Spot } from "../../core/mod.ts";
import {
  favoursOwed,
  type Pair,
  regardFor,
  reputesIn,
  withFavours,
} from "../../folk/hearsay/mod.ts";
import { fullNameOf, type Person } from "../../folk/people.ts";
import { learnOf } from "../../folk/sites/mod.ts";
import { capitalised, getField } from "../../lore/mod.ts";
import { speak } from "../../story/answers.ts";
import { pointTheWay } from "../../story/guidance.ts";
import type { Stories } from "../../story/mod.ts";
import { narration } from "../../story/vocabulary/declarations.ts";
import { PLEA } from "../../story/vocabulary/hearsay_answers.ts";
import { catalogueOf } from "../catalogue.ts";
import { tieTo, tradeOf } from "../introductions.ts";
import type { People } from "../wayfarers/people.ts";
import type { World } from "../world.ts";
import {
  castOf,
  type Destination,
  namedBy,
  nearestOf,
  sitesAround,
  soughtPeople,
} from "./destinations.ts";
import { giftsOf, give } from "./gifts.ts";
import type { Topic, Topics } from "./messages.ts";
import { type Earful, type Lines, Replies } from "./replies.ts";
import { directionsTo, type Guide } from "./ways.ts";

const MOST_MATTERS = 4;

/** A topic, and what comes of it: another turn, or null where a story or a shop takes over. */
export interface Option extends Topic {
  pick(name: string): Turn | null;
}

export interface Turn {
  lines: Lines;
  form: Topics["form"];
  options: Option[];
}

export interface Setting {
  world: World;
  stories: Stories;
  people: Pick<People, "spotOf">;
  earful: Earful;
  /** Null if they have no wares. */
  openShop: (() => void) | null;
  /** Topics that other systems add to the main menu. */
  moreTopics?(interview: Interview): Option[];
}

/** All that a player can ask of one villager, outside any story. */
export class Interview {
  readonly #replies: Replies;

  constructor(
    private readonly on: Setting,
    private readonly talk: Pair & { partner: Spot },
  ) {
    this.#replies = new Replies(on.stories, { ...talk, earful: on.earful });
  }

  menuOf({ form, options }: Turn): Topics {
    const { talk, on: { world } } = this, topics = options.map(({ pick: _, ...topic }) => topic);
    const standing = { regard: regardFor(world, talk), favours: favoursOwed(world, talk) };
    return { form, topics, person: talk.person, ...standing };
  }

  /** The way out of a story's choices. */
  aside(lines: Lines): Turn {
    const pick = (): Turn => this.main(this.#replies.prompt("topics"));
    return { lines, form: "aside", options: [{ label: "About something else…", pick }] };
  }

  main(lines: Lines): Turn {
    const { talk, on: { world, stories, openShop } } = this, replies = this.#replies;
    const { hero, person } = talk;
    const ask = (label: string, reply: () => Lines): Option => ({
      label,
      pick: () => this.main(reply()),
    });
    const options: (Option | false | null)[] = [
      ask("You?", () => replies.about("self")),
      ask("Family", () => replies.about("family")),
      ask("Work", () => replies.about("work")),
      { label: "News", pick: () => this.#news() },
      {
        label: "The way",
        pick: () => replies.isInfant ? this.main(replies.prompt("way")) : this.#places(),
      },
      giftsOf(world, talk).length > 0 && { label: "Give", pick: () => this.#gifts() },
      openShop && { label: "Trade", pick: () => (openShop(), null) },
      favoursOwed(world, talk) > 0 && !replies.isInfant &&
      { label: "Favour", pick: () => this.#favours() },
      ...replies.isInfant ? [] : this.on.moreTopics?.(this) ?? [],
      ...stories.conversations.mattersOf(hero, person).slice(0, MOST_MATTERS).map((
        { key, title, mark },
      ) => ({
        label: title,
        ...mark && { mark },
        pick: () => (stories.conversations.talk(hero, person, { matter: key }), null),
      })),
    ];
    return { lines, form: "main", options: options.filter((option) => !!option) };
  }

  /** Word of a neighbour in need comes with the way to them. */
  #news(): Turn {
    const { lines, seeker } = this.#replies.news(), turn = this.main(lines);
    if (seeker === undefined) return turn;
    const person = this.on.world.folk.people.get(seeker);
    const pick = (): Turn => this.#direct({ kind: "person", person });
    return {
      ...turn,
      options: [...turn.options, { label: `Where is ${person.givenName}?`, pick }],
    };
  }

  /** What has been said, and some things to say to it. */
  offer(lines: Lines, options: Option[]): Turn {
    const back = { label: "Back", pick: (): Turn => this.main(this.#replies.prompt("topics")) };
    return { lines, form: "list", options: [...options, back] };
  }

  #list(asked: "way" | "gift" | "favour", options: Option[]): Turn {
    return this.offer(this.#replies.prompt(asked), options);
  }

  get #guide(): Guide {
    const { folk, land, plan } = this.on.world, { person, partner } = this.talk;
    const { space, x, y } = land.outdoorsOf(partner), spot = { space, x, y };
    const [nearest] = nearestOf(plan.settlements, spot, ({ centre }) => centreOf(centre));
    if (!nearest) throw new RangeError("The land has no settlement.");
    return { speaker: folk.people.get(person), spot, settlement: nearest.id };
  }

  #places(): Turn {
    const { settlement, spot } = this.#guide;
    return this.#list("way", [
      { label: "Somebody…", pick: () => this.#people() },
      { label: "By name…", takesName: true, pick: (name) => this.#named(name) },
      ...sitesAround(this.on.world, settlement, spot).map((site) => this.#toward(site)),
    ]);
  }

  #people(): Turn {
    const { world, stories } = this.on, { hero, person } = this.talk, { settlement } = this.#guide;
    const sought = soughtPeople(world, { hero, settlement, cast: castOf(world, stories, hero) })
      .filter(({ id }) => id !== person);
    return this.#list("way", sought.map((person) => this.#toward({ kind: "person", person })));
  }

  #named(name: string): Turn {
    const { world } = this.on, guide = this.#guide;
    const sites = sitesAround(world, guide.settlement, guide.spot);
    const known = namedBy(world, name, { ...guide, sites })
      .filter((each) => directionsTo(this.on, guide, each).way.outcome !== "unknown");
    if (known.length > 1) {
      return this.#list(
        "way",
        known.map((each) => this.#toward(each, fullNameOf)),
      );
    }
    return this.#direct(known[0] ?? { kind: "unheard of", name: name.trim() });
  }

  #toward(
    destination: Destination,
    nameOf = ({ givenName }: Readonly<Person>) => givenName,
  ): Option {
    const pick = (): Turn => this.#direct(destination), { world } = this.on;
    if (destination.kind !== "person") {
      return {
        label: capitalised(destination.name),
        ...destination.note && { note: destination.note },
        pick,
      };
    }
    const { person } = destination, { mother, father } = world.folk.heroes.get(this.talk.hero);
    const note = [mother, father].includes(person.id)
      ? tieTo(world, this.talk.hero, person)
      : person.title ?? tradeOf(world, person);
    return { label: nameOf(person), ...note && { note }, pick };
  }

  #direct(destination: Parameters<typeof directionsTo>[2]): Turn {
    const { way, spot } = directionsTo(this.on, this.#guide, destination), replies = this.#replies;
    if (spot) {
      const name = way.outcome === "abroad"
        ? this.on.world.folk.settlements.get(way.settlement).name
        : way.name;
      const aim = way.outcome === "neighbourly" ? { person: way.person } : { spot };
      pointTheWay(this.on.world.records, this.talk.hero, { name, ...aim });
      const site = "marks" in destination && destination.marks;
      if (site) learnOf(this.on.world.records, { hero: this.talk.hero, site, how: "heard" });
    }
    return this.main(
      replies.say(replies.cuesOf("directions", { roles: { way: { noun: "route", value: way } } })),
    );
  }

  #gifts(): Turn {
    const { world, stories } = this.on, { hero, person } = this.talk, replies = this.#replies;
    return this.#list(
      "gift",
      giftsOf(world, this.talk).map((gift) => {
        const thing = thingOf(catalogueOf(world.lore), gift.good);
        return {
          label: gift.good === COIN ? wordsFor(thing, gift.count) : capitalised(thing.name),
          icon: thing.icon,
          pick: () => {
            // Thanks are chosen first, while what the gift relieves is still so.
            const thanks = replies.cuesOf("gratitude", {
              roles: { gift: { noun: "amount", value: gift } },
            });
            return this.main(
              give(world, stories.theatre, { hero, person, gift })
                ? replies.say(thanks)
                : this.#lapsed(),
            );
          },
        };
      }),
    );
  }

  #favours(): Turn {
    const { stories } = this.on;
    const possible = this.#replies.cuesOf("favour").filter((cue) => speak(stories.theatre, cue));
    const pleas = possible.map(({ declaration }) => ({
      label: getField(declaration, PLEA),
      pick: () => this.main(this.#grant(declaration.name)),
    }));
    return this.#list("favour", pleas.sort((a, b) => a.label < b.label ? -1 : 1));
  }

  /** It is cast afresh, since the larder may have emptied while the player chose. */
  #grant(favour: string): Lines {
    const { talk, on: { world, stories, earful } } = this;
    const cue = this.#replies.cuesOf("favour").find(({ declaration }) =>
      declaration.name === favour
    );
    const lines = cue && favoursOwed(world, talk) > 0 &&
      speak(stories.theatre, cue, earful.entries);
    if (!lines) return this.#lapsed();
    reputesIn(world).put(talk.hero, withFavours(world, talk, -1));
    return lines;
  }

  #lapsed(): Lines {
    return [{ speaker: null, text: narration(this.on.world.lore, "lapsed") }];
  }
}
