import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { testWithPermissions } from "./support/permissions.ts";

/** Inside `sim`, a folder may import only those before it. */
const LAYERS = [
  "engine",
  "core",
  "lore",
  "land",
  "folk",
  "action",
  "society",
  "story",
  "game",
  "bot",
];

/** What each top folder may import, beyond itself and npm. */
const MAY_IMPORT = {
  sim: [],
  content: ["sim/"],
  server: ["sim/", "content/art/", "content/language/"],
  client: ["sim/", "content/art/", "content/language/"],
};

/** Their results differ between engines, or between runs. */
const IMPURE =
  /\bMath\.(random|sin|cos|tan|asin|acos|atan2?|exp|log\w*|pow|cbrt|hypot)\b|\bDate\b|\bIntl\b|\.(localeCompare|toLocale\w+)\(| \*\* /;

type Sources = Record<string, string>;

function importsOf(path: string, text: string): string[] {
  return [...text.matchAll(/(?:\bfrom|\bimport)\s*\(?\s*"([^"]+)"/g)]
    .map(([, name]) => name.startsWith(".") ? posix.join(posix.dirname(path), name) : name);
}

function isAllowed(path: string, target: string): boolean {
  const [top, folder] = path.split("/"), [targetTop, targetFolder] = target.split("/");
  if (targetTop === "tests" || targetTop === "docs" || targetTop === "..") return false;
  if (!(targetTop in MAY_IMPORT)) {
    return top !== "sim" || (folder !== "engine" && !/^(node:|ohm-js)/.test(target));
  }
  if (top !== targetTop) return MAY_IMPORT[top].some((start) => target.startsWith(start));
  return top !== "sim" || LAYERS.indexOf(targetFolder) <= LAYERS.indexOf(folder);
}

function faultsIn(sources: Sources): string[] {
  const faults: string[] = [], cleared = new Set<string>();
  function descend(path: string, trail: string[]) {
    if (trail.includes(path)) {
      faults.push(`cycle: ${[...trail.slice(trail.indexOf(path)), path].join(" > ")}`);
    }
    if (trail.includes(path) || cleared.has(path) || !(path in sources)) return;
    for (const target of importsOf(path, sources[path])) descend(target, [...trail, path]);
    cleared.add(path);
  }
  for (const [path, text] of Object.entries(sources)) {
    const [top, folder] = path.split("/");
    if (top === "sim" && !LAYERS.includes(folder)) faults.push(`${path} is in no layer`);
    const code = text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");
    const [impure] = top === "sim" && IMPURE.exec(code) || [];
    if (impure) faults.push(`${path} uses ${impure}`);
    for (const target of importsOf(path, text)) {
      if (!isAllowed(path, target)) faults.push(`${path} imports ${target}`);
    }
    descend(path, []);
  }
  return faults;
}

testWithPermissions("imports point one way, with no cycle, and sim is pure", () => {
  const root = new URL("../", import.meta.url), sources: Sources = {};
  for (const top of Object.keys(MAY_IMPORT)) {
    for (const name of readdirSync(new URL(top, root), { recursive: true, encoding: "utf8" })) {
      const path = `${top}/${name.replaceAll("\\", "/")}`;
      if (/\.tsx?$/.test(path) && !path.includes("node_modules")) {
        sources[path] = readFileSync(new URL(path, root), "utf8");
      }
    }
  }
  assert.ok("sim/game/game.ts" in sources);
  assert.deepEqual(faultsIn(sources), []);
});

Deno.test("the import rules catch each kind of breach", () => {
  assert.deepEqual(
    faultsIn({
      "sim/engine/a.ts": `import { b } from "../core/b.ts";`,
      "sim/core/b.ts": `import type { C } from "../../server/c.ts"; Math.random();`,
      "sim/lore/d.ts": `const ohm = await import("ohm-js");`,
      "client/e.ts": `export * from "./f.ts";`,
      "client/f.ts": `import "./e.ts";`,
    }),
    [
      "sim/engine/a.ts imports sim/core/b.ts",
      "sim/core/b.ts uses Math.random",
      "sim/core/b.ts imports server/c.ts",
      "sim/lore/d.ts imports ohm-js",
      "cycle: client/e.ts > client/f.ts > client/e.ts",
    ],
  );
});
