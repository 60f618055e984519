import type { Command } from "commander";
import { seedText, someText, wholeNumber } from "./parsers.ts";

const MOST_SAYINGS = 100_000;
const PATHS = "more .lore files, or folders of them, beside the shipped content";

// Loaded only when one of them runs, so that no other command pays for the language.
const actions = (): Promise<typeof import("./lore_actions.ts")> => import("./lore_actions.ts");

export function addLoreCommand(program: Command): void {
  const lore = program.command("lore").description("tools for writers of .lore files");
  const command = (name: string, description: string): Command =>
    lore.command(name).description(description).option("--json", "print one JSON value");

  command("check", "report every fault")
    .argument("[path...]", PATHS)
    .action(async (paths, options) => (await actions()).check(paths, options));

  command("fmt", "lay files out in the one style")
    .argument("[path...]", "files or folders (default: the shipped content)")
    .option("--check", "change nothing, and fail if a file would change")
    .action(async (paths, options) => (await actions()).format(paths, options));

  command("say", "print expansions of a table of words")
    .argument("<table>", "the name of a `words` declaration")
    .argument("[path...]", PATHS)
    .option("--count <n>", "how many", wholeNumber({ least: 1, most: MOST_SAYINGS }), 10)
    .option("--seed <text>", "the same seed says the same (default: a new one)", seedText)
    .action(async (table, paths, options) => (await actions()).say(table, { ...options, paths }));

  command("preview", "cast a quest, weird or faith in a small world and print it, or why not")
    .argument("<name>", "the name of a quest, a weird, a faith or a part of one")
    .argument("[path...]", PATHS)
    .option("--seed <text>", "the world's seed", seedText, "lore")
    .action(async (name, paths, options) => (await actions()).preview(name, { ...options, paths }));

  command("test", "run the `test` declarations, and have a bot finish every quest")
    .argument("[path...]", PATHS)
    .option("--only <text>", "just the tests and quests whose names hold this", someText)
    .option("--full", "use as many worlds as each test asks for, and three for each quest")
    .option("--seed <text>", "the first world's seed", seedText, "lore")
    .action(async (paths, options) => (await actions()).test(paths, options));

  command("reference", "print every word of the language, as Markdown")
    .action(async (options) => (await actions()).reference(options));

  lore.command("lsp").description("serve an editor, by the Language Server Protocol")
    .option("--stdio", "on standard input and output, as it always is")
    .action(async () => (await import("../../content/language/lsp/mod.ts")).serveEditor());
}
