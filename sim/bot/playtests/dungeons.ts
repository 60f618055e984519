/** Bots, geared for each site by the console, clear it and walk out again by real inputs. */
import { Seed } from "../../core/mod.ts";
import { SITE_KINDS, type SitePlan } from "../../land/mod.ts";
import type { Bot } from "../bot.ts";
import { delverOf, expedition, goInto } from "../delving/expedition.ts";
import type { Sandbox } from "../sandbox.ts";
import type { Playtest, Trials } from "./playtest.ts";

const SITES = 30, PARTIES = 6;
const LIMIT_MS = 45 * 60_000;

/** As many of each kind as of another, and of every size. */
function chosen(
  { plan, seed }: Trials,
  { count, name }: { count: number; name: string },
): SitePlan[] {
  const shuffled = new Seed(seed).stream(name).shuffled(plan.sites);
  const byKind = SITE_KINDS.map((kind) => shuffled.filter((site) => site.kind === kind));
  return shuffled.flatMap((_, at) => byKind.flatMap((sites) => sites[at] ?? [])).slice(0, count);
}

interface Tally {
  entered: number;
  cleared: number;
  stranded: number;
  falls: number;
}

/** Counted from what the server says happened, and not from what the bot believes. */
export function tallyOf(
  sandbox: Sandbox,
  { name, site, note }: { name: string; site: SitePlan; note(line: string): void },
  bot: Bot,
): Tally {
  const { world } = sandbox.game, from = sandbox.events.length;
  const hero = world.folk.heroes.values().find((each) => each.name === name)?.id;
  const delver = delverOf(bot, sandbox, site, true);
  bot.follow(expedition(delver, sandbox, site));
  sandbox.runUntil(() => !bot.isBusy, LIMIT_MS);
  const own = sandbox.events.slice(from)
    .filter((event) =>
      "site" in event && event.site === site.id && "hero" in event && event.hero === hero
    );
  const leavings = own.filter((event) => event.kind === "site_left").map(({ how }) => how);
  const { goal } = world.land.sites.layout(site.id).graph;
  const hasPrize = own.some((event) => event.kind === "chest_opened" && event.room === goal);
  const isInside = world.land.sites.siteOf(bot.hero.space) !== null;
  const isCleared = hasPrize && own.some(({ kind }) => kind === "site_cleared") && !isInside &&
    leavings.at(-1) === "walked";
  if (!isCleared) {
    const fate = isInside ? "was stranded" : "fell";
    note(
      `${name} ${fate} in site ${site.id}, a ${site.kind} of tier ${site.tier}, ${delver.errand}.`,
    );
  }
  return {
    entered: Number(own.length > 0 || isInside),
    cleared: Number(isCleared),
    stranded: Number(isInside),
    falls: leavings.filter((how) => how === "fell").length,
  };
}

/** One takes the first key and drops off the line. The other, who came in with them, must finish. */
function afterADrop(sandbox: Sandbox, site: SitePlan, note: (line: string) => void): Tally {
  const leader = sandbox.join("Holder"),
    mate = sandbox.join("Mate").client,
    { client: holder } = leader;
  holder.view.ask({ kind: "fellows", to: "invite", name: "Mate", occasion: "party" });
  sandbox.runUntil(() => mate.view.fellows.invitations[0], 5000);
  const invitation = mate.view.fellows.invitations[0]?.id ?? 0;
  mate.view.ask({ kind: "fellows", to: "accept", invitation });
  sandbox.play(mate, goInto(mate, sandbox, site));
  holder.follow(expedition(delverOf(holder, sandbox, site, false), sandbox, site));
  if (!sandbox.runUntil(() => holder.view.site.view?.keys[0], LIMIT_MS)) {
    note(`Nobody found a key in site ${site.id}.`);
  }
  leader.leave();
  return tallyOf(sandbox, { name: "Mate", site, note }, mate);
}

export const DUNGEONS: Playtest = {
  play(trials): Record<string, number> {
    const { length, note, run } = trials, options = { console: true };
    const alone = run(
      "alone",
      (sandbox) =>
        chosen(trials, { count: Math.ceil(SITES * length), name: "alone" }).map((site) => {
          const name = `Delver${site.id}`, seat = sandbox.join(name);
          const tally = tallyOf(sandbox, { name, site, note }, seat.client);
          seat.leave();
          return tally;
        }),
      options,
    );
    const parties = chosen(trials, { count: Math.ceil(PARTIES * length), name: "parties" })
      .map((site) => run(`party${site.id}`, (sandbox) => afterADrop(sandbox, site, note), options));
    const sum = (tallies: Tally[], of: keyof Tally): number =>
      tallies.reduce((all, tally) => all + tally[of], 0);
    return {
      sites: sum(alone, "entered"),
      clearedShare: sum(alone, "cleared") / Math.max(1, sum(alone, "entered")),
      stranded: sum([...alone, ...parties], "stranded"),
      falls: sum(alone, "falls"),
      partyRuns: sum(parties, "entered"),
      partiesCleared: sum(parties, "cleared"),
    };
  },
};
