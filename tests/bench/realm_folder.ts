/** Prepares a data folder as players would have left it, through the server's own code. */
import { Accounts } from "../../server/accounts/accounts.ts";
import { SignIns } from "../../server/accounts/sign_ins.ts";
import { newToken } from "../../server/accounts/tokens.ts";
import { botName, featuresFrom } from "../../server/bots/caller.ts";
import { filesIn } from "../../server/store/data_folder.ts";
import { spreadOver } from "../../sim/bot/crowd/mod.ts";
import { Seed, type Spot } from "../../sim/core/mod.ts";
import { nationsOf } from "../../sim/folk/vocabulary.ts";
import { beginHero } from "../../sim/game/beginning.ts";
import { createWorld } from "../../sim/game/mod.ts";
import { World } from "../../sim/game/world.ts";
import { shippedLore } from "../support/lore.ts";
import { PASSWORD } from "../support/server.ts";
import { storeWorld } from "../support/stored_world.ts";

export interface Realm {
  seed: string;
  size: number;
  count: number;
  place?: typeof spreadOver;
  /** Sets the scene, as by the hour or the weather. */
  arrange?(world: World): void;
}

export interface Member {
  token: string;
  round: Spot[];
}

export const nameOf = (index: number) => botName("Walker", index);

/** A world with a hero for each account, standing at the start of their round. */
export async function peopledWorld(
  { seed, size, place = spreadOver, arrange }: Omit<Realm, "count">,
  accounts: string[],
) {
  const lore = await shippedLore(), created = createWorld({ seed, size, lore });
  const world = new World(created, lore), random = new Seed(seed).stream("crowd");
  const rounds = place(world.land, accounts.length, random);
  const nations = [...nationsOf(lore).keys()];
  accounts.forEach((account, index) => {
    const choices = { account, nation: random.pick(nations), features: featuresFrom(random) };
    const { id } = beginHero(world, { kind: "begin", name: nameOf(index), ...choices }, null);
    world.folk.heroes.edit(id).spot = rounds[index][0];
  });
  arrange?.(world);
  // A new server spends its first minutes on this, which would be charged to its players.
  while (world.land.storeNextChunk());
  return { created, changes: world.records.takeChanges(), rounds };
}

export async function prepareFolder(folder: string, { count, ...land }: Realm): Promise<Member[]> {
  const files = filesIn(folder);
  using users = await Deno.openKv(files.accounts);
  const accounts = new Accounts(users), signIns = new SignIns(users);
  const ids: string[] = [], tokens: string[] = [];
  for (let index = 0; index < count; index++) {
    const { id } = await accounts.create({ name: nameOf(index), password: PASSWORD });
    ids.push(id);
    tokens.push(await signIns.begin(id, newToken()));
  }
  const { created, changes, rounds } = await peopledWorld(land, ids);
  await storeWorld(folder, { seed: land.seed, size: land.size, created, changes });
  return tokens.map((token, index) => ({ token, round: rounds[index] }));
}
