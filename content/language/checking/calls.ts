import type { Expression } from "../../../sim/lore/mod.ts";
import { spanOf, type Term, type Word, wordOf } from "../reading/syntax.ts";
import type { Reading } from "./sheet.ts";
import { aNoun, compileValue, convert, Miss } from "./values.ts";

function splitAtCommas(terms: readonly Term[]): Term[][] {
  const groups: Term[][] = [[]];
  for (const term of terms) {
    if (term.kind === "comma") groups.push([]);
    else groups.at(-1)?.push(term);
  }
  return groups;
}

/**
 * What is handed to a snippet or a table: the values after `with`, in order, or with no `with`, the
 * caller's roles of the same names.
 */
export function compileArguments(
  reading: Reading,
  callee: Word,
  tail: readonly Term[] | null,
): Expression[] | null {
  const { sheet, scope } = reading, { from, to, text: name } = callee;
  sheet.calls.push({ line: sheet.line, from, to, name });
  const givens = sheet.directory.find(name)?.givens ?? [];
  const wants = givens.map((given) => `${given.name} (${aNoun({ name: given.noun })})`).join(", ");
  const groups = tail && splitAtCommas(tail.slice(1));
  if (
    tail &&
    (wordOf(tail[0]) !== "with" || groups?.length !== givens.length ||
      groups.some((group) => !group.length))
  ) {
    return sheet.error(spanOf(tail), {
      text: wants ? `After \`with\`, \`${name}\` takes ${wants}.` : `\`${name}\` takes nothing.`,
    });
  }
  const args = givens.map((given, index) => {
    const wanted = sheet.lexicon.nouns.get(given.noun), group = groups?.[index];
    if (!wanted) return null;
    if (group) return compileValue(reading, group, wanted)?.node;
    const role = scope.roles.get(given.name);
    if (role?.noun === null) return null;
    const typed = role &&
      convert(reading, { noun: role.noun, node: { op: "role", name: given.name } }, {
        wanted,
        span: callee,
      });
    if (role && typed && !(typed instanceof Miss)) {
      sheet.implied.add(role.key);
      return typed.node;
    }
    return sheet.error(callee, {
      text: `\`${name}\` needs ${aNoun(wanted)} named \`${given.name}\`, and there is none here.`,
      suggestion: `Hand it over: after \`with\` it takes ${wants}.`,
    });
  });
  return args.every((arg) => !!arg) ? args : null;
}
