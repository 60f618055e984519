import { join } from "node:path";
import { SAVE_FORMAT } from "../sim/game/host.ts";
import { LAND_SIZE } from "../sim/land/wilds.ts";
import { LISTING_MS } from "./accounts/realms.ts";
import { usersIn } from "./accounts/users.ts";
import { Backups } from "./backups/mod.ts";
import { Chronicle } from "./chronicle/mod.ts";
import { readLastGood } from "./desk/files/last_good.ts";
import { Desk } from "./desk/mod.ts";
import { ownOrigin } from "./greeting.ts";
import { ROOT } from "./layout.ts";
import { ProgressLine } from "./log/progress.ts";
import { loreFoldersOf } from "./lore/folders.ts";
import { LiveLore } from "./lore/mod.ts";
import { RealmThread } from "./realm/mod.ts";
import { Recording } from "./realm/recording.ts";
import { dropPermissions, openAccounts, type RunningServer, type Surroundings } from "./running.ts";
import type { Settings } from "./settings.ts";
import { checkLabelCopy, filesIn, lockFolder, writeLabelCopy } from "./store/data_folder.ts";
import { openStore } from "./store/mod.ts";
import { randomSeed, type WantedWorld, type WorldLabel } from "./store/world_label.ts";
import { giveWay, type Supervisor } from "./threads.ts";
import { listen } from "./web/adapter.ts";
import { createSite } from "./web/site.ts";
import { openWing } from "./web/wing.ts";

/** A server with a world. */
export async function serve(settings: Settings, around: Surroundings): Promise<RunningServer> {
  const { data, wanted, isDev, isInviteOnly, maxPlayers } = settings,
    { log, fail } = around,
    files = filesIn(data);
  let recording: Recording | null = null;
  const progress = new ProgressLine("Creating the world");
  const realm = new RealmThread({
    ...around,
    progress: (stage, share) => progress.show(stage, share),
    recorded: (bytes) => recording?.write(bytes),
    fail: (error) => (progress.end(), fail(error)),
  });

  // All that can refuse a start comes before anything is written. The lock, which is the last of
  // those, makes a file only in a folder that no server has used.
  const listener = await listen({ ...settings, host: settings.address }, log);
  await checkLabelCopy(data, wanted);
  const live = await openLore(settings, { log, fail });
  const { build } = await around.firstBundle;
  const lock = await lockFolder(data, settings);
  const store = await openStore(settings, { log, fail });
  await writeLabelCopy(data, store.label);
  const kv = await openAccounts(settings.accounts), users = usersIn(kv);
  around.book.open(kv);
  if (settings.record) recording = new Recording(settings.record, log);

  const label = store.label ?? newLabel(wanted), { lore } = live;
  const folders = loreFoldersOf(settings);
  const desk = new Desk({ folders, own: files.lore, kept: files.desk, live, store, log });
  const chronicle = new Chronicle({ store, live, log, fail });
  const backups = new Backups(settings, { ...settings.backups, log });
  const started = realm.start({
    port: store.port,
    create: store.label ? null : label,
    lore,
    options: { build, console: isDev, ageingYears: settings.ageingYears },
    isRecorded: recording !== null,
  });
  await Promise.all([started, desk.ready, chronicle.ready, backups.ready]);
  progress.end();
  chronicle.copyRecords();
  if (!store.label) await writeLabelCopy(data, label);
  if (live.lore !== lore) realm.input({ kind: "lore", lore: live.lore });
  live.onChange((lore) => realm.input({ kind: "lore", lore }));
  const fields = { seed: label.seed, size: label.size, data };
  log({
    level: "info",
    source: "server",
    text: store.label ? "World opened" : "World made",
    fields,
  });

  const name = settings.realm;
  const wing = openWing({
    ...around,
    name,
    users,
    realm,
    desk,
    chronicle,
    backups,
    isInviteOnly,
    maxPlayers,
  });
  const url = settings.publicUrl ?? ownOrigin(settings, listener.port);
  // A database that fails is reported by the requests that need it.
  const post = (): Promise<void> =>
    users.realms.post({ name, url, players: wing.gateway.counts.players, maxPlayers, isInviteOnly })
      .catch(() => {});
  const posting = setInterval(post, LISTING_MS);
  await post();
  giveWay("web");
  dropPermissions(settings);
  listener.serve(createSite({ ...around, users, wing, isInviteOnly }));
  return {
    port: listener.port,
    users,
    async stop(): Promise<void> {
      clearInterval(posting);
      backups.close();
      // Neither is awaited: a socket in mid-handshake or a slow database must not hold up the last save.
      listener.close();
      users.realms.withdraw(name).catch(() => {});
      await Promise.all([wing.close(), realm.stop()]);
      await Promise.all([store.close(), recording?.close()]);
      lock.close();
    },
  };
}

function openLore({ lore, data, isDev }: Settings, supervisor: Supervisor): Promise<LiveLore> {
  const shipped = join(ROOT, "content", "lore"), { lore: own, desk } = filesIn(data);
  const watched = [...isDev ? [shipped] : [], ...lore, own], lastGood = readLastGood(desk);
  return LiveLore.open({ required: [shipped, ...lore], own, lastGood, watched }, supervisor);
}

function newLabel({ seed, size }: WantedWorld): WorldLabel {
  return { format: SAVE_FORMAT, seed: seed ?? randomSeed(), size: size ?? LAND_SIZE.usual };
}
