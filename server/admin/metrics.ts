import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Users } from "../accounts/users.ts";
import type { Routes } from "../web/oak.ts";
import { hasHostToken, requireRole } from "../web/visitors.ts";
import { Vitals } from "./vitals.ts";

const TICK_BUCKETS = [0.001, 0.002, 0.004, 0.008, 0.012, 0.0167, 0.025, 0.05, 0.1, 0.5];
const SAVE_BUCKETS = [0.005, 0.02, 0.05, 0.2, 1, 5, 30];

/** `/metrics`, for the host's token or an admin. */
export function addMetricsRoute(
  router: Routes,
  { users, vitals, name: realmName }: { users: Users; vitals: Vitals; name: string },
): void {
  const registry = new Registry(), registers = [registry], { realm, gateway } = vitals.of;
  registry.setDefaultLabels({ realm: realmName });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect(): void {
        this.set(read());
      },
    });
  gauge("wyrdmarch_healthy", "1 while the realm ticks and saves", () => Number(!realm.trouble()));
  gauge("wyrdmarch_players", "Players in the realm", () => gateway.counts.players);
  gauge("wyrdmarch_players_waiting", "Players queueing for a seat", () => gateway.counts.waiting);
  gauge(
    "wyrdmarch_slack",
    "How many times less often routine work is done; 1 sheds none",
    () => vitals.latest?.slack ?? 1,
  );
  gauge(
    "process_resident_memory_bytes",
    "Resident memory of the server",
    () => Deno.memoryUsage().rss,
  );
  new Counter({
    name: "wyrdmarch_socket_bytes_total",
    help: "Payload over players' sockets",
    labelNames: ["direction"],
    registers,
    collect(): void {
      this.reset();
      for (const [direction, bytes] of Object.entries(gateway.carried)) {
        this.inc({ direction }, bytes);
      }
    },
  });
  const ticks = new Histogram({
    name: "wyrdmarch_tick_seconds",
    help: "Time to run a tick",
    buckets: TICK_BUCKETS,
    registers,
  });
  const saves = new Histogram({
    name: "wyrdmarch_save_seconds",
    help: "Time for a save to be stored",
    buckets: SAVE_BUCKETS,
    registers,
  });
  realm.onPulse(({ tickMs, saveMs }) => {
    for (const ms of tickMs) ticks.observe(ms / 1000);
    for (const ms of saveMs) saves.observe(ms / 1000);
  });

  router.get("/metrics", async ({ request: { headers }, response }) => {
    if (!await hasHostToken(users, headers)) await requireRole(users, headers, "admin");
    response.headers.set("content-type", registry.contentType);
    response.body = await registry.metrics();
  });
}
