import type { HeroAct } from "../action/hero_state.ts";
import { TICKS_PER_SECOND } from "../core/mod.ts";
import { hearOfPrologue, leadOn } from "../story/opening/mod.ts";
import { newcomersIn } from "../story/opening/newcomers.ts";
import type { HeroBody } from "./foreground.ts";
import type { Polity } from "./polity.ts";

const LOOK_TICKS = TICKS_PER_SECOND / 2;

/** Leads newcomers through the opening, and tells stories of the small things that they practise. */
export class Newcomers {
  constructor(private readonly polity: Polity) {
    polity.world.events.listen((event) => hearOfPrologue(polity.stories.theatre, event));
  }

  tick(): void {
    const { world: { records, time }, foreground, stories, talks } = this.polity;
    if (newcomersIn(records).size === 0) return;
    for (const body of foreground.due(time, LOOK_TICKS)) {
      if (body.player && !talks.dialogueOf(body)) leadOn(stories.prompter, body.hero);
    }
  }

  /** Call after each of a hero's ticks, with what they were doing before it. */
  stepped({ hero, act }: HeroBody, before: HeroAct): void {
    if (act === before) return;
    if (act === "roll") this.polity.stories.witness({ kind: "hero_rolled", hero });
    else if (act === "guard") this.polity.stories.witness({ kind: "hero_raised_guard", hero });
  }
}
