import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { clamp } from "../../../sim/core/mod.ts";
import type { RoomChart, SiteView } from "../../../sim/game/sites/messages.ts";
import { capitalised } from "../../../sim/lore/capitals.ts";
import { MAP_MARKS } from "../hud/map_marks.ts";
import { Picture } from "../kit/picture.tsx";
import { windowSize } from "../kit/screen.ts";
import { MapPanel } from "../panels/map/mod.tsx";
import { Panel, type PanelProps } from "../panels/panel.tsx";
import { type ChartView, SiteChart } from "./chart.tsx";
import { CHART_MARKS } from "./marks.ts";

const MOST_DOTS = { width: 440, height: 260 };
const AROUND_DOTS = { width: 48, height: 110 };
const MOST_PIXELS_A_TILE = 6;

/** As large as all the rooms can be shown. */
function fitted(
  rooms: readonly RoomChart[],
  size: { width: number; height: number },
): Pick<ChartView, "centre" | "pixelsPerTile"> {
  const [across, down] = ([["x", "width"], ["y", "height"]] as const).map(([from, span]) => {
    const least = Math.min(...rooms.map(({ bounds }) => bounds[from]));
    const most = Math.max(...rooms.map(({ bounds }) => bounds[from] + bounds[span]));
    return { middle: Math.round((least + most) / 2), scale: size[span] / (most - least) };
  });
  const scale = Math.floor(Math.min(across?.scale ?? 1, down?.scale ?? 1));
  return {
    centre: [across?.middle ?? 0, down?.middle ?? 0],
    pixelsPerTile: clamp(scale, 1, MOST_PIXELS_A_TILE),
  };
}

export function SiteMapPanel({ view, ...panel }: PanelProps & { view: SiteView }): VNode {
  const { site } = panel.play.state, room = windowSize.value;
  const [floor, setFloor] = useState<number | "land">(view.floor);
  if (floor === "land") return <MapPanel {...panel} />;
  const side = (way: "width" | "height"): number =>
    Math.floor(clamp(room[way] / room.dot - AROUND_DOTS[way], 32, MOST_DOTS[way]));
  const size = { width: side("width"), height: side("height") };
  const floors = Map.groupBy(site.rooms.value, (each) => each.floor);
  const kinds = new Set(view.marks.filter((mark) => mark.floor === floor).map(({ kind }) => kind));
  return (
    <Panel title="Map" onClose={panel.onClose}>
      <div class="legend">
        <h3>{capitalised(view.name)}</h3>
        <span class="faint">
          {site.rooms.value.length} of {view.rooms} rooms found{view.isCleared && ". Cleared"}
        </span>
        <span class="buttons">
          {view.floors > 1 && [...floors.keys()].sort().map((each) => (
            <button
              key={each}
              type="button"
              class="button"
              aria-pressed={each === floor}
              onClick={() => setFloor(each)}
            >
              Floor {each + 1}
            </button>
          ))}
          <button type="button" class="button" onClick={() => setFloor("land")}>The land</button>
        </span>
      </div>
      <SiteChart
        state={panel.play.state}
        floor={floor}
        {...size}
        {...fitted(floors.get(floor) ?? [], size)}
      />
      <div class="legend">
        {[
          { sprite: MAP_MARKS.hero, meaning: "You" },
          ...panel.play.state.fellows.value.party
            ? [{ sprite: MAP_MARKS.mate, meaning: "Party" }]
            : [],
          ...kinds.values().map((it) => CHART_MARKS[it]),
        ]
          .map(({ sprite, meaning }) => (
            <span key={meaning}>
              <Picture sprite={sprite} /> {meaning}
            </span>
          ))}
      </div>
    </Panel>
  );
}
