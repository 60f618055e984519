import type { Point } from "../../../sim/core/mod.ts";

/** Pages are laid out in rows: across, keep to the row, and up or down, take the next one. */
const STRAYING_COST = { across: 3, upOrDown: 0.15 };

/** All in a menu that can take the focus, in the order of the page. */
export function controlsIn(menu: Element): HTMLElement[] {
  return [...menu.querySelectorAll<HTMLElement>("a, button:enabled, input:enabled, [tabindex]")]
    .filter((control) => control.getClientRects().length > 0);
}

/** Moves a slider a step to the left or the right, and says whether that is what was asked. */
export function nudgeSlider(control: Element | null | undefined, way: Point | null): boolean {
  if (!(control instanceof HTMLInputElement) || control.type !== "range" || !way?.x) return false;
  control.stepUp(way.x);
  control.dispatchEvent(new Event("input", { bubbles: true }));
  return true;
}

/** Whether two spans whose middles are so far apart are clear of each other. Rows may touch. */
function isBeyond(apart: number, { a, b }: { a: number; b: number }): boolean {
  return apart > (a + b) / 2 - 1;
}

/** The control that lies nearest in some way from another, as the eye would pick it. */
export function controlTowards(
  way: Point,
  { from, among }: { from: Element; among: readonly HTMLElement[] },
): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const costs = among.filter((control) => control !== from).map((control) => {
    if (from.contains(control)) return { control, cost: way.y > 0 ? 0 : Infinity };
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    const gapX = Math.max(left - here.right, here.left - right, 0);
    const gapY = Math.max(top - here.bottom, here.top - bottom, 0);
    const dx = (left + right - here.left - here.right) / 2;
    const dy = (top + bottom - here.top - here.bottom) / 2;
    const isAhead = way.x === 0
      ? isBeyond(dy * way.y, { a: height, b: here.height })
      : isBeyond(dx * way.x, { a: width, b: here.width });
    const gap = way.x === 0
      ? gapY + STRAYING_COST.upOrDown * gapX
      : gapX + STRAYING_COST.across * gapY;
    // Between equals, the one that is most nearly in line.
    const cost = gap + Math.hypot(dx, dy) / 100;
    return { control, cost: isAhead ? cost : Infinity };
  });
  return costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.control;
}
