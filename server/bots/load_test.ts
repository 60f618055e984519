import { setTimeout as delay } from "node:timers/promises";
import { Seed } from "../../sim/core/mod.ts";
import { Failure } from "../failure.ts";
import { botName, Caller } from "./caller.ts";
import { Crowd, type CrowdFigures } from "./crowd.ts";

const WARM_UP_MS = 2000;

interface Order {
  url: string;
  count: number;
  seconds: number;
  token?: string;
}

/** Signs bots up, times them at play, and deletes their accounts again. */
export async function loadTest(
  { url, count, seconds, token }: Order,
  note: (line: string) => void,
): Promise<CrowdFigures> {
  const anyone = new Caller(url), build = await anyone.build(), callers: Caller[] = [];
  if (!("ticks" in await anyone.json<object>("/healthz"))) {
    throw new Failure(`${url} is a web tier, which has no world. Give a realm's --url.`);
  }
  const random = new Seed(crypto.randomUUID()).stream("bots"),
    family = botName("Bot", random.between(1e5, 1e6 - 1));
  const crowd = new Crowd(anyone, { build, note });
  try {
    note(`Signing up ${count} bots...`);
    for (let index = 0; index < count; index++) {
      const caller = new Caller(url);
      await caller.signUp(botName(family, index), token).catch((error) => {
        const isLimit = !token && / gave (403|429)\./.test(error.message);
        throw isLimit
          ? new Failure(`${error.message} A host's --token lifts this: \`admin token\` makes one.`)
          : error;
      });
      callers.push(caller);
      await caller.begin(random);
    }
    for (const caller of callers) await crowd.seat(caller);
    await delay(WARM_UP_MS);
    note(`Playing for ${seconds} s...`);
    return await crowd.time(seconds);
  } finally {
    crowd.disperse();
    if (callers.length > 0) note("Deleting their accounts...");
    for (const caller of callers) {
      await caller.call("/api/delete-account", { body: { password: caller.password } }).catch((
        error,
      ) => note(error.message));
    }
  }
}
