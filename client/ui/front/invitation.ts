/** After a `#`, which a browser sends to no server and so to no proxy's log. */
const MARK = "#cousin=";

/** A token has 43 characters. Any more than this are cut off, and refused as a bad one. */
const MOST_CHARACTERS = 100;

export function linkFor(token: string): string {
  return `${location.origin}/${MARK}${token}`;
}

/** The token that this page was opened with. It stays in the address until a hero is made. */
export function heldInvitation(): string | null {
  const { hash } = location;
  return hash.startsWith(MARK) ? hash.slice(MARK.length, MARK.length + MOST_CHARACTERS) : null;
}

export function dropInvitation(): void {
  if (heldInvitation() !== null) history.replaceState(null, "", location.pathname);
}
