import type { Foreground, HeroBody } from "./foreground.ts";
import { noticeOf } from "./messages.ts";

/** Puts a line in the middle of a player's screen for a moment, over any panel. */
export function tellTiding(foreground: Foreground, body: HeroBody, text: string): void {
  foreground.tell(body, { kind: "tiding", text });
}

/** In the chat as well, where it can be read again. */
export function announce(foreground: Foreground, text: string): void {
  for (const body of foreground.heroes.values()) {
    tellTiding(foreground, body, text);
    foreground.tell(body, noticeOf(text));
  }
}
