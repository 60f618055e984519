import { type Assets, encodingsIn } from "../web/assets.ts";
import type { Context, Routes } from "../web/oak.ts";
import { callerAt, type Rate, RateLimit } from "../web/rate_limit.ts";
import { CHRONICLE_ROOT } from "./messages.ts";
import type { Chronicle } from "./mod.ts";

const READING: Rate = { burst: 400, perSecond: 10 };

export function addChronicleRoutes(
  router: Routes,
  { chronicle, assets }: { chronicle: Chronicle; assets: Assets },
): void {
  const readings = new RateLimit(READING, "You are turning the pages too fast.");

  async function read({ request, response }: Context): Promise<void> {
    readings.spend(callerAt(request.ip));
    const { status, headers, body } = await chronicle.ask({
      url: request.url.href,
      takesGzip: encodingsIn(request.headers.get("accept-encoding") ?? "").includes("gzip"),
      trimmings: {
        script: assets.pathOf("chronicle", ".js"),
        styles: assets.pathOf("chronicle", ".css"),
        painter: assets.pathOf("atlas_worker", ".js"),
      },
    });
    for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
    const isKnown = request.headers.get("if-none-match") === headers.etag;
    response.status = isKnown ? 304 : status;
    if (!isKnown) response.body = body;
  }

  router.get(CHRONICLE_ROOT, read);
  router.get(`${CHRONICLE_ROOT}/:page*`, read);
}
