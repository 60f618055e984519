import { type AnnalId, type Facing, FACINGS, type HeroId } from "../core/mod.ts";
import { openAnnals } from "../folk/annals.ts";
import { burialsIn } from "../folk/lifetimes/mod.ts";
import { sitePastsIn } from "../folk/sites/mod.ts";
import { inscribed } from "../folk/sites/wording.ts";
import type { Inscription, Pointer } from "../land/mod.ts";
import type { Stories } from "../story/mod.ts";
import { narration } from "../story/vocabulary/declarations.ts";
import { introduce } from "./introductions.ts";
import { leadOnMemorial, leadOnSignpost } from "./legends/leads.ts";
import type { Line } from "./messages.ts";
import type { World } from "./world.ts";

const ARROWS: Record<Facing, string> = { north: "↑", east: "→", south: "↓", west: "←" };

/** Nobody who cut a signpost counted closer than this. */
const ROUND_TILES = 10;

/** What a player reads on a post or a stone. A site that it names goes on their map. */
export function linesOn(
  inscription: Inscription,
  { world, stories, hero }: { world: World; stories: Stories; hero: HeroId },
): Line[] {
  const { tile } = inscription;
  switch (inscription.kind) {
    case "signpost": {
      const arms = inscription.pointers.toSorted(byWayAndLength).map((arm) => armOf(world, arm));
      const lead = leadOnSignpost(world, { hero, tile });
      return [arms.join("\n"), ...lead ? [lead] : []].map((text) => ({ speaker: null, text }));
    }
    case "grave": {
      const first = inscription.person, added = burialsIn(world.records).find(first) ?? [];
      return [...added, first].map((person) => ({
        speaker: introduce(world, person, hero),
        text: stories.epitaph(hero, person).join("\n") || narration(world.lore, "worn"),
      }));
    }
    case "memorial": {
      const lead = leadOnMemorial(world, inscription.annal, { hero, tile });
      return [
        lineOfAnnal(world, inscription.annal),
        ...lead ? [{ speaker: null, text: lead }] : [],
      ];
    }
    case "stone": {
      const { site } = inscription, { rise, fall } = sitePastsIn(world.records).get(site);
      const cut = inscribed(world, "outside", { site }).map((text) => ({ speaker: null, text }));
      return [...cut, lineOfAnnal(world, rise), lineOfAnnal(world, fall)];
    }
  }
}

function lineOfAnnal({ records }: World, annal: AnnalId): Line {
  const { id, title, text, year } = openAnnals(records).events.get(annal);
  return { speaker: null, text, annal: { id, title, year: Math.floor(year) } };
}

function byWayAndLength(a: Pointer, b: Pointer): number {
  return FACINGS.indexOf(a.way) - FACINGS.indexOf(b.way) || a.tiles - b.tiles;
}

function armOf({ folk, lore }: World, { to, way, tiles }: Pointer): string {
  const length = Math.max(1, Math.round(tiles / ROUND_TILES)) * ROUND_TILES;
  return `${ARROWS[way]} ${folk.settlements.get(to).name}, ${length} ${narration(lore, "paces")}`;
}
