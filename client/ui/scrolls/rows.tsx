import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ActView, Book, RowView } from "../../../sim/game/scrolls/messages.ts";
import type { Banner } from "../../../sim/society/banners.ts";
import { paintBanner, paintSymbol } from "../../paint/banners.ts";
import { Picture } from "../kit/picture.tsx";
import { ActForm, type Filled } from "./forms.tsx";

export function Arms({ banner, book }: { banner: Banner; book: Book }): VNode {
  const paint = book === "faith" ? paintSymbol : paintBanner;
  return <Picture sprite={useMemo(() => paint(banner), [JSON.stringify(banner), book])} />;
}

export interface Hands {
  book: Book;
  turnTo(page: string): void;
  act(key: string, filled?: Filled): void;
}

export function Row(
  { row: { text, note, tone, banner, opens, acts = [] }, hands }: { row: RowView; hands: Hands },
): VNode {
  /** The act whose form is open, or that waits to be pressed again. */
  const [pending, setPending] = useState<string | null>(null),
    asking = acts.find(({ key }) => key === pending);
  const words = (
    <>
      {banner && <Arms banner={banner} book={hands.book} />}
      <span class="words">
        <bdi class={tone}>{text}</bdi>
        {note && <bdi class="faint">{note}</bdi>}
      </span>
    </>
  );
  function press({ key, form, tone, hindrance }: ActView): void {
    const waits = !hindrance && (form || tone === "danger") && pending !== key;
    setPending(waits ? key : null);
    // One that is hindered is asked all the same, and the answer says why not.
    if (!waits && (hindrance || !form)) hands.act(key);
  }
  const [why] = acts.every(({ hindrance, tone }) => hindrance || tone === "danger") ||
      acts[0]?.tone === "primary"
    ? acts
    : [];
  return (
    <li>
      {opens === undefined
        // Focusable, so that the keys can scroll down to it.
        ? <p class="line" tabIndex={acts.length === 0 ? 0 : undefined}>{words}</p>
        : <button type="button" class="line" onClick={() => hands.turnTo(opens)}>{words}</button>}
      {asking?.form
        ? (
          <ActForm
            form={asking.form}
            label={asking.label}
            onSubmit={(filled) => hands.act(asking.key, filled)}
            onCancel={() => setPending(null)}
          />
        )
        : acts.length > 0 && (
          <span class="acts">
            {acts.map((act) => (
              <button
                key={act.key}
                type="button"
                class={`button ${act.hindrance ? "" : act.tone ?? ""}`}
                aria-disabled={!!act.hindrance}
                aria-pressed={act.isOn}
                title={act.hindrance ?? undefined}
                onClick={() => press(act)}
                onBlur={() => pending === act.key && !act.form && setPending(null)}
              >
                {pending === act.key ? `${act.label}: sure?` : act.label}
              </button>
            ))}
          </span>
        )}
      {why?.hindrance && (
        <p class="why faint">{acts.length > 1 && `${why.label}: `}{why.hindrance}</p>
      )}
    </li>
  );
}
