import { LEVELS, SOURCES } from "../../sim/game/hosting/log_records.ts";
import type { Users } from "../accounts/users.ts";
import { LogBook } from "../log/book.ts";
import { type LogFilter, PAGE_RECORDS, TIME_FORMS, timeOf } from "../log/filter.ts";
import { HttpError } from "../web/http_error.ts";
import type { Routes } from "../web/oak.ts";
import { type Rate, RateLimit } from "../web/rate_limit.ts";
import { requireRole } from "../web/visitors.ts";
import { ADMIN_ROUTES } from "./staff_routes.ts";

const READINGS: Rate = { burst: 60, perSecond: 4 };

/** `GET /api/admin/logs`. A moderator may read players' reports, and nothing else. */
export function addLogRoute(
  router: Routes,
  { users, book }: { users: Users; book: LogBook },
): void {
  const readings = new RateLimit(READINGS, "Too many requests.");
  router.get(`${ADMIN_ROUTES}logs`, async ({ request: { url, headers }, response }) => {
    const role = url.searchParams.get("source") === "reports" ? "moderator" : "admin";
    readings.spend((await requireRole(users, headers, role)).id);
    const filter = filterIn(url.searchParams);
    await book.flush();
    response.body = await book.read(filter);
  });
}

function filterIn(query: URLSearchParams): LogFilter {
  function read<T>(
    field: string,
    form: string,
    parse: (text: string) => T | null | undefined,
  ): T | undefined {
    const text = query.get(field), value = text ? parse(text) : undefined;
    if (text && (value ?? null) === null) {
      throw new HttpError(400, `"${field}" must be ${form}.`, { field });
    }
    return value ?? undefined;
  }
  const time = (field: string): number | undefined =>
    read(field, TIME_FORMS, (text) => timeOf(text, Date.now()));
  const among = <T extends string>(field: string, all: readonly T[]): T | undefined =>
    read(field, `one of ${all.join(", ")}`, (text) => all.find((each) => each === text));
  const whole = (field: string, least = 0, most = Number.MAX_SAFE_INTEGER): number | undefined =>
    read(
      field,
      `a whole number from ${least} to ${most}`,
      (text) =>
        /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : null,
    );
  return {
    since: time("since"),
    until: time("until"),
    level: among("level", LEVELS),
    source: among("source", SOURCES),
    player: query.get("player")?.trim(),
    realm: query.get("realm")?.trim(),
    after: whole("after"),
    before: whole("before"),
    limit: whole("limit", 1, PAGE_RECORDS.most),
  };
}
