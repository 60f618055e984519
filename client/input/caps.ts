import { layouts } from "./bindings.ts";
import {
  type Control,
  CONTROLS,
  type Device,
  deviceOf,
  isControl,
  type Shortcut,
  SHORTCUTS,
  WALKS,
} from "./controls.ts";
import { device, legends } from "./device.ts";

/** What a text can name in square brackets. */
export type Token = Control | "walk";

/** `confirm` picks in a menu, and `arrows` moves in one. */
export type Pressable = Token | Shortcut | "confirm" | "arrows";

const NAMES: Readonly<Record<string, string>> = {
  Escape: "Esc",
  Minus: "-",
  Equal: "=",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  BracketLeft: "[",
  BracketRight: "]",
  ShiftLeft: "Shift",
  ShiftRight: "R Shift",
};
const ARROWS: Readonly<Record<string, string>> = { Up: "↑", Down: "↓", Left: "←", Right: "→" };

export function nameOfCode(code: string): string {
  const [, kind, way = ""] = /^(Arrow|Pad|PadFlick)(Up|Down|Left|Right)$/.exec(code) ?? [];
  if (kind) return `${kind === "PadFlick" ? "RS" : ""}${ARROWS[way]}`;
  return legends.value[code] ?? NAMES[code] ??
    code.replace(/^(Key|Digit|Pad)/, "").replace(/^Numpad/, "Num ");
}

function capOfWalk(on: Device): string {
  if (on !== "keyboard") return "Stick";
  const codes = WALKS.map((way) => layouts.value.keyboard[way][0] ?? "");
  if (codes.every((code) => code.startsWith("Arrow"))) return "Arrows";
  const names = codes.map(nameOfCode);
  return names.join(names.every(({ length }) => length === 1) ? "" : " ");
}

function capOfControl(control: Control, on: Device): string {
  const { title, isInMenu } = CONTROLS[control];
  const [code] = on === "touch" ? [] : layouts.value[on][control];
  if (code) return nameOfCode(code);
  return isInMenu ? `${capOfControl("menu", on)} ▶ ${title}` : on === "touch" ? title : "Stick";
}

/** What is written on the thing to press, for the device in use. Empty where there is none. */
export function capOf(name: Pressable, on: Device = device.value): string {
  if (name === "walk") return capOfWalk(on);
  if (name === "arrows") return { keyboard: "Arrows", pad: "D-pad", touch: "" }[on];
  if (name === "confirm") return { keyboard: capOfControl("talk", on), pad: "A", touch: "Tap" }[on];
  if (isControl(name)) return capOfControl(name, on);
  const code = SHORTCUTS[name].find((each) => deviceOf(each) === on);
  return code ? nameOfCode(code) : "";
}

/** A text in order: its words, and the controls that it names. Other brackets are only text. */
export function partsOf(text: string): (string | { token: Token })[] {
  const parts: (string | { token: Token })[] = [];
  let from = 0;
  for (const { 0: whole, 1: token = "", index } of text.matchAll(/\[([a-z0-9 ]+)\]/g)) {
    if (token !== "walk" && !isControl(token)) continue;
    parts.push(text.slice(from, index), { token });
    from = index + whole.length;
  }
  return [...parts, text.slice(from)].filter((part) => part !== "");
}

/** A text with the names of its caps written out, for where no cap can be drawn. */
export function spelt(text: string): string {
  return partsOf(text).map((part) => typeof part === "string" ? part : capOf(part.token)).join("");
}
