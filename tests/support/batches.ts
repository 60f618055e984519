/**
 * `deno test` gives each file an isolate, which loads and warms up the whole game again. A batch is
 * a module that imports many test files, so that they pay for that once.
 */
export interface Batch {
  name: string;
  files: string[];
  /** It only computes, so it can give way to tests that play in real time. */
  isPatient: boolean;
}

/** A file goes to the first kind that matches it. All batches run at once. */
const KINDS = [
  { name: "first_steps", pattern: /^browser\/first_steps/, count: 1, isPatient: false },
  { name: "browser", pattern: /^browser\//, count: 2, isPatient: false },
  // These share the worlds of `forAnyLand`.
  { name: "lands", pattern: /^(sim\/(land|folk)|client)\//, count: 1, isPatient: true },
  { name: "sim", pattern: /^sim\//, count: 2, isPatient: true },
  { name: "content", pattern: /^(content|editors)\//, count: 2, isPatient: true },
  { name: "programs", pattern: /^/, count: 1, isPatient: false },
];

/** Paths are from `tests/`. */
export function batchesOf(paths: string[]): Batch[] {
  const files = paths.filter((path) => /_test\.tsx?$/.test(path)).sort();
  const byKind = Map.groupBy(files, (file) => KINDS.find(({ pattern }) => pattern.test(file))!);
  return [...byKind].flatMap(([{ name, count, isPatient }, files]) =>
    Array.from({ length: count }, (_, index) => ({
      name: count > 1 ? `${name}_${index + 1}` : name,
      files: files.filter((_, at) => at % count === index),
      isPatient,
    }))
  );
}

export function sourceOf({ files, isPatient }: Batch): string {
  const imports = files.map((file) =>
    `await import(${JSON.stringify(new URL(`../${file}`, import.meta.url))});`
  );
  // Only on Linux is a priority the thread's own, and each isolate has a thread.
  const giveWay = isPatient && Deno.build.os === "linux"
    ? [`import * as os from "node:os";`, `os.setPriority(Math.min(19, os.getPriority() + 10));`]
    : [];
  return [...giveWay, ...imports].join("\n");
}
