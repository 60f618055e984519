import type { Lexicon } from "../lexicon.ts";
import { passagesOf } from "../reading/passages.ts";
import { type Placed, Unit } from "./units.ts";

function isAt({ unit, start }: Placed, lines: readonly string[], shift: number): boolean {
  return unit.lines.every((line, index) => line === lines[start + shift + index]);
}

/**
 * A file's passages, given those that it had before. Only the stretch that differs is read again,
 * with one unchanged passage on each side, since where a passage ends depends on its neighbour.
 */
export function placeUnits(
  lines: readonly string[],
  { file, before, lexicon }: { file: string; before: readonly Placed[]; lexicon: Lexicon },
): Placed[] {
  const last = before.at(-1),
    shift = lines.length - (last ? last.start + last.unit.lines.length : 0);
  const changed = before.findIndex((placed) => !isAt(placed, lines, 0));
  const from = Math.max(0, (changed < 0 ? before.length : changed) - 1);
  const firstLine = before[from]?.start ?? 0;
  const to = 2 +
    before.findLastIndex((placed, index) =>
      index <= from || placed.start + shift <= firstLine || !isAt(placed, lines, shift)
    );
  const after = before.slice(to).map((placed) => ({ ...placed, start: placed.start + shift }));
  const known = new Map(before.slice(from, to).map(({ unit }) => [unit.text, unit]));
  // Every stretch starts with a passage that has no head, which is empty unless the file starts here.
  const passages = passagesOf(lines.slice(firstLine, after[0]?.start), lexicon).slice(from ? 1 : 0);
  const between = passages.map((passage) => {
    const text = passage.lines.join("\n"), same = known.get(text);
    const isSame = same?.kind === passage.kind && same.lines.length === passage.lines.length;
    const unit = isSame ? same : new Unit(text, passage);
    return { unit, file, start: firstLine + passage.start };
  });
  return [...before.slice(0, from), ...between, ...after];
}
