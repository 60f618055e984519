import { type Amount, clamp, Random } from "../core/mod.ts";
import {
  type Block,
  type Condition,
  type Declaration,
  type Entry,
  type Expression,
  findDeclaration,
  type Operator,
  type Piece,
  type Prose,
} from "./compiled.ts";
import { dressed } from "./english.ts";
import { type Args, type Context, type Form, keyOf } from "./forms.ts";
import { BUDGET, type Run } from "./run.ts";
import { entryOf, type Field, type Roles, usesOfField } from "./vocabulary.ts";

// Values, conditions and prose share this file because each can hold the other two.

const OPERATIONS: Record<Operator, (a: number, b: number) => number> = {
  plus: (a, b) => a + b,
  minus: (a, b) => a - b,
  times: (a, b) => a * b,
};

function amountOf(good: string, count: number): Amount {
  return { good, count: Math.max(0, Math.floor(count)) };
}

function calculate(op: Operator, left: number | Amount, right: number | Amount): number | Amount {
  const size = (value: number | Amount): number => typeof value === "number" ? value : value.count;
  const amount = [left, right].find((value) => typeof value !== "number");
  // Adding zero turns a negative zero into zero, which a save would otherwise tell apart.
  const result = clamp(OPERATIONS[op](size(left), size(right)), -BUDGET.number, BUDGET.number) + 0;
  return amount ? amountOf(amount.good, result) : result;
}

export function evaluate<C extends Context>(run: Run<C>, node: Expression, roles: Roles): unknown {
  switch (node.op) {
    case "fixed":
      return node.value;
    case "role": {
      const role = roles.get(node.name) ?? run.event?.named.get(node.name);
      if (!role) throw run.fault(`Nothing fills the role ${node.name}.`);
      return role.value;
    }
    case "roll":
      return run.random.within(node);
    case "property":
      return entryOf(run.vocabulary.properties, node.id)
        .read(run.context, evaluate(run, node.of, roles));
    case "amount":
      return amountOf(
        evaluate(run, node.good, roles) as string,
        evaluate(run, node.count, roles) as number,
      );
    case "prose":
      return tidied(compose(run, node.prose.pieces, { roles, drawn: run.drawn ?? new Map() }));
    case "any":
      throw run.fault("Only a trigger can wait for `any`.");
    default:
      return calculate(
        node.op,
        evaluate(run, node.left, roles) as number | Amount,
        evaluate(run, node.right, roles) as number | Amount,
      );
  }
}

export function evaluateAll<C extends Context>(
  run: Run<C>,
  nodes: readonly Expression[],
  roles: Roles,
): unknown[] {
  return nodes.map((node) => evaluate(run, node, roles));
}

/** The values of each use of a field, which may depend on roles and on luck. */
export function evaluateField<C extends Context, F extends Form>(
  run: Run<C>,
  field: Field<F>,
  { block, roles }: { block: Block; roles: Roles },
): Args<F>[] {
  return usesOfField(block, field).map(({ args, line }) => {
    run.line = line;
    return evaluateAll(run, args, roles) as Args<F>;
  });
}

export function holds<C extends Context>(run: Run<C>, node: Condition, roles: Roles): boolean {
  run.spend();
  switch (node.op) {
    case "and":
      return node.parts.every((part) => holds(run, part, roles));
    case "or":
      return node.parts.some((part) => holds(run, part, roles));
    case "not":
      return !holds(run, node.of, roles);
    case "chance":
      return run.random.chance(node.share);
    case "relation":
      return entryOf(run.vocabulary.relations, node.id)
        .holds(run.context, ...evaluateAll(run, node.args, roles));
    case "trigger": {
      const trigger = entryOf(run.vocabulary.triggers, node.id), { event } = run;
      if (event?.deed.kind !== trigger.event) return false;
      const parts = trigger.partsOf(event.deed);
      return node.args.every((arg, index) => {
        const value = parts[index];
        if (arg.op !== "any") return keyOf(evaluate(run, arg, roles)) === keyOf(value);
        if (arg.called) event.named.set(arg.called, { noun: arg.noun, value });
        return true;
      });
    }
  }
}

