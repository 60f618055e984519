import { createHash } from "node:crypto";
import { decode } from "../../content/language/reading/decoding.ts";

/** Names the exact bytes of a file. */
export function revisionOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 24);
}

/** As an editor in a browser holds it, whose lines end in one way only. Null if it is not text. */
export function textOf(content: string | Uint8Array): string | null {
  const decoded = decode(content);
  return "text" in decoded ? decoded.text.replace(/\r\n?/g, "\n") : null;
}
