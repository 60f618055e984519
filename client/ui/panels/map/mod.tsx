import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clamp, OVERWORLD } from "../../../../sim/core/mod.ts";
import type { Geography } from "../../../../sim/game/geography.ts";
import { fetchGeography } from "../../../net/geography.ts";
import { MAP_MARKS, type MapMark } from "../../hud/map_marks.ts";
import { Picture } from "../../kit/picture.tsx";
import { dots, windowSize } from "../../kit/screen.ts";
import { Panel, type PanelProps } from "../panel.tsx";
import { useOutlook } from "./outlook.ts";
import { Parchment } from "./parchment.tsx";

const MOST_DOTS = { width: 480, height: 280 };

/** The frame, the key to the marks and a margin. */
const AROUND_DOTS = { width: 48, height: 84 };

export function MapPanel({ play, onClose }: PanelProps): VNode {
  const [geography, setGeography] = useState<Geography | "lost" | null>(null);
  useEffect(() => void fetchGeography().then(setGeography, () => setGeography("lost")), []);
  const room = windowSize.value;
  const side = (way: "width" | "height"): number =>
    2 * Math.floor(clamp(room[way] / room.dot - AROUND_DOTS[way], 32, MOST_DOTS[way]) / 2);
  const size = { width: side("width"), height: side("height") };
  return (
    <Panel title="Map" onClose={onClose}>
      <Table play={play} geography={geography} size={size} />
    </Panel>
  );
}

interface TableProps extends Pick<PanelProps, "play"> {
  geography: Geography | "lost" | null;
  size: { width: number; height: number };
}

/** It is inside the panel, so that it has the arrow keys before the panel does. */
function Table({ play, geography, size }: TableProps): VNode {
  const isLoaded = geography !== null && geography !== "lost";
  const outlook = useOutlook(play.state.spot.value, {
    ...size,
    tiles: isLoaded ? geography.size : null,
  });
  return (
    <>
      {isLoaded
        ? <Parchment play={play} geography={geography} outlook={outlook} />
        : (
          <p class="unrolling" style={{ width: dots(size.width), height: dots(size.height) }}>
            {geography ? "The map could not be fetched. Open it again to retry." : "Unrolling..."}
          </p>
        )}
      <div class="legend">
        <Meaning mark="hero" text="You" />
        <Meaning mark="home" text="Home" />
        {play.aim.value?.space === OVERWORLD && <Meaning mark="aim" text="Aim" />}
        {play.state.lostPurse.value?.space === OVERWORLD && <Meaning mark="purse" text="Purse" />}
        <span class="buttons">
          <a href="/chronicle" target="_blank" tabIndex={0}>Chronicle</a>
          <button type="button" class="button" onClick={outlook.recentre}>Find me</button>
          <button
            type="button"
            class="button"
            aria-label="Zoom out"
            onClick={() => outlook.zoom(-1)}
          >
            -
          </button>
          <button type="button" class="button" aria-label="Zoom in" onClick={() => outlook.zoom(1)}>
            +
          </button>
        </span>
      </div>
    </>
  );
}

function Meaning({ mark, text }: { mark: MapMark; text: string }): VNode {
  return (
    <span>
      <Picture sprite={MAP_MARKS[mark]} /> {text}
    </span>
  );
}
