import { TICKS_PER_SECOND } from "../../../core/mod.ts";
import { MOVE } from "../../../folk/vocabulary.ts";
import {
  type Declaration,
  everyField,
  field,
  findDeclaration,
  findField,
  getField,
  lineOfField,
  type Lore,
  NAME,
  namesOf,
  type Objection,
  PERCENT,
  range,
  usesOfField,
  whole,
} from "../../../lore/mod.ts";
import { comboFrom, MOVE_FIELDS } from "../../move_vocabulary.ts";
import { checkAttack, checkAttacks, openersOf } from "../attack_words.ts";
import { CREATURE, CREATURE_FIELDS, PHASE, PHASE_EXAMPLE } from "../fields.ts";
import { type Attack, type BossPhase, TIERS } from "../kinds.ts";
import { MOST_PHASES, withMight } from "./phases.ts";

const FIELDS = {
  learnt: field(["attacks", "with", MOVE, "from", "tier", whole(2, TIERS.elite)], {
    doc: "An attack that only its greater forms make.",
    example: "attacks with troll_quake from tier 3",
    repeats: true,
  }),
  reprisal: field(["answers", "with", MOVE], {
    doc: "What lands where its prey stands, wherever that is, when no attack has reached them.",
    example: "answers with stump_roots",
    required: true,
  }),
  helpers: field(["calls", whole(1, 4), CREATURE, "at", "tiers", range(1, TIERS.elite)], {
    doc: "Who comes as the phase opens. They leave nothing, and go when the boss does.",
    example: "calls 2 rat at tiers 1-2",
    repeats: true,
  }),
  recall: field(["calls", "again", "after", whole(5, 120), "seconds"], {
    doc: "From the fall of the last helper. Without this, it calls once.",
    example: "calls again after 20 seconds",
  }),
  ward: field(["hides", "behind", "its", "helpers"], {
    doc: "Nothing hurts it while one of them stands.",
    example: "hides behind its helpers",
  }),
  shield: field(["holds", "a", "shield"], {
    doc: "It blocks all from the front, even as it strikes, until its `stamina` is battered away.",
    example: "holds a shield",
  }),
  blinks: field(["blinks", "away"], {
    doc: "From whoever gets close, once in seven seconds.",
    example: "blinks away",
  }),
  haste: field(["hurries", "by", PERCENT], {
    doc: "It runs this much faster, and rests less. Its tells are as long as ever.",
    example: "hurries by 25%",
  }),
  next: field(["gives", "way", "to", PHASE, "below", PERCENT], {
    doc: "The next phase, and the health at which a roar opens it.",
    example: "gives way to king_unbound below 50%",
  }),
};

/** A boss's phases by their declarations, up to where they end or come round again. */
function chainOf(creature: Declaration, lore: Lore): Declaration[] {
  const chain: Declaration[] = [];
  let phase = findDeclaration(lore, findField(creature, CREATURE_FIELDS.opening) ?? "");
  while (phase && !chain.includes(phase)) {
    chain.push(phase);
    phase = findDeclaration(lore, findField(phase, FIELDS.next) ?? "");
  }
  return chain;
}

function endOf(phase: Declaration): number {
  return everyField(phase, FIELDS.next)[0]?.[1] ?? 0;
}

