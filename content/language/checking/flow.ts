import {
  type Block,
  type BlockKind,
  type Effect,
  entryOf,
  type Objection,
  type Statement,
} from "../../../sim/lore/mod.ts";
import type { Flaw } from "../faults.ts";
import { type Lexicon, sectionKindOf, verbOf } from "../lexicon.ts";

interface Exit {
  leads: NonNullable<Effect<never>["leads"]>;
  to: string | null;
  line: number;
}

export function everyStatement(body: readonly Statement[]): Statement[] {
  return body.flatMap((statement) => {
    if (statement.op === "if") return everyStatement([...statement.then, ...statement.otherwise]);
    return "body" in statement ? everyStatement(statement.body) : [statement];
  });
}

function exitsIn(statements: readonly Statement[], { vocabulary }: Lexicon): Exit[] {
  return statements.flatMap((statement) => {
    const leads = statement.op === "effect" && entryOf(vocabulary.effects, statement.id).leads;
    if (!leads) return [];
    const [target] = statement.args;
    const to = leads === "on" && target?.op === "fixed" ? target.value as string : null;
    return [{ leads, to, line: statement.line }];
  });
}

function exitsOf({ body, handlers }: Block, lexicon: Lexicon): Exit[] {
  return exitsIn(everyStatement([...body, ...handlers.flatMap(({ body }) => body)]), lexicon);
}

const leadingLines = new WeakMap<Lexicon, RegExp>();

/** Finds a verb that leads out of a step, ahead of any prose or comment. */
function leadingLineOf(lexicon: Lexicon): RegExp {
  return leadingLines.getOrInsertComputed(lexicon, () => {
    const verbs = new Set(lexicon.vocabulary.effects.filter(({ leads }) => leads).map(verbOf));
    return new RegExp(`^(?:[^:#]*\\s)?(?:${[...verbs].join("|")})(?![^\\s:#])`, "i");
  });
}

/**
 * Whether the ways between steps can be trusted in spite of some errors. They cannot if a way out of a
 * step failed to compile, or if a word that might have been meant as one is not known.
 */
export function isFlowKnown(
  block: Block,
  { lines, errors, lexicon }: { lines: readonly string[]; errors: Flaw[]; lexicon: Lexicon },
): boolean {
  const leads = leadingLineOf(lexicon);
  const compiled = new Set(
    [block, ...block.sections].flatMap((each) => exitsOf(each, lexicon)).map(({ line }) => line),
  );
  const isLost = (text: string, line: number): boolean => !compiled.has(line) && leads.test(text);
  const isAtVerb = ({ line, from }: Flaw): boolean =>
    /(^|\bthen)\s*$/i.test(lines[line]?.slice(0, from) ?? "");
  return !lines.some(isLost) &&
    !errors.some((error) => isAtVerb(error) || compiled.has(error.line));
}

/** The sections that can be come to from some, by following `next`. */
function spread(from: Iterable<string>, next: (name: string) => Iterable<string>): Set<string> {
  const found = new Set(from);
  for (const name of found) for (const other of next(name)) found.add(other);
  return found;
}

/** Steps that lead straight on, one to the next, and back to the first. */
function findLoops(stops: readonly Block[], lexicon: Lexicon): Objection[] {
  const straight = new Map(stops.map(({ name, body }) => [name, exitsIn(body, lexicon)[0]]));
  const seen = new Set<string>(), objections: Objection[] = [];
  for (const { name } of stops) {
    const path: string[] = [];
    let at: string | null | undefined = name;
    for (; at && !seen.has(at); at = straight.get(at)?.to) {
      seen.add(at);
      path.push(at);
    }
    if (!at || !path.includes(at)) continue;
    const loop = [...path.slice(path.indexOf(at)), at].join(", ");
    objections.push({
      line: straight.get(at)?.line ?? 0,
      text: `These steps lead round and round without waiting: ${loop}.`,
    });
  }
  return objections;
}

/** Finds steps that cannot be reached or left, and loops. */
export function checkFlow(block: Block, kind: BlockKind, lexicon: Lexicon): Objection[] {
  const withFlow = (flow: string): Block[] =>
    block.sections.filter((section) =>
      sectionKindOf(kind, section.kind, section.name)?.flow === flow
    );
  const [start] = withFlow("start"), stops = withFlow("stop");
  if (!start) return [];
  // A mishap that can end the whole story is no way of finishing a step.
  const shared = exitsOf(block, lexicon).filter(({ leads }) => leads !== "failure");
  const exits = new Map(stops.map((stop) => [stop.name, [...exitsOf(stop, lexicon), ...shared]]));
  const opening = exitsOf(start, lexicon);
  if (!opening.some(({ leads }) => leads === "on" || leads === "success")) {
    return [{
      line: start.line,
      text:
        `Nothing in \`${start.name}\` takes the ${block.kind} on. Add a choice with \`go to\` and a step.`,
    }];
  }
  const targets = (list: readonly Exit[] = []): string[] => list.flatMap(({ to }) => to ?? []);
  const reached = spread(targets(opening), (name) => targets(exits.get(name)));
  const sources = Map.groupBy(
    [...exits].flatMap(([from, list]) => targets(list).map((to) => ({ from, to }))),
    ({ to }) => to,
  );
  const ending = [...exits].filter(([, list]) =>
    list.some(({ leads }) => leads === "success" || leads === "failure")
  );
  const canEnd = spread(
    ending.map(([name]) => name),
    (name) => (sources.get(name) ?? []).map(({ from }) => from),
  );
  const loops = findLoops(stops, lexicon);
  return [
    ...loops,
    ...stops.flatMap(({ name, line, kind }) => {
      if (!reached.has(name)) {
        return [{
          line,
          text: `The ${kind} \`${name}\` cannot be reached. Add \`go to ${name}\` somewhere.`,
        }];
      }
      if (canEnd.has(name) || loops.length > 0) return [];
      return [{
        line,
        text:
          `From the ${kind} \`${name}\` there is no way to an end. It needs \`succeed\`, \`fail\` or \`go to\` a ${kind} that has one.`,
      }];
    }),
  ];
}
