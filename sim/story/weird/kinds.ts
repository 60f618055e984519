import { type StageName, STAGES } from "../../core/deeds/weird.ts";
import { TICKS_PER_SECOND } from "../../core/mod.ts";
import { SITE_KINDS, type SiteKind } from "../../land/sites/site_plan.ts";
import {
  type Block,
  type Declaration,
  findField,
  getField,
  namesOf,
  readerOf,
  usesOfField,
} from "../../lore/mod.ts";
import { WEIRD_FIELDS, WEIRD_STAGE_FIELDS } from "./declaration.ts";
import type { Hue, Sight, Sound } from "./senses.ts";
import { type Twisting, twistingsIn, UNCARRIED } from "./twists.ts";

const USUAL_SECONDS: Record<StageName, number> = { hint: 15, turn: 55, shock: 20, carried: 30 };

export interface WeirdStage {
  block: Block;
  ticks: number;
  sights: Sight[];
  sounds: Sound[];
  twistings: Twisting[];
}

export interface WeirdKind {
  id: string;
  name: string;
  about: string;
  declaration: Declaration;
  suits: readonly SiteKind[];
  isGentle: boolean;
  hue: Hue;
  /** With no `carried` of its own, it is the turn that is carried. */
  stages: Record<StageName, WeirdStage>;
}

function stageOf(declaration: Declaration, name: StageName): WeirdStage {
  const named = (wanted: StageName): Block | undefined =>
    declaration.sections.find((each) => each.kind === "stage" && each.name === wanted);
  const block = named(name) ?? named("turn");
  if (!block) throw new RangeError(`${declaration.name} has no stage ${name}.`);
  const seconds = block.name === name ? findField(block, WEIRD_STAGE_FIELDS.lasts) : undefined;
  return {
    block,
    ticks: (seconds ?? USUAL_SECONDS[name]) * TICKS_PER_SECOND,
    sights: findField(block, WEIRD_STAGE_FIELDS.sights) ?? [],
    sounds: findField(block, WEIRD_STAGE_FIELDS.sounds) ?? [],
    twistings: twistingsIn(block)
      .filter((twisting) => name !== "carried" || !UNCARRIED.includes(twisting.name)),
  };
}

export const weirdsOf = readerOf("weird", (declaration): WeirdKind => ({
  id: declaration.name,
  name: namesOf(declaration).name,
  about: getField(declaration, WEIRD_FIELDS.about),
  declaration,
  suits: findField(declaration, WEIRD_FIELDS.suits) ?? SITE_KINDS,
  isGentle: usesOfField(declaration, WEIRD_FIELDS.gentle).length > 0,
  hue: findField(declaration, WEIRD_FIELDS.hue) ?? "violet",
  stages: Object.fromEntries(
    STAGES.map((name) => [name, stageOf(declaration, name)]),
  ) as WeirdKind["stages"],
}));
