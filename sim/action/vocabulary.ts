import { type Amount, TICKS_PER_HOUR, TICKS_PER_YEAR } from "../core/mod.ts";
import { bareKit, type Kit } from "../folk/kit.ts";
import { type FolkContext, MOVE, PLAYER, TRADE } from "../folk/vocabulary.ts";
import { MOVESET } from "../folk/vocabulary/harm.ts";
import { type HarvestName, HARVESTS } from "../land/tile_rules.ts";
import {
  everyField,
  field,
  findDeclaration,
  findField,
  getField,
  ITEM,
  joinVocabularies,
  type Lore,
  NAME,
  namesOf,
  perLore,
  PLURAL,
  readerOf,
  ticks,
  trigger,
  whole,
} from "../lore/mod.ts";
import { CREATURE, CREATURE_VOCABULARY, readCreatures } from "./creatures/vocabulary.ts";
import { DROPS, dropsOf, MAY_DROP } from "./drop_words.ts";
import { HOMESTEAD_VOCABULARY } from "./homestead/words.ts";
import type { Birthright, Harvest } from "./kinds.ts";
import { MOVE_VOCABULARY, moveCalled } from "./move_vocabulary.ts";
import { ROOM_WORDS } from "./sites/room_names.ts";
import { DELVING_WORDS } from "./sites/words.ts";
import { thingsOf } from "./things/item_words.ts";
import { HARVEST, THING_VOCABULARY } from "./things/vocabulary.ts";

export { CREATURE };
export { movesOf } from "./move_vocabulary.ts";

const BLOWS = field(["takes", whole(1, 15), "blows"], {
  doc: "How many blows clear it. Without this, one.",
  example: "takes 3 blows",
});

const RETURNS = field(["returns", "after", ticks(TICKS_PER_HOUR / 60, TICKS_PER_YEAR)], {
  doc: "How long it takes to come back.",
  example: "returns after 2 days",
  required: true,
});

export const harvestsOf = readerOf("harvest", (harvest): Harvest => ({
  id: harvest.name as HarvestName,
  ...namesOf(harvest),
  blows: findField(harvest, BLOWS) ?? 1,
  drops: dropsOf(harvest),
  regrowTicks: getField(harvest, RETURNS),
}));

const BIRTHRIGHT_FIELDS = {
  health: field(["health", whole(20, 400)], {
    doc: "A heart is 20.",
    example: "health 100",
    required: true,
  }),
  stamina: field(["stamina", whole(100, 200)], {
    doc: "What moves are paid from.",
    example: "stamina 100",
    required: true,
  }),
  roll: field(["rolls", "with", MOVE], {
    doc: "The move that dodges.",
    example: "rolls with roll",
    required: true,
  }),
  lightRoll: field(["rolls", "lightly", "with", MOVE], {
    doc: "The dodge of one who wears next to nothing. Without this, the usual one.",
    example: "rolls lightly with light_roll",
  }),
  heavyRoll: field(["rolls", "heavily", "with", MOVE], {
    doc: "The dodge of one who wears more than they can bear. Without this, the usual one.",
    example: "rolls heavily with heavy_roll",
  }),
  fists: field(["fights", "unarmed", "like", MOVESET], {
    doc: "What the attack key does with no weapon.",
    example: "fights unarmed like fists",
    required: true,
  }),
  carries: field(["carries", whole(1, 1_000), ITEM], {
    doc: "What is in the pack. Gear is put on.",
    example: "carries 2 bread",
    repeats: true,
  }),
  neighbours: field(["grows", "up", "near", TRADE], {
    doc: "Newcomers are born in the village of their nation that has most of these trades.",
    example: "grows up near lumberjack",
    repeats: true,
  }),
};

function wornOf(lore: Lore, carries: readonly Amount[]): Kit["worn"] {
  const { worn } = bareKit();
  for (const { good } of carries) {
    const slot = thingsOf(lore).get(good)?.piece?.slot;
    if (slot) worn[slot] ??= good;
  }
  return worn;
}

