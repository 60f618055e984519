import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isMotionReduced } from "../../comfort.ts";
import { fitScreen } from "../../render/scale.ts";
import { useInterval } from "../kit/hooks.ts";
import { windowSize } from "../kit/screen.ts";
import { buildDiorama, DIORAMA_PIXELS } from "./diorama.ts";

const { width: WIDTH, height: HEIGHT } = DIORAMA_PIXELS;
const STEP_MS = 40;

export function Backdrop(): VNode {
  const canvas = useRef<HTMLCanvasElement>(null), step = useRef(0);
  const [diorama, setDiorama] = useState<{ draw(nowMs: number): void } | null>(null);
  useEffect(() => {
    if (!canvas.current) return;
    buildDiorama(canvas.current).then((draw) => {
      draw(0);
      setDiorama({ draw });
    });
  }, []);
  useInterval(
    () => document.hidden || diorama?.draw(++step.current * STEP_MS),
    isMotionReduced.value ? null : STEP_MS,
  );
  return (
    <div class={diorama ? "backdrop painted" : "backdrop"} aria-hidden="true">
      <canvas ref={canvas} style={covering(windowSize.value)} />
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
