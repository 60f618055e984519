import { setTimeout as delay } from "node:timers/promises";
import { causeOf, Failure } from "../failure.ts";
import { isRemote } from "./places.ts";

export const TOKEN_VARIABLE = "DENO_KV_ACCESS_TOKEN";

/** Several processes may share a file, and each finds it locked now and then. */
const RETRY_MS = [5, 10, 20, 40, 80, 160, 320, 640, 1280];

/** Deno's own client asks a remote database again and again, for ever. */
const REMOTE_PATIENCE_MS = 15_000;

/** The database would not take a write, and nothing was changed. */
export class StoreTrouble extends Failure {}

async function patiently<T>(attempt: () => Promise<T>): Promise<T> {
  for (const waitMs of RETRY_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!/locked|busy/i.test(causeOf(error))) throw error;
    }
    await delay(waitMs * (0.5 + Math.random()));
  }
  return await attempt();
}

/** `what` names it in a complaint: "the accounts". */
export async function openDatabase(place: string, what: string): Promise<Deno.Kv> {
  try {
    const kv = await patiently(() => Deno.openKv(place));
    if (isRemote(place)) await answered(kv);
    return kv;
  } catch (error) {
    throw new Failure(`Cannot open ${what} in ${place}: ${causeOf(error)}.`);
  }
}

async function answered(kv: Deno.Kv): Promise<void> {
  const silence = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => silence.reject(new Error("it does not answer")),
    REMOTE_PATIENCE_MS,
  );
  await Promise.race([kv.get(["head"]), silence.promise]).finally(() => clearTimeout(timer));
}

/** Says whether the operation's checks held. */
export async function commit(operation: Deno.AtomicOperation): Promise<boolean> {
  try {
    return (await patiently(() => operation.commit())).ok;
  } catch (error) {
    throw new StoreTrouble(`The database cannot be written to: ${causeOf(error)}.`);
  }
}
