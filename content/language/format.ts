import { VOCABULARY } from "../../sim/story/vocabulary.ts";
import { type Fault, faultOf, faultOfFile } from "./faults.ts";
import { Lexicon } from "./lexicon.ts";
import { LIMITS } from "./limits.ts";
import { decode, linesOf } from "./reading/decoding.ts";
import { parseLine } from "./reading/line.ts";
import { outlineOf } from "./reading/outline.ts";
import { passagesOf } from "./reading/passages.ts";
import { spell, tokensOf, withoutTrailingBlanks } from "./reading/tokens.ts";

const INDENT = "  ";

/** Prose and comments stay exactly as they were typed. */
function tidy(line: string): string {
  const tokens = tokensOf(line);
  const kept = tokens.find(({ inProse, shape }) => inProse || shape === "#");
  const code = spell(tokens.filter(({ from }) => !kept || from < kept.from));
  const rest = kept ? withoutTrailingBlanks(line).slice(kept.from) : "";
  return code && rest ? `${code} ${rest}` : code + rest;
}

function layOut(lines: readonly string[], depths: readonly (number | undefined)[]): string {
  const rows: { text: string; depth: number; closes: boolean }[] = [];
  // A comment is indented like what follows it, so the lines are taken from the last.
  let below = 0;
  for (const [index, line] of [...lines.entries()].reverse()) {
    const { kind } = parseLine(line), closes = kind === "end" || kind === "otherwise";
    const depth = depths[index] ?? below, text = tidy(line);
    if (depths[index] !== undefined) below = depth + Number(closes);
    const laidOut = text && INDENT.repeat(depth) + text;
    rows.push({ text: laidOut.length > LIMITS.lineLength ? line : laidOut, depth, closes });
  }
  const output: string[] = [];
  let gap = false;
  for (const { text, depth, closes } of rows.reverse()) {
    if (text && gap && !closes && output.length > 0) output.push("");
    if (text) output.push(text);
    gap = !text || closes && depth === 0;
  }
  return output.map((line) => `${line}\n`).join("");
}

let stock: Lexicon | undefined;

/**
 * A file in the one layout: two spaces for each block, lower case and straight quotes outside
 * prose, and one blank line between declarations. A file whose lines or blocks cannot be read gives
 * its faults instead, since its layout could only be guessed.
 */
export function formatLore(
  file: string,
  content: string | Uint8Array,
  lexicon: Lexicon = stock ??= new Lexicon(VOCABULARY),
): { text: string } | { faults: Fault[] } {
  const decoded = decode(content);
  if ("refusal" in decoded) return { faults: [faultOfFile(file, decoded.refusal, decoded.line)] };
  const lines = linesOf(decoded.text), depths: (number | undefined)[] = [], faults: Fault[] = [];
  for (const passage of passagesOf(lines, lexicon)) {
    const { root, flaws, depths: within } = outlineOf(passage, lexicon), { start } = passage;
    if (root?.syntax.kind === "broken") {
      const { from, to, complaint } = root.syntax;
      flaws.unshift({ ...complaint, severity: "error", line: 0, from, to });
    }
    for (const flaw of flaws) {
      faults.push(
        faultOf(flaw, { file, firstLine: start + 1, source: lines[start + flaw.line] ?? "" }),
      );
    }
    within.forEach((depth, line) => depths[start + line] = depth);
  }
  return faults.length > 0 ? { faults } : { text: layOut(lines, depths) };
}
