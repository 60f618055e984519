/** Stand-ins for the panels, whose code is fetched only once the game is under way. */
import { signal } from "@preact/signals";
import { type FunctionComponent, h, type VNode } from "preact";
import { useEffect } from "preact/hooks";

type Panels = typeof import("./every_panel.ts");

/** By now the land about a newcomer has arrived, and the line is idle. */
const IDLE_AFTER_MS = 20_000;

const panels = signal<Panels | "failed" | null>(null);

async function fetchPanels(): Promise<void> {
  panels.value = await import("./every_panel.ts").catch(() => "failed" as const);
}

/** Fetches them unasked, so that the first to be opened is there at once. */
export function usePanelsFetched(isPlaying: boolean): void {
  useEffect(() => {
    const timer = isPlaying ? setTimeout(fetchPanels, IDLE_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying]);
}

function late<Name extends keyof Panels>(name: Name): Panels[Name] {
  return function Late(props: object): VNode | null {
    useEffect(() => void fetchPanels(), []);
    const all = panels.value;
    if (all !== "failed") return all && h(all[name] as FunctionComponent, props);
    return (
      <div class="veil">
        <p class="frame notice" role="alert">
          This could not be loaded. Please load the page again.
        </p>
      </div>
    );
  } as Panels[Name];
}

export const Crafting = late("Crafting");
export const Family = late("Family");
export const FellowsPanel = late("FellowsPanel");
export const GreetingMenu = late("GreetingMenu");
export const Journal = late("Journal");
export const MapPanel = late("MapPanel");
export const Network = late("Network");
export const NoticeBoard = late("NoticeBoard");
export const Pack = late("Pack");
export const ScrollPanel = late("ScrollPanel");
export const Settings = late("Settings");
export const Shop = late("Shop");
export const SiteMapPanel = late("SiteMapPanel");
export const Trade = late("Trade");
