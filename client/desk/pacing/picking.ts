import type { Entry } from "./timeline.ts";

/** The one decision that the chart and the table both point to. */
export interface Picking {
  entries: Entry[];
  picked: Entry | undefined;
  pick(entry: Entry): void;
}

/** Eighty decisions make one stop for Tab: the one that is picked, or else the latest. */
export function tabIndexOf(entry: Entry, { entries, picked }: Picking): 0 | -1 {
  return entry === (picked && entries.includes(picked) ? picked : entries.at(-1)) ? 0 : -1;
}

/** For `onKeyDown` on what holds the decisions: arrows, Home and End move the focus among them. */
export function stepFocus(event: KeyboardEvent): void {
  const all = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("[data-entry]")];
  const at = all.indexOf(event.target as HTMLElement);
  const places: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowUp: at - 1,
    ArrowRight: at + 1,
    ArrowDown: at + 1,
    Home: 0,
    End: all.length - 1,
  };
  const place = places[event.key];
  if (at < 0 || place === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  all[place]?.focus();
}
