export type LinkKey = "invitation" | "ticket";

/** A key that this page was opened with. It follows a `#`, which a browser sends to no server. */
export function keyInLink(name: LinkKey): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

export function dropKeys(): void {
  history.replaceState(null, "", location.pathname);
}
