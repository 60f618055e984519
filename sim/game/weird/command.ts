import { STAGES } from "../../core/deeds/weird.ts";
import { sitePastsIn } from "../../folk/sites/mod.ts";
import { weirdsOf } from "../../story/weird/kinds.ts";
import type { HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { World } from "../world.ts";
import type { Weirds } from "./mod.ts";

interface Reach {
  world: World;
  weirds: Weirds;
  body: HeroBody;
}

function report({ world, weirds, body }: Reach): string {
  const spell = weirds.spellOn(body.hero), known = [...weirdsOf(world.lore).keys()].join(", ");
  const state = spell ? `${spell.weird} has hold of you, in its ${spell.stage}` : "All is plain";
  return `${state}. The weirds are ${known}.`;
}

/** The console's `weird`. */
export const WEIRD_COMMAND = {
  usage: `weird [try NAME [${STAGES.join(" | ")}] | place NAME | dispel]`,
  run([verb, name = "", stage]: string[], on: Reach): string {
    const { weirds, body } = on;
    switch (verb) {
      case undefined:
        return report(on);
      case "try":
        return `${weirds.try(body.hero, name, stage).name} has hold of you.`;
      case "place":
        return `Placed in ${
          sitePastsIn(on.world.records).get(weirds.place(body.hero, name)).name
        }.`;
      case "dispel":
        weirds.dispel(body);
        return "Dispelled.";
    }
    throw new Refusal(`"${verb}" is not one of: try, place, dispel.`);
  },
};
