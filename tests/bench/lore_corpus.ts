/** Made-up lore of any length: every kind of declaration, naming each other, with no errors. */
import { ANNAL_ROLES, FATES, MOTIFS, SITE_MAKERS } from "../../sim/folk/annal_kinds.ts";
import { OFFICES } from "../../sim/folk/kinds.ts";
import { BUILDING_KINDS } from "../../sim/land/plan.ts";
import { HARVESTS } from "../../sim/land/tile_rules.ts";
import type { DeclarationKind } from "../../sim/lore/mod.ts";
import { VOCABULARY } from "../../sim/story/mod.ts";
import { Pen } from "./lore_prose.ts";
import { block, type Names, Scene } from "./lore_scenes.ts";

/** No other declaration names these. */
const UNNAMED = ["chatter", "trouble", "test"] as const;
type Kind = keyof Names | typeof UNNAMED[number];

/** How often each kind is written. A quest is long, so quests make up most of the lines. */
const MIX: Record<Kind, number> = {
  quest: 4,
  words: 6,
  chatter: 4,
  trouble: 1,
  snippet: 2,
  test: 2,
  item: 2,
  trade: 1,
  move: 1,
  creature: 1,
};
const NAMED = "women men families settlements woods rivers mountains regions lakes relics".split(
  " ",
);
/** A kind that the author cannot make up is written once, as its example in the reference. */
const NAMED_BY_EXAMPLES = {
  item: [
    "honey",
    "apple",
    "timber",
    "grain",
    "candle",
    "lantern",
    "grappling_hook",
    "bomb",
    "longsword",
    "ale",
    "bread",
  ],
  trade: ["brewer", "tapster"],
  creature: ["wolf", "rat", "cutthroat", "levy", "fire_beetle"],
  move: ["troll_fist", "stump_roots", "spike_thrust"],
};
/** An example is written under each of the names by which other examples know its kind. */
const KNOWN_AS = {
  weird: ["the_lees"],
  prologue: ["old_enough"],
  knot: ["called", "befriended", "crossed", "fulfilled"],
  duty: ["fill_the_stores", "carry_word"],
  crime: ["poaching"],
  theme: ["the_dark", "the_flame", "the_hearth", "the_deep", "the_road", "the_grave"],
  deity: ["last_ember"],
  tenet: ["face_the_foe", "be_tempered"],
  taboo: ["no_hiding"],
  rite: ["feeding_the_fire"],
  boon: ["firebrand", "flare_up", "hearthlight"],
};
/** Only so many tables are drawn on by other tables, or prose could grow past its limit. */
const PLAIN_TABLES = 12;

/** Its example: once for each word that the kind must cover. */
function examplesOf({ kind, example, covers }: DeclarationKind): string[] {
  const named = (name: string) => example.replace(/^.*/, `${kind} ${name}`);
  const members = covers?.form.flatMap((part) =>
    typeof part === "object" && "members" in part ? part.members ?? [] : []
  );
  if (!covers || !members) return KNOWN_AS[kind]?.map(named) ?? [example];
  return members.map((member) =>
    named(`${kind}_${member}`).replace(covers.example, covers.example.replace(/\w+$/, member))
  );
}

class Author {
  readonly names: Names = {
    words: [],
    item: [],
    trade: [],
    move: [],
    creature: [],
    snippet: [],
    quest: [],
  };

  constructor(readonly pen: Pen) {}

