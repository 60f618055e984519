import { effect, signal } from "@preact/signals";
import { clamp } from "../../../sim/core/mod.ts";
import { isFlashingReduced, isMotionReduced } from "../../comfort.ts";
import { fitScreen } from "../../render/scale.ts";
import { recall, remember } from "../memory.ts";
import { type DotRange, dotRangeOf } from "./dot.ts";

/** The window and a dot, in device pixels. */
export const windowSize = signal({ width: 1280, height: 720, dot: 2 });
export const dotRange = signal<DotRange>({ least: 1, usual: 2, most: 3 });

/** As a share of the usual size. */
const textSize = signal(Number(recall("text_size")) || 1);

export function setTextSize(share: number): void {
  textSize.value = share;
  remember("text_size", String(share));
}

/** Keeps the page true to the window and the player's settings, until what it returns is called. */
export function followWindow(): () => void {
  const { style, classList } = document.documentElement;
  const measure = (): void => {
    const width = innerWidth * devicePixelRatio, height = innerHeight * devicePixelRatio;
    const range = dotRangeOf({
      gameScale: fitScreen().scale,
      pixelRatio: devicePixelRatio,
      shorterSide: Math.min(width, height),
    });
    const dot = clamp(Math.round(range.usual * textSize.value), range.least, range.most);
    style.setProperty("--dot", `${dot / devicePixelRatio}px`);
    style.setProperty("--usual-dot", `${range.usual / devicePixelRatio}px`);
    windowSize.value = { width, height, dot };
    dotRange.value = range;
  };
  const stop = effect(() => {
    measure();
    classList.toggle("still", isMotionReduced.value);
    classList.toggle("steady", isFlashingReduced.value);
  });
  addEventListener("resize", measure);
  return () => {
    stop();
    removeEventListener("resize", measure);
  };
}

/** A CSS length. */
export function dots(count: number): string {
  return `calc(var(--dot) * ${count})`;
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}
