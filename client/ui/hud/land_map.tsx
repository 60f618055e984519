import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point, Spot } from "../../../sim/core/mod.ts";
import { useInterval } from "../kit/hooks.ts";
import { Picture } from "../kit/picture.tsx";
import { dots } from "../kit/screen.ts";
import type { Play } from "../play_state.ts";
import { MAP_MARKS, type MapMark } from "./map_marks.ts";
import { type MapView, placeOnMap } from "./places.ts";

/** Land arrives and trees fall while the hero stands still. */
const REDRAW_MS = 1000;

interface LandMapProps extends Omit<MapView, "centre"> {
  play: Play;
  hasNames?: boolean;
}

/** The land around the hero, a dot to a pixel, with what they seek marked on it. */
export function LandMap({ play, hasNames, ...size }: LandMapProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null), { width, height, pixelsPerTile } = size;
  const centre = play.state.spot.value, landmarks = play.state.landmarks.value;
  const draw = (): void => {
    if (canvas.current) play.drawMap(canvas.current, pixelsPerTile);
  };
  useLayoutEffect(draw, [centre, width, height, pixelsPerTile]);
  useInterval(draw, REDRAW_MS);

  const place = (spot: Spot | null | undefined): ReturnType<typeof placeOnMap> =>
    spot && centre ? placeOnMap(spot, { ...size, centre }) : null;
  const marks: [MapMark, Point | null][] = [
    ["home", place(landmarks.find(({ kind }) => kind === "home")?.spot)],
    ["purse", place(play.state.lostPurse.value)],
    ["aim", place(play.aim.value)],
    ["hero", place(centre)],
  ];
  return (
    <span class="land-map" style={{ width: dots(width), height: dots(height) }}>
      <canvas ref={canvas} width={width} height={height} aria-hidden="true" />
      {hasNames && landmarks.map(({ name, kind, spot }) => {
        const at = place(spot);
        return kind !== "home" && at && !at.isBeyond && (
          <span key={name} class={`place outlined ${kind}`} style={pinned(at)}>{name}</span>
        );
      })}
      {marks.map(([mark, at]) =>
        at && (
          <span key={mark} class={`mark ${mark}`} style={pinned(at)}>
            <Picture sprite={MAP_MARKS[mark]} />
          </span>
        )
      )}
    </span>
  );
}

function pinned({ x, y }: Point): { left: string; top: string } {
  return { left: dots(x), top: dots(y) };
}
