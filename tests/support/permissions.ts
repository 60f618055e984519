const NEEDED = ["read", "write", "net", "env", "run", "sys"] as const;

export const hasPermissions = NEEDED.every((name) =>
  Deno.permissions.querySync({ name }).state === "granted"
);

/** A test that needs files, sockets or processes. A bare `deno test` skips it. */
export function testWithPermissions(
  name: string,
  fn: (t: Deno.TestContext) => void | Promise<void>,
) {
  Deno.test({ name, ignore: !hasPermissions, fn });
}
