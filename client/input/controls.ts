/**
 * Every press has a code. A key's is its place on the keyboard (`KeyboardEvent.code`), whatever the
 * layout; a pad's buttons begin with `Pad`; and a button on the screen is `Touch` and its control.
 */

export type Device = "keyboard" | "pad" | "touch";

export interface Press {
  code: string;
  repeat: boolean;
}

interface Usual {
  title: string;
  keyboard: readonly string[];
  pad: readonly string[];
  /** The menu leads to it too, so it can do without a button. */
  isInMenu?: true;
}

const TABLE = {
  north: { title: "Walk up", keyboard: ["KeyW", "ArrowUp"], pad: ["PadUp"] },
  west: { title: "Walk left", keyboard: ["KeyA", "ArrowLeft"], pad: ["PadLeft"] },
  south: { title: "Walk down", keyboard: ["KeyS", "ArrowDown"], pad: ["PadDown"] },
  east: { title: "Walk right", keyboard: ["KeyD", "ArrowRight"], pad: ["PadRight"] },
  attack: { title: "Attack", keyboard: ["KeyJ", "Space"], pad: ["PadX", "PadRT"] },
  roll: { title: "Roll", keyboard: ["KeyK"], pad: ["PadB"] },
  block: { title: "Block", keyboard: ["KeyL"], pad: ["PadLB"] },
  talk: { title: "Talk", keyboard: ["KeyE"], pad: ["PadA"] },
  item: { title: "Item", keyboard: ["KeyQ"], pad: ["PadY"] },
  "next item": { title: "Next item", keyboard: ["KeyR"], pad: ["PadRB"] },
  orders: { title: "Orders", keyboard: ["KeyT"], pad: ["PadLT"] },
  "boon 1": { title: "Boon 1", keyboard: ["Digit1"], pad: ["PadFlickUp"] },
  "boon 2": { title: "Boon 2", keyboard: ["Digit2"], pad: ["PadFlickRight"] },
  "boon 3": { title: "Boon 3", keyboard: ["Digit3"], pad: ["PadFlickDown"] },
  "boon 4": { title: "Boon 4", keyboard: ["Digit4"], pad: ["PadFlickLeft"] },
  accept: { title: "Accept", keyboard: ["KeyY"], pad: ["PadR3"] },
  decline: { title: "Decline", keyboard: ["KeyX"], pad: ["PadL3"] },
  climb: { title: "Climb out", keyboard: ["KeyU"], pad: [], isInMenu: true },
  menu: { title: "Menu", keyboard: ["KeyH"], pad: ["PadStart"] },
  pack: { title: "Pack", keyboard: ["KeyI"], pad: [], isInMenu: true },
  journal: { title: "Journal", keyboard: ["KeyN"], pad: [], isInMenu: true },
  map: { title: "Map", keyboard: ["KeyM"], pad: ["PadBack"], isInMenu: true },
  family: { title: "Family", keyboard: ["KeyF"], pad: [], isInMenu: true },
  fellows: { title: "Fellows", keyboard: ["KeyG"], pad: [], isInMenu: true },
  factions: { title: "Factions", keyboard: ["KeyC"], pad: [], isInMenu: true },
  faith: { title: "Faith", keyboard: ["KeyV"], pad: [], isInMenu: true },
  home: { title: "Home", keyboard: ["KeyB"], pad: [], isInMenu: true },
  chat: { title: "Chat", keyboard: ["Enter", "NumpadEnter"], pad: [], isInMenu: true },
  settings: { title: "Settings", keyboard: ["KeyO"], pad: [], isInMenu: true },
} as const satisfies Record<string, Usual>;

/** Something that a player can do while the hero is theirs, and can move to another key. */
export type Control = keyof typeof TABLE;
export const CONTROLS: Readonly<Record<Control, Usual>> = TABLE;
export const CONTROL_NAMES = Object.keys(TABLE) as readonly Control[];

export const WALKS = ["north", "west", "south", "east"] as const;
export const BOONS = ["boon 1", "boon 2", "boon 3", "boon 4"] as const;
export const PANELS = [
  "pack",
  "journal",
  "map",
  "family",
  "fellows",
  "factions",
  "faith",
  "home",
  "settings",
] as const;
export type PanelName = typeof PANELS[number];

/** What a key does inside one panel or another. These are never rebound. */
export const SHORTCUTS = {
  close: ["Escape", "PadB"],
  submit: ["Enter", "PadStart"],
  kin: ["PadY"],
  hold: ["KeyH", "PadY"],
  drop: ["KeyX", "PadX"],
  "drop all": ["KeyZ", "PadLT"],
  fewer: ["KeyZ", "PadLB"],
  more: ["KeyX", "PadRB"],
  most: ["KeyC", "PadY"],
  agree: ["KeyC", "PadY"],
  say: ["KeyT", "PadX"],
  raze: ["KeyX", "PadX"],
  "next design": ["Tab", "PadRB"],
  "next group": ["PadLB"],
  "give up": ["KeyU", "PadY"],
  yes: ["KeyY", "PadLT"],
  "zoom out": ["Minus", "NumpadSubtract", "PadLB"],
  "zoom in": ["Equal", "NumpadAdd", "PadRB"],
  "find me": ["PadY"],
} as const satisfies Record<string, readonly string[]>;
export type Shortcut = keyof typeof SHORTCUTS;

export function isControl(name: string): name is Control {
  return Object.hasOwn(TABLE, name);
}

export function deviceOf(code: string): Device {
  return code.startsWith("Pad") ? "pad" : code.startsWith("Touch") ? "touch" : "keyboard";
}
