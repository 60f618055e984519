import type { SoundName } from "../../content/art/sounds.ts";
import { Sounds } from "./sounds.ts";
import { volumes } from "./volumes.ts";

export const sounds = new Sounds(volumes.master, new AbortController().signal);

/** For menus: `menuMove`, `menuPick`, `menuRefuse`, `menuOpen` and `menuClose`. */
export function playSound(name: SoundName): void {
  sounds.play(name);
}
