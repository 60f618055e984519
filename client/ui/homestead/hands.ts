import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp, type Tile, tileOf } from "../../../sim/core/mod.ts";
import { boundsOf } from "../../../sim/game/homestead/plot.ts";
import { contains } from "../../../sim/land/area.ts";
import { controlOf } from "../../input/bindings.ts";
import { isArrow, isShortcut, wayOf } from "../../input/meanings.ts";
import { useInterval, useKeys } from "../kit/hooks.ts";
import type { Play } from "../play_state.ts";
import { askAtHome } from "./asking.ts";

/** Orders wait their turn, since the server takes a quick drag for a flood. */
const ORDER_MS = 60;
const MOST_WAITING = 120;

type Order = Parameters<typeof askAtHome>[1];

/** A key or button that is held: it works on each tile that the cursor comes to, once. */
interface Stroke {
  isRazing: boolean;
  done: Set<string>;
}

function isTool(code: string): boolean {
  return controlOf(code) === "talk" || isShortcut("raze", code);
}

/** Aims the cursor, and builds or takes down under it, by arrows and keys or by a pointer. */
export function useHands(play: Play, { centre, isBusy }: { centre: Tile; isBusy: boolean }): void {
  const { home, spot } = play.state, bounds = boundsOf(centre);
  const stroke = useRef<Stroke | null>(null), waiting = useRef<Order[]>([]);
  const within = ([x, y]: Tile): Tile => [
    clamp(x, bounds.x, bounds.x + bounds.width - 1),
    clamp(y, bounds.y, bounds.y + bounds.height - 1),
  ];
  const work = ([x, y]: Tile): void => {
    const held = stroke.current, design = home.picked.peek()?.id;
    if (!held || held.done.has(`${x} ${y}`) || waiting.current.length >= MOST_WAITING) return;
    if (held.done.size > 0 && !contains(bounds, x, y)) return;
    held.done.add(`${x} ${y}`);
    waiting.current.push(
      held.isRazing || !design ? { to: "take_down", x, y } : { to: "build", design, x, y },
    );
  };
  /** A quick drag leaps tiles, and each that it passed over counts. */
  const aim = (to: Tile): void => {
    const [x, y] = home.cursor.peek() ?? to,
      steps = Math.max(Math.abs(to[0] - x), Math.abs(to[1] - y));
    for (let step = 1; step <= steps; step++) {
      work([
        Math.round(x + (to[0] - x) * step / steps),
        Math.round(y + (to[1] - y) * step / steps),
      ]);
    }
    if (steps > 0) home.cursor.value = to;
  };
  const begin = (isRazing: boolean): void => {
    stroke.current = { isRazing, done: new Set() };
    work(home.cursor.peek() ?? centre);
  };
  useInterval(() => {
    const order = waiting.current.shift();
    if (order) askAtHome(play, order);
  }, ORDER_MS);
  useKeys(({ code, repeat }) => {
    const way = isArrow(code) && wayOf(code), [x, y] = home.cursor.peek() ?? centre;
    if (isBusy) return false;
    if (way) aim(within([x + way.x, y + way.y]));
    else if (!isTool(code)) return false;
    else if (!repeat) begin(controlOf(code) !== "talk");
    return true;
  });
  useLayoutEffect(() => {
    if (isBusy) return;
    const ending = new AbortController(), { signal } = ending, here = spot.peek();
    const end = (): void => void (stroke.current = null);
    const isOnLand = ({ target }: Event): boolean =>
      target instanceof Element && !!target.closest(".stage");
    const follow = (event: MouseEvent): void => {
      const tile = isOnLand(event) && home.tileAt({ x: event.clientX, y: event.clientY });
      if (tile) aim(tile);
    };
    home.cursor.value = within(here ? [tileOf(here.x), tileOf(here.y) - 2] : centre);
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerdown", (event) => {
      follow(event);
      if (isOnLand(event) && event.button !== 1) begin(event.button === 2);
    }, { signal });
    addEventListener("contextmenu", (event) => isOnLand(event) && event.preventDefault(), {
      signal,
    });
    addEventListener("keyup", ({ code }) => isTool(code) && end(), { signal });
    for (const name of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(name, end, { signal });
    }
    return () => ending.abort();
  }, [isBusy]);
}
