import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { clamp, OVERWORLD } from "../../../sim/core/mod.ts";
import { LandMap } from "../hud/land_map.tsx";
import { MAP_MARKS, type MapMark } from "../hud/map_marks.ts";
import { useKeys } from "../kit/hooks.ts";
import { Picture } from "../kit/picture.tsx";
import { windowSize } from "../kit/screen.ts";
import { Panel, type PanelProps } from "./panel.tsx";

const PIXELS_PER_TILE = { least: 1, usual: 4, most: 8 };
const MOST_DOTS = { width: 480, height: 280 };

/** The frame, the key to the marks and a margin. */
const AROUND_DOTS = { width: 48, height: 84 };

export function MapPanel({ play, onClose }: PanelProps): VNode {
  const [zoom, setZoom] = useState(PIXELS_PER_TILE.usual);
  const zoomBy = (factor: number): void =>
    setZoom(clamp(zoom * factor, PIXELS_PER_TILE.least, PIXELS_PER_TILE.most));
  useKeys(({ code }) => {
    if (code === "Minus" || code === "NumpadSubtract") zoomBy(1 / 2);
    else if (code === "Equal" || code === "NumpadAdd") zoomBy(2);
    else return false;
    return true;
  });

  const room = windowSize.value;
  const side = (way: "width" | "height"): number =>
    2 * Math.floor(clamp(room[way] / room.dot - AROUND_DOTS[way], 32, MOST_DOTS[way]) / 2);
  return (
    <Panel title="Map" onClose={onClose}>
      <LandMap
        play={play}
        width={side("width")}
        height={side("height")}
        pixelsPerTile={zoom}
        hasNames
      />
      <div class="legend">
        <Meaning mark="hero" text="You" />
        <Meaning mark="home" text="Home" />
        {play.aim.value?.space === OVERWORLD && <Meaning mark="aim" text="Aim" />}
        {play.state.lostPurse.value?.space === OVERWORLD && <Meaning mark="purse" text="Purse" />}
        <span class="buttons">
          <button
            type="button"
            class="button"
            aria-label="Zoom out"
            onClick={() => zoomBy(1 / 2)}
          >
            -
          </button>
          <button type="button" class="button" aria-label="Zoom in" onClick={() => zoomBy(2)}>
            +
          </button>
        </span>
      </div>
    </Panel>
  );
}

function Meaning({ mark, text }: { mark: MapMark; text: string }): VNode {
  return (
    <span>
      <Picture sprite={MAP_MARKS[mark]} /> {text}
    </span>
  );
}
