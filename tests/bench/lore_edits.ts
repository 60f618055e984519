/** The one-line edits after which the lore is checked again. */
import type { Pen } from "./lore_prose.ts";

export interface Edit {
  /** The lines that it can be made to. */
  line: RegExp;
  change(line: string, pen: Pen): string;
  /** Whether the lore has errors afterwards. */
  breaks: boolean;
  /** Only the first such line: the oldest name, which the most other declarations use. */
  isFirst?: boolean;
}

export const EDITS: Record<string, Edit> = {
  prose: {
    line: /^ *say as .*$/gm,
    change: (line, pen) => `${line} ${pen.sentence()}`,
    breaks: false,
  },
  statement: {
    line: /^ *give \d+ .*$/gm,
    change: (line, pen) => line.replace(/\d+/, `(${pen.between(1, 999)} plus $&)`),
    breaks: false,
  },
  rename: {
    line: /^item \w+$/gm,
    change: (line, pen) => line + pen.pick([..."abcdefgh"]),
    breaks: true,
    isFirst: true,
  },
  lostEnd: { line: /^ +end$/gm, change: () => "", breaks: true },
};

/** One of the files, with one of its lines changed. */
export function edited(files: readonly string[], edit: Edit, pen: Pen) {
  const places = files.flatMap((text, file) =>
    [...text.matchAll(edit.line)].map(({ 0: line, index }) => ({ file, line, index }))
  );
  const { file, line, index } = edit.isFirst ? places[0] : pen.pick(places), text = files[file];
  return {
    file,
    text: text.slice(0, index) + edit.change(line, pen) + text.slice(index + line.length),
  };
}
