import { hashText } from "../../core/mod.ts";
import { type Gear, SHIELD_ART, WEAPON_ART } from "../../folk/gear.ts";
import type { FolkContext } from "../../folk/vocabulary.ts";
import {
  type Declaration,
  declarationsOf,
  everyField,
  type Field,
  findDeclaration,
  findField,
  getField,
  joinVocabularies,
  lineOfField,
  type Lore,
  NAME,
  namesOf,
  type Objection,
  PLURAL,
  usesOfField,
} from "../../lore/mod.ts";
import { DROPS, dropsOf, MAY_DROP } from "../drop_words.ts";
import { BARE_GUARD, type Defence, type Guard, PARRY_TICKS } from "../fighter.ts";
import { BOSS_ART, type Move } from "../kinds.ts";
import { comboFrom, MOVE_FIELDS, MOVESET_FIELDS, movesetsOf } from "../move_vocabulary.ts";
import { percentOf } from "../things/perk_words.ts";
import { checkAttacks, isShaped, openersOf } from "./attack_words.ts";
import { isBossArt, MIGHT } from "./bosses/phases.ts";
import { checkPhases, PHASE_DECLARATION, phasesOf } from "./bosses/words.ts";
import { CREATURE, CREATURE_EXAMPLE, CREATURE_FIELDS as FIELDS, CREATURE_NOUNS } from "./fields.ts";
import { type CreatureKind, FAMILIES, type Family, type Schooling, TIERS } from "./kinds.ts";

export { CREATURE };

/** What a declaration means by saying nothing. */
const USUAL = { stamina: 100, hearingTiles: 3, stanceTicks: 30, healthPerExperience: 5 } as const;

const SHIELD: Guard = { absorbs: 100, steadiness: 0, parryTicks: PARRY_TICKS, isShield: true };

/** Duellists roll with `roll`, as a hero with an ordinary load does. */
export function readCreatures(lore: Lore, roll: Move): ReadonlyMap<string, CreatureKind> {
  const kinds = declarationsOf(lore, "creature").map((each) => kindOf(each, { lore, roll }));
  return new Map(kinds.map((kind) => [kind.id, kind]));
}

function has(creature: Declaration, field: Field): boolean {
  return usesOfField(creature, field).length > 0;
}

function familyOf(creature: Declaration): Family {
  return findField(creature, FIELDS.family) ?? "pack";
}

function kindOf(creature: Declaration, { lore, roll }: { lore: Lore; roll: Move }): CreatureKind {
  const family = familyOf(creature), health = getField(creature, FIELDS.health);
  const stamina = findField(creature, FIELDS.stamina) ?? USUAL.stamina, gear = gearOf(creature);
  const isBoss = family === "boss";
  const defence = defenceOf(creature, family === "shield_bearer" || isBoss || gear.shield !== null);
  const tier = family === "grazer"
    ? TIERS.harmless
    : findField(creature, FIELDS.tier) ?? TIERS.firstHour;
  const might = Math.round((findField(creature, FIELDS.might) ?? 1) * MIGHT.usual);
  const weapon = movesetsOf(lore).get(findField(creature, FIELDS.moveset) ?? "");
  const measures = { maxHealth: health, maxStamina: stamina, mercyTicks: 0 };
  const schooling: Schooling | undefined = weapon && {
    prowess: { ...measures, weapon, roll, tool: null, defence },
    stanceTicks: findField(creature, FIELDS.stance) ?? USUAL.stanceTicks,
  };
  return {
    id: creature.name,
    tag: hashText(creature.name),
    ...namesOf(creature),
    art: getField(creature, FIELDS.art),
    family,
    tier,
    might,
    phases: phasesOf(creature, { lore, tier, might }),
    health,
    stamina,
    defence: isBoss ? { ...defence, isUnflinching: true } : defence,
    gear,
    tilesPerSecond: getField(creature, FIELDS.speed),
    isFlying: family === "flier" || has(creature, FIELDS.flies),
    isSwimming: has(creature, FIELDS.swims),
    sightTiles: getField(creature, FIELDS.sight),
    hearingTiles: findField(creature, FIELDS.hearing) ?? USUAL.hearingTiles,
    fleesBelow: findField(creature, FIELDS.flight) ?? 0,
    attacks: openersOf(creature).map(({ name, manner }) => (
      { moves: comboFrom(lore, name), manner }
    )),
    schooling: schooling ?? null,
    livesIn: findField(creature, FIELDS.livesIn) ?? [],
    haunts: findField(creature, FIELDS.haunts) ?? [],
    hours: findField(creature, FIELDS.hours) ?? null,
    band: findField(creature, FIELDS.band) ?? { least: 1, most: 1 },
    experience: findField(creature, FIELDS.experience) ??
      Math.ceil(health / USUAL.healthPerExperience),
    drops: dropsOf(creature),
  };
}

