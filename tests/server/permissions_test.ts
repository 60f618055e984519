import assert from "node:assert/strict";
import { join } from "node:path";
import { testWithPermissions } from "../support/permissions.ts";
import { cli, Program, tempFolder } from "../support/program.ts";
import { copyCheckout } from "./checkout.ts";

/** Code that prints which of these permissions the thread that runs it holds. */
function probe(thread: string, permissions: Record<string, Deno.PermissionDescriptor>): string {
  return `
    console.log("${thread} holds:", Object.entries(${JSON.stringify(permissions)})
      .filter(([, permission]) => Deno.permissions.querySync(permission).state === "granted")
      .map(([name]) => name).join());`;
}

testWithPermissions("each thread holds only the permissions that it needs", async () => {
  await using checkout = await copyCheckout();
  await using folder = await tempFolder();
  const data = join(folder.path, "data"), lore = join(folder.path, "lore", "mine, too");
  await Deno.mkdir(lore, { recursive: true });
  const paths = {
    world: join(data, "world.kv"),
    accounts: join(data, "accounts.kv"),
    lore,
    "beside lore": join(folder.path, "lore", "other"),
    "beside data": join(folder.path, "other"),
    "own lore": join(data, "lore", "a.lore"),
    versions: join(data, "desk", "versions"),
    shipped: join(checkout.path, "content", "lore", "a.lore"),
    source: join(checkout.path, "server", "main.ts"),
  };
  const permissions = {
    ...Object.fromEntries(["run", "ffi", "sys", "env"].map((name) => [name, { name }])),
    "own address": { name: "net", host: "127.0.0.1:0" },
    "another port": { name: "net", host: "127.0.0.1:1" },
    ...Object.fromEntries(["read", "write"].flatMap((name) => (
      Object.entries(paths).map(([what, path]) => [`${name} ${what}`, { name, path }])
    ))),
  } as Record<string, Deno.PermissionDescriptor>;
  for (const worker of ["realm", "store", "lore", "desk/files", "desk/preview"]) {
    checkout.append(`server/${worker}/worker.ts`, probe(worker, permissions));
  }
  checkout.append("server/serve.ts", probe("start-up", permissions));
  checkout.append("server/main.ts", probe("web", permissions));
  checkout.append("server/main.ts", `console.log("secret:", Deno.env.get("SECRET"));`);

  const flags = ["--port", "0", "--size", "512", "--data", data, "--lore", lore];
  await using server = new Program(cli(["start", ...flags], checkout.path), {
    env: { SECRET: "x" },
  });
  const heldBy = async (thread: string) => (
    (await server.printed(new RegExp(`${thread} holds: (.*)\n`)))[1]
  );
  assert.equal(
    await heldBy("start-up"),
    "env,own address,read world,read accounts,read lore,read beside lore,read own lore," +
      "read versions,read shipped,read source," +
      "write world,write accounts,write own lore,write versions",
  );
  assert.equal(await heldBy("web"), "env");
  assert.equal(await heldBy("realm"), "");
  assert.equal(await heldBy("store"), "read world,write world");
  assert.equal(await heldBy("lore"), "read lore,read own lore,read shipped");
  assert.equal(
    await heldBy("desk/files"),
    "read lore,read own lore,read versions,read shipped,write own lore,write versions",
  );
  assert.equal(await heldBy("desk/preview"), "");
  assert.equal((await server.printed(/secret: (.*)\n/))[1], "undefined");

  Deno.kill(server.pid, "SIGTERM");
  assert.equal(await server.ended, 0);
  assert.match(server.stderr, /Saved and stopped\n$/);
});
