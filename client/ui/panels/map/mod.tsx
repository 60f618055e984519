import { Fragment, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clamp, OVERWORLD } from "../../../../sim/core/mod.ts";
import { DANGER, DANGER_NAMES } from "../../../../sim/land/danger.ts";
import { device } from "../../../input/device.ts";
import { paintDangerSwatch } from "../../../paint/danger.ts";
import { LandMap } from "../../hud/land_map.tsx";
import { MAP_MARKS, type MapMark } from "../../hud/map_marks.ts";
import { ButtonCap } from "../../kit/cap.tsx";
import { Picture } from "../../kit/picture.tsx";
import { windowSize } from "../../kit/screen.ts";
import { Panel, type PanelProps } from "../panel.tsx";
import { hireMapmaker, keptMapmaker, type Mapmaker } from "./mapmaker.ts";
import { useOutlook } from "./outlook.ts";
import { Parchment } from "./parchment.tsx";

const MOST_DOTS = { width: 480, height: 440 };

/** The frame, the key to the marks and a margin. */
const AROUND_DOTS = { width: 48, height: 66 };
/** The key is about this long, and takes another row each time that it meets the edge. */
const KEY_DOTS = { length: 480, row: 18 };

const DANGER_KEY = [DANGER.wild, DANGER.perilous, DANGER.deadly]
  .map((level) => ({ name: DANGER_NAMES[level], swatch: paintDangerSwatch(level) }));

export function MapPanel({ play, onClose }: PanelProps): VNode {
  const [mapmaker, setMapmaker] = useState<Mapmaker | "lost" | null>(keptMapmaker);
  useEffect(
    () => void hireMapmaker().then(setMapmaker, () => setMapmaker(keptMapmaker() ?? "lost")),
    [],
  );
  const room = windowSize.value;
  const side = (way: "width" | "height", less = 0): number =>
    2 * Math.floor(clamp(room[way] / room.dot - AROUND_DOTS[way] - less, 32, MOST_DOTS[way]) / 2);
  const width = side("width"), wraps = Math.ceil(KEY_DOTS.length / width) - 1;
  const size = { width, height: side("height", wraps * KEY_DOTS.row) };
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
      <div class="map-table">
        {isLoaded
          ? <Parchment key={mapmaker.edition} play={play} mapmaker={mapmaker} outlook={outlook} />
          : (
            // The land that was walked today needs no fetching.
            <div class="unrolling">
              <LandMap play={play} {...size} pixelsPerTile={outlook.view.pixelsPerTile} />
              <p>
                {mapmaker
                  ? "The map could not be fetched. Open it again to retry."
                  : "Unrolling..."}
              </p>
            </div>
          )}
        <span class="buttons">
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
      <div class="legend map-key">
        <Meaning mark="hero" text="You" />
        <Meaning mark="home" text="Home" />
        {play.state.fellows.value.mates.length > 0 && <Meaning mark="mate" text="Party" />}
        {play.aim.value?.space === OVERWORLD && <Meaning mark="aim" text="Aim" />}
        {play.state.lostPurse.value?.space === OVERWORLD && <Meaning mark="purse" text="Purse" />}
        <span class="dangers">
          {DANGER_KEY.map(({ name, swatch }) => (
            <Fragment key={name}>
              <Picture sprite={swatch} /> {name}
            </Fragment>
          ))}
        </span>
        <span class="faint">Worse by night</span>
        <a href="/chronicle" target="_blank" tabIndex={0}>Chronicle</a>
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
