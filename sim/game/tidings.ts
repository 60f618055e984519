import type { Foreground, HeroBody } from "./foreground.ts";

/** Puts a line in the middle of a player's screen for a moment, over any panel. */
export function tellTiding(foreground: Foreground, body: HeroBody, text: string): void {
  foreground.tell(body, { kind: "tiding", text });
}
