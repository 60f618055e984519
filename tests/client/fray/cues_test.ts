import assert from "node:assert/strict";
import { cueOf, soundOfMove, VOICES } from "../../../client/fray/cues.ts";
import { IMPACTS, NO_DEFENCE } from "../../../sim/action/fighter.ts";
import { movesetsOf, movesOf } from "../../../sim/action/move_vocabulary.ts";
import { shippedLore } from "../../support/lore.ts";
import { hasPermissions } from "../../support/permissions.ts";

const WITH_LORE = { ignore: !hasPermissions };

const assertDistinct = (names: string[]) => assert.deepEqual([...new Set(names)], names);

Deno.test(
  "each outcome, weakness and resistance included, looks and sounds unlike the rest",
  WITH_LORE,
  async () => {
    const move = movesOf(await shippedLore()).get("sword_swing");
    const against = (cut: number) =>
      cueOf("hit", { move, defence: { ...NO_DEFENCE, armour: { cut } } });
    const cues = [...IMPACTS.map((impact) => cueOf(impact, { move })), against(-25), against(50)];
    assertDistinct(cues.map(({ effect }) => effect));
    assertDistinct(cues.map(({ sound }) => sound));
    assert.deepEqual(against(10), cueOf("hit", { move }));
  },
);

Deno.test(
  "each kind of weapon, and each family's tell, can be known by ear",
  WITH_LORE,
  async () => {
    const movesets = movesetsOf(await shippedLore());
    const kinds = ["swords", "axes", "spears", "maces", "daggers", "bows"];
    assertDistinct(kinds.map((kind) => soundOfMove(movesets.get(kind)!.combo[0])));
    assertDistinct(Object.values(VOICES).map(({ tell }) => tell));
  },
);
