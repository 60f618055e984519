// Destinies and chapters as the lore has them, and which chapters can follow which.
import type { Part } from "../../core/deeds/destiny.ts";
import {
  type Declaration,
  everyField,
  findField,
  getField,
  type Lore,
  readerOf,
  usesOfField,
} from "../../lore/mod.ts";
import { CHAPTER_FIELDS, type ChapterKind, DESTINY_FIELDS } from "./declarations.ts";

export interface Arc {
  id: string;
  declaration: Declaration;
  acts: { name: string; knots: readonly string[] }[];
  /** Names of roles. */
  exclusive: string[];
  weight: number;
}

export interface Chapter {
  id: string;
  declaration: Declaration;
  kind: ChapterKind;
  intensity: number;
  /** Empty if any arc can draw on it. */
  arcs: readonly string[];
  needs: readonly string[];
  barredBy: readonly string[];
  settles: readonly string[];
  part: Part | null;
  isUrgent: boolean;
  comesAbroad: boolean;
  weight: number;
}

export const arcsOf = readerOf("destiny", (declaration): Arc => ({
  id: declaration.name,
  declaration,
  acts: everyField(declaration, DESTINY_FIELDS.act).map(([, knots, name]) => ({ name, knots })),
  exclusive: usesOfField(declaration, DESTINY_FIELDS.exclusive)
    .flatMap(({ args: [role] }) => role?.op === "role" ? role.name : []),
  weight: findField(declaration, DESTINY_FIELDS.weight) ?? 1,
}));

export const chaptersOf = readerOf("chapter", (declaration): Chapter => ({
  id: declaration.name,
  declaration,
  kind: getField(declaration, CHAPTER_FIELDS.kind),
  intensity: getField(declaration, CHAPTER_FIELDS.intensity),
  arcs: findField(declaration, CHAPTER_FIELDS.arcs) ?? [],
  needs: findField(declaration, CHAPTER_FIELDS.needs) ?? [],
  barredBy: findField(declaration, CHAPTER_FIELDS.barredBy) ?? [],
  settles: getField(declaration, CHAPTER_FIELDS.settles),
  part: findField(declaration, CHAPTER_FIELDS.part) ?? null,
  isUrgent: usesOfField(declaration, CHAPTER_FIELDS.urgent).length > 0,
  comesAbroad: usesOfField(declaration, CHAPTER_FIELDS.abroad).length > 0,
  weight: findField(declaration, CHAPTER_FIELDS.weight) ?? 1,
}));

/** The knots that an arc's acts still wait for, in order. */
export function looseKnotsOf({ acts }: Arc, tied: readonly string[]): string[] {
  return acts.flatMap(({ knots }) => knots).filter((knot) => !tied.includes(knot));
}

/** From 1. Null once the last is over. */
export function actOf({ acts }: Arc, tied: readonly string[]): number | null {
  return acts.findIndex(({ knots }) => knots.some((knot) => !tied.includes(knot))) + 1 || null;
}

export function isInterlude(arc: Arc, { settles }: Chapter): boolean {
  return !arc.acts.some(({ knots }) => knots.some((knot) => settles.includes(knot)));
}

/** The chapters that the knots allow next, whether or not the world can cast them. */
export function chaptersAfter(lore: Lore, arc: Arc, tied: readonly string[]): Chapter[] {
  const act = actOf(arc, tied), isTied = (knot: string): boolean => tied.includes(knot);
  if (act === null) return [];
  const later = arc.acts.slice(act).flatMap(({ knots }) => knots);
  return chaptersOf(lore).values().filter(({ arcs, needs, barredBy, settles }) =>
    (arcs.length === 0 || arcs.includes(arc.id)) && needs.every(isTied) && !barredBy.some(isTied) &&
    !settles.some((knot) => isTied(knot) || later.includes(knot))
  ).toArray();
}
