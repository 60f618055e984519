import { Command } from "commander";
import { addAdminCommand } from "./admin.ts";
import { addBackupCommands } from "./backup.ts";
import { addBotsCommand } from "./bots.ts";
import { addLogsCommand } from "./logs.ts";
import { addLoreCommand } from "./lore.ts";
import { addPlaytestCommand } from "./playtest.ts";
import { addReplayCommand } from "./replay.ts";
import { addStartCommands } from "./start.ts";
import { addWorldCommand } from "./world.ts";

/** Each command's file imports what it needs only when it runs, so that --help is quick. */
export function makeProgram(): Command {
  const program = new Command("wyrdmarch").description("A multiplayer action RPG").exitOverride();
  addStartCommands(program);
  addWorldCommand(program);
  addLoreCommand(program);
  addPlaytestCommand(program);
  addReplayCommand(program);
  addBotsCommand(program);
  addLogsCommand(program);
  addBackupCommands(program);
  addAdminCommand(program);
  return program;
}
