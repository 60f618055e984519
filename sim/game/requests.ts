import type { QuestId } from "../core/mod.ts";
import { runCommand } from "./console.ts";
import type { HeroBody } from "./foreground.ts";
import { noticeOf, type Request } from "./messages.ts";
import type { Setting, Wired } from "./wiring.ts";
import type { World } from "./world.ts";

interface Answerers {
  world: World;
  setting: Setting;
  on: Wired;
}

/** Hands what a player asks to the system that can grant it. */
export function answerRequest(answerers: Answerers, body: HeroBody, request: Request): void {
  const { on } = answerers;
  on.briefings.hasten(body);
  switch (request.kind) {
    case "chat":
    case "fellows":
      return on.fellows.answer(body, request);
    case "home":
      return on.homesteads.answer(body, request);
    case "site":
      return on.sites.answer(body, request);
    case "market":
      return on.market.answer(body, request);
    case "talk":
      on.weirds.talk(body, request.body);
      return on.talks.begin(body, request.body);
    case "choose":
      return on.talks.choose(body, request);
    case "ask":
      return on.talks.ask(body, request);
    case "leave":
      return on.talks.leave(body);
    case "read":
      return on.talks.read(body, request);
    case "family":
      on.stories.witness({ kind: "hero_traced_kin", hero: body.hero });
      return on.families.ask(body, request);
    case "quests":
      return on.guides.answer(body, request);
    case "give_up":
      return on.stories.giveUp(body.hero, request.quest as QuestId);
    case "scroll":
    case "standard":
    case "invoke":
    case "order":
      return on.society.answer(body, request);
    case "set_aside":
      return on.destinies.setAside(body, request.isSetAside);
    case "rite":
      return on.leaks.rite(body);
    case "climb":
      return on.toolwork.ropes.climb(body);
    case "command":
      return command(answerers, body, request.text);
    default:
      return on.things.answer(body, request);
  }
}

function command({ world, setting, on }: Answerers, body: HeroBody, line: string): void {
  const { foreground, offersConsole } = setting;
  if (!offersConsole) return foreground.tell(body, noticeOf("This server has no console."));
  const text = runCommand(line, {
    ...on,
    world,
    foreground,
    director: on.destinies.director,
    body,
  });
  foreground.sortHeroes();
  on.arrive(body);
  foreground.tell(body, { kind: "console", text });
}
