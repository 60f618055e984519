import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Card } from "../../../sim/story/destiny/sendings.ts";
import { ButtonCap, Capped } from "../kit/cap.tsx";
import { keepFocus } from "../kit/hooks.ts";
import type { DestinyState } from "./state.ts";

/** A card stays for a slow reader, and then goes of itself. A letter waits to be put away. */
const SHOWN_MS = { least: 3000, aLetter: 60 } as const;

function useFading(card: Card | null | undefined, fade: () => void): void {
  useEffect(() => {
    if (!card || card.form === "letter") return;
    const letters = [...card.lines, ...card.coda ?? []].join().length;
    const timer = setTimeout(fade, SHOWN_MS.least + SHOWN_MS.aLetter * letters);
    return () => clearTimeout(timer);
  }, [card]);
}

/** A messenger's or an ally's cry. */
export function Call({ destiny }: { destiny: DestinyState }): VNode | null {
  const card = destiny.call.value;
  useFading(card, () => destiny.call.value = null);
  return card && (
    <div class="wyrd-call frame" role="status">
      <h3>{card.title}</h3>
      {card.lines.map((line) => (
        <p key={line}>
          <Capped text={line} />
        </p>
      ))}
    </div>
  );
}

/** A dream, a passage of the story or a letter. It takes no key but Esc, so that play goes on under it. */
export function Cards({ destiny }: { destiny: DestinyState }): VNode | null {
  const [card, next] = destiny.cards.value;
  useFading(card, () => destiny.dismissCard());
  if (!card) return null;
  return (
    <section
      class="wyrd-card frame"
      role="status"
      onMouseDown={keepFocus}
      onClick={() => destiny.dismissCard()}
    >
      <h3>
        {card.title}{" "}
        <span class="dismiss" aria-hidden="true">
          <ButtonCap of="close" /> {next ? "▼" : "×"}
        </span>
      </h3>
      {card.lines.map((line) => (
        <p key={line}>
          <Capped text={line} />
        </p>
      ))}
      {card.coda?.map((line) => (
        <p key={line} class="coda">
          <Capped text={line} />
        </p>
      ))}
    </section>
  );
}
