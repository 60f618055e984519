import type { Opening } from "../../../sim/story/destiny/chapters.ts";
import { type HeroId, Random } from "../../../sim/core/mod.ts";
import {
  type Casting,
  type Declaration,
  entryOf,
  keyOf,
  type Lore,
  type Setup,
} from "../../../sim/lore/mod.ts";
import {
  actOf,
  arcsOf,
  chaptersAfter,
  chaptersOf,
  isInterlude,
} from "../../../sim/story/destiny/arcs.ts";
import { castArc, sagaWith } from "../../../sim/story/destiny/casting.ts";
import { castChapter, headed } from "../../../sim/story/destiny/chapters.ts";
import { choicesIn, waysTo } from "../../../sim/story/destiny/routes.ts";
import { lenientSetupOf } from "../../../sim/story/destiny/trying.ts";
import { entryFor } from "../../../sim/story/journal.ts";
import { blankStory } from "../../../sim/story/shelf.ts";
import type { Stage } from "../../../sim/story/stage.ts";
import { beginTelling, type Theatre } from "../../../sim/story/telling.ts";
import { describeVacancy, type Vacancy, vacancyOf } from "../../../sim/story/tryout.ts";
import { VOCABULARY } from "../../../sim/story/vocabulary.ts";
import type { Roles } from "../../../sim/lore/vocabulary.ts";
import { Shelf } from "../../../sim/story/shelf.ts";

export interface DestinyPreview {
  name: string;
  vacancy: Vacancy | null;
  /** The rest is empty if there is a vacancy. */
  title: string;
  prophecy: string;
  cast: { role: string; text: string }[];
  /** Of a destiny, one way that it could go. Of a chapter, that alone. */
  chapters: {
    name: string;
    act: number;
    kind: string;
    intensity: number;
    title: string;
    about: string;
    aims: string[];
  }[];
}

function wordsOf(theatre: Theatre, hero: HeroId, roles: Roles): DestinyPreview["cast"] {
  const telling = beginTelling(theatre, hero);
  return [...roles].filter(([role]) => role !== "player").map(([role, { noun, value }]) => (
    { role, text: entryOf(VOCABULARY.nouns, noun).word?.(telling, value).text ?? keyOf(value) }
  ));
}

function outlineOf(
  theatre: Theatre,
  { hero, saga, chapter }: Opening,
  roles: Roles,
): Omit<DestinyPreview["chapters"][number], "act"> {
  const { id: name, kind, intensity, declaration } = chapter;
  const story = headed(theatre, {
    hero,
    story: blankStory({ template: name, roles, salt: saga.salt, now: 0 }),
  });
  const aims = declaration.sections.filter((section) => section.kind === "step")
    .map(({ name: step }) => entryFor(theatre, { hero, story: { ...story, step } }).aim);
  return { name, kind, intensity, title: story.title, about: story.about, aims };
}

/** Casts a destiny, or a chapter in the first arc that comes to it. It changes nothing. */
export function previewDestiny(
  declaration: Declaration,
  { stage, lore, hero }: { stage: Stage; lore: Lore; hero: HeroId },
): DestinyPreview {
  const theatre = { stage, lore, shelf: new Shelf(stage.records) }, { name } = declaration;
  const blank = { name, vacancy: null, title: "", prophecy: "", cast: [], chapters: [] };
  const wanted = chaptersOf(lore).get(name),
    [way] = waysTo(lore, name),
    arc = arcsOf(lore).get(name) ?? way?.arc;
  const vacant = (quest: Declaration, casting: Casting & { stuck: Setup }): DestinyPreview => {
    const proposal = { quest, hero, giver: stage.folk.heroes.get(hero).mother };
    return { ...blank, vacancy: vacancyOf(theatre, proposal, casting) };
  };
  if (!arc) {
    const condition = "some destiny comes to it";
    return {
      ...blank,
      vacancy: { line: declaration.firstLine, role: null, condition, funnel: [] },
    };
  }
  const casting = castArc(theatre, { arc, hero });
  if (casting.stuck) return vacant(arc.declaration, casting);
  const saga = sagaWith(theatre, { arc, hero }, casting.roles), random = new Random(saga.salt);
  const chapters: DestinyPreview["chapters"] = [];
  let roles: Roles = new Map(saga.roles);
  for (let knots = way?.knots ?? [], act; (act = actOf(arc, knots));) {
    const turns = chaptersAfter(lore, arc, knots).filter((each) => !isInterlude(arc, each));
    const chapter = wanted ?? random.shuffled(turns)[0];
    if (!chapter) break;
    const opening = { hero, saga, chapter };
    const cast = castChapter(theatre, opening, wanted ? undefined : lenientSetupOf(chapter));
    if (cast.stuck) return vacant(chapter.declaration, cast);
    chapters.push({ act, ...outlineOf(theatre, opening, cast.roles) });
    if (wanted) {
      roles = cast.roles;
      break;
    }
    knots = [...knots, ...chapter.settles, ...random.shuffled(choicesIn(chapter)).slice(0, 1)];
  }
  return {
    ...blank,
    title: saga.title,
    prophecy: saga.prophecy,
    cast: wordsOf(theatre, hero, roles),
    chapters,
  };
}

export function destinyLines(
  { name, vacancy, title, prophecy, cast, chapters }: DestinyPreview,
): string[] {
  if (vacancy) {
    const left = vacancy.funnel.map(({ condition, left }) => `  ${left} after \`${condition}\``);
    return [
      `${name} cannot be cast: ${describeVacancy(vacancy)}, on line ${vacancy.line}.`,
      ...left,
    ];
  }
  return [
    title,
    `"${prophecy}"`,
    "",
    ...cast.map(({ role, text }) => `  ${role}: ${text}`),
    ...chapters.flatMap(({ name, act, kind, intensity, title, about, aims }) => [
      "",
      `Act ${act}: ${title} (${name}: ${kind}, intensity ${intensity})`,
      `  ${about}`,
      ...aims.map((aim) => `  - ${aim}`),
    ]),
  ];
}