export function phasesOf(
  creature: Declaration,
  { lore, tier, might }: { lore: Lore; tier: number; might: number },
): BossPhase[] {
  const attackOf = ({ name, manner }: { name: string; manner: Attack["manner"] }): Attack => ({
    moves: comboFrom(lore, name).map((move) => withMight(move, might)) as Attack["moves"],
    manner,
  });
  return chainOf(creature, lore).map((phase) => {
    const learnt = everyField(phase, FIELDS.learnt).filter(([, from]) => tier >= from);
    const recallSeconds = findField(phase, FIELDS.recall);
    return {
      name: namesOf(phase).name,
      endsAt: endOf(phase),
      attacks: [
        ...openersOf(phase).map(attackOf),
        ...learnt.map(([name]) => attackOf({ name, manner: "plain" })),
      ],
      reprisal: attackOf({ name: getField(phase, FIELDS.reprisal), manner: "marked" }),
      helpers: everyField(phase, FIELDS.helpers)
        .filter(([, , { least, most }]) => least <= tier && tier <= most)
        .map(([count, creature]) => ({ creature, count })),
      recallTicks: recallSeconds ? recallSeconds * TICKS_PER_SECOND : null,
      isWarded: usesOfField(phase, FIELDS.ward).length > 0,
      isShielded: usesOfField(phase, FIELDS.shield).length > 0,
      blinks: usesOfField(phase, FIELDS.blinks).length > 0,
      haste: 1 + (findField(phase, FIELDS.haste) ?? 0),
    };
  });
}

/** What is wrong with the phases of a creature, taken together. */
export function checkPhases(creature: Declaration, lore: Lore): Objection[] {
  const line = lineOfField(creature, CREATURE_FIELDS.opening), { length } = chainOf(creature, lore);
  const text = `It would pass through ${length} phases, and a boss has ${MOST_PHASES} at most.`;
  return length > MOST_PHASES ? [{ line, text }] : [];
}

function checkOrder(phase: Declaration, lore: Lore): Objection[] {
  const next = findDeclaration(lore, findField(phase, FIELDS.next) ?? "");
  if (!next) return [];
  const line = lineOfField(phase, FIELDS.next), end = endOf(phase);
  if (end <= 0 || end >= 1) return [{ line, text: "A phase must end between 1% and 99%." }];
  const text = `\`${next.name}\` would be over as it began. It must give way at less health than ` +
    "the phase before it.";
  return endOf(next) >= end ? [{ line, text }] : [];
}

function checkMoves(phase: Declaration, lore: Lore): Objection[] {
  const objections = [FIELDS.learnt, FIELDS.reprisal].flatMap((each) => usesOfField(phase, each))
    .flatMap(({ args: [move], line }) =>
      move?.op === "fixed" ? checkAttack({ name: String(move.value), line }, lore) : []
    );
  const reprisal = findDeclaration(lore, findField(phase, FIELDS.reprisal) ?? "");
  if (reprisal && findField(reprisal, MOVE_FIELDS.missile)) {
    const text = `A wall could stop what \`${reprisal.name}\` looses. Answer with a move that ` +
      "looses nothing.";
    objections.push({ line: lineOfField(phase, FIELDS.reprisal), text });
  }
  if (openersOf(phase).length > 0) return objections;
  return [...objections, { line: phase.line, text: "A phase needs an attack for every tier." }];
}

function checkHelpers(phase: Declaration, lore: Lore): Objection[] {
  const called = everyField(phase, FIELDS.helpers).map(([, name]) => findDeclaration(lore, name));
  const unfit = called.find((helper) => {
    const family = helper && findField(helper, CREATURE_FIELDS.family);
    return family === "boss" || family === "grazer";
  });
  if (unfit) {
    const text = `\`${unfit.name}\` cannot be a helper: call one that fights, and is no boss.`;
    return [{ line: lineOfField(phase, FIELDS.helpers), text }];
  }
  return [FIELDS.recall, FIELDS.ward]
    .filter((each) => called.length === 0 && usesOfField(phase, each).length > 0)
    .map((each) => ({
      line: lineOfField(phase, each),
      text: `This needs helpers, as in \`${FIELDS.helpers.example}\`.`,
    }));
}

const { plain, marked, sprung } = CREATURE_FIELDS;

export const PHASE_DECLARATION = {
  kind: "phase",
  doc:
    "How a boss fights for a part of its health. Its lesser and greater forms share their phases.",
  example: PHASE_EXAMPLE,
  fields: [NAME, plain, marked, sprung, ...Object.values(FIELDS)],
  check: (phase: Declaration, lore: Lore): Objection[] =>
    [checkAttacks, checkMoves, checkOrder, checkHelpers].flatMap((check) => check(phase, lore)),
};
