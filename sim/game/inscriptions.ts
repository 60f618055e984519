import { type Facing, FACINGS, type HeroId } from "../core/mod.ts";
import { openAnnals } from "../folk/annals.ts";
import { burialsIn } from "../folk/lifetimes/mod.ts";
import { sitePastsIn } from "../folk/sites/mod.ts";
import type { Inscription, Pointer } from "../land/mod.ts";
import type { Stories } from "../story/mod.ts";
import { narration } from "../story/vocabulary/declarations.ts";
import { introduce } from "./introductions.ts";
import type { Line } from "./messages.ts";
import type { World } from "./world.ts";

const ARROWS: Record<Facing, string> = { north: "↑", east: "→", south: "↓", west: "←" };

/** Nobody who cut a signpost counted closer than this. */
const ROUND_TILES = 10;

/** What a player reads on a post or a stone. */
export function linesOn(
  inscription: Inscription,
  { world, stories, hero }: { world: World; stories: Stories; hero: HeroId },
): Line[] {
  switch (inscription.kind) {
    case "signpost": {
      const arms = inscription.pointers.toSorted(byWayAndLength).map((arm) => armOf(world, arm));
      return [{ speaker: null, text: arms.join("\n") }];
    }
    case "grave": {
      const first = inscription.person, added = burialsIn(world.records).find(first) ?? [];
      return [...added, first].map((person) => ({
        speaker: introduce(world, person, hero),
        text: stories.epitaph(hero, person).join("\n") || narration(world.lore, "worn"),
      }));
    }
    case "site":
      return linesOn({
        ...inscription,
        kind: "memorial",
        annal: sitePastsIn(world.records).get(inscription.site).rise,
      }, { world, stories, hero });
    case "memorial": {
      const { id, title, text, year } = openAnnals(world.records).events.get(inscription.annal);
      return [{ speaker: null, text, annal: { id, title, year: Math.floor(year) } }];
    }
  }
}

function byWayAndLength(a: Pointer, b: Pointer): number {
  return FACINGS.indexOf(a.way) - FACINGS.indexOf(b.way) || a.tiles - b.tiles;
}

function armOf({ folk, lore }: World, { to, way, tiles }: Pointer): string {
  const length = Math.max(1, Math.round(tiles / ROUND_TILES)) * ROUND_TILES;
  return `${ARROWS[way]} ${folk.settlements.get(to).name}, ${length} ${narration(lore, "paces")}`;
}
