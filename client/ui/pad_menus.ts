import type { Point } from "../../sim/core/mod.ts";
import { sendPress } from "../input/device.ts";
import { wayOf } from "../input/meanings.ts";
import { followPads, Pads } from "../input/pad.ts";
import { controlsIn, controlTowards, nudgeSlider } from "./kit/steering.ts";

/** What a pad moves about in, foremost first. */
const MENUS = ["[role=alertdialog]", "[aria-modal]", ".front"];
const SCROLL_PIXELS = 48;

function foremostMenu(): HTMLElement | undefined {
  return MENUS.map((menu) => document.querySelector<HTMLElement>(menu)).find(Boolean) ?? undefined;
}

/** Scrolls the nearest box around the focus that can, or else any in the menu. */
function scroll(menu: HTMLElement, way: number): void {
  const boxes = [menu, ...menu.querySelectorAll("*")].filter((box) =>
    box.scrollHeight > box.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(box).overflowY)
  );
  const box = boxes.findLast((each) => each.contains(document.activeElement)) ?? boxes.at(-1);
  box?.scrollBy(0, way * SCROLL_PIXELS);
}

function move(menu: HTMLElement, way: Point): void {
  // A link leads to the chronicle, from which a pad could not come back.
  const among = controlsIn(menu).filter((each) => !each.matches("a"));
  const from = among.find((each) => each === document.activeElement);
  if (nudgeSlider(from, way)) return;
  const first = among.find((each) => each.matches(".picked")) ?? among[0];
  const to = from ? controlTowards(way, { from, among }) : first;
  if (to) to.focus();
  else scroll(menu, way.y);
}

/** What a browser does for the keys, and does not for a pad: moves the focus, presses and scrolls. */
function workMenu(code: string): void {
  const menu = foremostMenu(), way = wayOf(code), focused = document.activeElement;
  if (!menu) return;
  if (way) move(menu, way);
  else if (/^PadFlick(Up|Down)$/.test(code)) scroll(menu, code.endsWith("Up") ? -1 : 1);
  else if (code !== "PadA") return;
  else if (focused instanceof HTMLElement && controlsIn(menu).includes(focused)) focused.click();
  else move(menu, { x: 0, y: 1 });
}

export function listenToPads(): void {
  followPads(
    new Pads((code, stroke) => {
      // The hero would take the stick and A from a notice that lies over the game.
      if (stroke !== "up" && document.querySelector("[role=alertdialog]")) workMenu(code);
      else if (!sendPress(code, stroke) && stroke !== "up") workMenu(code);
    }),
    () => !!document.querySelector(".front, [role$=dialog], .screen-keyboard"),
  );
}
