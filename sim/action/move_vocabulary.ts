import { hashText, TICKS_PER_SECOND } from "../core/mod.ts";
import { GESTURES, MISSILE_ART } from "../folk/gear.ts";
import { type FolkContext, MOVE } from "../folk/vocabulary.ts";
import { AILMENT, DAMAGE_TYPE, MOVESET } from "../folk/vocabulary/harm.ts";
import {
  decimal,
  type Declaration,
  everyField,
  field,
  findField,
  getField,
  joinVocabularies,
  lineOfField,
  listedNoun,
  type Lore,
  type Objection,
  perLore,
  readerOf,
  whole,
} from "../lore/mod.ts";
import { HEAVY_POISE } from "./blows.ts";
import { type Move, type Moveset, PATTERNS, SHAPES } from "./kinds.ts";

const MOST_COMBO_MOVES = 8;

const JAB = "move jab\n  windup 4 ticks\n  active 3 ticks\n  recover 8 ticks\n";

const SHAPE = listedNoun("shape", SHAPES, {
  doc: "The ground that a blow covers: a box ahead, that box with its far corners rounded, or " +
    "a ring all round.",
  example: `${JAB}  shape arc\nend`,
});

const GESTURE = listedNoun("gesture", GESTURES, {
  doc: "A way of moving that the art can draw.",
  example: `${JAB}  gesture thrust\nend`,
});

export const MISSILE = listedNoun("missile", MISSILE_ART, {
  doc: "Something that the art can draw in flight.",
  example: `${JAB}  looses stone at 9 tiles per second for 6 tiles\nend`,
});

const PATTERN = listedNoun("pattern", PATTERNS, {
  doc: "How a volley flies: spread ahead, all round, or scattered about its mark.",
  example: `${JAB}  looses stone at 9 tiles per second for 6 tiles\n  volley of 3 in a fan\nend`,
});

const DEFENCE = listedNoun("defence", ["parry", "guard"] as const, {
  doc: "A way of meeting a blow. What beats a guard beats a parry too.",
  example: `${JAB}  beats any parry\nend`,
});

const phase = (name: string, doc: string) =>
  field([name, whole(1, 120), "ticks"], {
    doc: `${doc} There are ${TICKS_PER_SECOND} ticks in a second.`,
    example: `${name} 10 ticks`,
    required: true,
  });

const extent = (name: string, doc: string, most = 96) =>
  field([name, whole(0, most), "pixels"], { doc, example: `${name} 16 pixels` });

export const MOVE_FIELDS = {
  windUp: phase("windup", "How long it takes to begin."),
  active: phase("active", "How long it strikes or dodges."),
  recover: phase("recover", "How long it leaves the body open afterwards."),
  stamina: field(["stamina", whole(0, 100)], { doc: "What it costs.", example: "stamina 18" }),
  damage: field(["damage", whole(0, 400), DAMAGE_TYPE], {
    doc: "The harm that it does, and of what type. A heart is 20.",
    example: "damage 20 cut",
  }),
  added: field(["adds", whole(1, 400), DAMAGE_TYPE], {
    doc: "Harm of a second type.",
    example: "adds 8 fire",
  }),
  poise: field(["poise", whole(0, 250)], {
    doc: "Its poise damage; without this, the same as its damage. " +
      `At ${HEAVY_POISE} or more it staggers whoever's poise it breaks.`,
    example: "poise 20",
  }),
  bracing: field(["braced", "by", whole(1, 250)], {
    doc: "Poise that its maker gains until it has struck.",
    example: "braced by 30",
  }),
  guardDamage: field(["batters", "guards", "by", whole(0, 250)], {
    doc: "The stamina that it costs to block. Without this, half as much again as its damage.",
    example: "batters guards by 70",
  }),
  critical: field(["critical", decimal(1, 6)], {
    doc: "What a backstab or a riposte multiplies its damage by. Without this, it makes neither.",
    example: "critical 2",
  }),
  buildUp: field(["builds", whole(1, 100), AILMENT], {
    doc: "What it builds up in whoever it wounds.",
    example: "builds 30 bleeding",
    repeats: true,
    oncePer: AILMENT,
  }),
  beats: field(["beats", "any", DEFENCE], {
    doc: "What is of no use against it.",
    example: "beats any parry",
  }),
  shape: field(["shape", SHAPE], { doc: "Without this, a box.", example: "shape arc" }),
  reach: extent("reach", "How far it strikes. A tile is 16 pixels."),
  width: extent("width", "How wide a box or an arc is."),
  lunge: extent("lunge", "How far it carries the body.", 240),
  knockback: extent("knockback", "How far it throws what it hits. From 20, a wall hurts."),
  chops: field(["chops", whole(1, 15)], {
    doc: "How many blows it counts as against a tree or a rock. Without this, one.",
    example: "chops 2",
  }),
  gesture: field(["gesture", GESTURE], {
    doc: "How a person is drawn making it. Without this, a slash.",
    example: "gesture thrust",
  }),
  next: field(["leads", "to", MOVE], {
    doc: "The next move of its combo.",
    example: "leads to sword_return",
  }),
  missile: field([
    "looses",
    MISSILE,
    "at",
    decimal(1, 30),
    "tiles",
    "per",
    "second",
    "for",
    whole(1, 16),
    "tiles",
  ], {
    doc: "It strikes with something that flies, and not by hand.",
    example: "looses arrow at 14 tiles per second for 10 tiles",
  }),
  fuse: field(["fuse", whole(1, 120), "ticks"], {
    doc: "How long a missile that is lobbed lies before it bursts.",
    example: "fuse 40 ticks",
  }),
  volley: field(["volley", "of", whole(3, 12), "in", "a", PATTERN], {
    doc: "A creature looses this many at once. A hero looses one.",
    example: "volley of 5 in a fan",
  }),
};

