import { Refusal } from "../refusal.ts";
import type { FellowsRequest, Occasion } from "./messages.ts";

/** Control characters, and the marks that would turn the rest of a line back to front. */
export const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

export type Speech = "toNear" | "toAll" | "toParty" | "toFaction" | "whisper" | "reply" | "report";

/** What a line of chat comes to. */
export type Utterance =
  | { kind: "speech"; speech: Speech; text: string }
  | { kind: "help"; lines: string[] }
  | FellowsRequest;

interface Command {
  /** What must follow it, if anything. */
  takes: "" | "WORDS" | "NAME" | "NAME WORDS";
  does: string;
  read(rest: string): Utterance;
}

function speaking(speech: Speech, does: string): Command {
  const takes = speech === "whisper" || speech === "report" ? "NAME WORDS" : "WORDS";
  return { takes, does, read: (text) => ({ kind: "speech", speech, text }) };
}

function inviting(occasion: Occasion, does: string): Command {
  return {
    takes: "NAME",
    does,
    read: (name) => ({ kind: "fellows", to: "invite", name, occasion }),
  };
}

function naming(to: "join" | "ignore" | "unignore", does: string): Command {
  return { takes: "NAME", does, read: (name) => ({ kind: "fellows", to, name }) };
}

function bare(to: "leave_party" | "yield", does: string): Command {
  return { takes: "", does, read: () => ({ kind: "fellows", to }) };
}

const COMMANDS = new Map<string, Command>([
  ["/w", speaking("whisper", "whisper")],
  ["/r", speaking("reply", "answer a whisper")],
  ["/p", speaking("toParty", "tell your party")],
  ["/f", speaking("toFaction", "tell your faction")],
  ["/all", speaking("toAll", "tell everyone")],
  ["/trade", inviting("trade", "offer to trade")],
  ["/invite", inviting("party", "ask into your party")],
  ["/join", naming("join", "travel to a member")],
  ["/leave", bare("leave_party", "leave your party")],
  ["/duel", inviting("duel", "challenge")],
  ["/yield", bare("yield", "give up a duel")],
  ["/ignore", naming("ignore", "mute someone")],
  ["/unignore", naming("unignore", "hear them again")],
  ["/report", speaking("report", "tell the moderators")],
]);

const OTHER_NAMES = new Map([["/mute", "/ignore"], ["/unmute", "/unignore"]]);

function usageOf([name, { takes, does }]: [string, Command]): string {
  return `${[name, takes].join(" ").trim()}: ${does}`;
}

/** Null for an empty line. */
export function readUtterance(typed: string): Utterance | null {
  const cleaned = typed.toWellFormed().replace(UNPRINTABLE, " ").trim();
  const [, word = "", rest = ""] = /^(\/\S*)?\s*(.*)$/.exec(cleaned) ?? [];
  if (!word) return rest ? { kind: "speech", speech: "toNear", text: rest } : null;
  const name = OTHER_NAMES.get(word.toLowerCase()) ?? word.toLowerCase(),
    command = COMMANDS.get(name);
  if (name === "/help") return { kind: "help", lines: [...COMMANDS].map(usageOf) };
  if (!command) throw new Refusal(`There is no command ${word}. Type /help for the list.`);
  if (command.takes && !rest) throw new Refusal(`Type ${usageOf([name, command])}.`);
  return command.read(rest);
}
