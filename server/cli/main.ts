import { Command, CommanderError } from "commander";
import { Failure } from "../failure.ts";
import { addAdminCommand } from "./admin.ts";
import { addBackupCommands } from "./backup.ts";
import { addBotsCommand } from "./bots.ts";
import { addLogsCommand } from "./logs.ts";
import { addPlaytestCommand } from "./playtest.ts";
import { addReplayCommand } from "./replay.ts";
import { addLoreCommand } from "./lore.ts";
import { addStartCommands } from "./start.ts";
import { addWorldCommand } from "./world.ts";

const WRONG_CALL = 2;

// Each command's file imports what it needs only when it runs, so that --help is quick.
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

try {
  await program.parseAsync(Deno.args, { from: "user" });
} catch (error) {
  // Commander has already printed the help or the complaint.
  if (error instanceof CommanderError) Deno.exit(error.exitCode === 0 ? 0 : WRONG_CALL);
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  Deno.exit(1);
}
