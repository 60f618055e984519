import type { Command } from "commander";
import { LAND_SIZE } from "../../sim/land/wilds.ts";
import type { WorldFlags } from "../world/mod.ts";
import { seedText, someText, wholeNumber } from "./parsers.ts";

export function addWorldCommand(program: Command): void {
  const { least, most, usual } = LAND_SIZE;
  program.command("world")
    .description("generate the world that `start` would, and describe it")
    .option("--seed <text>", "any text (default: a random one)", seedText)
    .option("--size <tiles>", `its side, from ${least} to ${most}`, wholeNumber(LAND_SIZE), usual)
    .option(
      "--lore <dir>",
      "a folder to add to the shipped content; may be repeated",
      (text, earlier: string[] = []) => [...earlier, someText(text)],
    )
    .option("--json", "print its land, people and history as one JSON object")
    .option("--png <file>", "write its atlas as a picture", someText)
    .option(
      "--tiles <file>",
      "write a PGM of its tiles: 0 solid, 1 water, 2 open, 3 road",
      someText,
    )
    .action(async (flags: WorldFlags) => await (await import("../world/mod.ts")).showWorld(flags));
}
