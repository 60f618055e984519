// What other people's scripts and lore are written against. Run it to print a release's fixture.
import type { Command } from "commander";
import { makeProgram } from "../../server/cli/program.ts";
import * as engine from "../../sim/engine/mod.ts";
import type { BlockKind } from "../../sim/lore/vocabulary.ts";
import { VOCABULARY } from "../../sim/story/vocabulary.ts";

function callsOf(command: Command, path: string): string[] {
  return [
    path,
    ...command.options.map(({ long }) => `${path} ${long}`),
    ...command.commands.flatMap((each) => callsOf(each, `${path} ${each.name()}`)),
  ];
}

function linesOf({ kind, fields = [], sections = [] }: BlockKind, within: string): string[] {
  const path = `${within} ${kind}`;
  return [
    path,
    ...fields.map(({ id }) => `${path}: ${id}`),
    ...sections.flatMap((section) => linesOf(section, path)),
  ];
}

export function surface(): string[] {
  const { declarations, nouns, ...phrases } = VOCABULARY;
  return [
    ...callsOf(makeProgram(), "wyrdmarch"),
    ...Object.keys(engine).map((name) => `engine ${name}`),
    ...declarations.flatMap((declaration) => linesOf(declaration, "declarations")),
    ...nouns.flatMap(({ name, members = [] }) => [
      `nouns ${name}`,
      ...members.map((member) => `nouns ${name}: ${member}`),
    ]),
    ...Object.entries(phrases).flatMap(([kind, all]) => all.map(({ id }) => `${kind} ${id}`)),
  ];
}

if (import.meta.main) console.log([...new Set(surface())].sort().join("\n"));
