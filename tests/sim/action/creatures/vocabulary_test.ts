import assert from "node:assert/strict";
import { headlineOf } from "../../../../content/language/mod.ts";
import { creaturesOf } from "../../../../sim/action/vocabulary.ts";
import { checkTrial, loreWith } from "../../../support/lore.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";

const beast = (...lines: string[]) =>
  ["creature bear", "looks like warg", "health 90", "runs 4 tiles per second", "sees 5 tiles"]
    .concat(lines, "end\n").join("\n");

const move = (name: string, windUp: number, more = "reach 16 pixels\nwidth 16 pixels") =>
  `move ${name}\nwindup ${windUp} ticks\nactive 5 ticks\nrecover 20 ticks\ndamage 9 cut\n${more}\nend\n`;

test("the manual's creature is sound, and is what it says", async () => {
  const manual = await Deno.readTextFile(new URL("../../../../docs/creatures.md", import.meta.url));
  const [, example] = /```lore\n(.*?)```/s.exec(manual)!;
  const { family, tier, attacks, defence } = creaturesOf(await loreWith(example)).get("snow_boar")!;
  assert.deepEqual([family, tier, defence.armour], ["charger", 2, { frost: 60, fire: -50 }]);
  assert.deepEqual(attacks.map(({ moves }) => moves[0].id), ["boar_rush", "snow_boar_toss"]);
});

test("a creature that could not be read or could not fight is refused, at its line", async () => {
  const quickSecond = move("feint", 30, "reach 9 pixels\nwidth 9 pixels\nleads to jab");
  for (
    const [text, line, words] of [
      [
        beast("attacks with wolf_bite", "attacks with jab") + move("jab", 23),
        7,
        /23 ticks.*400 ms/,
      ],
      [beast("attacks with feint") + quickSecond + move("jab", 8), 6, /`jab` winds up for 8/],
      [beast("attacks with jab") + move("jab", 30, ""), 6, /could never land/],
      [beast("behaves as duellist", "duels with swords", "takes a stance for 20 ticks"), 8, /24/],
      [beast("behaves as burrower", "attacks with wolf_bite"), 1, /needs a line `springs with/],
      [beast("behaves as grazer", "attacks with wolf_bite"), 7, /does nothing for/],
      [
        beast("attacks with jab") + move("jab", 30, "reach 0 pixels\nwidth 9 pixels"),
        6,
        /never land/,
      ],
      [beast("behaves as archer", "attacks with wolf_bite"), 6, /keeps its distance/],
      [beast("behaves as caster", "attacks with wolf_bite"), 6, /keeps its distance/],
      [beast("behaves as duellist", "duels with bows"), 7, /hand to hand/],
      [beast("behaves as duellist", "duels with axes", "stamina 10"), 8, /never strike/],
      [beast("behaves as duellist", "duels with axes", "bears mace, club"), 8, /one weapon/],
      [beast("attacks with wolf_bite", "stops 9% of cut", "stops 8% of cut"), 8, /twice of `cut`/],
      [beast("attacks with wolf_bite", "stops 9% of cut", "takes 8% more from cut"), 8, /both/],
    ] as const
  ) {
    const { lore, faults: [fault] } = await checkTrial(text);
    assert.equal(lore, null);
    assert.match(headlineOf(fault), new RegExp(`:${line}:.*${words.source}`));
  }
});
