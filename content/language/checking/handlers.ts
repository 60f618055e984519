import { DURATION, entryOf, type Handler } from "../../../sim/lore/mod.ts";
import type { Node } from "../reading/outline.ts";
import type { Syntax } from "../reading/syntax.ts";
import { type Asking, compileCondition, triggersIn } from "./conditions.ts";
import type { Reading, Scope } from "./sheet.ts";
import { compileConsequence } from "./statements.ts";
import { compileValue } from "./values.ts";

/** A `when`, an `after` or an `every`. */
export function compileHandler(reading: Reading, node: Node): Handler | null {
  const { sheet } = reading, { line } = node;
  const { guard, text } = node.syntax as Syntax & { kind: "guarded" };
  const id = sheet.unique(text);
  if ("terms" in guard) {
    const ticks = compileValue(reading, guard.terms, DURATION)?.node;
    const body = compileConsequence(reading, node);
    return ticks ? { op: guard.kind, id, ticks, body, line } : null;
  }
  if (!("test" in guard)) return null;
  const named: Asking["named"] = [];
  const condition = compileCondition({ ...reading, named }, guard.test);
  const ids = condition && triggersIn(condition);
  if (condition && !ids) {
    sheet.error(guard.test, {
      text: "A `when` waits for one event at a time.",
      suggestion: "Join events with `or`, and add conditions to them with `and`.",
    });
  }
  const triggers = (ids ?? []).map((id) => entryOf(sheet.lexicon.vocabulary.triggers, id));
  const isTalk = !ids ||
    triggers.length > 0 && triggers.every(({ isConversation }) => isConversation);
  let scope: Scope = { ...reading.scope, dialogue: isTalk ? "talk" : "none" };
  for (const { name, noun } of named) scope = sheet.define(scope, name, noun);
  const body = compileConsequence({ sheet, scope }, node);
  const events = [...new Set(triggers.map(({ event }) => event))];
  return condition && { op: "when", id, condition, events, body, line };
}
