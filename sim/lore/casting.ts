import { hashText, Random } from "../core/mod.ts";
import type { Condition, Expression, Query, Setup } from "./compiled.ts";
import { evaluate, evaluateAll, holds } from "./evaluate.ts";
import { type Context, keyOf } from "./forms.ts";
import type { Run } from "./run.ts";
import { entryOf, type Role, type Roles, type Vocabulary } from "./vocabulary.ts";

/** How many of a role's best candidates are tried when a later role cannot be filled. */
const SECOND_THOUGHTS = 12;

export function withRole(roles: Roles, name: string, role: Role): Roles {
  return new Map(roles).set(name, role);
}

function mentions(node: Expression, role: string): boolean {
  switch (node.op) {
    case "role":
      return node.name === role;
    case "property":
      return mentions(node.of, role);
    case "amount":
      return mentions(node.count, role) || mentions(node.good, role);
    default:
      return "left" in node && (mentions(node.left, role) || mentions(node.right, role));
  }
}

/** The conditions of a query that an index can answer. */
export function indexedConditions<C>(
  { name, conditions }: Query,
  vocabulary: Vocabulary<C>,
): (Condition & { id: string; args: Expression[] })[] {
  return conditions.flatMap((condition) => {
    if (condition.op !== "relation") return [];
    const [subject, ...others] = condition.args;
    const isIndexed = entryOf(vocabulary.relations, condition.id).narrow &&
      subject?.op === "role" && subject.name === name &&
      !others.some((other) => mentions(other, name));
    return isIndexed ? [condition] : [];
  });
}

/** The smallest set that an index gives, or else all that there are. */
function poolOf<C extends Context>(
  run: Run<C>,
  query: Query,
  { roles, takesAll }: { roles: Roles; takesAll: boolean },
): Iterable<unknown> {
  const { vocabulary, context } = run;
  let smallest: readonly unknown[] | undefined;
  for (const { id, args } of indexedConditions(query, vocabulary)) {
    const { narrow, narrowUsual = narrow } = entryOf(vocabulary.relations, id);
    const others = evaluateAll(run, args.slice(1), roles);
    const pool = (takesAll ? narrow : narrowUsual)?.(context, ...others);
    if (pool && pool.length < (smallest?.length ?? Infinity)) smallest = pool;
  }
  if (smallest) return smallest;
  const noun = entryOf(vocabulary.nouns, query.noun), usual = noun.all?.(context) ?? [];
  return takesAll ? [...usual, ...noun.allUnusual?.(context) ?? []] : usual;
}

function asksForUnusual<C>(condition: Condition, vocabulary: Vocabulary<C>): boolean {
  if ("parts" in condition) return condition.parts.some((part) => asksForUnusual(part, vocabulary));
  if (condition.op === "not") return asksForUnusual(condition.of, vocabulary);
  return condition.op === "relation" && !!entryOf(vocabulary.relations, condition.id).isUnusual;
}

export interface Search {
  roles: Roles;
  /** Decides between equals. The same salt picks the same one, whoever else comes and goes. */
  salt: number;
  /** Only these are considered. */
  among?: Iterable<unknown>;
  /** What already fills another role is passed over. */
  isDistinct?: boolean;
}

