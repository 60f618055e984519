import { type Lesson, LESSONS, type StageName, STAGES } from "../../core/deeds/weird.ts";
import { centreOf, distance, type HeroId, TICKS_PER_SECOND, yearOf } from "../../core/mod.ts";
import { fullNameOf, settlementOf } from "../../folk/people.ts";
import { sitePastsIn } from "../../folk/sites/mod.ts";
import { cheapestFirst } from "../../land/area.ts";
import { castRoles } from "../../lore/mod.ts";
import { runLore } from "../script.ts";
import { Shelf } from "../shelf.ts";
import { beginTelling, type Theatre } from "../telling.ts";
import { forebearsOf, peopleOfYear } from "./ghosts.ts";
import type { WeirdKind } from "./kinds.ts";
import { hauntsIn, suits } from "./placing.ts";
import { type ArgsOf, type Twisting, wordingOf } from "./twists.ts";
import {
  type Ghost,
  occasionOf,
  type Visitation,
  wordsOfGhost,
  wordsOfLesson,
  wordsOfSection,
} from "./utterance.ts";

export interface StagePreview {
  name: StageName;
  seconds: number;
  /** Its sights, and then its sounds. */
  senses: string[];
  twists: string[];
  lines: string[];
}

export interface WeirdPreview {
  name: string;
  title: string;
  about: string;
  /** The name of the site that it is shown in: its own, or else the nearest that it suits. */
  site: string | null;
  /** How many of this world's sites it could be given. */
  suited: number;
  /** Where its words stop for want of a role, if they do. Its rules would hold all the same. */
  vacancy: { file: string; line: number } | null;
  stages: StagePreview[];
  lessons: Partial<Record<Lesson, string>>;
}

/** A weird as one player would meet it, as plain data. It changes nothing. */
export function previewWeird(
  weird: WeirdKind,
  { stage, lore, hero }: Pick<Theatre, "stage" | "lore"> & { hero: HeroId },
): WeirdPreview {
  const { records, folk, plan } = stage, { declaration } = weird;
  const theatre = { stage, lore, shelf: new Shelf(records) };
  const home = centreOf(settlementOf(folk, folk.heroes.get(hero)).centre);
  const sites = cheapestFirst(plan.sites, ({ entrance }) => distance(home, centreOf(entrance)));
  const suited = sites.filter((site) => suits(weird, site));
  const site = sites.find(({ id }) => hauntsIn(records).find(id) === weird.id) ?? suited[0] ??
    sites[0];
  const visitation = { weird, hero, site: site?.id ?? null };
  const { roles, luck } = occasionOf(theatre, visitation);
  const { stuck } = runLore(
    beginTelling(theatre, hero),
    { declaration, luck },
    (run) => castRoles(run, declaration.setup, { roles, salt: luck }),
  );
  return {
    name: weird.id,
    title: weird.name,
    about: weird.about,
    site: site ? sitePastsIn(records).get(site.id).name : null,
    suited: suited.length,
    vacancy: stuck ? { file: declaration.file, line: declaration.firstLine + stuck.line } : null,
    stages: STAGES.map((name) => previewStage(theatre, visitation, name)),
    lessons: Object.fromEntries(LESSONS.flatMap((lesson) => {
      const text = wordsOfLesson(theatre, visitation, lesson);
      return text ? [[lesson, text]] : [];
    })),
  };
}

function previewStage(theatre: Theatre, visitation: Visitation, name: StageName): StagePreview {
  const { block, ticks, sights, sounds, twistings } = visitation.weird.stages[name];
  const { hero } = visitation, { people } = theatre.stage.folk;
  const voices = twistings.flatMap((twisting) => ghostsOf(theatre, visitation, twisting))
    .flatMap((ghost) => wordsOfGhost(theatre, ghost, { hero, keeps: false }))
    .map(({ speaker, text }) =>
      speaker === null ? text : `${fullNameOf(people.get(speaker))}: ${text}`
    );
  return {
    name,
    seconds: ticks / TICKS_PER_SECOND,
    senses: [...sights, ...sounds],
    twists: twistings.map(wordingOf),
    lines: [...wordsOfSection(theatre, visitation, block), ...voices],
  };
}

/** The first ghost that a twist would raise, if it raises any. */
function ghostsOf({ stage }: Theatre, { hero, site }: Visitation, twisting: Twisting): Ghost[] {
  if (twisting.name !== "forebears" && twisting.name !== "bygone") return [];
  const [figure, apparition] = twisting.args as ArgsOf<"bygone">, { folk, plan } = stage;
  const year = yearOf(stage.now()) - (twisting.name === "bygone" ? figure : 0);
  const near = plan.sites.find(({ id }) => id === site)?.entrance ?? [0, 0];
  const people = twisting.name === "bygone"
    ? peopleOfYear(folk, { year, near, count: 1 })
    : forebearsOf(folk, hero, 1);
  return people.map((person) => ({ person, apparition, year }));
}
