import { AMOUNT, castRoles, entryOf, keyOf, type Role, type Setup } from "../lore/mod.ts";
import { SAGA_ROLES } from "./destiny/declarations.ts";
import { WAYSIDE } from "./encounters/declarations.ts";
import { withdraw } from "./endings.ts";
import type { Thread } from "./handlers.ts";
import { findScript, findStep, playerRole, rolesOf, runLore } from "./script.ts";
import { GIVER, kindOf, type Story } from "./shelf.ts";
import { beginTelling, type Theatre } from "./telling.ts";
import { GAME_VOCABULARY } from "./vocabulary.ts";

/** The story as the present lore would have it, or null if it can no longer be told. */
function mended(theatre: Theatre, { hero, story }: Thread): Story | null {
  const declaration = findScript(theatre.lore, story.template);
  if (!declaration || !findStep(declaration, story.step)) return null;
  if (declaration.kind !== kindOf(story)) return null;
  const telling = beginTelling(theatre, hero, story), known = rolesOf(story);
  const exists = ({ noun, value }: Role): boolean =>
    entryOf(GAME_VOCABULARY.nouns, noun).exists?.(telling, value) ?? true;
  if (!story.pledged.every(({ amount }) => exists({ noun: AMOUNT.name, value: amount }))) {
    return null;
  }
  const provided = Object.keys(
    story.chapter ? { ...SAGA_ROLES, [GIVER]: 0 } : story.form === "encounter" ? WAYSIDE : {},
  );
  const given = story.roles.filter(([name]) => provided.includes(name));
  const kept = new Map([...playerRole(hero), ...given]), added: Setup[] = [];
  if (!kept.values().every(exists)) return null;
  for (const line of declaration.setup) {
    if (line.op === "require") continue;
    const { name, noun } = line.op === "let" ? line : line.query, role = known.get(name);
    if (!role) added.push(line);
    else if (role.noun === noun && exists(role)) kept.set(name, role);
    else return null;
  }
  const { salt } = story;
  const { roles, stuck } = runLore(
    telling,
    { declaration, luck: salt },
    (run) => castRoles(run, added, { roles: kept, salt }),
  );
  if (stuck) return null;
  // In the order that they had, so that a story that needs no mending is left exactly as it was.
  const names = new Set([...known.keys(), ...roles.keys()]);
  return {
    ...story,
    roles: [...names].flatMap((name) => {
      const role = roles.get(name);
      return role ? [[name, role] as [string, Role]] : [];
    }),
  };
}

/** Fits a story to lore that may have been edited. It keeps its cast, and any new role is filled. */
export function mend(theatre: Theatre, thread: Thread): void {
  const story = mended(theatre, thread);
  if (!story) withdraw(theatre, thread);
  else if (keyOf(story.roles) !== keyOf(thread.story.roles)) theatre.shelf.put(thread.hero, story);
}
