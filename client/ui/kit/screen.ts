import { signal } from "@preact/signals";
import { fitScreen } from "../../render/scale.ts";
import { dotSize } from "./dot.ts";

/** The window's size in dots. */
export const windowDots = signal({ width: 640, height: 360 });

/** Keeps `--dot` and `windowDots` true until the function that it returns is called. */
export function followWindow(): () => void {
  const measure = (): void => {
    const dot = dotSize({
      gameScale: fitScreen().scale,
      pixelRatio: devicePixelRatio,
      shorterSide: Math.min(innerWidth, innerHeight) * devicePixelRatio,
    }) / devicePixelRatio;
    document.documentElement.style.setProperty("--dot", `${dot}px`);
    windowDots.value = {
      width: Math.floor(innerWidth / dot),
      height: Math.floor(innerHeight / dot),
    };
  };
  measure();
  addEventListener("resize", measure);
  return () => removeEventListener("resize", measure);
}

export function wantsStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A CSS length. */
export function dots(count: number): string {
  return `calc(var(--dot) * ${count})`;
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}
