import type { Span } from "../faults.ts";
import { type Node, outlineOf } from "../reading/outline.ts";
import { passagesOf } from "../reading/passages.ts";
import { isWord } from "./page.ts";
import type { Shelf } from "./shelf.ts";

/** A declaration, a section or a role. Its span runs from its first line to its `end`. */
export interface Heading extends Span {
  name: string;
  sort: "declaration" | "section" | "role";
  /** Its kind, or a role's type. */
  type: string;
  nameSpan: Span;
  children: Heading[];
}

export function headingsIn(shelf: Shelf, path: string): Heading[] {
  const page = shelf.page(path);
  return passagesOf(page.lines, shelf.lexicon).flatMap((passage) => {
    const { root, depths } = outlineOf(passage, shelf.lexicon);
    // `limit` is the line of whatever follows the node.
    const headingOf = (node: Node, limit: number): Heading[] => {
      const line = passage.start + node.line, tokens = page.tokensOf(line), [lead, second] = tokens;
      const block = node === root ? passage.kind : node.section;
      const role = !node.body && shelf.occurrencesOn(path, line).find(({ defines }) => defines);
      const isRole = role && role.column - 1 === second?.from;
      if (!lead || !block && !isRole) return [];
      let last = limit - 1;
      while (last > node.line && depths[last] === undefined) last--;
      const name = second && isWord(second) ? second : lead, body = node.body ?? [];
      const closing = last > (body.at(-1)?.line ?? last) ? last : limit;
      return [{
        name: name.text,
        sort: node === root ? "declaration" : block ? "section" : "role",
        type: block?.kind ?? (role ? role.type : ""),
        from: page.offsetOf(line, lead.from),
        to: page.offsetOf(passage.start + last, Infinity),
        nameSpan: page.spanOf(line, name),
        children: body.flatMap((each, index) => headingOf(each, body[index + 1]?.line ?? closing)),
      }];
    };
    return root ? headingOf(root, passage.lines.length) : [];
  });
}
