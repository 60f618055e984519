import { MOST_RECALL_SECONDS } from "../../action/weird/warp_state.ts";
import { decimal, field, PERCENT, whole } from "../../lore/mod.ts";

const delay = decimal(0.5, 10);

/** The twists that touch movement, bodies and space. */
export const BODILY_WORDS = {
  loop: field(["loop", "rooms", "for", whole(1, 99), "laps"], {
    doc: "Whoever walks on out of a room walks back into it, by the door that they first came " +
      "in at, up to this many times. Walking out backwards, behind a guard, always works.",
    example: "loop rooms for 3 laps",
  }),
  double: field(["send", "double", delay, "seconds", "behind"], {
    doc: "A double repeats every step and blow of the player's, this much later. Its blows land " +
      "on creatures.",
    example: "send double 3 seconds behind",
  }),
  rival: field(["send", "rival", delay, "seconds", "behind"], {
    doc: "Like a double, but its blows land on the player as well.",
    example: "send rival 1.5 seconds behind",
  }),
  swap: field(["swap", "bodies", "every", whole(5, 120), "seconds"], {
    doc: "The player changes place, looks and arms with another in the room, and later changes " +
      "back. One who is alone changes with a creature, and is taken for one until they strike.",
    example: "swap bodies every 15 seconds",
  }),
  walls: field(["draw", "walls", "in", "by", PERCENT], {
    doc: "Each swing, roll and use of an item draws the walls this much of the way in. They " +
      "crush creatures and push the player, and quiet lets them out again.",
    example: "draw walls in by 20%",
  }),
  tilt: field(["tilt", "floor", "by", PERCENT, "for", whole(2, 120), "seconds"], {
    doc: "Everything slides downhill at this share of a walk, and after so long the slope turns. " +
      "A raised guard holds its ground.",
    example: "tilt floor by 40% for 8 seconds",
  }),
  stillness: field(["slow", "time", "to", PERCENT, "at", "rest"], {
    doc: "While no player in the room moves, its creatures go at this share of their speed.",
    example: "slow time to 0% at rest",
  }),
  recall: field(
    ["rewind", whole(1, 10), "seconds", "after", whole(1, MOST_RECALL_SECONDS - 10), "seconds"],
    {
      doc: "The player is put back where they stood so long ago, and their wounds since are " +
        "undone. The second figure is the time that is left alone between.",
      example: "rewind 3 seconds after 6 seconds",
    },
  ),
  footprints: field(
    ["leave", "footprints", "for", whole(2, 20), "seconds", "with", whole(0, 100), "damage"],
    {
      doc: "The player's footprints stay, and bite whatever next treads on them, the player too.",
      example: "leave footprints for 8 seconds with 10 damage",
    },
  ),
  burden: field(["weigh", "purse", "at", whole(1, 1000), "coin"], {
    doc: "Coin has weight. With this much, the player is at their slowest, cannot be made to " +
      "flinch and strikes three times as hard. With none, they are half as fast again.",
    example: "weigh purse at 40 coin",
  }),
};
