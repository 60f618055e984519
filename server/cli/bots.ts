import type { Command } from "commander";
import { printFigures } from "./figures.ts";
import { siteUrl, someText, wholeNumber } from "./parsers.ts";

const TOKEN_VARIABLE = "WYRDMARCH_TOKEN";

export function addBotsCommand(program: Command): void {
  program.command("bots")
    .description("load a server of your own with bots on real sockets, and print how it fared")
    .requiredOption("--url <url>", "where it is played", siteUrl)
    .option("--count <n>", "how many", wholeNumber({ least: 1, most: 2000 }), 10)
    .option(
      "--seconds <n>",
      "for how long, once all have joined",
      wholeNumber({ least: 1, most: 86_400 }),
      60,
    )
    .option(
      "--token <token>",
      `from \`admin token\`; it lifts the limit on sign-ups (default: $${TOKEN_VARIABLE})`,
      someText,
    )
    .option("--json", "print the figures as one JSON object")
    .action(async ({ json, token = Deno.env.get(TOKEN_VARIABLE), ...flags }) => {
      const { loadTest } = await import("../bots/load_test.ts");
      printFigures(await loadTest({ ...flags, token }, (line) => console.error(line)), { json });
    });
}
