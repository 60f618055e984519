/** The last line of `deno task test`, from what `deno test` printed and how it ended. */
export function totalsOf(output: string, run: { success: boolean; forbidSkips: boolean }) {
  const summary = output.match(/^(ok|FAILED) \| \d+ passed.*$/gm)?.at(-1) ?? "";
  const count = (word: string) => Number(new RegExp(`(\\d+) ${word}`).exec(summary)?.[1] ?? 0);
  const passed = count("passed"), skipped = run.forbidSkips ? 0 : count("ignored");
  // A type error, a stray `only` or a filter that matches nothing fails the run but no test.
  const isBroken = !run.success || passed + count("failed") + count("ignored") === 0;
  const failed = Math.max(count("failed") + count("ignored") - skipped, isBroken ? 1 : 0);
  const line = `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`;
  return { line, hasPassed: failed === 0 };
}
