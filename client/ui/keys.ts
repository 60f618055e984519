import type { Point } from "../../sim/core/mod.ts";

/** Keys go by their place on the keyboard (`KeyboardEvent.code`), whatever its layout. */
export interface KeyPress {
  code: string;
  repeat: boolean;
}

export const PANELS = [
  { panel: "pack", title: "Pack", letter: "I" },
  { panel: "journal", title: "Journal", letter: "N" },
  { panel: "family", title: "Family", letter: "F" },
  { panel: "fellows", title: "Fellows", letter: "G" },
  { panel: "factions", title: "Factions", letter: "C" },
  { panel: "faith", title: "Faith", letter: "V" },
  { panel: "home", title: "Home", letter: "B" },
  { panel: "map", title: "Map", letter: "M" },
  { panel: "settings", title: "Settings", letter: "O" },
] as const;
export type PanelName = typeof PANELS[number]["panel"];

export interface Control {
  keys: string[];
  does: string;
}

export const FIRST_CONTROLS: readonly Control[] = [
  { keys: ["WASD"], does: "Walk" },
  { keys: ["J"], does: "Attack" },
  { keys: ["K"], does: "Roll" },
  { keys: ["L"], does: "Block" },
  { keys: ["E"], does: "Talk" },
  { keys: ["F"], does: "Family" },
];

export const ALL_CONTROLS: readonly Control[] = [
  { keys: ["WASD", "Arrows"], does: "Walk" },
  { keys: ["J", "Space"], does: "Attack; hold to charge" },
  { keys: ["K"], does: "Roll" },
  { keys: ["L"], does: "Block; tap to parry" },
  { keys: ["E"], does: "Talk, read" },
  { keys: ["Q"], does: "Use the held item" },
  { keys: ["R"], does: "Next item" },
  { keys: ["1-4"], does: "Call on a boon" },
  { keys: ["T"], does: "Order your followers" },
  { keys: ["Enter"], does: "Chat" },
  ...PANELS.map(({ letter, title }) => ({ keys: [letter], does: title })),
  { keys: ["F3"], does: "Network" },
  { keys: ["Esc"], does: "Close" },
];

export const CONSOLE_CONTROLS: readonly Control[] = [
  { keys: ["`"], does: "Console" },
  { keys: ["P"], does: "Pause" },
  { keys: ["."], does: "Step" },
];

export function isEnter(code: string): boolean {
  return code === "Enter" || code === "NumpadEnter";
}

export function isConfirm(code: string): boolean {
  return isEnter(code) || ["KeyE", "KeyJ", "Space"].includes(code);
}

/** How far a key moves through a list: -1, 1, or 0 for any other key. */
export function stepOf(code: string): number {
  if (["ArrowUp", "ArrowLeft", "KeyW", "KeyA"].includes(code)) return -1;
  return ["ArrowDown", "ArrowRight", "KeyS", "KeyD"].includes(code) ? 1 : 0;
}

/** The way in which a key points on the screen, if it does. */
export function wayOf(code: string): Point | null {
  const step = stepOf(code), isAcross = /Left|Right|Key[AD]/.test(code);
  return step === 0 ? null : isAcross ? { x: step, y: 0 } : { x: 0, y: step };
}

/** The number on a key, from 1 to 9. */
export function digitOf(code: string): number | null {
  return /^(Digit|Numpad)[1-9]$/.test(code) ? Number(code.at(-1)) : null;
}
