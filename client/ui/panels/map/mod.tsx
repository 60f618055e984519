import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clamp, OVERWORLD } from "../../../../sim/core/mod.ts";
import { DANGER, DANGER_NAMES } from "../../../../sim/land/danger.ts";
import { device } from "../../../input/device.ts";
import { paintDangerSwatch } from "../../../paint/danger.ts";
import { MAP_MARKS, type MapMark } from "../../hud/map_marks.ts";
import { ButtonCap } from "../../kit/cap.tsx";
import { Picture } from "../../kit/picture.tsx";
import { dots, windowSize } from "../../kit/screen.ts";
import { Panel, type PanelProps } from "../panel.tsx";
import { hireMapmaker, keptMapmaker, type Mapmaker } from "./mapmaker.ts";
import { useOutlook } from "./outlook.ts";
import { Parchment } from "./parchment.tsx";

const MOST_DOTS = { width: 480, height: 280 };

/** The frame, the key to the marks and a margin. */
const AROUND_DOTS = { width: 48, height: 100 };

const DANGER_KEY = [DANGER.wild, DANGER.perilous, DANGER.deadly]
  .map((level) => ({ name: DANGER_NAMES[level], swatch: paintDangerSwatch(level) }));

export function MapPanel({ play, onClose }: PanelProps): VNode {
  const [mapmaker, setMapmaker] = useState<Mapmaker | "lost" | null>(keptMapmaker);
  useEffect(
    () => void hireMapmaker().then(setMapmaker, () => setMapmaker(keptMapmaker() ?? "lost")),
    [],
  );
  const room = windowSize.value;
  const side = (way: "width" | "height"): number =>
    2 * Math.floor(clamp(room[way] / room.dot - AROUND_DOTS[way], 32, MOST_DOTS[way]) / 2);
  const size = { width: side("width"), height: side("height") };
  return (
    <Panel title="Map" onClose={onClose}>
      <Table play={play} mapmaker={mapmaker} size={size} />
    </Panel>
  );
}

interface TableProps extends Pick<PanelProps, "play"> {
  mapmaker: Mapmaker | "lost" | null;
  size: { width: number; height: number };
}

/** It is inside the panel, so that it has the arrow keys before the panel does. */
function Table({ play, mapmaker, size }: TableProps): VNode {
  const isLoaded = mapmaker !== null && mapmaker !== "lost", isPad = device.value === "pad";
  const outlook = useOutlook(play.state.spot.value, {
    ...size,
    tiles: isLoaded ? mapmaker.geography.size : null,
  });
  return (
    <>
      {isLoaded
        ? <Parchment key={mapmaker.edition} play={play} mapmaker={mapmaker} outlook={outlook} />
        : (
          <p class="unrolling" style={{ width: dots(size.width), height: dots(size.height) }}>
            {mapmaker ? "The map could not be fetched. Open it again to retry." : "Unrolling..."}
          </p>
        )}
      <div class="legend">
        <span>Country:</span>
        {DANGER_KEY.map(({ name, swatch }) => (
          <span key={name}>
            <Picture sprite={swatch} /> {name}
          </span>
        ))}
        <span>Each is worse by night.</span>
      </div>
      <div class="legend">
        <Meaning mark="hero" text="You" />
        <Meaning mark="home" text="Home" />
        {play.state.fellows.value.mates.length > 0 && <Meaning mark="mate" text="Party" />}
        {play.aim.value?.space === OVERWORLD && <Meaning mark="aim" text="Aim" />}
        {play.state.lostPurse.value?.space === OVERWORLD && <Meaning mark="purse" text="Purse" />}
        <span class="buttons">
          <a href="/chronicle" target="_blank" tabIndex={0}>Chronicle</a>
          <button type="button" class="button" onClick={outlook.recentre}>
            <ButtonCap of="find me" /> Find me
          </button>
          <button
            type="button"
            class="button"
            aria-label="Zoom out"
            onClick={() => outlook.zoom(-1)}
          >
            {isPad && <ButtonCap of="zoom out" />} -
          </button>
          <button type="button" class="button" aria-label="Zoom in" onClick={() => outlook.zoom(1)}>
            {isPad && <ButtonCap of="zoom in" />} +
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
