import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { SHIPPED_LORE } from "../../../content/language/files.ts";
import { Accounts } from "../../../server/accounts/accounts.ts";
import { unpackBackup } from "../../../server/backups/file.ts";
import { restoreRealm } from "../../../server/backups/restoring.ts";
import { decodeEntry, encodeChange } from "../../../server/store/encoding.ts";
import { Journal } from "../../../server/store/journal.ts";
import { migrate, MIGRATIONS } from "../../../server/store/migrations.ts";
import { placesOf } from "../../../server/store/places.ts";
import { OLDEST_FORMAT } from "../../../server/store/world_label.ts";
import { Sandbox } from "../../../sim/bot/sandbox.ts";
import type { HeroId } from "../../../sim/core/mod.ts";
import { Audit } from "../../../sim/game/audit.ts";
import { SAVE_FORMAT } from "../../../sim/game/host.ts";
import { factionOf } from "../../../sim/society/factions/service.ts";
import { loreWith, shippedLore, shippedWorkspace } from "../../support/lore.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { tempFolder } from "../../support/program.ts";
import { order } from "../../support/sandbox.ts";
import { PASSWORD } from "../../support/server.ts";

/** Two players, left in the middle of a quest, a destiny, a faction, a home, a leak and a site. */
const FIXTURE = new URL("../../fixtures/format_5.backup", import.meta.url);

testWithPermissions(
  "the played world of save format 5 is restored, opens whole, and plays on",
  async () => {
    await using folder = await tempFolder();
    const places = placesOf({ data: folder.path });
    await restoreRealm(unpackBackup(await Deno.readFile(FIXTURE)), { ...places, overwrite: false });
    using users = await Deno.openKv(places.accounts), store = await Deno.openKv(places.world);
    const { id } = await new Accounts(users).verify({ name: "Anna", password: PASSWORD });
    const journal = await Journal.open(store, { log: assert.fail as (entry: unknown) => never });
    await migrate(journal, { log() {} });
    const sandbox = new Sandbox(journal.entries().map(decodeEntry), {
      lore: await shippedLore(),
      console: true,
    });
    const { records, land } = sandbox.game.world, audit = new Audit(sandbox.game.world);
    assert.deepEqual(sandbox.game.sheetOf(id)!.items, {
      sword: 1,
      round_shield: 1,
      bread: 2,
      letter: 1,
    });
    assert.equal(factionOf(records, 1 as HeroId)!.name, "the Bees");
    assert.equal(land.plots.of(2 as HeroId)!.pieces.length, 1);

    const [anna, boris] = ["Anna", "Boris"].map((name) => sandbox.join(name).client);
    sandbox.run(1000);
    assert.deepEqual(anna.view.journal.map(({ title, state }) => `${title}: ${state}`), [
      "Hard words: open",
      "The wardens' due: open",
      "Something shiny: done",
      "The tally stick: done",
    ]);
    assert.deepEqual(anna.view.fellows.party!.others, ["Boris"]);
    assert.ok(land.sites.siteOf(boris.hero.space));
    order(sandbox, anna, "skip 2 days");
    assert.deepEqual([sandbox.log, audit.check()], [[], 0]);
  },
);

testWithPermissions(
  "content that is removed breaks no save, and takes nothing of a player's own",
  async () => {
    const stored = unpackBackup(await Deno.readFile(FIXTURE)).entries.map(decodeEntry);
    const lore = await loreWith(
      "item glass_eye\n  about: It watches.\n  icon letter\n  worth 9 coin\nend\n",
    );
    const before = new Sandbox(stored, { lore, console: true });
    order(before, before.join("Boris").client, "give 2 glass_eye");
    before.run(1000);

    const workspace = await shippedWorkspace();
    for (
      const folder of [
        "quests",
        "troubles",
        "destiny",
        "factions",
        "faiths",
        "homestead",
        "recipes",
        "weird",
        "chatter",
        "encounters",
        "opening",
      ]
    ) {
      const path = join(SHIPPED_LORE, folder);
      for (const file of readdirSync(path, { recursive: true })) {
        workspace.removeFile(
          join(path, file as string),
        );
      }
    }
    for (const file of readdirSync(join(SHIPPED_LORE, "leaks"))) {
      if (file !== "annals.lore") {
        workspace.removeFile(join(SHIPPED_LORE, "leaks", file));
      }
    }
    const { lore: less, faults } = workspace.check();
    const after = new Sandbox(before.storedRecords(), {
      lore: less ?? assert.fail(faults[0].text),
      console: true,
    });
    const [anna] = ["Anna", "Boris"].map((name) => after.join(name).client);
    order(after, anna, "skip 2 days");
    assert.equal(anna.view.journal[0].state, "ended");
    assert.deepEqual(after.game.sheetOf("Boris")!.items, before.game.sheetOf("Boris")!.items);
    assert.deepEqual([after.game.sheetOf("Boris")!.items.glass_eye, after.log], [2, []]);
  },
);

Deno.test("every format since the oldest has its migration, and each is made once", async () => {
  assert.equal(OLDEST_FORMAT + MIGRATIONS.length, SAVE_FORMAT);
  using kv = await Deno.openKv(":memory:");
  const log = () => {}, journal = await Journal.open(kv, { log });
  await journal.create({ format: OLDEST_FORMAT, seed: "oak", size: 512 }, [
    encodeChange({ table: "purses", key: 1, value: 3 }),
  ]);
  const migrations = [10, 7].map((times) => (records) =>
    records.map((record) => ({ ...record, value: record.value * times }))
  );
  for (const known of [1, 2, 2]) {
    await migrate(journal, { log, migrations: migrations.slice(0, known) });
  }
  assert.deepEqual([
    (await kv.get<{ format: number }>(["head"])).value!.format,
    decodeEntry(journal.entries()[0]).value,
  ], [OLDEST_FORMAT + 2, 210]);
});
