/** Stand-ins for the panels, whose code is fetched only once the game is under way. */
import { signal } from "@preact/signals";
import { type FunctionComponent, h, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useElapsed } from "./kit/hooks.ts";
import { Panel } from "./panels/panel.tsx";

type Panels = typeof import("./every_panel.ts");

/** By now the land about a newcomer has arrived, and the line is idle. */
const IDLE_AFTER_MS = 20_000;
const NOTICED_MS = 600;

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

/** A finger has no Escape, so it too can be closed. */
function Awaited({ hasFailed, onClose }: { hasFailed: boolean; onClose(): void }): VNode | null {
  if (!useElapsed(NOTICED_MS) && !hasFailed) return null;
  return (
    <Panel title={hasFailed ? "Failed" : "Loading"} onClose={onClose}>
      <div class="notice">
        <p role="alert">
          {hasFailed
            ? "This could not be fetched from the server."
            : "Fetching this from the server..."}
        </p>
        {hasFailed && (
          <button
            type="button"
            class="button primary"
            onClick={() => location.reload()}
          >
            Reload
          </button>
        )}
      </div>
    </Panel>
  );
}

function late<Name extends keyof Panels>(name: Name): Panels[Name] {
  return function Late(props: { onClose?(): void }): VNode | null {
    useEffect(() => void fetchPanels(), []);
    const all = panels.value, { onClose } = props;
    if (all && all !== "failed") return h(all[name] as FunctionComponent<object>, props);
    return onClose ? <Awaited hasFailed={all === "failed"} onClose={onClose} /> : null;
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
export const Building = late("Building");
export const Chest = late("Chest");
export const Claiming = late("Claiming");
