import {
  type HeroId,
  isWithin,
  Records,
  type SettlementId,
  type Spot,
  Table,
  TILE,
} from "../../core/mod.ts";
import { cheapestFirst } from "../../land/area.ts";
import {
  type Declaration,
  declarationsOf,
  getField,
  type Roles,
  rolesFrom,
  usesOfField,
} from "../../lore/mod.ts";
import { byWeight } from "../chatter.ts";
import { abandon } from "../endings.ts";
import { Prompter } from "../prompter.ts";
import { rolesOf } from "../script.ts";
import { Shelf, type Story } from "../shelf.ts";
import type { Theatre } from "../telling.ts";
import { beginUnasked } from "../unasked.ts";
import { type Going, IN_A_LULL, MET_ON, WAYSIDE } from "./declarations.ts";

/** A player meets none of their last so many again while another fits. */
const REMEMBERED = 12;
/** Of those that are drawn, so many are tried, which bounds what a tick can spend. */
const MOST_TRIED = 4;
/** One who is this far from an encounter has gone by. It is further than any is laid. */
const PASSED_REACH = 44 * TILE;

export interface Wayside {
  going: Going | "lull";
  spot: Spot;
  town: SettlementId;
  danger: number;
}

/** What each player has lately met, the latest last. */
function metIn(records: Records): Table<HeroId, string[]> {
  return records.table("encounters_met");
}

export function encounterOf(shelf: Shelf, hero: HeroId): Readonly<Story> | undefined {
  return shelf.openOf(hero).find(({ form }) => form === "encounter");
}

export function endEncounter(theatre: Theatre, hero: HeroId): void {
  const story = encounterOf(theatre.shelf, hero);
  if (story) abandon(theatre, hero, story);
}

/** Lays one encounter for a player, in place of any that they have. Gives its roles, or null. */
export function lay(
  prompter: Prompter,
  declaration: Declaration,
  { hero, ...wayside }: Omit<Wayside, "going"> & { hero: HeroId },
): Roles | null {
  const { theatre } = prompter, { records, events, seed } = theatre.stage;
  const { name: encounter } = declaration;
  endEncounter(theatre, hero);
  const salt = seed.salt(`${encounter} ${hero} ${theatre.stage.now()}`);
  const roles = beginUnasked(prompter, {
    declaration,
    hero,
    salt,
    given: rolesFrom(WAYSIDE, wayside),
  });
  if (!roles) return null;
  metIn(records).put(hero, [...metIn(records).find(hero) ?? [], encounter].slice(-REMEMBERED));
  events.emit({ kind: "encounter_begun", hero, encounter }, wayside.spot);
  return roles;
}

/** Draws an encounter for a traveller, and says whether any could be laid. */
export function drawEncounter(prompter: Prompter, hero: HeroId, wayside: Wayside): boolean {
  const { stage, lore } = prompter.theatre, lately = metIn(stage.records).find(hero) ?? [];
  const { going } = wayside;
  const fitting = declarationsOf(lore, "encounter")
    .filter((each) =>
      going === "lull"
        ? usesOfField(each, IN_A_LULL).length > 0
        : getField(each, MET_ON).includes(going)
    )
    .map((declaration) => ({ declaration }));
  const drawn = [...byWeight(fitting, stage.seed.salt(`wayside ${hero} ${stage.now()}`))];
  return cheapestFirst(drawn, ({ declaration }) => lately.lastIndexOf(declaration.name))
    .slice(0, MOST_TRIED).some(({ declaration }) =>
      lay(prompter, declaration, { ...wayside, hero })
    );
}

/** Ends a player's encounter if they have left it behind. Says whether they still have one. */
export function keepEncounter(theatre: Theatre, hero: HeroId, here: Spot): boolean {
  const story = encounterOf(theatre.shelf, hero);
  if (!story) return false;
  const spot = rolesOf(story).get("spot")?.value as Spot;
  if (isWithin(here, spot, PASSED_REACH)) return true;
  abandon(theatre, hero, story);
  return false;
}
