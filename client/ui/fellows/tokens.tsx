import type { VNode } from "preact";
import type { Part } from "../../../sim/core/deeds/destiny.ts";
import { HEART } from "../../../sim/folk/harm.ts";
import type { InvitationView, Mate, Occasion } from "../../../sim/game/fellows/messages.ts";
import { wordsForHearts } from "../goods.ts";

/** A small heart and the gap after it. */
const HEART_DOTS = 6;

const ASKS: Readonly<Record<Exclude<Occasion, "part">, string>> = {
  trade: "offers to trade.",
  party: "invites you to a party.",
  duel: "challenges you to a duel.",
};

const PARTS_ASKED: Readonly<Record<string, string>> = {
  rival: "to stand for their rival in a duel",
  witness: "to be there as witness",
  rescuer: "to fight at their side",
} satisfies Record<Part, string>;

export function SmallHearts({ health, maxHealth }: Pick<Mate, "health" | "maxHealth">): VNode {
  const dotsOf = (points: number): number => Math.ceil(points * HEART_DOTS / HEART);
  return (
    <span
      class="small-hearts"
      role="img"
      aria-label={wordsForHearts(health)}
      style={{ "--length": dotsOf(maxHealth), "--left": dotsOf(health) }}
    />
  );
}

export function Asking({ from, occasion, title }: Omit<InvitationView, "id">): VNode {
  const asks = occasion === "quest"
    ? `offers you a share in "${title}". You pool what you gather for it, and split the pay.`
    : occasion === "part"
    ? `has a part for you in their destiny: ${
      PARTS_ASKED[title ?? ""] ?? "to be there"
    }. You lose nothing by leaving.`
    : ASKS[occasion];
  return (
    <p>
      <bdi class="asker">{from}</bdi> {asks}
    </p>
  );
}
