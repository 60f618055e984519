import { useEffect, useRef } from "preact/hooks";
import { useInterval } from "../kit/hooks.ts";

/** Measuring costs a quarter of a millisecond, so it is seldom done while the hero keeps one place on screen. */
const LOOK_MS = { moving: 200, still: 1200 };

/** These fade while the hero is beneath them. */
const FADERS = ".top-left > :not(.tidings), .tidings > *, .top-right, .bars button, " +
  ".chat:not(.open) .log, .news > :not(.frame), .thumb-buttons button";
/** These must be read, so they cross to the half of the screen that the hero is not in. */
const CARDS = ".news > .frame";
/** How far down the screen its lower half begins, as a share. Outdoors the hero stands just above that. */
const LOWER_HALF = 0.56;

/** The same for the part that a dialogue and its answers cover. */
const UNDER_DIALOGUE = 0.62;

export function isHeroLow(): boolean {
  const hero = document.querySelector(".hero-spot")?.getBoundingClientRect();
  return !!hero && hero.bottom > innerHeight * UNDER_DIALOGUE;
}

function meet(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function giveWay(hero: DOMRect): void {
  const covers = (part: Element): boolean => meet(part.getBoundingClientRect(), hero);
  // All are measured before any is changed, or each change would cost a layout.
  const faders = [...document.querySelectorAll(FADERS)].map((part) =>
    [part, covers(part)] as const
  );
  const cards = [...document.querySelectorAll(CARDS)];
  if (cards.length === 0 || cards.some(covers)) {
    const isLifted = cards.length > 0 && hero.bottom > innerHeight * LOWER_HALF;
    document.querySelector(".news")?.toggleAttribute("data-lifted", isLifted);
  }
  for (const [part, isInTheWay] of faders) part.toggleAttribute("data-in-the-way", isInTheWay);
}

/** The chat shares the foot of the screen with the news, and stands on it. */
function raiseChatOverNews(): () => void {
  const observer = new ResizeObserver(([news]) =>
    document.querySelector<HTMLElement>(".lower")
      ?.style.setProperty("--news", `${news?.contentRect.height}px`)
  );
  for (const news of document.querySelectorAll(".news")) observer.observe(news);
  return () => observer.disconnect();
}

/** Keeps the interface off the hero, who indoors may walk to any corner of the screen. */
export function useGivingWay(): void {
  useEffect(raiseChatOverNews, []);
  const last = useRef({ place: "", atMs: 0 });
  useInterval(() => {
    const spot = document.querySelector(".hero-spot"), atMs = performance.now();
    const place = spot?.parentElement?.style.transform ?? "";
    if (!spot || place === last.current.place && atMs - last.current.atMs < LOOK_MS.still) return;
    last.current = { place, atMs };
    giveWay(spot.getBoundingClientRect());
  }, LOOK_MS.moving);
}
