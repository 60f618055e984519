import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Book, ScrollView } from "../../../sim/game/scrolls/messages.ts";
import { useInterval } from "../kit/hooks.ts";
import { Panel, type PanelProps } from "../panels/panel.tsx";
import { Footnote } from "../panels/things/footnote.tsx";
import { Arms, type Hands, Row } from "./rows.tsx";

const REFRESH_MS = 2000;
const BOOKS: Record<Book, { title: string; hint: string }> = {
  factions: { title: "Factions", hint: "Business is done at the banner in any square." },
  faith: { title: "Faith", hint: "No god keeps score aloud. Ask a priest how you stand." },
};

function Head(
  { scroll: { title, subtitle, about, banner, book, link } }: { scroll: ScrollView },
): VNode {
  return (
    <header>
      {banner && <Arms banner={banner} book={book} />}
      <div>
        <h3>
          <bdi>{title}</bdi>
        </h3>
        {subtitle && <bdi class="faint">{subtitle}</bdi>}
      </div>
      {link && <a href={`/chronicle/${link}`} target="_blank" tabIndex={0}>Chronicle</a>}
      {about && <p class="about">{about}</p>}
    </header>
  );
}

/** The factions' panel, or the faith's. The server writes each page, and this only lays it out. */
export function ScrollPanel(
  { play, onClose, book, opening }: PanelProps & { book: Book; opening: string },
): VNode {
  const latest = play.state.society.scroll.value, sheet = useRef<HTMLDivElement>(null);
  // What was left from the last time that the panel was open is not to be shown, or acted on.
  const [stale] = useState(opening === "" ? latest : null),
    scroll = latest !== stale && latest?.book === book ? latest : null;
  const page = useRef(opening),
    turnTo = (to: string): void => play.ask({ kind: "scroll", book, page: page.current = to });
  useEffect(() => turnTo(opening), [book]);
  useInterval(() => turnTo(page.current), REFRESH_MS);
  // What an act has added to a page, such as a duty, comes near its head.
  const outline = scroll?.parts.map(({ title }) => title).join();
  useLayoutEffect(() => sheet.current?.scrollTo(0, 0), [scroll?.page, outline]);
  const hands: Hands = {
    book,
    turnTo,
    act: (act, filled) =>
      scroll && play.ask({ kind: "scroll", book, page: scroll.page, act, ...filled }),
  };
  return (
    <Panel title={BOOKS[book].title} isSpread onClose={onClose}>
      <nav class="buttons" aria-label="Pages">
        {scroll?.tabs.filter(({ page }, _, all) => all.length > 1 || page !== scroll.page).map((
          { page, label },
        ) => (
          <button
            key={page}
            type="button"
            class="button"
            aria-current={page === scroll.page}
            onClick={() => turnTo(page)}
          >
            {label}
          </button>
        ))}
      </nav>
      <div class="scroll" ref={sheet} aria-busy={!scroll}>
        {scroll && <Head scroll={scroll} />}
        {scroll?.parts.map(({ title, rows }) => (
          <section key={`${scroll.page} ${title}`} aria-label={title}>
            <h4 class="label">{title}</h4>
            <ul class="well">
              {rows.map((row, at) => (
                <Row
                  key={row.acts?.[0]?.key ?? at}
                  row={row}
                  hands={hands}
                />
              ))}
            </ul>
          </section>
        ))}
      </div>
      <Footnote state={play.state} hint={BOOKS[book].hint} />
    </Panel>
  );
}
