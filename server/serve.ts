import { join } from "node:path";
import { SAVE_FORMAT } from "../sim/game/host.ts";
import { LAND_SIZE } from "../sim/land/wilds.ts";
import { Accounts } from "./accounts/accounts.ts";
import { Invitations } from "./accounts/invitations.ts";
import { KinLinks } from "./accounts/kin_links.ts";
import { SignIns } from "./accounts/sign_ins.ts";
import type { Bundle } from "./build/bundle.ts";
import { Chronicle } from "./chronicle/mod.ts";
import { readLastGood } from "./desk/files/last_good.ts";
import { Desk } from "./desk/mod.ts";
import { causeOf, Failure } from "./failure.ts";
import { ProgressLine } from "./log/progress.ts";
import { loreFoldersOf } from "./lore/folders.ts";
import { LiveLore } from "./lore/mod.ts";
import { RealmThread } from "./realm/mod.ts";
import { Recording } from "./realm/recording.ts";
import type { Settings } from "./settings.ts";
import { checkLabelCopy, filesIn, lockFolder, writeLabelCopy } from "./store/data_folder.ts";
import { openStore } from "./store/mod.ts";
import { randomSeed, type WantedWorld, type WorldLabel } from "./store/world_label.ts";
import { ROOT, type Supervisor } from "./threads.ts";
import { listen } from "./web/adapter.ts";
import type { Assets } from "./web/assets.ts";
import type { DevPages } from "./web/dev_pages.ts";
import { createSite } from "./web/site.ts";

export interface Surroundings extends Supervisor {
  assets: Assets;
  devPages?: DevPages;
  /** The launcher builds the client while the server loads. */
  firstBundle: Promise<Bundle>;
  /** The game has thrown. The server can still be stopped in good order. */
  faulted(error: Error): void;
}

export interface RunningServer {
  port: number;
  invitations: Invitations;
  /** Whether any account was an admin as the server started. */
  hasAdmin: boolean;
  /** Resolves once everything is stored. */
  stop(): Promise<void>;
}

export async function serve(settings: Settings, around: Surroundings): Promise<RunningServer> {
  const { data, wanted, isDev } = settings, { log, fail } = around, files = filesIn(data);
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
  const listener = await listen({ host: settings.address, port: settings.port }, log);
  await checkLabelCopy(data, wanted);
  const live = await openLore(settings, { log, fail });
  const { build } = await around.firstBundle;
  const lock = await lockFolder(data);

  const store = await openStore(files.world, { wanted, log, fail });
  await writeLabelCopy(data, store.label);
  const kv = await Deno.openKv(files.accounts).catch((error) => {
    throw new Failure(`Cannot open the accounts in ${files.accounts}: ${causeOf(error)}.`);
  });
  if (settings.record) recording = new Recording(settings.record, log);
  const label = store.label ?? newLabel(wanted), { lore } = live;
  const folders = loreFoldersOf(settings);
  const desk = new Desk({ folders, own: files.lore, kept: files.desk, live, store, log });
  const chronicle = new Chronicle({ store, live, log, fail });
  const started = realm.start({
    port: store.port,
    create: store.label ? null : label,
    lore,
    options: { build, console: isDev, ageingYears: settings.ageingYears },
    isRecorded: recording !== null,
  });
  await Promise.all([started, desk.ready, chronicle.ready]);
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

  const users = {
    accounts: new Accounts(kv),
    signIns: new SignIns(kv),
    kinLinks: new KinLinks(kv),
  };
  const invitations = new Invitations(), hasAdmin = await users.accounts.isHeld("admin");
  const site = createSite({ ...around, users, invitations, realm, desk, chronicle });
  dropPermissions();
  listener.serve(site);
  return {
    port: listener.port,
    invitations,
    hasAdmin,
    async stop(): Promise<void> {
      // Not awaited: a socket in mid-handshake must not hold up the last save.
      listener.close();
      await Promise.all([site.close(), realm.stop()]);
      await Promise.all([store.close(), recording?.close()]);
      kv.close();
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

/** What is open stays open, and workers keep their own. The thread that faces users needs no more. */
export function dropPermissions(): void {
  for (const name of ["read", "write", "net"] as const) Deno.permissions.revokeSync({ name });
}