function gearOf(creature: Declaration): Gear {
  const arms = findField(creature, FIELDS.arms) ?? [];
  return {
    weapon: WEAPON_ART.find((art) => arms.includes(art)) ?? null,
    shield: SHIELD_ART.find((art) => arms.includes(art)) ?? null,
    armour: null,
    helm: null,
  };
}

function defenceOf(creature: Declaration, hasShield: boolean): Defence {
  const percentages = (uses: [number, string][]): Record<string, number> =>
    Object.fromEntries(uses.map(([share, name]) => [name, percentOf(share)]));
  const weaknesses = everyField(creature, FIELDS.weakness)
    .map(([share, type]): [number, string] => [-share, type]);
  return {
    armour: percentages([...everyField(creature, FIELDS.armour), ...weaknesses]),
    resistance: percentages(everyField(creature, FIELDS.resistance)),
    poise: findField(creature, FIELDS.poise) ?? 0,
    guard: hasShield ? SHIELD : BARE_GUARD,
  };
}

const FIGHTERS: readonly Family[] = FAMILIES.filter((each) => each !== "grazer");
const WILD = FAMILIES.filter((each) => each !== "boss");
const MORTALS = FIGHTERS.filter((each) => each !== "boss");
const BEASTS = MORTALS.filter((each) => each !== "duellist");

/** Lines that would do nothing in a creature of any other family. */
const ONLY_FOR: readonly [families: readonly Family[], fields: readonly Field[]][] = [
  [FIGHTERS, [FIELDS.tier]],
  [MORTALS, [FIELDS.flight]],
  [WILD, [FIELDS.livesIn, FIELDS.haunts, FIELDS.band, FIELDS.hearing]],
  [["boss"], [FIELDS.opening, FIELDS.might]],
  [BEASTS, [FIELDS.plain, FIELDS.marked]],
  [["ambusher", "burrower"], [FIELDS.sprung]],
  [["duellist"], [FIELDS.moveset, FIELDS.stance, FIELDS.arms]],
  [["swarm", "flier", "caster", "grazer"], [FIELDS.flies]],
];

/** The line without which a creature of a family could never hurt anyone. */
function mainAttackOf(family: Family): Field | null {
  if (family === "grazer") return null;
  if (family === "duellist") return FIELDS.moveset;
  if (family === "boss") return FIELDS.opening;
  return family === "burrower" ? FIELDS.sprung : FIELDS.plain;
}

function checkFamily(creature: Declaration): Objection[] {
  const family = familyOf(creature), needed = mainAttackOf(family);
  const objections = ONLY_FOR.filter(([families]) => !families.includes(family))
    .flatMap(([, fields]) => fields.filter((field) => has(creature, field)))
    .map((field) => ({
      line: lineOfField(creature, field),
      text: `\`${field.id}\` does nothing for a creature that behaves as ${family}.`,
    }));
  if (!needed || has(creature, needed)) return objections;
  const text = `A creature that behaves as ${family} needs a line \`${needed.id}\`.`;
  return [...objections, { line: creature.line, text }];
}

