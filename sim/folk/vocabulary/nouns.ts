import type { HeroId, HouseholdId, PersonId, PlaceId, SettlementId } from "../../core/mod.ts";
import { BIOMES, BUILDING_KINDS, RANKS, RESOURCES, STYLES, TOOLS } from "../../land/plan.ts";
import { type Context, declaredNoun, listedNoun, type Noun, type Wording } from "../../lore/mod.ts";
import { ICONS, LAWS, WATERS } from "../kinds.ts";
import { type Features, HAIR_SHADES, OUTFITS } from "../look.ts";
import { type Folk, TRAITS } from "../people.ts";
import { isUnderArms } from "../under_arms.ts";
import { absenceOf } from "../troubles/trouble.ts";

export interface FolkContext extends Context {
  folk: Folk;
}

function someone(text: string, { sex }: Features): Wording {
  return { text, isName: true, pronoun: sex === "female" ? "she" : "he" };
}

export const PERSON: Noun<PersonId, FolkContext> = {
  slot: "noun",
  name: "person",
  doc:
    "A villager. Only the living who are not under arms are cast, unless the role asks whether they are dead.",
  example: "cast neighbour as person who lives in giver's settlement",
  all: ({ folk }) => folk.people.values().filter(({ died }) => died === null).map(({ id }) => id),
  allUnusual: ({ folk }) =>
    folk.people.values().filter(({ died }) => died !== null).map(({ id }) => id),
  isNumerous: true,
  isUsual: ({ folk }, id) => folk.people.get(id).died === null && !isUnderArms(folk.records, id),
  isAway: ({ folk }, id) => absenceOf(folk.records, id) !== null,
  exists: ({ folk }, id) => !!folk.people.find(id),
  word: ({ folk }, id) => someone(folk.people.get(id).givenName, folk.people.get(id).features),
};

export const PLAYER: Noun<HeroId, FolkContext> = {
  slot: "noun",
  name: "player",
  doc: "A player's character. In a story, `player` is the one whose story it is.",
  example: "tell player: Someone calls out, {player}!",
  exists: ({ folk }, id) => !!folk.heroes.find(id),
  word: ({ folk }, id) => someone(folk.heroes.get(id).name, folk.heroes.get(id).features),
};

export const HOUSEHOLD: Noun<HouseholdId, FolkContext> = {
  slot: "noun",
  name: "household",
  doc: "Those who share a roof, a stock and a purse.",
  example: "give 1 bread from player to giver's home",
  exists: ({ folk }, id) => !!folk.households.find(id),
  word({ folk }, id): Wording {
    const { members: [head], settlement } = folk.households.get(id);
    const owner = head === undefined ? null : folk.people.get(head).givenName;
    return owner
      ? { text: `${owner}'s house`, isName: true }
      : { text: folk.settlements.get(settlement).name, isName: true };
  },
};

export const SETTLEMENT: Noun<SettlementId, FolkContext> = {
  slot: "noun",
  name: "settlement",
  doc: "A hamlet, a village or a town. A ruin is cast only if the role asks whether it is ruined.",
  example: "cast market as settlement that is not giver's settlement prefer nearest to giver",
  all: ({ folk }) => folk.settlements.values().map(({ id }) => id),
  isUsual: ({ folk }, id) => folk.settlements.get(id).abandoned === null,
  exists: ({ folk }, id) => !!folk.settlements.find(id),
  word: ({ folk }, id) => ({ text: folk.settlements.get(id).name, isName: true }),
};

export const PLACE: Noun<PlaceId, FolkContext> = {
  slot: "noun",
  name: "place",
  doc: "A stretch of the wild that has a name, such as a village's wood.",
  example: "cast haunt as place that belongs to giver's settlement",
  all: ({ folk }) => folk.places.values().map(({ id }) => id),
  exists: ({ folk }, id) => !!folk.places.find(id),
  word: ({ folk }, id) => ({ text: folk.places.get(id).name, isName: true }),
};

export const TRADE = declaredNoun("trade", {
  doc: "A way of making a living, by the name of its `trade` declaration.",
  example: "require giver works as lumberjack",
});

export const NATION = declaredNoun("nation", {
  doc: "A people, by the name of its `nation` declaration.",
  example: "require giver's nation is player's nation",
  isName: true,
});

export const MOVE = declaredNoun("move", {
  doc: "An attack or a dodge, by the name of its `move` declaration.",
  example: "let blow be sword_swing",
});

export const BIOME = listedNoun("biome", BIOMES, {
  doc: "A kind of country.",
  example: "require wood lies in taiga",
});

export const ICON = listedNoun("icon", ICONS, {
  doc: "A picture that the art has for an item.",
  example: "item locket\n  about: Shut fast.\n  icon ring\nend",
});

export const OUTFIT = listedNoun("outfit", OUTFITS, {
  doc: "Clothes that the art can draw.",
  example: "trade ferryman\n  wears plain\n  works at house\n  serves 300 people\nend",
});

export const BUILDING = listedNoun("building", BUILDING_KINDS, {
  doc: "A kind of building.",
  example: "trade vintner\n  wears host\n  works at inn\n  serves 300 people\nend",
});

export const STYLE = listedNoun("style", STYLES, {
  doc: "A way of building and dressing that the art can draw.",
  example: "require giver's nation's style is east",
});

export const TEMPERAMENT = declaredNoun("temperament", {
  doc: "A cast of mind, by the name of its `temperament` declaration.",
  example: "require giver's temperament is steady",
});

export const TRAIT = listedNoun("trait", TRAITS, {
  doc: "Something besides looks that runs in families.",
  example: "temperament prickly\n  low warmth\nend",
});

export const RANK = listedNoun("rank", RANKS, {
  doc: "How great a settlement is.",
  example: "require giver's settlement's rank is capital",
});

export const RESOURCE = listedNoun("resource", RESOURCES, {
  doc: "Something that land can be rich in.",
  example:
    "trade fowler\n  wears hunter\n  works at hut\n  lives off game\n  serves 300 people\nend",
});

export const TOOL = listedNoun("tool", TOOLS, {
  doc: "Gear that the art can draw about a house.",
  example:
    "trade fuller\n  wears weaver\n  works at workshop\n  uses vat\n  serves 300 people\nend",
});

export const WATER = listedNoun("water", WATERS, {
  doc: "What a settlement can stand beside.",
  example: "let shore be lake",
});

export const LAW = listedNoun("law", LAWS, {
  doc: "A law of succession. By `primogeniture` the eldest son inherits, or failing sons a " +
    "daughter. By the `ladder` each brother does in turn, and then the eldest of their sons.",
  example: "require giver's nation's law is ladder",
});

export const SHADE = listedNoun("shade", HAIR_SHADES, {
  doc: "A colour of hair.",
  example: "require giver's hair is ginger",
});

export const FOLK_NOUNS: readonly Noun[] = [
  PERSON,
  PLAYER,
  HOUSEHOLD,
  SETTLEMENT,
  PLACE,
  TRADE,
  NATION,
  MOVE,
  BIOME,
  ICON,
  OUTFIT,
  BUILDING,
  STYLE,
  TEMPERAMENT,
  TRAIT,
  RANK,
  RESOURCE,
  TOOL,
  WATER,
  LAW,
  SHADE,
];
