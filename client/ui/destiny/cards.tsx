import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { keepFocus } from "../kit/hooks.ts";
import { DestinyState } from "./state.ts";

/** A card stays for a slow reader, and then goes of itself. A letter waits to be put away. */
const SHOWN_MS = { least: 3500, aLetter: 60 } as const;

/** A dream, a passage of the story or a letter. It takes no key but Esc, so that play goes on under it. */
export function Cards({ destiny }: { destiny: DestinyState }): VNode | null {
  const [card] = destiny.cards.value;
  useEffect(() => {
    if (!card || card.form === "letter") return;
    const ms = SHOWN_MS.least + SHOWN_MS.aLetter * card.lines.join().length;
    const timer = setTimeout(() => destiny.dismissCard(), ms);
    return () => clearTimeout(timer);
  }, [card]);
  if (!card) return null;
  const lines = card.lines.flatMap((line) => line.split("\n"));
  return (
    <section
      key={card.title + card.form}
      class={`wyrd-card frame ${card.form}`}
      role="status"
      onMouseDown={keepFocus}
      onClick={() => destiny.dismissCard()}
    >
      <h3>
        {card.title} <kbd aria-hidden="true">Esc</kbd>
      </h3>
      {lines.map((line, at) => (
        <p key={line}>{card.form === "prophecy" && at === 0 ? `“${line}”` : line}</p>
      ))}
      {card.form === "passage" && (
        <p class="faint">
          The whole story is in your journal: <kbd>N</kbd>
        </p>
      )}
    </section>
  );
}
