// Type-checks the source with TypeScript's native compiler, under each folder's own `deno.json`.
// It is the check that `deno check` makes, at a fraction of the cost.
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";

const TYPESCRIPT = "typescript@7.1.2";
const ROOT = dirname(import.meta.dirname as string);
/** The first folder of each has the `deno.json` that all of them are checked under. */
const PROJECTS = [["sim"], ["client"], ["content", "docs/examples"], ["server"]];
const TEXTS = ["txt", "lore", "ohm"];

function optionsOf(folder: string): { lib?: string[] } {
  return JSON.parse(Deno.readTextFileSync(join(ROOT, folder, "deno.json"))).compilerOptions;
}

/** Deno keeps packages of types where TypeScript does not look for them. */
function typePackages(): Record<string, string[]> {
  const store = join(ROOT, "node_modules", ".deno");
  return Object.fromEntries(
    readdirSync(store).flatMap((folder) => {
      const name = /^@types\+(.+)@/.exec(folder)?.[1];
      return name ? [[name, [join(store, folder, "node_modules", "@types", name)]]] : [];
    }),
  );
}

function configOf(folders: string[]): object {
  const { lib = [], ...own } = optionsOf(folders[0] ?? ""),
    { node = [], ...paths } = typePackages();
  const hasDeno = lib.some((name) => name.startsWith("deno."));
  return {
    compilerOptions: {
      ...{ module: "esnext", moduleResolution: "bundler", target: "esnext" },
      ...{ allowImportingTsExtensions: true, isolatedModules: true, moduleDetection: "force" },
      ...{ noEmit: true, noImplicitOverride: true, skipLibCheck: true },
      ...optionsOf("."),
      ...own,
      lib: hasDeno ? ["esnext"] : lib,
      types: hasDeno ? node : [],
      paths: { ...paths, zzfx: [join(ROOT, "client", "sound", "zzfx.d.ts")] },
    },
    include: folders.map((folder) => join(ROOT, folder)),
    files: ["texts.d.ts", ...hasDeno ? ["deno.d.ts"] : []],
  };
}

const scratch = join(ROOT, "build", "types");
await Deno.mkdir(scratch, { recursive: true });
const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["types"] }).output();
await Deno.writeTextFile(
  join(scratch, "deno.d.ts"),
  new TextDecoder().decode(stdout).replaceAll(/^\/\/\/ <reference .*$/gm, ""),
);
await Deno.writeTextFile(
  join(scratch, "texts.d.ts"),
  TEXTS.map((end) => `declare module "*.${end}" { const text: string; export default text; }\n`)
    .join("") + `declare module "*.css";\n`,
);
for (const folders of PROJECTS) {
  const config = join(scratch, `${folders[0]}.json`);
  await Deno.writeTextFile(config, JSON.stringify(configOf(folders)));
  const args = ["-y", "-p", TYPESCRIPT, "tsc", "--project", config, "--singleThreaded"];
  const { success } = await new Deno.Command("npx", { args, cwd: ROOT }).spawn().status;
  if (!success) Deno.exitCode = 1;
}
