/** Warnings of what is sound, but can never come into play. */
import {
  AMOUNT,
  type Block,
  type BlockKind,
  type Condition,
  entryOf,
  type Expression,
  type Handler,
  keyOf,
  type Objection,
  type Statement,
} from "../../../sim/lore/mod.ts";
import type { Complaint } from "../faults.ts";
import { type Lexicon, sectionKindOf, verbOf } from "../lexicon.ts";
import { triggersIn } from "./conditions.ts";
import { everyStatement } from "./flow.ts";
import type { Sheet } from "./sheet.ts";

type When = Handler & { op: "when" };

/** Whether `earlier` is sure to hold whenever `later` does. In doubt, it is not. */
function covers(earlier: Condition, later: Condition): boolean {
  if (later.op === "or") return later.parts.every((part) => covers(earlier, part));
  if (earlier.op === "and") return earlier.parts.every((part) => covers(part, later));
  if (earlier.op === "or" && earlier.parts.some((part) => covers(part, later))) return true;
  if (later.op === "and") return later.parts.some((part) => covers(earlier, part));
  if (earlier.op === "not") return later.op === "not" && covers(later.of, earlier.of);
  if (!("id" in earlier && "id" in later) || earlier.id !== later.id) return false;
  return earlier.args.every((arg, index) => {
    const key = keyOf(arg);
    return arg.op === "any" || key === keyOf(later.args[index]) && !key.includes('"op":"roll"');
  });
}

/** A dialogue that the world refuses before its first choice gives way to the next. */
function mayBeRefused(body: readonly Statement[], lexicon: Lexicon): boolean {
  return body.some((statement) => {
    switch (statement.op) {
      case "choice":
      case "let":
        return false;
      case "if":
        return mayBeRefused([...statement.then, ...statement.otherwise], lexicon);
      case "each":
        return mayBeRefused(statement.body, lexicon);
      case "effect":
        return entryOf(lexicon.vocabulary.effects, statement.id).form.includes(AMOUNT);
      default:
        return true;
    }
  });
}

function dialoguesOf({ handlers }: Block, { vocabulary }: Lexicon): When[] {
  return handlers.filter((handler): handler is When =>
    handler.op === "when" && handler.events.length > 0 &&
    !!triggersIn(handler.condition)?.every((id) => entryOf(vocabulary.triggers, id).isConversation)
  );
}

/** Only the first dialogue that fits is used, and a step's come before those of its quest. */
export function findHiddenDialogues(block: Block, kind: BlockKind, lexicon: Lexicon): Objection[] {
  const hider = (later: When, earlier: readonly When[]): When | undefined =>
    earlier.find(({ condition, body }) =>
      covers(condition, later.condition) && !mayBeRefused(body, lexicon)
    );
  const shared = dialoguesOf(block, lexicon);
  const steps = block.sections
    .filter((section) => sectionKindOf(kind, section.kind, section.name)?.flow === "stop")
    .map((step) => dialoguesOf(step, lexicon));
  return [shared, ...steps].flatMap((dialogues) =>
    dialogues.flatMap((later, index) => {
      const { line } = later, earlier = hider(later, dialogues.slice(0, index));
      if (earlier) {
        const text = `This is never used, since \`${earlier.id.replace(/~\d+$/, "")}\` above it ` +
          "always fits first. Move this one above it, or give that one a condition.";
        return [{ line, text }];
      }
      const isHidden = dialogues === shared && steps.length > 0 &&
        steps.every((own) => hider(later, own));
      const text = "This is never used, since every step has a `when` that always fits first.";
      return isHidden ? [{ line, text }] : [];
    })
  );
}

/** `clear` and `lower` leave a flag or a counter where it starts. */
const RAISING = ["set", "raise"];

const FATES = new Map<string, (name: string) => Complaint>([
  ["flag", (name) => ({
    text: `\`${name}\` is never set, so it stays clear.`,
    suggestion: `Add \`set ${name}\` somewhere.`,
  })],
  ["counter", (name) => ({
    text: `\`${name}\` is never raised, so it stays at 0.`,
    suggestion: `Add \`raise ${name} by 1\` somewhere.`,
  })],
]);

/** What a line may change. Whatever is handed to a snippet or named afresh may be changed there. */
function changedBy(statement: Statement, lexicon: Lexicon): readonly Expression[] {
  if (statement.op === "snippet") return statement.args;
  if (statement.op === "let") return [statement.value];
  if (statement.op !== "effect") return [];
  const verb = verbOf(entryOf(lexicon.vocabulary.effects, statement.id));
  const [target, by] = statement.args, isZero = by?.op === "fixed" && by.value === 0;
  return target && RAISING.includes(verb) && !isZero ? [target] : [];
}

/** Warns of each flag and counter that is among the `used` keys, and that nothing changes. */
export function warnOfUnchanged(sheet: Sheet, block: Block, used: ReadonlySet<string>): void {
  const memories = sheet.mentions.filter(({ defines, sort, type, key }) =>
    defines && sort === "section" && FATES.has(type) && used.has(key)
  );
  if (memories.length === 0) return;
  const statements = [block, ...block.sections].flatMap(({ setup, body, handlers }) =>
    everyStatement([...setup, ...body, ...handlers.flatMap(({ body }) => body)])
  );
  const changed = new Set(
    statements.flatMap((statement) => changedBy(statement, sheet.lexicon))
      .map((node) => node.op === "fixed" && node.value),
  );
  for (const mention of memories) {
    const name = mention.key.slice(sheet.name.length + 1), fate = FATES.get(mention.type);
    if (!fate || changed.has(name)) continue;
    sheet.line = mention.line;
    sheet.warn(mention, fate(name));
  }
}