/** These hang back from their prey, so with blows alone they would never begin a fight. */
const SHOOTERS: readonly Family[] = ["archer", "caster"];

function checkRange(creature: Declaration, lore: Lore): Objection[] {
  const family = familyOf(creature), openers = openersOf(creature);
  const isByHand = openers.length > 0 && openers.every(({ name, manner }) => {
    const move = findDeclaration(lore, name);
    return manner !== "marked" && move && !has(move, MOVE_FIELDS.missile);
  });
  if (!SHOOTERS.includes(family) || !isByHand) return [];
  const text = `A creature that behaves as ${family} keeps its distance, so it needs an attack ` +
    "that `looses` something or `marks ground`.";
  return [{ line: lineOfField(creature, FIELDS.family), text }];
}

function checkDuelling(creature: Declaration, lore: Lore): Objection[] {
  const moveset = findDeclaration(lore, findField(creature, FIELDS.moveset) ?? "");
  const opener = moveset && findDeclaration(lore, getField(moveset, MOVESET_FIELDS.opener));
  if (!opener || familyOf(creature) !== "duellist") return [];
  if (!isShaped(opener) || has(opener, MOVE_FIELDS.missile)) {
    const text = `A duellist fights hand to hand, so \`${opener.name}\` needs a \`reach\` and a ` +
      "`width`, and must loose nothing.";
    return [{ line: lineOfField(creature, FIELDS.moveset), text }];
  }
  const cost = findField(opener, MOVE_FIELDS.stamina) ?? 0;
  const stamina = findField(creature, FIELDS.stamina) ?? USUAL.stamina;
  if (cost <= stamina) return [];
  const text =
    `\`${opener.name}\` costs ${cost} stamina, so with ${stamina} it could never strike.`;
  return [{ line: lineOfField(creature, FIELDS.stamina), text }];
}

/** Lines of which one part would silently undo another. */
function checkClashes(creature: Declaration): Objection[] {
  const { weapon, shield } = gearOf(creature);
  const stopped = everyField(creature, FIELDS.armour).map(([, type]) => type);
  const objections: Objection[] = everyField(creature, FIELDS.weakness)
    .filter(([, type]) => stopped.includes(type))
    .map(([, type]) => ({
      line: lineOfField(creature, FIELDS.weakness),
      text: `It cannot both stop \`${type}\` and take more from it. Keep one.`,
    }));
  if (findField(creature, FIELDS.arms)?.some((arm) => arm !== weapon && arm !== shield)) {
    const text = "It can bear one weapon and one shield at most.";
    objections.push({ line: lineOfField(creature, FIELDS.arms), text });
  }
  return objections;
}

/** Only a boss's drawing has a roar, a second look and a pose for each gesture. */
function checkLooks(creature: Declaration): Objection[] {
  const art = findField(creature, FIELDS.art), isBoss = familyOf(creature) === "boss";
  if (!art || isBossArt(art) === isBoss) return [];
  const text = isBoss
    ? `A boss must look like one of: ${BOSS_ART.join(", ")}.`
    : `Only a creature that behaves as boss can look like \`${art}\`.`;
  return [{ line: lineOfField(creature, FIELDS.art), text }];
}

const CHECKS = [
  checkFamily,
  checkLooks,
  checkPhases,
  checkAttacks,
  checkRange,
  checkDuelling,
  checkClashes,
];

/** What writers can say of creatures. */
export const CREATURE_VOCABULARY = joinVocabularies<FolkContext>({
  nouns: [CREATURE, ...CREATURE_NOUNS],
  declarations: [{
    kind: "creature",
    doc: "A kind of foe, or of harmless animal.",
    example: CREATURE_EXAMPLE,
    fields: [NAME, PLURAL, ...Object.values(FIELDS), DROPS, MAY_DROP],
    check: (creature, lore) => CHECKS.flatMap((check) => check(creature, lore)),
  }, PHASE_DECLARATION],
});
