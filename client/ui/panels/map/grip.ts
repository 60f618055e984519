import { useRef } from "preact/hooks";
import { distance, type Point } from "../../../../sim/core/mod.ts";
import { windowSize } from "../../kit/screen.ts";
import type { Outlook } from "./outlook.ts";

/** The map's scale goes by halves and doubles, and steps when the fingers are half way to the next. */
const PINCH_STEP = Math.SQRT2;

type Grip = Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: PointerEvent) => void>;

/** The handlers by which a mouse or a finger drags the map, and two fingers pinch it. */
export function useGrip(outlook: Outlook): Grip {
  const fingers = useRef(new Map<number, Point>()).current, pinchedFrom = useRef(0);
  const spread = (): number => {
    const [first, second] = fingers.values();
    return first && second ? distance(first, second) : 0;
  };
  const letGo = ({ pointerId }: PointerEvent): void => void fingers.delete(pointerId);
  return {
    onPointerDown({ currentTarget, button, pointerId, clientX: x, clientY: y }): void {
      if (button !== 0 || !(currentTarget instanceof Element)) return;
      currentTarget.setPointerCapture(pointerId);
      fingers.set(pointerId, { x, y });
      pinchedFrom.current = spread();
    },
    onPointerMove({ pointerId, clientX: x, clientY: y }): void {
      const before = fingers.get(pointerId);
      if (!before) return;
      fingers.set(pointerId, { x, y });
      const perDot = fingers.size * windowSize.value.dot / devicePixelRatio;
      outlook.pan({ x: (before.x - x) / perDot, y: (before.y - y) / perDot });
      const growth = spread() / pinchedFrom.current;
      if (fingers.size !== 2 || !(growth > PINCH_STEP || growth < 1 / PINCH_STEP)) return;
      outlook.zoom(growth > 1 ? 1 : -1);
      pinchedFrom.current = spread();
    },
    onPointerUp: letGo,
    onPointerCancel: letGo,
  };
}
