import { type Spot, TILE } from "../../core/mod.ts";
import type { Entry } from "../../society/faiths/devotion.ts";
import type { Faith } from "../../society/faiths/faith.ts";
import type { HeroBody } from "../foreground.ts";
import type { Polity } from "../polity.ts";
import type { Wonder } from "./messages.ts";

const SEEN_REACH = 20 * TILE;

export function showWonder(
  { foreground }: Polity,
  { at: { space, x, y }, faith, is, reachTiles = 0 }: {
    at: Spot;
    faith: Readonly<Faith>;
    is: Wonder["is"];
    reachTiles?: number;
  },
): void {
  const wonder = { is, at: { space, x, y }, tincture: faith.symbol.field, reachTiles };
  for (const near of foreground.heroesNear(wonder.at, SEEN_REACH)) {
    foreground.tell(near, { kind: "wonder", wonder });
  }
}

/** A sign is a line in the chat. What matters more takes the middle of the screen too. */
export function showAnswer(
  polity: Polity,
  body: HeroBody,
  { faith, entry }: { faith: Readonly<Faith>; entry: Entry | null },
): void {
  if (!entry || entry.tone === "plain") return;
  showWonder(polity, { at: body, faith, is: entry.tone });
  if (entry.tone === "sign") {
    return polity.narrate(body, `A sign from ${faith.god}: ${entry.followed}`);
  }
  // Nobody can mend their ways who is not told what they did.
  const text = entry.tone === "omen" ? `${entry.did} ${entry.followed}` : entry.followed;
  polity.narrate(body, text);
  polity.tell(body, text);
}
