import { cpuUsage } from "node:process";
import { graphOf, layOut } from "../../sim/land/sites/mod.ts";
import { manySites } from "../sim/land/sites/plans.ts";

const SITES = 60;

/** CPU time, which counts the compiler's threads but not whatever else the machine is doing. */
function meanMs(work, { count, firstSalt }) {
  const sites = manySites(count, firstSalt), before = cpuUsage();
  for (const site of sites) work({ ...site, rooms: 30 });
  const { user, system } = cpuUsage(before);
  return Math.round((user + system) / count / 100) / 10;
}

export function run() {
  return Promise.resolve({
    firstLayoutMs: meanMs(layOut, { count: 1, firstSalt: 0 }),
    earlyLayoutMs: meanMs(layOut, { count: SITES, firstSalt: 1 }),
    warmLayoutMs: meanMs(layOut, { count: SITES, firstSalt: 1 + SITES }),
    graphMs: meanMs(graphOf, { count: SITES, firstSalt: 0 }),
  });
}
