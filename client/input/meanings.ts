/** What a press means in a menu. The keys that walk and talk serve there too, wherever they are. */
import type { Point } from "../../sim/core/mod.ts";
import { controlOf } from "./bindings.ts";
import { type Control, deviceOf, type Shortcut, SHORTCUTS } from "./controls.ts";

const UP = { x: 0, y: -1 }, DOWN = { x: 0, y: 1 }, LEFT = { x: -1, y: 0 }, RIGHT = { x: 1, y: 0 };
const WAYS: Readonly<Record<string, Point>> = { Up: UP, Down: DOWN, Left: LEFT, Right: RIGHT };
const WALKED: Readonly<Partial<Record<Control, Point>>> = {
  north: UP,
  south: DOWN,
  west: LEFT,
  east: RIGHT,
};

/** A pad's menus are the same however its buttons are bound. */
function controlInMenus(code: string): Control | undefined {
  return deviceOf(code) === "pad" ? undefined : controlOf(code);
}

/** The way in which a press points on the screen, if it does. */
export function wayOf(code: string): Point | null {
  const [, way = ""] = /^(?:Arrow|Pad|PadStick)(Up|Down|Left|Right)$/.exec(code) ?? [];
  const control = controlInMenus(code);
  return WAYS[way] ?? (control && WALKED[control]) ?? null;
}

/** An arrow key or the D-pad, which aim a cursor while WASD or the stick still walk. */
export function isArrow(code: string): boolean {
  return /^(Arrow|Pad)(Up|Down|Left|Right)$/.test(code);
}

/** How far a press moves through a list: -1, 1, or 0 for any other. */
export function stepOf(code: string): number {
  const way = wayOf(code);
  return way ? way.x + way.y : 0;
}

export function isEnter(code: string): boolean {
  return code === "Enter" || code === "NumpadEnter";
}

export function isConfirm(code: string): boolean {
  const control = controlInMenus(code);
  return isEnter(code) || code === "Space" || code === "PadA" ||
    ((control === "talk" || control === "attack") && !wayOf(code));
}

/** Whether it moves or picks. Such a key does nothing else in a menu: it must not drop a sword. */
export function isMenuKey(code: string): boolean {
  return isConfirm(code) || wayOf(code) !== null;
}

export function isShortcut(shortcut: Shortcut, code: string): boolean {
  return SHORTCUTS[shortcut].some((each) => each === code) && !isMenuKey(code);
}

/** The number on a key, from 1 to 9. */
export function digitOf(code: string): number | null {
  return /^(Digit|Numpad)[1-9]$/.test(code) && !isMenuKey(code) ? Number(code.at(-1)) : null;
}
