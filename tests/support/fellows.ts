import type { Bot, Sandbox } from "../../sim/bot/mod.ts";
import type { Request } from "../../sim/game/messages.ts";
import { openSandbox } from "./sandbox.ts";
import { ask } from "./things.ts";

/** Players who all stand where the first was born. */
export async function gathering(names: string[], conditions = {}) {
  const sandbox = await openSandbox();
  const seats = names.map((name) => sandbox.join(name, conditions));
  const bots = seats.map(({ client }) => client);
  sandbox.run(500);
  return { sandbox, seats, bots };
}

/** Gives the first tiding that follows, such as a refusal. */
export function askTo(sandbox: Sandbox, bot: Bot, to: string, rest = {}) {
  return ask(sandbox, bot, { kind: "fellows", to, ...rest } as Request);
}

/** Types a line of chat, and gives the last line that follows. */
export function say(sandbox: Sandbox, bot: Bot, text: string) {
  const before = bot.chat.length;
  ask(sandbox, bot, { kind: "chat", text });
  return bot.chat.slice(before).at(-1)?.text;
}

export function accept(sandbox: Sandbox, bot: Bot) {
  return askTo(sandbox, bot, "accept", { invitation: bot.view.fellows.invitations[0].id });
}

/** One types an invitation, and the other accepts it. */
export function agreeTo(sandbox: Sandbox, [host, guest]: Bot[], line: string) {
  say(sandbox, host, line);
  return accept(sandbox, guest);
}
