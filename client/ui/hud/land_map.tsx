import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point, Spot } from "../../../sim/core/mod.ts";
import { useInterval } from "../kit/hooks.ts";
import { Picture } from "../kit/picture.tsx";
import { dots } from "../kit/screen.ts";
import type { Play } from "../play_state.ts";
import { MAP_MARKS, type MapMark, markOfSite } from "./map_marks.ts";
import { type MapView, placeOnMap, sideBySide } from "./places.ts";

/** Land arrives and trees fall while the hero stands still. */
const REDRAW_MS = 1000;
const MARK_DOTS = 7;

/** The land around the hero, a dot to a pixel, with what they seek marked on it. */
export function LandMap({ play, ...size }: Omit<MapView, "centre"> & { play: Play }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null), { width, height, pixelsPerTile } = size;
  const centre = play.state.spot.value;
  const draw = (): void => {
    if (canvas.current && centre) play.drawMap(canvas.current, { centre, pixelsPerTile });
  };
  useLayoutEffect(draw, [centre, width, height, pixelsPerTile]);
  useInterval(draw, REDRAW_MS);
  return (
    <span class="land-map" style={{ width: dots(width), height: dots(height) }}>
      <canvas ref={canvas} width={width} height={height} aria-hidden="true" />
      {centre && <Marks play={play} view={{ ...size, centre }} apart={MARK_DOTS} />}
    </span>
  );
}

interface Marking {
  view: MapView;
  /** The width of a mark, in the map's pixels. */
  apart: number;
}

/** Where the player's own marks go. The hero's is last, and lies over the rest. */
export function pinsOn(
  { state, aim }: Play,
  { view, apart }: Marking,
): (Point & { mark: MapMark; isBeyond: boolean })[] {
  const pin = (mark: MapMark, spot?: Spot | null): ReturnType<typeof pinsOn> => {
    const at = spot && placeOnMap(spot, view);
    return at ? [{ ...at, mark }] : [];
  };
  const sought = [
    ...pin("aim", aim.value),
    ...pin("purse", state.lostPurse.value),
    ...pin("home", state.landmarks.value.find(({ kind }) => kind === "home")?.spot),
  ];
  return [...sideBySide(sought, { apart, width: view.width }), ...pin("hero", state.spot.value)];
}

export function Marks({ play, view, apart }: Marking & { play: Play }): VNode {
  const { state } = play;
  return (
    <>
      {state.siteLore.value.marks.map((site) => {
        const at = placeOnMap(site.spot, view);
        return at && !at.isBeyond && (
          <span key={site.site} class="mark site" style={pinned(at)} title={site.name}>
            <Picture sprite={markOfSite(site)} />
          </span>
        );
      })}
      {state.fellows.value.mates.map(({ name, spot }) => {
        const at = placeOnMap(spot, view);
        return at && (
          <span key={name} class="mark mate" style={pinned(at)}>
            <Picture sprite={MAP_MARKS.mate} />
            <bdi class={`name ${sideOf(at, view)}`}>{name}</bdi>
          </span>
        );
      })}
      {pinsOn(play, { view, apart }).map(({ mark, ...at }) => (
        <span key={mark} class={`mark ${mark}`} style={pinned(at)}>
          <Picture sprite={MAP_MARKS[mark]} />
        </span>
      ))}
    </>
  );
}

/** A name is written on the side of its mark that has the more room. */
function sideOf({ x }: Point, { width }: MapView): "before" | "after" {
  return x > width / 2 ? "before" : "after";
}

export function pinned({ x, y }: Point): { left: string; top: string } {
  return { left: dots(x), top: dots(y) };
}