/** The declaration that a snippet or table call names, and the roles that it starts with. */
export function prepareCall<C extends Context>(
  run: Run<C>,
  { name, args }: { name: string; args: readonly Expression[] },
  roles: Roles,
): { callee: Declaration; handed: Roles } {
  const callee = findDeclaration(run.context.lore, name);
  if (!callee) throw run.fault(`There is no ${name} in the lore.`);
  const values = evaluateAll(run, args, roles);
  const handed = new Map(
    callee.givens.map(({ name, noun }, index) => [name, { noun, value: values[index] }]),
  );
  return { callee, handed };
}

/** One line of prose in the making. */
export interface Composition {
  roles: Roles;
  drawn: Map<Declaration, Set<Entry>>;
}

/** An empty choice, as in "a [very|] old oak", leaves a space too many. */
function tidied(text: string): string {
  return text.replace(/ {2,}/g, " ").trim();
}

function compose<C extends Context>(
  run: Run<C>,
  pieces: readonly Piece[],
  line: Composition,
): string {
  let text = "";
  for (const piece of pieces) {
    run.spend();
    text += typeof piece === "string" ? piece : fill(run, piece, line);
    if (text.length > BUDGET.proseLength) {
      throw run.fault(`Its prose grew past ${BUDGET.proseLength} characters.`);
    }
  }
  return text;
}

function fill<C extends Context>(
  run: Run<C>,
  piece: Exclude<Piece, string>,
  line: Composition,
): string {
  switch (piece.op) {
    case "vary":
      return compose(run, run.random.pick(piece.options), line);
    case "table": {
      const { callee, handed } = prepareCall(run, piece, line.roles);
      const text = run.visit(callee, () => draw(run, { roles: handed, drawn: line.drawn }));
      return dressed({ text: tidied(text) }, piece.dress);
    }
    case "value": {
      const wording = entryOf(run.vocabulary.nouns, piece.noun)
        .word?.(run.context, evaluate(run, piece.value, line.roles));
      if (!wording) throw run.fault(`Prose cannot show a ${piece.noun}.`);
      return dressed(wording, piece.dress);
    }
  }
}

function draw<C extends Context>(run: Run<C>, line: Composition): string {
  const table = run.declaration;
  const fitting = table.entries.filter((entry) => {
    run.line = entry.line;
    return !entry.condition || holds(run, entry.condition, line.roles);
  });
  // An entry of no weight is a last resort.
  const weighty = fitting.filter(({ weight }) => weight > 0);
  const open = weighty.length > 0 ? weighty : fitting;
  const drawn = line.drawn.get(table) ?? new Set();
  line.drawn.set(table, drawn);
  if (open.every((entry) => drawn.has(entry))) { for (const entry of open) drawn.delete(entry); }
  const entry = pickWeighted(run.random.next(), open.filter((entry) => !drawn.has(entry)));
  if (!entry) throw run.fault(`No entry of ${table.name} can be drawn.`);
  drawn.add(entry);
  run.line = entry.line;
  return compose(run, entry.prose.pieces, line);
}

/** The option on which `share`, from 0 up to 1, falls when they are laid end to end. */
export function pickWeighted<T extends { weight: number }>(
  share: number,
  options: readonly T[],
): T | undefined {
  let left = share * options.reduce((total, { weight }) => total + weight, 0);
  return options.find(({ weight }) => (left -= weight) < 0) ?? options.at(-1);
}

/** Prose whose tables draw no entry that is already in `drawn`, while they have another left. */
export function composeAfter<C extends Context>(
  run: Run<C>,
  { pieces }: Prose,
  line: Composition,
): string {
  return tidied(compose(run, pieces, line));
}

/** Draws one entry from the run's own declaration, which is a table of words. */
export function drawEntry<C extends Context>(run: Run<C>, roles: Roles): string {
  return tidied(draw(run, { roles, drawn: new Map() }));
}

/** All of them, each drawn by weight from those that are left. */
export function* drawnByWeight<T extends { weight: number }>(
  random: Random,
  options: readonly T[],
): Generator<T> {
  for (let left = options, next; (next = pickWeighted(random.next(), left));) {
    const drawn = next;
    left = left.filter((each) => each !== drawn);
    yield drawn;
  }
}
