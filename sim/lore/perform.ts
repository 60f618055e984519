import { candidatesOf, withRole } from "./casting.ts";
import type { Condition, Statement } from "./compiled.ts";
import { evaluate, evaluateAll, holds, prepareCall } from "./evaluate.ts";
import type { Context } from "./forms.ts";
import type { Run } from "./run.ts";
import { entryOf, type Halt, type Roles } from "./vocabulary.ts";

/** An answer that a dialogue offers, and what follows from it. */
export interface Choice {
  /** The id of its prose. */
  id: string;
  text: string;
  body: readonly Statement[];
  roles: Roles;
}

export interface Performance {
  roles: Roles;
  /** Choices are gathered here as they are met, to be offered when the rest has been done. */
  choices: Choice[];
}

/** Does each statement in turn, until one halts the run. */
export function perform<C extends Context>(
  run: Run<C>,
  body: readonly Statement[],
  { roles, choices }: Performance,
): Halt | undefined {
  const place = { roles, choices };
  for (const statement of body) {
    const halt = performOne(run, statement, place);
    if (halt) return halt;
  }
}

/** Does one statement. One that fills a role leaves it in `place`, for those that follow. */
export function performOne<C extends Context>(
  run: Run<C>,
  statement: Statement,
  place: Performance,
): Halt | undefined {
  run.line = statement.line;
  run.spend();
  const { roles, choices } = place;
  switch (statement.op) {
    case "effect": {
      const result = entryOf(run.vocabulary.effects, statement.id)
        .apply(run.context, ...evaluateAll(run, statement.args, roles));
      if (typeof result === "string") return result;
      if (result) place.roles = new Map([...roles, ...result]);
      return;
    }
    case "if": {
      const branch = holds(run, statement.condition, roles) ? statement.then : statement.otherwise;
      return perform(run, branch, place);
    }
    case "each": {
      const { name, noun } = statement.query;
      for (const value of candidatesOf(run, statement.query, { roles, salt: run.random.state })) {
        const halt = perform(run, statement.body, {
          roles: withRole(roles, name, { noun, value }),
          choices,
        });
        if (halt) return halt;
      }
      return;
    }
    case "choice": {
      const text = evaluate(run, { op: "prose", prose: statement.text }, roles) as string;
      choices.push({ id: statement.text.id, text, body: statement.body, roles });
      return;
    }
    case "snippet": {
      const { callee, handed } = prepareCall(run, statement, roles);
      // What the game provided to the caller, such as `player`, it provides to the snippet too.
      const inside = new Map([...roles, ...handed]);
      return run.visit(callee, () => perform(run, callee.body, { roles: inside, choices }));
    }
    case "let": {
      const value = evaluate(run, statement.value, roles);
      place.roles = withRole(roles, statement.name, { noun: statement.noun, value });
      return;
    }
    case "cast":
    case "given": {
      const { query } = statement;
      const arranged = statement.op === "given"
        ? query.conditions.filter((condition) => canArrange(run, condition))
        : [];
      const sought = {
        ...query,
        conditions: query.conditions.filter((each) => !arranged.includes(each)),
      };
      const found = candidatesOf(run, sought, { roles, salt: run.random.state, isDistinct: true });
      const noun = entryOf(run.vocabulary.nouns, query.noun);
      const value = statement.op === "given"
        ? found.find((each) => !noun.isAway?.(run.context, each)) ?? found[0]
        : found[0];
      if (value === undefined) return "refused";
      place.roles = withRole(roles, query.name, { noun: query.noun, value });
      for (const condition of arranged) arrange(run, condition, place.roles);
      return;
    }
    case "suppose":
      arrange(run, statement.condition, roles);
      return;
    case "require":
    case "expect":
      return holds(run, statement.condition, roles) ? undefined : "refused";
  }
}

function canArrange<C extends Context>(run: Run<C>, condition: Condition): boolean {
  return condition.op === "relation" && !!entryOf(run.vocabulary.relations, condition.id).arrange;
}

/** Makes true as much of a condition as the vocabulary knows how to. */
export function arrange<C extends Context>(run: Run<C>, condition: Condition, roles: Roles): void {
  if (condition.op === "and") {
    for (const part of condition.parts) arrange(run, part, roles);
  } else if (condition.op === "relation") {
    entryOf(run.vocabulary.relations, condition.id)
      .arrange?.(run.context, ...evaluateAll(run, condition.args, roles));
  }
}
