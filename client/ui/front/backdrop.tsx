import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { TILE_PIXELS } from "../../../sim/core/mod.ts";
import { isMotionReduced } from "../../comfort.ts";
import { fitScreen } from "../../render/scale.ts";
import { useInterval } from "../kit/hooks.ts";
import { windowSize } from "../kit/screen.ts";
import { VILLAGE_TILES } from "./border_village.ts";
import { buildDiorama } from "./diorama.ts";

const WIDTH = VILLAGE_TILES.width * TILE_PIXELS;
const HEIGHT = VILLAGE_TILES.height * TILE_PIXELS;
const STEP_MS = 40;

export function Backdrop(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null), step = useRef(0);
  const [diorama, setDiorama] = useState<{ draw(step: number): void } | null>(null);
  // Painting takes a moment, so it waits until the form is on the screen.
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const draw = buildDiorama(context);
    draw(0);
    setDiorama({ draw });
  }, []);
  useInterval(
    () => document.hidden || diorama?.draw(++step.current),
    isMotionReduced.value ? null : STEP_MS,
  );
  return (
    <div class={diorama ? "backdrop painted" : "backdrop"} aria-hidden="true">
      <canvas ref={canvas} width={WIDTH} height={HEIGHT} style={covering(windowSize.value)} />
    </div>
  );
}

/** Centres the picture on whole device pixels, at the game's scale or the least that fills. */
function covering(
  { width: across, height: down }: typeof windowSize.value,
): Record<string, string> {
  const scale = Math.max(fitScreen().scale, Math.ceil(across / WIDTH), Math.ceil(down / HEIGHT));
  const css = (devicePixels: number): string => `${Math.floor(devicePixels) / devicePixelRatio}px`;
  return {
    left: css((across - WIDTH * scale) / 2),
    top: css((down - HEIGHT * scale) / 2),
    width: css(WIDTH * scale),
    height: css(HEIGHT * scale),
  };
}
