import type { Change } from "../../sim/core/records.ts";
import { createWorld } from "../../sim/game/mod.ts";
import type { FromStore, ToStore } from "../store/messages.ts";
import { joinParent } from "../threads.ts";
import type { FromRealm, RealmPlan, ToRealm } from "./messages.ts";
import { Runner } from "./runner.ts";

let runner: Runner | undefined;

const parent = joinParent<ToRealm, FromRealm>((message) => {
  if (message.kind === "start") return start(message.plan);
  runner?.receive(message);
});

async function start({ port, create, ...plan }: RealmPlan): Promise<void> {
  const store = (message: ToStore): void => port.postMessage(message);
  const loaded = Promise.withResolvers<void>(), records: Change[] = [];
  port.onmessage = ({ data }: MessageEvent<FromStore>) => {
    if (data.kind === "stored") return runner?.stored(data.save);
    records.push(...data.records);
    if (data.isLast) loaded.resolve();
  };
  if (create) {
    const progress = (stage: string, share: number): void =>
      parent.post({ kind: "progress", stage, share });
    const changes = createWorld({
      seed: create.seed,
      size: create.size,
      lore: plan.lore,
      progress,
    });
    store({ kind: "create", label: create, changes });
  } else store({ kind: "load" });

  await loaded.promise;
  runner = new Runner(records.splice(0), { ...plan, parent, store }, performance.now());
  run();
  parent.post({ kind: "ready" });
}

function run(): void {
  const waitMs = runner?.advance(() => performance.now()) ?? null;
  if (waitMs !== null) setTimeout(run, Math.ceil(waitMs));
}
