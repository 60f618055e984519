import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../../../content/art/atlas/mod.ts";
import { TILE } from "../../../../sim/core/mod.ts";
import { paintDanger } from "../../../paint/danger.ts";
import { paintUnknown } from "../../../paint/unknown.ts";
import { Marks, pinned, pinsOn } from "../../hud/land_map.tsx";
import { dots } from "../../kit/screen.ts";
import type { Play } from "../../play_state.ts";
import { useGrip } from "./grip.ts";
import type { Mapmaker } from "./mapmaker.ts";
import { MARK_DOTS, namesOn } from "./names.ts";
import type { Outlook } from "./outlook.ts";

/** From this scale, the land that was passed through today is shown tile by tile. */
const CHART_SCALE = 4;
/** A trackpad sends a stream of small turns. */
const WHEEL_REST_MS = 180;

interface ParchmentProps {
  play: Play;
  mapmaker: Mapmaker;
  outlook: Outlook;
}

/** The atlas where the hero has been, and blank paper where they have not. */
export function Parchment({ play, mapmaker, outlook }: ParchmentProps): VNode {
  const { geography, danger, canvas, easel } = mapmaker;
  const { centre, width, height, pixelsPerTile: scale } = outlook.view;
  const x = Math.round(centre.x / TILE * scale - width / 2);
  const y = Math.round(centre.y / TILE * scale - height / 2);
  const view: View = { x, y, width, height, scale }, explored = play.state.explored.value;
  const atlas = useRef<HTMLSpanElement>(null), cover = useRef<HTMLCanvasElement>(null);
  const chart = useRef<HTMLCanvasElement>(null), turnedAtMs = useRef(0);
  const hatching = useRef<HTMLCanvasElement>(null), grip = useGrip(outlook);

  useLayoutEffect(() => {
    atlas.current?.append(Object.assign(canvas, { width, height }));
  }, [width, height]);
  useLayoutEffect(() => {
    easel.show(view, { realms: scale < 1 });
    if (chart.current) play.drawMap(chart.current, { centre, pixelsPerTile: scale });
    const hatched = paintDanger(danger, { view, water: geography.water });
    hatching.current?.getContext("2d")?.putImageData(new ImageData(hatched, width), 0, 0);
    cover.current?.getContext("2d")
      ?.putImageData(new ImageData(paintUnknown(explored, view), width), 0, 0);
  }, [x, y, width, height, scale, explored]);
  const pins = pinsOn(play, { view: outlook.view, apart: MARK_DOTS });
  const labels = namesOn(geography, {
    scale,
    explored,
    woods: play.state.landmarks.value.filter(({ kind }) => kind === "wood"),
    sites: play.state.siteLore.value.marks,
    marks: pins.filter(({ isBeyond }) => !isBeyond).map((pin) => ({ x: pin.x + x, y: pin.y + y })),
  });
  const charted = <canvas ref={chart} width={width} height={height} aria-hidden="true" />;
  return (
    <span
      class="land-map parchment"
      style={{ width: dots(width), height: dots(height) }}
      {...grip}
      onWheel={({ deltaY, timeStamp }) => {
        if (timeStamp - turnedAtMs.current < WHEEL_REST_MS) return;
        turnedAtMs.current = timeStamp;
        outlook.zoom(deltaY < 0 ? 1 : -1);
      }}
    >
      {/* Beneath the atlas, the chart fills the wait for its first painting. */}
      {scale < CHART_SCALE && charted}
      <span ref={atlas} aria-hidden="true" />
      {scale >= CHART_SCALE && charted}
      <canvas ref={hatching} width={width} height={height} aria-hidden="true" />
      <canvas ref={cover} width={width} height={height} aria-hidden="true" />
      {labels.map(({ kind, id, text, ...area }) => {
        const at = { x: Math.round(area.x + area.width / 2 - x), y: Math.round(area.y - y) };
        const isShown = at.x > 0 && at.y > -area.height && at.x < width && at.y < height;
        return isShown && (
          <span key={`${kind} ${id}`} class={`place ${kind}`} style={pinned(at)}>
            <span>{text}</span>
          </span>
        );
      })}
      <Marks play={play} view={outlook.view} apart={MARK_DOTS} />
    </span>
  );
}
