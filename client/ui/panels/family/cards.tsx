import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { unpackLook } from "../../../../sim/folk/look.ts";
import type { Card, Life, Who } from "../../../../sim/game/family_pages.ts";
import { paintPortrait } from "../../../paint/figures/mod.ts";
import { Picture } from "../../kit/picture.tsx";

export interface Walk {
  /** Puts someone in the middle of the tree. */
  onPick(who: Who): void;
}

export const keyOf = ({ kind, id }: Who): string => `${kind} ${id}`;

/** Their given name, for where there is no room for more. A player has but one name. */
export function shortNameOf({ kind, name }: Card): string {
  return kind === "hero" ? name : name.replace(/ .*/, "");
}

function Portrait({ card: { look, isDead } }: { card: Card }): VNode {
  return (
    <span class={isDead ? "portrait dead" : "portrait"}>
      <Picture sprite={useMemo(() => paintPortrait(unpackLook(look)), [look])} />
    </span>
  );
}

/** `says` is the line under the name, and `aside` stands beside it. */
export function Kinsman(
  { card, called = card.name, says, aside, onPick }: Walk & {
    card: Card;
    called?: string;
    says: string | null;
    aside?: string;
  },
): VNode {
  const { name, years, tie } = card;
  return (
    <button
      type="button"
      class={tie === "you" ? "kinsman you" : "kinsman"}
      title={[name, years, tie].filter(Boolean).join(", ")}
      onClick={() => onPick(card)}
    >
      <Portrait card={card} />
      <span class="words">
        <span>
          {aside && <span class="years faint">{aside}</span>}
          <bdi>{called}</bdi>
        </span>
        <span class="faint">{says}</span>
      </span>
    </button>
  );
}

/** The person whom a page is about. */
export function Subject({ life }: { life: Life }): VNode {
  const { kind, id, name, title, trade, temperament, home, years, fate, tie } = life;
  const calling = kind === "hero" ? "adventurer" : trade;
  return (
    <article class="subject well picked" tabIndex={0} aria-live="polite">
      <Portrait card={life} />
      <div>
        <h3>
          {title} <bdi>{name}</bdi>
        </h3>
        <p class="good capital">{tie ?? "no kin of yours"}</p>
        <p class="capital">
          {[temperament, calling].filter(Boolean).join(" ")}
          {(temperament || calling) ? ", of" : "Of"} {home}
        </p>
        {years && <p class="faint capital">{years}{fate && `, died ${fate}`}</p>}
        {kind === "person" && (
          <a href={`/chronicle/people/${id}`} target="_blank">In the chronicle →</a>
        )}
      </div>
    </article>
  );
}
