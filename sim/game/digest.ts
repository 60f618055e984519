import { hashText, scramble } from "../core/mod.ts";

/** 64 bits that stand for some plain data. It tells accidents apart, and is no match for a forger. */
export function digestOf(value: unknown): string {
  let low = 0x243f6a88, high = 0x13198a2e;

  function mix(word: number): void {
    low = scramble(low ^ word);
    high = scramble(high + Math.imul(word, 0x9e3779b1) + low | 0);
  }

  function visit(part: unknown): void {
    if (part instanceof Uint8Array) {
      mix(part.length);
      for (const byte of part) mix(byte);
    } else if (Array.isArray(part)) {
      mix(part.length);
      part.forEach(visit);
    } else if (typeof part === "object" && part !== null) {
      // Sorted, since a store need not keep the order of keys.
      visit(Object.entries(part).sort(([a], [b]) => a < b ? -1 : 1));
    } else {
      mix(hashText(String(part), (typeof part).length));
    }
  }

  visit(value);
  return [high, low].map((word) => word.toString(16).padStart(8, "0")).join("");
}
