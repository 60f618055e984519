import { hashText, type HeroId, type PersonId } from "../../core/mod.ts";
import { declarationsOf, evaluateField, getField, rolesFrom } from "../../lore/mod.ts";
import { byWeight } from "../chatter.ts";
import { play } from "../play.ts";
import { Prompter } from "../prompter.ts";
import { findRecital } from "../recitals.ts";
import { runLore } from "../script.ts";
import { attributed, beginTelling } from "../telling.ts";
import { rolesHandedOn } from "./declarations.ts";
import { personIn, type Saga } from "./saga.ts";
import { SENDING, SENDING_FIELDS, type Sent, TIDINGS } from "./sending_kind.ts";

/** Words that a player is shown apart from any dialogue. */
export interface Card {
  form: Sent | "passage";
  title: string;
  lines: string[];
  /** Set apart, under the rest. */
  coda?: string[];
}

export interface Tidings {
  bearer?: PersonId;
  fellow?: HeroId;
  word?: string;
  past?: string;
  changes?: string;
  births?: string;
  deaths?: string;
}

/** Plays one `sending` that fits, drawn by weight. Null if the lore has none. */
export function compose(
  prompter: Prompter,
  { hero, saga, form, ...tidings }: Tidings & { hero: HeroId; saga: Readonly<Saga>; form: Sent },
): Card | null {
  const { theatre } = prompter, luck = hashText(`${form} ${theatre.stage.now()}`, saga.salt);
  const blank = {
    bearer: personIn(saga, "elder"),
    fellow: hero,
    word: "",
    past: "",
    changes: "",
    births: "",
    deaths: "",
  };
  const roles = new Map([
    ...rolesHandedOn(saga),
    ...rolesFrom(TIDINGS, { ...blank, ...tidings }),
  ]);
  const fitting = declarationsOf(theatre.lore, SENDING.kind)
    .filter((each) => getField(each, SENDING_FIELDS.occasion) === form)
    .flatMap((each) =>
      prompter.before(each, () => findRecital(theatre, each, { hero, roles, luck })) ?? []
    );
  for (const cue of byWeight(fitting, luck)) {
    const card = prompter.during(cue, (): Card | null => {
      const { state, lines } = play(theatre, cue, { keeps: true });
      const place = { block: cue.declaration, roles: cue.roles };
      const [[title = ""] = []] = runLore(
        beginTelling(theatre, hero),
        cue,
        (run) => evaluateField(run, SENDING_FIELDS.title, place),
      );
      const said = lines.map((line) => attributed(theatre.stage.folk, line));
      return state === "finished" ? { form, title, lines: said } : null;
    });
    if (card) return card;
  }
  return null;
}
