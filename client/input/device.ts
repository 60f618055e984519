import { signal } from "@preact/signals";
import { type Device, deviceOf } from "./controls.ts";

/** What the player last touched. A mouse counts as the keyboard. */
export const device = signal<Device>("keyboard");

/** The letters printed on this keyboard, by code, as far as they are known. */
export const legends = signal<Readonly<Record<string, string>>>({});

/** Only letters of the Latin alphabet: a Cyrillic keyboard has those printed on it as well. */
function learn(code: string, printed: string): void {
  const letter = printed.toUpperCase();
  if (!/^[A-Z]$/.test(letter) || !code || legends.peek()[code] === letter) return;
  legends.value = { ...legends.peek(), [code]: letter };
}

/** Keeps `device` and `legends` true, from before anything else hears a press. */
export function followDevice(): void {
  if (matchMedia("(pointer: coarse)").matches) device.value = "touch";
  device.subscribe((now) => document.documentElement.dataset.device = now);
  addEventListener("pointerdown", ({ pointerType }) => {
    device.value = pointerType === "mouse" ? "keyboard" : "touch";
  }, { capture: true });
  addEventListener("keydown", ({ code = "", key = "", target }) => {
    const used = deviceOf(code);
    // A phone's own keyboard sends keys too.
    if (used === "keyboard" && device.peek() === "touch" && target instanceof HTMLInputElement) {
      return;
    }
    if (code) device.value = used;
    if (used === "keyboard") learn(code, key);
  }, { capture: true });
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap().then((map) => map.forEach((key, code) => learn(code, key)), () => {});
}

export type Stroke = "down" | "repeat" | "up";

/**
 * A pad and the screen's buttons press as keys do, so that one listener hears all three. Says
 * whether any took it.
 */
export function sendPress(code: string, how: Stroke): boolean {
  const event = new KeyboardEvent(how === "up" ? "keyup" : "keydown", {
    code,
    repeat: how === "repeat",
    bubbles: true,
    cancelable: true,
  });
  (document.activeElement ?? document.body).dispatchEvent(event);
  return event.defaultPrevented;
}
