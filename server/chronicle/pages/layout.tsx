import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { renderToString } from "preact-render-to-string";
import type { HttpError } from "../../web/http_error.ts";
import type { Archive } from "../archive.ts";
import { CHRONICLE_ROOT, type Trimmings } from "../messages.ts";
import { MAX_QUERY_CHARACTERS, type Query } from "../query.ts";
import type { Catalogue } from "../search.ts";

/** One reader's request, and all that a page may be written from. */
export interface Reading {
  archive: Archive;
  catalogue: Catalogue;
  url: URL;
  query: Query;
  trimmings: Trimmings;
  /** Of the maps. An address that names it can be cached for good. */
  edition: string;
}

export interface Page {
  title: string;
  /** For a search engine, or the card under a shared link. */
  summary: string;
  /** The path of the map on that card. */
  picture?: string;
  /** It fills the window, and nothing scrolls. */
  isFull?: boolean;
  body: VNode;
}

const ReadingContext = createContext<Reading | null>(null);

export function useReading(): Reading {
  return useContext(ReadingContext) as Reading;
}

/** An address in the chronicle. */
export function pathTo(...parts: (string | number)[]): string {
  return [CHRONICLE_ROOT, ...parts.map(encodeURIComponent)].join("/");
}

const SECTIONS = {
  atlas: "Atlas",
  events: "Years",
  places: "Places",
  sites: "Sites",
  factions: "Factions",
  faiths: "Faiths",
  families: "Houses",
  people: "People",
  relics: "Relics",
};
const ICON = "data:image/svg+xml," + encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path fill="#8c2c38" d="M2 0h12v16H2z"/>` +
    `<path fill="#f8d050" d="M5 3h7v2H5zM5 7h7v1H5zM4 13h10v2H4z"/></svg>`,
);

export function htmlOf({ title, summary, picture, isFull, body }: Page, reading: Reading): string {
  const { url, trimmings } = reading;
  return "<!DOCTYPE html>" + renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content="#1c1826" />
        <title>{`${title} · Wyrdmarch`}</title>
        <meta name="description" content={summary} />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={summary} />
        <meta property="og:image" content={url.origin + (picture ?? pathTo("map.png"))} />
        <link rel="icon" href={ICON} />
        <link rel="stylesheet" href={trimmings.styles} />
        <script type="module" src={trimmings.script}></script>
      </head>
      <body class={isFull ? "full" : undefined}>
        <ReadingContext.Provider value={reading}>
          <a class="skip" href="#page">Skip to the page</a>
          <Masthead />
          <main id="page">{body}</main>
          {!isFull && (
            <footer>
              All of this came to pass in a world that you can walk in.{" "}
              <a href="/">Play Wyrdmarch</a>
            </footer>
          )}
        </ReadingContext.Provider>
      </body>
    </html>,
  );
}

function Masthead(): VNode {
  const { pathname } = useReading().url;
  return (
    <header class="masthead">
      <a class="name" href={pathTo()}>Chronicle</a>
      <nav aria-label="The chronicle">
        {Object.entries(SECTIONS).map(([section, name]) => (
          <a
            key={section}
            href={pathTo(section)}
            aria-current={pathname.startsWith(pathTo(section)) ? "true" : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      <SearchForm label="Search" />
      <a class="play" href="/">Play</a>
    </header>
  );
}

export function SearchForm(
  { label, action = pathTo("search"), value }: { label: string; action?: string; value?: string },
): VNode {
  return (
    <form class="search" role="search" action={action}>
      <input
        type="search"
        name="q"
        aria-label={label}
        placeholder={label}
        maxlength={MAX_QUERY_CHARACTERS}
        value={value}
        required
      />
      <button type="submit">Find</button>
    </form>
  );
}

export function Heading(
  { over, title, figure, children }: {
    over?: ComponentChildren;
    title: string;
    figure?: VNode;
    children?: ComponentChildren;
  },
): VNode {
  return (
    <header class="heading">
      {figure}
      <div>
        {over && <p class="over">{over}</p>}
        <h1>{title}</h1>
        {children && <p class="under">{children}</p>}
      </div>
    </header>
  );
}

/** Side by side where there is room. */
export function Columns({ children }: { children: [VNode, VNode] }): VNode {
  return <div class="columns">{children}</div>;
}

/** Left out where `of` is an empty list. */
export function Section(
  { title, of, children }: { title: string; of?: readonly unknown[]; children: ComponentChildren },
): VNode | null {
  return of?.length === 0 ? null : (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Those with nothing to say are left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(facts).filter(([, fact]) => fact).map(([name, fact]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{fact}</dd>
        </div>
      ))}
    </dl>
  );
}

export function errorPage({ status, message }: HttpError): Page {
  const title = status === 404
    ? "Not written here"
    : status === 400
    ? "That cannot be looked up"
    : "A blot on the page";
  return {
    title,
    summary: message,
    body: (
      <>
        <Heading over={`Error ${status}`} title={title}>{message}</Heading>
        <SearchForm label="A person, house, place or event" />
        <p>
          <a href={pathTo()}>Back to the first page</a>
        </p>
      </>
    ),
  };
}