export const movesOf = readerOf("move", (move): Move => {
  const [damage, damageType] = everyField(move, MOVE_FIELDS.damage)[0] ?? [0, "blunt"];
  const [added] = everyField(move, MOVE_FIELDS.added), beats = findField(move, MOVE_FIELDS.beats);
  const [missile] = everyField(move, MOVE_FIELDS.missile);
  const fuseTicks = findField(move, MOVE_FIELDS.fuse) ?? 0;
  const [volley] = everyField(move, MOVE_FIELDS.volley);
  const buildUps = everyField(move, MOVE_FIELDS.buildUp);
  return {
    id: move.name,
    tag: hashText(move.name),
    windUpTicks: getField(move, MOVE_FIELDS.windUp),
    activeTicks: getField(move, MOVE_FIELDS.active),
    recoverTicks: getField(move, MOVE_FIELDS.recover),
    stamina: findField(move, MOVE_FIELDS.stamina) ?? 0,
    damage,
    damageType,
    added: added ? { damage: added[0], type: added[1] } : null,
    poise: findField(move, MOVE_FIELDS.poise) ?? damage,
    bracing: findField(move, MOVE_FIELDS.bracing) ?? 0,
    guardDamage: findField(move, MOVE_FIELDS.guardDamage) ?? Math.round(damage * 3 / 2),
    critical: findField(move, MOVE_FIELDS.critical) ?? 1,
    buildUp: Object.fromEntries(buildUps.map(([amount, ailment]) => [ailment, amount])),
    isBlockable: beats !== "guard",
    isParryable: beats === undefined,
    shape: findField(move, MOVE_FIELDS.shape) ?? "box",
    reachPixels: findField(move, MOVE_FIELDS.reach) ?? 0,
    widthPixels: findField(move, MOVE_FIELDS.width) ?? 0,
    lungePixels: findField(move, MOVE_FIELDS.lunge) ?? 0,
    knockbackPixels: findField(move, MOVE_FIELDS.knockback) ?? 0,
    chops: findField(move, MOVE_FIELDS.chops) ?? 1,
    gesture: findField(move, MOVE_FIELDS.gesture) ?? "slash",
    next: findField(move, MOVE_FIELDS.next) ?? null,
    missile: missile
      ? {
        art: missile[0],
        tilesPerSecond: missile[1],
        rangeTiles: missile[2],
        fuseTicks,
        ...volley && { volley: { count: volley[0], pattern: volley[1] } },
      }
      : null,
  };
});

