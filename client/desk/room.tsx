import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useInterval } from "../ui/kit/hooks.ts";
import { isShutOut } from "./ask.ts";
import { Dialogs } from "./dialogs/mod.tsx";
import { PreviewPane } from "./preview/mod.tsx";
import type { Seat } from "./preview/run.tsx";
import { Sheet } from "./sheet.tsx";
import { Shelves } from "./shelves.tsx";

const REFRESH_MS = 1500;

/** The whole desk, for a writer who has been let in. */
export function Room({ onShutOut, ...seat }: Seat & { onShutOut(): void }): VNode {
  const { desk } = seat, { papers } = desk;

  useInterval(async () => {
    if (document.hidden) return;
    const answer = await papers.refresh();
    if (isShutOut(answer)) onShutOut();
    else desk.isCutOff.value = !answer.ok;
  }, REFRESH_MS);

  useEffect(() => {
    const listening = new AbortController(), { signal } = listening;
    addEventListener("keydown", (event) => {
      // On a keyboard for another script, the key in the place of S gives some other letter.
      const isS = /^[a-z]$/i.test(event.key)
        ? event.key.toLowerCase() === "s"
        : event.code === "KeyS";
      if (!isS || event.altKey || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!desk.dialog.value) desk.save();
    }, { signal });
    addEventListener("storage", ({ key }) => {
      if (papers.isKept.value && papers.drawer.holds(key)) papers.takeDrafts();
    }, { signal });
    addEventListener("beforeunload", (event) => {
      if (!papers.isKept.value && papers.drafts.value.size > 0) event.preventDefault();
    }, { signal });
    return () => listening.abort();
  }, [desk]);

  return (
    <div class="room">
      <header class="lintel">
        <h1>
          Wyrdmarch <span>Writers' desk</span>
        </h1>
        <span class="faint">{papers.writer}</span>
        <button type="button" class="link" onClick={() => desk.dialog.value = { is: "pacing" }}>
          Pacing
        </button>
        <button type="button" class="link" onClick={() => desk.dialog.value = { is: "help" }}>
          Help
        </button>
        <a href="/" target="wyrdmarch">Open the game</a>
      </header>
      <Shelves desk={desk} />
      <Sheet desk={desk} />
      <PreviewPane {...seat} />
      <Dialogs desk={desk} onShutOut={onShutOut} />
    </div>
  );
}