  /** One of each thing that the others name, and all that the game cannot run without. */
  beginning(): string[][] {
    const { pen, names } = this;
    const kinds: Kind[] = ["move", "item", "trade", "creature", "snippet", "quest"];
    const named = [...Array<Kind>(PLAIN_TABLES).fill("words"), ...kinds, ...UNNAMED].map((kind) =>
      this.declare(kind)
    );
    const nation = (style: string) =>
      block(`nation ${style === "west" ? "aldmark" : pen.name()}`, [
        `about: ${pen.sentence()}`,
        `style ${style}`,
        "inherits by ladder",
        ...OFFICES.map((office) => `calls its ${office}: ${pen.name()}, ${pen.name()}`),
        ...NAMED.map((what) => `names ${what} from ${pen.pick(names.words)}`),
      ]);
    const harvest = (name: string) =>
      block(`harvest ${name}`, [this.#drop(), `returns after ${pen.between(2, 9)} hours`]);
    const written = [
      ...named,
      ...Object.entries(NAMED_BY_EXAMPLES).flatMap(([kind, names]) =>
        names.map((name) => block(`${kind} ${name}`, this[kind]()))
      ),
      block("item coin", [`about: ${pen.sentence()}`, "icon coin", "worth 1 coin"]),
      block("moveset fists", [`opens with ${names.move[0]}`]),
      block("birthright", [
        "health 20",
        "stamina 100",
        `rolls with ${names.move[0]}`,
        "fights unarmed like fists",
      ]),
      block(`quality ${pen.name()}`, ["potency 1.1", "found 5% of the time"]),
      block(`virtue ${pen.name()}`, ["suits helm", "raises vigour by 1"]),
      block(`recipe ${pen.name()}`, ["made at forge", `makes 1 ${names.item[0]}`, "needs 2 coin"]),
      ...BUILDING_KINDS.map((building) => block(`trade ${pen.name()}`, this.trade(building))),
      ...["west", "east"].map(nation),
      block("temperament steady", []),
      ...FATES.map((name) => block(`fate ${name}`, [`- ${pen.sentence()}`])),
      ...MOTIFS.map((name) => block(`motif ${name}`, [`- ${pen.sentence()}`])),
      ...Object.keys(ANNAL_ROLES).map((kind) =>
        block(`annal ${kind}`, [
          `title: ${pen.name()} at {here}`,
          ...SITE_MAKERS.some((maker) => maker === kind) ? [`names its site: ${pen.name()}`] : [],
          `- ${pen.sentence()}`,
        ])
      ),
      ...HARVESTS.map(harvest),
      ...["welcome", "epitaph"].map((kind) =>
        block(`${kind} ${pen.name()}`, [`tell player: ${pen.sentence()}`])
      ),
    ];
    const known = new Set(written.map(([head]) => head.split(" ")[0]));
    const others = VOCABULARY.declarations.filter(({ kind }) => !known.has(kind));
    return [...written, ...others.flatMap(examplesOf).map((example) => example.split("\n"))];
  }

  declare(kind: Kind): string[] {
    const name = this.pen.name(), lines = block(`${kind} ${name}`, this[kind]());
    this.names[kind]?.push(name);
    return lines;
  }

  words(): string[] {
    const { pen } = this, plain = this.names.words.slice(0, PLAIN_TABLES);
    if (plain.length < PLAIN_TABLES) return pen.times(5, 20, () => `- ${pen.words(1, 4)}`);
    const insert = () =>
      pen.pick([`{an ${pen.pick(plain)}}`, `[${pen.words(1, 2)}|${pen.words(0, 3)}]`]);
    return pen.times(4, 18, (index) => {
      const weight = pen.between(2, 9), time = pen.pick(["night", "winter", "not summer"]);
      const lead = pen.pick(["", "", `(${weight}) `, `(${weight} if it is ${time}) `]);
      return `- ${index > 0 ? lead : ""}${pen.sentence(insert)}`;
    });
  }

  item(): string[] {
    const { pen } = this;
    return [
      `name: ${pen.words(1, 3)}`,
      `about: ${pen.sentence()}`,
      `icon ${pen.pick(["log", "pelt", "bread", "herb", "ring", "bundle"])}`,
      `worth ${pen.between(1, 200)} coin`,
    ];
  }

  trade(building = this.pen.pick(BUILDING_KINDS)): string[] {
    const { pen, names } = this;
    return [
      `wears ${pen.pick(["plain", "woodsman", "farmer", "smith"])}`,
      `works at ${building}`,
      `serves ${pen.between(20, 400)} people`,
      `needs ${pen.between(1, 9)} ${pen.pick(names.item)} per day`,
      `starts with ${pen.between(1, 20)}-${pen.between(21, 90)} ${pen.pick(names.item)}`,
    ];
  }

  move(): string[] {
    const { pen } = this;
    return [
      `windup ${pen.between(24, 60)} ticks`,
      ...["active", "recover"].map((phase) => `${phase} ${pen.between(2, 40)} ticks`),
      `damage ${pen.between(1, 12)} cut`,
      ...["reach", "width"].map((extent) => `${extent} ${pen.between(8, 40)} pixels`),
    ];
  }

  creature(): string[] {
    const { pen } = this;
    return [
      "looks like wolf",
      `health ${pen.between(4, 90)}`,
      `runs ${pen.between(2, 5)}.${pen.between(1, 9)} tiles per second`,
      `sees ${pen.between(3, 9)} tiles`,
      `attacks with ${pen.pick(this.names.move)}`,
      this.#drop(),
    ];
  }

  snippet(): string[] {
    const guest = this.pen.name();
    // A long chain of snippets would pass the limit on depth.
    const names = { ...this.names, snippet: this.names.snippet.slice(0, 10) };
    const scene = new Scene(this.pen, names, { people: [guest] });
    return [`given ${guest} as person`, `say as ${guest}: ${scene.prose()}`, ...scene.actions()];
  }

  chatter(): string[] {
    const scene = new Scene(this.pen, this.names, { people: ["speaker"] });
    const weight = this.pen.times(0, 1, () => `weight ${this.pen.between(2, 90)}`);
    return [`require ${scene.condition()}`, ...weight, ...scene.actions()];
  }

  trouble(): string[] {
    const { pen } = this, plain = this.names.words.slice(0, PLAIN_TABLES);
    const prose = () => pen.sentence(() => `{${pen.pick(["sufferer", ...plain])}}`);
    return [
      "arises from frailty",
      `lasts ${pen.between(1, 4)}-${pen.between(5, 20)} days`,
      `title: ${pen.words(1, 4)}`,
      ...pen.times(1, 4, () => `- ${prose()}`),
      `helped: {hero} ${pen.words(2, 9)}.`,
      ...block("outcome", [`mend: ${prose()}`]),
    ];
  }

  test(): string[] {
    const { pen } = this, scene = new Scene(pen, this.names, { people: ["giver"] });
    return [
      `start ${pen.pick(this.names.quest)}`,
      `choose: ${pen.words(2, 4)}`,
      ...pen.times(1, 3, () => [
        `suppose player has ${scene.amount()}`,
        pen.pick(["talk to giver", `wait ${pen.between(2, 40)} hours`]),
        `expect ${scene.condition()}`,
      ]).flat(),
    ];
  }

  quest(): string[] {
    const { pen, names } = this, some = (least: number) => pen.times(least, 2, () => pen.name());
    const others = some(0), amounts = some(1), counters = some(0), flags = some(0);
    const alone = new Scene(pen, names, { people: ["giver"] });
    const scene = new Scene(pen, names, { people: ["giver", ...others], amounts, counters, flags });
    const steps = pen.times(1, 4, () => pen.name());
    const prefer = () => pen.pick(["", " prefer oldest", " prefer nearest to giver"]);
    return [
      `cast giver as person who ${pen.times(1, 3, () => alone.predicate()).join(" and ")}`,
      ...others.map((name) =>
        `cast ${name} as person who lives with giver and ${alone.predicate()}${prefer()}`
      ),
      ...amounts.map((name) =>
        `let ${name} be ${pen.between(1, 5)}-${pen.between(6, 12)} ${pen.pick(names.item)}`
      ),
      ...counters.map((name) => `counter ${name}`),
      ...flags.map((name) => `flag ${name}`),
      `title: ${pen.words(1, 4)} {giver}`,
      `about: ${scene.prose()}`,
      `reward ${scene.amount()} from giver`,
      ...block("step offer", [
        ...scene.actions(),
        ...block(`choice: ${scene.prose()}`, [...scene.actions(), `go to ${steps[0]}`]),
        ...block(`choice: ${pen.sentence()}`, [scene.action(), pen.pick(["decline", "ask again"])]),
      ]),
      ...steps.flatMap((name, index) => block(`step ${name}`, this.#step(scene, steps[index + 1]))),
      `when ${scene.person()} dies then fail: ${scene.prose()}`,
    ];
  }

  #step(scene: Scene, next: string | undefined): string[] {
    const { pen, names } = this;
    const cue = () =>
      pen.oneOf(
        () => `when player kills ${pen.pick(names.creature)}`,
        () => `when player gathers ${pen.pick(names.item)}`,
        () => `when ${scene.condition()}`,
        () =>
          `${pen.pick(["after", "every"])} ${pen.between(2, 30)} ${pen.pick(["hours", "days"])}`,
      );
    return [
      `aim: ${scene.prose()}`,
      pen.pick([`track ${scene.amount()}`, `point to ${scene.person()}`]),
      ...pen.times(0, 2, () => block(cue(), scene.actions())).flat(),
      ...block(`when player talks to ${scene.person()} and player has ${scene.amount()}`, [
        ...scene.actions(),
        next ? `go to ${next}` : `succeed: ${scene.prose()}`,
      ]),
    ];
  }

  #drop(): string {
    const { pen } = this;
    return `drops 1 ${pen.pick(this.names.item)} ${pen.between(1, 99)}% of the time`;
  }
}

/** The text of each declaration, until there are that many lines. Blank lines do not count. */
export function writeLore(lines: number, seed: number): string[] {
  const pen = new Pen(seed), author = new Author(pen), declarations = author.beginning();
  const kinds = Object.entries(MIX).flatMap(([kind, count]) =>
    Array<Kind>(count).fill(kind as Kind)
  );
  for (let written = declarations.flat().length; written < lines;) {
    declarations.push(author.declare(pen.pick(kinds)));
    written += declarations.at(-1)!.length;
  }
  return declarations.map((each) => `${each.join("\n")}\n\n`);
}