export const birthrightOf = perLore((lore): Birthright => {
  const birthright = findDeclaration(lore, "birthright");
  if (!birthright) throw new RangeError("The lore has no birthright.");
  const roll = getField(birthright, BIRTHRIGHT_FIELDS.roll);
  const carries = everyField(birthright, BIRTHRIGHT_FIELDS.carries)
    .map(([count, good]) => ({ good, count }));
  return {
    health: getField(birthright, BIRTHRIGHT_FIELDS.health),
    stamina: getField(birthright, BIRTHRIGHT_FIELDS.stamina),
    rolls: {
      light: findField(birthright, BIRTHRIGHT_FIELDS.lightRoll) ?? roll,
      medium: roll,
      heavy: findField(birthright, BIRTHRIGHT_FIELDS.heavyRoll) ?? roll,
    },
    fists: getField(birthright, BIRTHRIGHT_FIELDS.fists),
    carries,
    worn: wornOf(lore, carries),
    neighbours: everyField(birthright, BIRTHRIGHT_FIELDS.neighbours).flat(),
  };
});

export const creaturesOf = perLore((lore) =>
  readCreatures(lore, moveCalled(lore, birthrightOf(lore).rolls.medium))
);

/** What writers can say of moves, creatures and fights. */
export const ACTION_VOCABULARY = joinVocabularies<FolkContext>(
  MOVE_VOCABULARY,
  CREATURE_VOCABULARY,
  THING_VOCABULARY,
  HOMESTEAD_VOCABULARY,
  DELVING_WORDS,
  ROOM_WORDS,
  {
    nouns: [HARVEST],
    declarations: [{
      kind: "harvest",
      doc:
        "What it takes to clear something that grows or stands on the land, and what that yields.",
      example: "harvest tree\n  takes 3 blows\n  drops 2 timber\n  returns after 2 days\nend",
      names: HARVESTS,
      required: HARVESTS,
      fields: [NAME, PLURAL, BLOWS, DROPS, MAY_DROP, RETURNS],
    }, {
      kind: "birthright",
      doc: "What every new character has.",
      example: "birthright\n  health 100\n  stamina 100\n  rolls with roll\n" +
        "  fights unarmed like fists\n  carries 1 sword\nend",
      names: "none",
      required: true,
      fields: Object.values(BIRTHRIGHT_FIELDS),
    }],
    triggers: [
      trigger([PLAYER, "kills", CREATURE], {
        doc: "A player kills a creature.",
        example: "when player kills wolf then raise kills by 1",
        event: "hero_killed",
        partsOf: ({ hero, creature }) => [hero, creature],
        deedOf: (_: FolkContext, hero, creature) => ({ kind: "hero_killed", hero, creature }),
      }),
      trigger([PLAYER, "is", "hurt", "by", CREATURE], {
        doc: "A creature's blow lands on a player.",
        example: "when player is hurt by any creature then set warned",
        event: "hero_hurt",
        partsOf: ({ hero, creature }) => [hero, creature],
        deedOf: (_: FolkContext, hero, creature) => ({ kind: "hero_hurt", hero, creature }),
      }),
      trigger([PLAYER, "falls", "to", CREATURE], {
        doc: "A creature kills a player, who will wake at home.",
        example: "when player falls to any creature called beast then fail: {The beast} won.",
        event: "hero_died",
        partsOf: ({ hero, creature }) => [hero, creature],
        deedOf: (_: FolkContext, hero, creature) => ({ kind: "hero_died", hero, creature }),
      }),
      trigger([PLAYER, "cuts", HARVEST], {
        doc: "A player clears grass, a bush, a pot or a tree.",
        example: HARVEST.example,
        event: "hero_harvested",
        partsOf: ({ hero, harvest }) => [hero, harvest],
        deedOf: (_: FolkContext, hero, harvest) => ({ kind: "hero_harvested", hero, harvest }),
      }),
      trigger([PLAYER, "gathers", ITEM], {
        doc: "A player picks something up.",
        example: "when player gathers herb then tell player: It smells of rain.",
        event: "hero_gathered",
        partsOf: ({ hero, amount }) => [hero, amount.good],
        deedOf: (_: FolkContext, hero, good) => ({
          kind: "hero_gathered",
          hero,
          amount: { good, count: 1 },
        }),
      }),
    ],
  },
);
