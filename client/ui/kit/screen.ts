import { signal } from "@preact/signals";
import { fitScreen } from "../../render/scale.ts";
import { dotSize } from "./dot.ts";

/** The window and a dot, in device pixels. */
export const windowSize = signal({ width: 1280, height: 720, dot: 2 });

/** Keeps `--dot` and `windowSize` true until the function that it returns is called. */
export function followWindow(): () => void {
  const measure = (): void => {
    const width = innerWidth * devicePixelRatio, height = innerHeight * devicePixelRatio;
    const dot = dotSize({
      gameScale: fitScreen().scale,
      pixelRatio: devicePixelRatio,
      shorterSide: Math.min(width, height),
    });
    document.documentElement.style.setProperty("--dot", `${dot / devicePixelRatio}px`);
    windowSize.value = { width, height, dot };
  };
  measure();
  addEventListener("resize", measure);
  return () => removeEventListener("resize", measure);
}

/** A CSS length. */
export function dots(count: number): string {
  return `calc(var(--dot) * ${count})`;
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}
