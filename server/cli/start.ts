import { type Command, InvalidArgumentError, Option } from "commander";
import { AGEING_YEARS } from "../../sim/folk/lifetimes/ageing.ts";
import { LOG_DAYS } from "../../sim/game/hosting/log_records.ts";
import { LAND_SIZE } from "../../sim/land/wilds.ts";
import { BACKUP_HOURS, BACKUPS_KEPT } from "../backups/schedule.ts";
import type { Flags } from "../launch/preflight.ts";
import { USUAL_FLAGS } from "../launch/usual_flags.ts";
import { IS_PACKAGED } from "../layout.ts";
import { MAX_PLAYERS } from "../web/lobby.ts";
import { seedText, siteUrl, someText, wholeNumber } from "./parsers.ts";
import { addPlaceFlags } from "./place_flags.ts";

export function addStartCommands(program: Command): void {
  const start = program.command("start")
    .description("build the client, open or create the world, and serve it")
    .action(async (flags: Flags) => {
      Deno.exit(await (await import("../launch/start.ts")).start(flags));
    });
  addFlags(start, someText);
  addHostingFlags(start);
  if (IS_PACKAGED) return;
  const dev = program.command("dev")
    .description("start with a console in the game, reloading whatever is saved")
    .action(async (flags: Flags) => {
      Deno.exit(
        await (await import("../launch/dev.ts")).dev({ ...USUAL_FLAGS, ...flags, backupHours: 0 }),
      );
    });
  addFlags(dev, loopbackHost);
}

function addHostingFlags(start: Command): void {
  const ofAWorld = [
    "seed",
    "size",
    "lore",
    "ageing",
    "record",
    "realm",
    "takeOver",
    "inviteWriter",
  ];
  start
    .addOption(
      new Option("--invite-writer [count]", "print a link that makes one account a writer at /desk")
        .preset("1").argParser(wholeNumber({ least: 1, most: 50 })),
    )
    .option("--invite-only", "keep the world and its chronicle from all who have no link from you")
    .option(
      "--max-players <n>",
      "past this, people queue",
      wholeNumber(MAX_PLAYERS),
      USUAL_FLAGS.maxPlayers,
    )
    .option(
      "--public-url <url>",
      "where players reach it, if that is not --host and --port",
      siteUrl,
    )
    .addOption(
      new Option(
        "--trust-proxy [count]",
        "take addresses from X-Forwarded-For, behind so many proxies",
      ).preset("1").argParser(wholeNumber({ least: 1, most: 10 })),
    )
    .option(
      "--log-days <n>",
      "how long the log is kept",
      wholeNumber(LOG_DAYS),
      USUAL_FLAGS.logDays,
    )
    .option(
      "--backup-hours <n>",
      "the time between backups, or 0 for none",
      wholeNumber(BACKUP_HOURS),
      USUAL_FLAGS.backupHours,
    )
    .option(
      "--backups-kept <n>",
      "how many of those are kept",
      wholeNumber(BACKUPS_KEPT),
      USUAL_FLAGS.backupsKept,
    )
    .option("--take-over", "take the realm from a server that hangs, which can then write nothing")
    .addOption(
      new Option("--web-only", "serve sign-in, the list of realms and the client, with no world")
        .conflicts(ofAWorld),
    );
}

function addFlags(command: Command, parseHost: (text: string) => string): void {
  const { least, most, usual } = LAND_SIZE;
  command
    .option(
      "--port <number>",
      "0 picks a free one",
      wholeNumber({ least: 0, most: 65_535 }),
      USUAL_FLAGS.port,
    ).option("--host <address>", "the address to listen on", parseHost, USUAL_FLAGS.host);
  addPlaceFlags(command).option(
    "--seed <text>",
    "the seed of a new world (default: a random one)",
    seedText,
  )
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
