import type { Complaint } from "../faults.ts";
import { LIMITS } from "../limits.ts";

export type Decoded = { text: string } | { refusal: Complaint; line: number };

const RESAVE = "Save it as plain text in UTF-8.";

export const TOO_LARGE: Complaint = {
  text: `This file is larger than ${LIMITS.fileBytes / 1024 / 1024} MB.`,
  suggestion: "Split it into several.",
};

const SIGNATURES: [start: string, what: string][] = [
  ["\xff\xfe\0\0", "in UTF-32"],
  ["\0\0\xfe\xff", "in UTF-32"],
  ["PK\x03\x04", "a word processor's document or an archive"],
  ["\xd0\xcf\x11\xe0", "a word processor's document"],
  ["{\\rtf", "rich text"],
  ["%PDF", "a PDF"],
  ["\x1f\x8b", "compressed"],
];

const OTHER_LINE_ENDS = ["\r", "\u0085", "\u2028", "\u2029"];

export function linesOf(text: string): string[] {
  if (!OTHER_LINE_ENDS.some((end) => text.includes(end))) return text.split("\n");
  return text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);
}

/** Keywords and line ends are plain letters, whose other byte in UTF-16 is zero. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 1024);
  const [even = 0, odd = 0] = [0, 1].map((side) =>
    start.filter((byte, index) => byte === 0 && index % 2 === side).length
  );
  if (Math.max(even, odd) * 16 <= start.length || Math.min(even, odd) * 4 > Math.max(even, odd)) {
    return "utf-8";
  }
  return odd > even ? "utf-16le" : "utf-16be";
}

/** The text of a file, however it was saved, or why that cannot be told. */
export function decode(content: string | Uint8Array): Decoded {
  if (content.length > LIMITS.fileBytes) return { refusal: TOO_LARGE, line: 0 };
  if (typeof content === "string") return { text: content };
  const start = String.fromCharCode(...content.subarray(0, 8));
  const [, what] = SIGNATURES.find(([signature]) => start.startsWith(signature)) ?? [];
  if (what) return { refusal: { text: `This file is ${what}.`, suggestion: RESAVE }, line: 0 };
  const encoding = encodingOf(content);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(content) };
  } catch {
    // The same byte is é in Windows-1252 and й in Windows-1251, so a guess could misspell names.
    const lines = linesOf(new TextDecoder(encoding).decode(content));
    const text = `This line is not valid ${encoding.toUpperCase()}: the file is cut short, or in ` +
      "an older encoding such as Windows-1252, whose letters cannot be told for certain.";
    const line = Math.max(0, lines.findIndex((each) => each.includes("\uFFFD")));
    return { refusal: { text, suggestion: RESAVE }, line };
  }
}
