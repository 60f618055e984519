import { computed, signal } from "@preact/signals";
import { recall, remember } from "../ui/memory.ts";
import { type Control, CONTROL_NAMES, CONTROLS, deviceOf, isControl, WALKS } from "./controls.ts";

export type Bindable = "keyboard" | "pad";

/** The codes of each control on one device. The first is the one that prompts show. */
export type Layout = Readonly<Record<Control, readonly string[]>>;

/** Menus, the browser or the system have a use for these. */
const RESERVED = /^(Escape|Tab|Backquote|F\d+|(Control|Alt|Meta|OS).*|CapsLock|PadStick.*|)$/;

/** The left stick always walks. */
const STICK: readonly [string, Control][] = [
  ["PadStickUp", "north"],
  ["PadStickLeft", "west"],
  ["PadStickDown", "south"],
  ["PadStickRight", "east"],
];

function layoutOf(codesOf: (control: Control) => readonly string[]): Layout {
  return Object.fromEntries(CONTROL_NAMES.map((each) => [each, codesOf(each)])) as Layout;
}

export function usualLayout(device: Bindable): Layout {
  return layoutOf((control) => CONTROLS[control][device]);
}

function canGoWithout(control: Control, device: Bindable): boolean {
  return device === "pad" && (!!CONTROLS[control].isInMenu || WALKS.some((way) => way === control));
}

/** What was kept is passed over unless it is a layout that can be played with. */
export function readLayout(kept: string | null, device: Bindable): Layout {
  const isCode = (code: unknown): boolean =>
    typeof code === "string" && deviceOf(code) === device && !RESERVED.test(code);
  try {
    const read = JSON.parse(kept ?? "{}");
    const layout = layoutOf((control) => read[control] ?? CONTROLS[control][device]);
    const codes = Object.values(layout).flat();
    const isSound = new Set(codes).size === codes.length &&
      CONTROL_NAMES.every((control) =>
        layout[control].every(isCode) &&
        (layout[control].length > 0 || canGoWithout(control, device))
      );
    return isSound ? layout : usualLayout(device);
  } catch {
    return usualLayout(device);
  }
}

export type Rebinding =
  /** `robbed` had the code, and has the control's old one in exchange if that was its first. */
  | { layout: Layout; robbed: Control | undefined }
  | { refusal: "reserved" }
  | { refusal: "needed"; by: Control };

/** Puts a code in the place of a control's first. */
export function rebound(layout: Layout, control: Control, code: string): Rebinding {
  if (RESERVED.test(code)) return { refusal: "reserved" };
  const device = deviceOf(code) === "pad" ? "pad" : "keyboard";
  const others = (each: Control): string[] => layout[each].filter((held) => held !== code);
  if (layout[control].includes(code)) {
    return { layout: { ...layout, [control]: [code, ...others(control)] }, robbed: undefined };
  }
  const old = layout[control].slice(0, 1), changed = { ...layout };
  changed[control] = [code, ...layout[control].slice(1)];
  const robbed = CONTROL_NAMES.find((each) => layout[each].includes(code));
  if (robbed) {
    changed[robbed] = layout[robbed][0] === code ? [...old, ...others(robbed)] : others(robbed);
    if (changed[robbed].length === 0 && !canGoWithout(robbed, device)) {
      return { refusal: "needed", by: robbed };
    }
  }
  return { layout: changed, robbed };
}

const KEEPSAKES = { keyboard: "keys", pad: "buttons" } as const;

export const layouts = signal<Readonly<Record<Bindable, Layout>>>({
  keyboard: readLayout(recall(KEEPSAKES.keyboard), "keyboard"),
  pad: readLayout(recall(KEEPSAKES.pad), "pad"),
});

export function adopt(device: Bindable, layout: Layout): void {
  layouts.value = { ...layouts.peek(), [device]: layout };
  remember(KEEPSAKES[device], JSON.stringify(layout));
}

const controlsByCode = computed(() =>
  new Map([
    ...STICK,
    ...Object.values(layouts.value).flatMap((layout) =>
      CONTROL_NAMES.flatMap((control) => layout[control].map((code) => [code, control] as const))
    ),
  ])
);

export function controlOf(code: string): Control | undefined {
  if (deviceOf(code) !== "touch") return controlsByCode.peek().get(code);
  const name = code.slice("Touch".length);
  return isControl(name) ? name : undefined;
}