export const MOVESET_FIELDS = {
  opener: field(["opens", "with", MOVE], {
    doc: `What a tap does. Further taps follow its combo, for up to ${MOST_COMBO_MOVES} moves.`,
    example: "opens with sword_swing",
    required: true,
  }),
  charged: field(["charges", MOVE, "in", whole(1, 120), "ticks"], {
    doc: "What is let loose by holding the key for this long after a swing.",
    example: "charges sword_spin in 36 ticks",
  }),
  drawn: field(["draws", MOVE, "in", whole(1, 120), "ticks"], {
    doc: "A press draws the weapon. Letting go makes this move, or the opening one if too soon.",
    example: "draws bow_shot in 36 ticks",
  }),
  guarded: field(["pokes", "with", MOVE], {
    doc: "What a tap does from behind a raised shield, which stays raised.",
    example: "pokes with spear_poke",
  }),
};

export function moveCalled(lore: Lore, name: string): Move {
  const move = movesOf(lore).get(name);
  if (!move) throw new RangeError(`The lore has no move called ${name}.`);
  return move;
}

/** A move and those that it leads to, up to where they end or come round again. */
export function comboFrom(lore: Lore, opener: string): Moveset["combo"] {
  const combo: Moveset["combo"] = [moveCalled(lore, opener)];
  for (let { next } = combo[0]; next !== null && combo.length < MOST_COMBO_MOVES;) {
    const move = moveCalled(lore, next);
    if (combo.includes(move)) break;
    combo.push(move);
    next = move.next;
  }
  return combo;
}

const movesetDeclarationsOf = readerOf("moveset", (moveset): Declaration => moveset);

export const movesetsOf = perLore((lore): ReadonlyMap<string, Moveset> =>
  new Map([...movesetDeclarationsOf(lore)].map(([id, moveset]) => {
    const [drawn] = everyField(moveset, MOVESET_FIELDS.drawn);
    const held = drawn ?? everyField(moveset, MOVESET_FIELDS.charged)[0];
    const guarded = findField(moveset, MOVESET_FIELDS.guarded);
    return [id, {
      id,
      combo: comboFrom(lore, getField(moveset, MOVESET_FIELDS.opener)),
      charged: held ? moveCalled(lore, held[0]) : null,
      chargeTicks: held?.[1] ?? 0,
      isDrawn: drawn !== undefined,
      guarded: guarded ? moveCalled(lore, guarded) : null,
    }];
  }))
);

function checkFuse(move: Declaration): Objection[] {
  const { fuse, missile } = MOVE_FIELDS;
  if (!findField(move, fuse) || findField(move, missile)) return [];
  const text = `A fuse needs something to lob, as in \`${missile.example}\`.`;
  return [{ line: lineOfField(move, fuse), text }];
}

function checkVolley(move: Declaration): Objection[] {
  const { volley, missile } = MOVE_FIELDS;
  if (!findField(move, volley) || findField(move, missile)) return [];
  const text = `A volley needs something to loose, as in \`${missile.example}\`.`;
  return [{ line: lineOfField(move, volley), text }];
}

function checkHolding(moveset: Declaration): Objection[] {
  const { drawn, charged } = MOVESET_FIELDS;
  if (!findField(moveset, drawn) || !findField(moveset, charged)) return [];
  const text = "Holding the key either `charges` or `draws`, so a moveset cannot have both.";
  return [{ line: lineOfField(moveset, drawn), text }];
}

/** What writers can say of moves, and of the weapons that string them together. */
export const MOVE_VOCABULARY = joinVocabularies<FolkContext>({
  nouns: [DAMAGE_TYPE, AILMENT, MOVESET, SHAPE, GESTURE, MISSILE, PATTERN, DEFENCE],
  declarations: [{
    kind: "move",
    doc: "An attack, a dodge or the use of an item: it winds up, is active, and recovers.",
    example: `${JAB}  damage 10 pierce\nend`,
    mustBeUsed: true,
    fields: Object.values(MOVE_FIELDS),
    check: (move) => [...checkFuse(move), ...checkVolley(move)],
  }, {
    kind: "moveset",
    doc: "What the attack key does with a kind of weapon.",
    example: "moveset cudgel\n  opens with mace_swing\n  charges sword_spin in 50 ticks\nend",
    required: ["fists"],
    fields: Object.values(MOVESET_FIELDS),
    check: checkHolding,
  }],
});
