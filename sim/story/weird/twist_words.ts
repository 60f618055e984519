import { CREATURE } from "../../action/vocabulary.ts";
import { MOST_REPRIEVES } from "../../action/weird/warp_state.ts";
import { decimal, field, PERCENT, whole } from "../../lore/mod.ts";
import { APPARITION } from "./apparitions.ts";

const delay = decimal(0.5, 10);

const OF_SPACE = {
  loop: field(["loop", "rooms", "for", whole(1, 99), "laps"], {
    doc: "Whoever walks on out of a room walks back into it, by the door that they first came " +
      "in at, up to this many times. Walking out backwards, behind a guard, always works.",
    example: "loop rooms for 3 laps",
  }),
  walls: field(["draw", "walls", "in", "by", PERCENT], {
    doc: "Each swing, roll and use of an item draws the walls this much of the way in. They " +
      "crush creatures and push the player, and quiet lets them out again.",
    example: "draw walls in by 20%",
  }),
  tilt: field(["tilt", "floor", "by", PERCENT, "for", whole(2, 120), "seconds"], {
    doc: "Everything slides downhill at this share of a walk, up to 75%, and after so long the " +
      "slope turns. A raised guard holds its ground.",
    example: "tilt floor by 40% for 8 seconds",
  }),
  footprints: field(
    ["leave", "footprints", "for", whole(2, 20), "seconds", "with", whole(0, 100), "damage"],
    {
      doc: "The player's footprints stay, and bite whatever next treads on them. They bite the " +
        "player a quarter as hard.",
      example: "leave footprints for 8 seconds with 16 damage",
    },
  ),
};

const OF_TIME = {
  stillness: field(["slow", "time", "to", PERCENT, "at", "rest"], {
    doc: "While no player in the room stirs, its creatures go at this share of their speed.",
    example: "slow time to 0% at rest",
  }),
  recall: field(["rewind", whole(1, 10), "seconds", "after", whole(1, 60), "seconds"], {
    doc: "The player is put back where they stood so long ago, and their wounds since are " +
      "undone. The second figure is the time that is left alone between.",
    example: "rewind 3 seconds after 6 seconds",
  }),
  bygone: field(["turn", "back", whole(1, 280), "years", "as", APPARITION], {
    doc: "In every other room it is so long ago. People who were alive in that year stand in " +
      "it and speak as the apparition says, and no blow passes between the player and today.",
    example: "turn back 200 years as old_company",
  }),
  beat: field(["keep", "time", "every", decimal(0.8, 4), "seconds"], {
    doc: "A swing that is begun on the beat strikes three times as hard, and any other passes " +
      "through. Missiles are not affected.",
    example: "keep time every 1.2 seconds",
  }),
  slate: field(["put", "wounds", "off", "for", whole(2, 60), "seconds"], {
    doc: "Wounds are chalked up, and felt together once in so long. A player who is rolling just " +
      "then feels none. A blow that would have felled them still does.",
    example: "put wounds off for 10 seconds",
  }),
};

const OF_COMPANY = {
  double: field(["send", "double", delay, "seconds", "behind"], {
    doc: "A double repeats every step and blow of the player's, this much later. Its blows land " +
      "on creatures.",
    example: "send double 3 seconds behind",
  }),
  rival: field(["send", "rival", delay, "seconds", "behind"], {
    doc: "Like a double, but its blows land on the player as well, half as hard.",
    example: "send rival 1.5 seconds behind",
  }),
  swap: field(["swap", "bodies", "every", whole(5, 120), "seconds"], {
    doc: "The player changes place, looks and arms with another in the room, for so long. One " +
      "who is alone changes with a creature, and is taken for one until they strike.",
    example: "swap bodies every 15 seconds",
  }),
  forebears: field(["wake", whole(1, MOST_REPRIEVES), "ancestors", "as", APPARITION], {
    doc: "The player's nearest dead ancestors follow them, and speak as the apparition says, " +
      "which creatures hear. Each takes one blow that would have felled the player, and goes.",
    example: "wake 2 ancestors as fond_dead",
  }),
  conjure: field(["conjure", whole(1, 6), CREATURE], {
    doc: "So many are waiting in each room, as far behind the player as they can get. They drop " +
      "nothing, and go when the stage ends. One that looks human has the player's face.",
    example: "conjure 2 rat",
  }),
};

const OF_SIGHT = {
  watched: field(["freeze", "the", "watched", "but", "blink", "every", whole(2, 180), "seconds"], {
    doc: "A creature that any player faces is stone: it cannot move, and takes half the harm. " +
      "The player's eyes shut for a moment this often. Elites and bosses are not held.",
    example: "freeze the watched but blink every 10 seconds",
  }),
  gaze: field(
    [
      "glare",
      "for",
      whole(1, 5),
      "seconds",
      "after",
      whole(3, 60),
      "seconds",
      "with",
      whole(0, 50),
      "damage",
    ],
    {
      doc: "An eye opens, and three times a second wounds every creature that is stirring. It " +
        "wounds a player who stirs a quarter as much.",
      example: "glare for 2 seconds after 7 seconds with 12 damage",
    },
  ),
};

const OF_BLOOD = {
  sympathy: field(["share", "blows", "at", PERCENT, "but", "feel", PERCENT], {
    doc: "Every other creature in the room takes the first share of each wound that the player " +
      "deals, and the player takes the second.",
    example: "share blows at 60% but feel 10%",
  }),
  blood: field(["buy", "breath", "with", PERCENT, "blood"], {
    doc: "The player never tires, but pays this share of the stamina in health. Standing still " +
      "mends them.",
    example: "buy breath with 20% blood",
  }),
};

const OF_COIN = {
  burden: field(["weigh", "purse", "at", whole(1, 1000), "coin"], {
    doc: "Coin has weight. With this much, the player is at their slowest, cannot be made to " +
      "flinch and strikes three times as hard. With none, they are half as fast again.",
    example: "weigh purse at 40 coin",
  }),
  breed: field(["breed", "coin", "every", whole(1, 60), "seconds", "up", "to", whole(1, 100)], {
    doc: "New coin turns up in the purse, ever faster, until there is so much of it. It all " +
      "leaves once the weird stops breeding it.",
    example: "breed coin every 4 seconds up to 30",
  }),
  exodus: field(["march", "bred", "coin", "off"], {
    doc: "The coin that has been bred leaves on foot, in eight parties. From each that the " +
      "player catches, one coin stays for good.",
    example: "march bred coin off",
  }),
};

/** Every rule that a weird can change. `TWISTS`, in the game, says what each one does. */
export const TWIST_WORDS = {
  ...OF_SPACE,
  ...OF_TIME,
  ...OF_COMPANY,
  ...OF_SIGHT,
  ...OF_BLOOD,
  ...OF_COIN,
};
