import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../sim/core/mod.ts";
import { sendPress } from "../../input/device.ts";
import { type Way, waysOf } from "../../input/stick.ts";

/** In CSS pixels, since a thumb is the same size whatever the text is. */
const REACH = 40;
const DEAD_ZONE = 9;

const CODES: Readonly<Record<Way, string>> = {
  Up: "Touchnorth",
  Down: "Touchsouth",
  Left: "Touchwest",
  Right: "Toucheast",
};

/** It comes to wherever a thumb lands, and trails a thumb that slides past its rim. */
export function Stick(): VNode {
  const ring = useRef<HTMLDivElement>(null);
  const grip = useRef<{ pointer: number; rest: Point; centre: Point } | null>(null);
  const held = useRef<Way[]>([]);

  function lean(by: Point): void {
    const ways = waysOf(by, { deadZone: DEAD_ZONE, hasDiagonals: true }), before = held.current;
    held.current = ways;
    for (const way of before) if (!ways.includes(way)) sendPress(CODES[way], "up");
    for (const way of ways) if (!before.includes(way)) sendPress(CODES[way], "down");
    const { centre = by, rest = by } = grip.current ?? {};
    ring.current?.style.setProperty("translate", `${centre.x - rest.x}px ${centre.y - rest.y}px`);
    ring.current?.style.setProperty("--lean", `${by.x}px ${by.y}px`);
    ring.current?.classList.toggle("held", grip.current !== null);
  }
  function letGo(): void {
    grip.current = null;
    lean({ x: 0, y: 0 });
  }
  useLayoutEffect(() => letGo, []);

  return (
    <div
      class="stick"
      onPointerDown={({ pointerId: pointer, clientX: x, clientY: y }) => {
        if (grip.current || !ring.current) return;
        const { left, top, width, height } = ring.current.getBoundingClientRect();
        const rest = { x: left + width / 2, y: top + height / 2 };
        // A thumb that lands on the ring means to push it from where it is.
        const isOnRing = Math.hypot(x - rest.x, y - rest.y) < width / 2;
        const centre = isOnRing ? rest : { x, y };
        grip.current = { pointer, rest, centre };
        lean({ x: x - centre.x, y: y - centre.y });
      }}
      onPointerMove={({ pointerId, clientX: x, clientY: y }) => {
        if (grip.current?.pointer !== pointerId) return;
        const dx = x - grip.current.centre.x, dy = y - grip.current.centre.y;
        const share = Math.min(1, REACH / Math.hypot(dx, dy));
        const by = { x: dx * share, y: dy * share };
        grip.current.centre = { x: x - by.x, y: y - by.y };
        lean(by);
      }}
      onPointerUp={({ pointerId }) => grip.current?.pointer === pointerId && letGo()}
      onPointerCancel={({ pointerId }) => grip.current?.pointer === pointerId && letGo()}
    >
      <div class="ring" ref={ring} />
    </div>
  );
}
