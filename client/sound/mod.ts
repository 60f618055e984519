import type { SoundName } from "../../content/art/sounds.ts";
import { pageSetting } from "../page.ts";
import type { Manner } from "./shot.ts";
import type { Soundscape } from "./soundscape.ts";
import type { Surroundings } from "./surroundings.ts";
import { volumes } from "./volumes.ts";

/** Browsers differ in which of these let a page make a sound. */
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"];
const FOLLOW_MS = 125;

/** It gives nothing while the land under the hero has yet to come. */
type Survey = () => Surroundings | undefined;

let context: AudioContext | null = null;
let soundscape: Soundscape | null = null;
let survey: Survey | null = null;
let surroundings: Surroundings | null | undefined;

/** Menus have `menuMove`, `menuPick`, `menuRefuse`, `menuOpen` and `menuClose`. */
export function playSound(name: SoundName, manner: Manner = {}): void {
  // What was played into a suspended context would all burst out as it resumed.
  if (context?.state === "running" && (manner.loudness ?? 1) > 0) soundscape?.play(name, manner);
}

/** Says how to find what the music and the ambience follow: null for the front page. */
export function surround(by: Survey | null): void {
  survey = by;
}

/** Call once, as the page loads. Nothing is fetched or heard before the player's first gesture. */
export function awaitGesture(): void {
  if (typeof AudioContext === "undefined") return;
  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, passive: true });
  document.addEventListener("visibilitychange", () => context && wake());
  volumes.master.subscribe(() => context && wake());
  setInterval(() => {
    if (context?.state === "running") follow();
    // A gamepad's button sends no event, but may count as a gesture.
    else if (navigator.userActivation?.isActive) wake();
  }, FOLLOW_MS);
}

function follow(): void {
  surroundings = survey ? survey() ?? surroundings : null;
  if (surroundings !== undefined) soundscape?.follow(surroundings);
}

function wake(): void {
  const isWanted = !document.hidden && volumes.master.peek() > 0;
  if (!context && isWanted) load(context = new AudioContext());
  if (!context || isWanted === (context.state === "running")) return;
  // A browser that has no device to play on refuses, and the game goes on in silence.
  (isWanted ? context.resume() : context.suspend()).catch(() => {});
}

async function load(opened: AudioContext): Promise<void> {
  try {
    const bundle: { Soundscape: typeof Soundscape } = await import(pageSetting("soundscape"));
    const worker = new Worker(pageSetting("sound-worker"), { type: "module" });
    soundscape = new bundle.Soundscape(opened, { volumes, worker });
  } catch (error) {
    console.warn("There is no sound until the page is loaded again.", error);
  }
}
