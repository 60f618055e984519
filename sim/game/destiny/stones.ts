import { type HeroId, isWithin, TILE } from "../../core/mod.ts";
import type { Banner } from "../../society/banners.ts";
import { touchStone } from "../../story/stones.ts";
import { narration } from "../../story/vocabulary/declarations.ts";
import type { HeroBody } from "../foreground.ts";
import type { Polity } from "../polity.ts";
import type { Standard } from "../standards/mod.ts";

const KNOWN_REACH = 40 * TILE;

/** The stones of one hero's stories that are near a body: their own, or a friend's who may help. */
export function stonesOf(polity: Polity, body: HeroBody, hero: HeroId): Standard[] {
  const { stories: { theatre }, tell, world: { folk } } = polity;
  const whose = hero === body.hero ? "the" : `${folk.heroes.get(hero).name}'s`;
  return theatre.shelf.openOf(hero).flatMap((story) =>
    (story.stones?.ring ?? []).map(({ sign, spot }, at): Standard => {
      const isLit = at < (story.stones?.lit ?? 0), charge = sign as Banner["charge"];
      const label = isLit ? `The ${sign} is lit` : `Touch ${whose} ${sign}`;
      return {
        view: { is: "stone", key: `stone ${hero} ${story.id} ${sign}`, spot, label, charge, isLit },
        address(): void {
          const isRight = touchStone(theatre, { hero, story }, sign);
          if (isRight === false) tell(body, narration(theatre.lore, "wrong_stone"));
        },
      };
      // Their order in the news must not give the puzzle away.
    }).sort((a, b) => a.view.key < b.view.key ? -1 : 1)
  ).filter(({ view }) => isWithin(body, view.spot, KNOWN_REACH));
}