/** All that meet a query, best first. */
export function candidatesOf<C extends Context>(
  run: Run<C>,
  query: Query,
  search: Search,
): unknown[] {
  const { vocabulary, context } = run;
  const noun = entryOf(vocabulary.nouns, query.noun);
  const takesAll = query.conditions.some((condition) => asksForUnusual(condition, vocabulary));
  const taken = [...search.isDistinct ? search.roles.values() : []]
    .filter((role) => role.noun === query.noun).map(({ value }) => keyOf(value));
  const salt = hashText(query.name, search.salt);
  const roles = new Map(search.roles);
  const found: { value: unknown; key: string; score: number; luck: number }[] = [];
  for (const value of search.among ?? poolOf(run, query, { roles: search.roles, takesAll })) {
    run.spend();
    const key = keyOf(value);
    if (taken.includes(key) || !takesAll && noun.isUsual?.(context, value) === false) continue;
    roles.set(query.name, { noun: query.noun, value });
    const luck = hashText(key, salt);
    const score = run.withLuck(new Random(luck), () => {
      if (!query.conditions.every((condition) => holds(run, condition, roles))) return null;
      if (!query.prefer) return 0;
      return entryOf(vocabulary.preferences, query.prefer.id)
        .score(context, value, ...evaluateAll(run, query.prefer.args, roles));
    });
    if (score !== null) found.push({ value, key, score, luck });
  }
  found.sort((a, b) => b.score - a.score || a.luck - b.luck || (a.key < b.key ? -1 : 1));
  return found.map(({ value }) => value);
}

export type Casting =
  | { roles: Roles; stuck: null }
  /** `roles` are those that were filled on the way to the line that could not be met. */
  | { roles: Roles; stuck: Setup };

export interface CastingOptions {
  salt: number;
  /** The only candidate for each of these roles, who must still meet its conditions. */
  proposed?: ReadonlyMap<string, unknown>;
  /** How many more times it may go back on a choice, in all. Without this, any number. */
  retreats?: { left: number };
  /** Whether something that meets a role's conditions is passed over all the same. */
  isBarred?(name: string, role: Role, others: Roles): boolean;
}

/** Settles a block's roles, values and requirements in order, going back on a choice if need be. */
export function castRoles<C extends Context>(
  run: Run<C>,
  setup: readonly Setup[],
  { roles, ...options }: CastingOptions & { roles: Roles },
): Casting {
  const [first, ...rest] = setup;
  if (!first) return { roles, stuck: null };
  run.line = first.line;
  let furthest: Casting = { roles, stuck: first };
  for (const next of waysPast(run, first, { roles, ...options })) {
    const casting = castRoles(run, rest, { roles: next, ...options });
    if (!casting.stuck) return casting;
    if (casting.stuck.line > furthest.stuck.line) furthest = casting;
    if (options.retreats && options.retreats.left-- <= 0) break;
  }
  return furthest;
}

function* waysPast<C extends Context>(
  run: Run<C>,
  line: Setup,
  { roles, salt, proposed, isBarred }: CastingOptions & { roles: Roles },
): Generator<Roles> {
  run.spend();
  // Each line has its own luck, so that adding one does not change what the others roll.
  const luckOf = (name: string): Random => new Random(hashText(name, salt));
  if (line.op === "require") {
    const { condition } = line;
    if (run.withLuck(luckOf(condition.text), () => holds(run, condition, roles))) yield roles;
  } else if (line.op === "let") {
    const value = run.withLuck(luckOf(line.name), () => evaluate(run, line.value, roles));
    yield withRole(roles, line.name, { noun: line.noun, value });
  } else {
    const { name, noun } = line.query;
    const among = proposed?.has(name) ? [proposed.get(name)] : undefined;
    const best = run.withLuck(
      luckOf(name),
      () => candidatesOf(run, line.query, { roles, salt, among, isDistinct: true }),
    );
    const free = isBarred ? best.filter((value) => !isBarred(name, { noun, value }, roles)) : best;
    for (const value of free.slice(0, SECOND_THOUGHTS)) {
      yield withRole(roles, name, { noun, value });
    }
  }
}

/** How many candidates are left after each condition of a query in turn, for a writer to read. */
export function funnelOf<C extends Context>(
  run: Run<C>,
  query: Query,
  search: Search,
): { condition: string; left: number }[] {
  const { conditions } = query;
  return [null, ...conditions].map((condition, index) => {
    const kept = { ...query, conditions: conditions.slice(0, index), prefer: null };
    return {
      condition: condition?.text ?? `any ${query.noun}`,
      left: candidatesOf(run, kept, search).length,
    };
  });
}
