import type { VNode } from "preact";
import { distance, type Spot } from "../../../sim/core/mod.ts";
import { bearingOf, pacesBetween } from "../../../sim/core/bearings.ts";
import type { SiteMark } from "../../../sim/game/legends/messages.ts";
import { DANGER_NAMES } from "../../../sim/land/danger.ts";
import { markOfSite } from "../hud/map_marks.ts";
import { Picture } from "../kit/picture.tsx";
import type { Play } from "../play_state.ts";

const STANDING: Record<SiteMark["how"], string> = {
  heard: "heard of",
  seen: "seen",
  cleared: "cleared",
};

/** A site's foes are never quiet, though the country of the same tier is. */
const TIER_NAMES: Readonly<Record<number, string>> = { ...DANGER_NAMES, 1: "mild" };

const DOORSTEP_PACES = 5;

function wayBetween(from: Spot, to: Spot): string {
  const paces = pacesBetween(from, to);
  return paces < DOORSTEP_PACES ? "here" : `${paces} paces ${bearingOf(from, to)}`;
}

/** The journal's pages on relics, and on the sites that are on the player's map. */
export function SiteLore({ play }: { play: Play }): VNode {
  const { marks, relics } = play.state.siteLore.value, here = play.state.spot.peek();
  const nearest = here
    ? marks.toSorted((a, b) => distance(here, a.spot) - distance(here, b.spot))
    : marks;
  return (
    <>
      {relics.length > 0 && <h3 class="label">Relics</h3>}
      {relics.map(({ id, site, title, text, isFetch, hasHeir, givenTo }) => (
        <article key={id} class={givenTo ? "quest ended" : "quest well"} tabIndex={0}>
          <h3>
            <a href={`/chronicle/relics/${id}`} target="_blank">{title}</a>{" "}
            {isFetch && <span class="state ended">Fetch</span>}
          </h3>
          <p class="faint">{givenTo ? `You gave it to ${givenTo}.` : text}</p>
          {hasHeir && (
            <button
              type="button"
              class="button"
              onClick={() => play.ask({ kind: "quests", to: "seek_heir", site })}
            >
              Point to the heir
            </button>
          )}
        </article>
      ))}
      {marks.length > 0 && <h3 class="label">Forsaken places</h3>}
      {nearest.map((mark) => (
        <div key={mark.site} class="known-site buttons">
          <Picture sprite={markOfSite(mark)} />
          <p>
            <a href={`/chronicle/sites/${mark.site}`} target="_blank">{mark.name}</a>
            <span class="faint">
              {`A ${TIER_NAMES[mark.tier]} ${mark.kind}, ${STANDING[mark.how]}`}
              {here && `: ${wayBetween(here, mark.spot)}`}
            </span>
          </p>
          <button
            type="button"
            class="button"
            aria-label={`Point to ${mark.name}`}
            onClick={() => play.ask({ kind: "quests", to: "seek_site", site: mark.site })}
          >
            Point
          </button>
        </div>
      ))}
    </>
  );
}
