import { type Command, InvalidArgumentError, Option } from "commander";
import { AGEING_YEARS } from "../../sim/folk/lifetimes/ageing.ts";
import { LAND_SIZE } from "../../sim/land/wilds.ts";
import type { Flags } from "../launch/preflight.ts";
import { seedText, someText, wholeNumber } from "./parsers.ts";

export function addStartCommands(program: Command): void {
  const start = program.command("start")
    .description("build the client, open or create the world, and serve it")
    .action(async (flags: Flags) => {
      Deno.exit(await (await import("../launch/start.ts")).start(flags));
    });
  const dev = program.command("dev")
    .description("start with a console in the game, reloading whatever is saved")
    .action(async (flags: Flags) => {
      Deno.exit(await (await import("../launch/dev.ts")).dev(flags));
    });
  addFlags(start, someText);
  start.addOption(
    new Option("--invite-writer [count]", "print a link that makes one account a writer at /desk")
      .preset("1").argParser(wholeNumber({ least: 1, most: 50 })),
  );
  addFlags(dev, loopbackHost);
}

function addFlags(command: Command, parseHost: (text: string) => string): void {
  const { least, most, usual } = LAND_SIZE;
  command
    .option("--port <number>", "0 picks a free one", wholeNumber({ least: 0, most: 65_535 }), 8000)
    .option("--host <address>", "the address to listen on", parseHost, "127.0.0.1")
    .option("--data <dir>", "where the world and the accounts are kept", someText, "./data")
    .option("--seed <text>", "the seed of a new world (default: a random one)", seedText)
    .option(
      "--size <tiles>",
      `the side of a new world, from ${least} to ${most} (default: ${usual})`,
      wholeNumber(LAND_SIZE),
    )
    .option(
      "--lore <dir>",
      "a folder to add to the shipped content; may be repeated",
      (text, earlier: string[] = []) => [...earlier, someText(text)],
    )
    .option(
      "--ageing <years>",
      `how many years villagers take to age by one, from ${AGEING_YEARS.least} to ${AGEING_YEARS.most}; a world remembers it`,
      wholeNumber(AGEING_YEARS),
    )
    .option("--record <file>", "record every input to a new file, for `replay`", someText);
}

function loopbackHost(text: string): string {
  if (/^(localhost|::1|127(\.\d{1,3}){3})$/.test(text)) return text;
  throw new InvalidArgumentError(
    "Under dev every player has the console, so it must be loopback. Use start to serve others.",
  );
}
