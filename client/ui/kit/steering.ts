import type { Point } from "../../../sim/core/mod.ts";

/** Pages are laid out in rows: across, keep to the row, and up or down, take the next one. */
const STRAYING_COST = { across: 3, upOrDown: 0.15 };

/** The control that lies nearest in some way from another, as the eye would pick it. */
export function controlTowards(
  way: Point,
  { from, among }: { from: Element; among: readonly HTMLElement[] },
): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const costs = among.filter((control) => control !== from).map((control) => {
    if (from.contains(control)) return { control, cost: way.y > 0 ? 0 : Infinity };
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const gapX = Math.max(left - here.right, here.left - right, 0);
    const gapY = Math.max(top - here.bottom, here.top - bottom, 0);
    const dx = (left + right - here.left - here.right) / 2;
    const dy = (top + bottom - here.top - here.bottom) / 2;
    const isAhead = way.x === 0 ? dy * way.y > 0 && gapY > 0 : dx * way.x > 0 && gapX > 0;
    const gap = way.x === 0
      ? gapY + STRAYING_COST.upOrDown * gapX
      : gapX + STRAYING_COST.across * gapY;
    // Between equals, the one that is most nearly in line.
    const cost = gap + Math.hypot(dx, dy) / 100;
    return { control, cost: isAhead ? cost : Infinity };
  });
  return costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.control;
}
