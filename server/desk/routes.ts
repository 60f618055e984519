import * as v from "valibot";
import { DESK_LIMITS, type Haunting, type Trial } from "../../content/language/desk/mod.ts";
import type { Users } from "../accounts/users.ts";
import { Failure } from "../failure.ts";
import type { Log } from "../log/mod.ts";
import type { Realm } from "../realm/messages.ts";
import { HttpError } from "../web/http_error.ts";
import type { Routes } from "../web/oak.ts";
import { addPacingRoutes } from "../web/pacing_routes.ts";
import { type Rate, RateLimit, WorkQueue } from "../web/rate_limit.ts";
import { routesOfRole } from "../web/role_routes.ts";
import type { Desk } from "./mod.ts";

export const DESK_ROUTES = "/api/desk/";
/** A preview carries every file that its writer has not saved. */
export const MAX_DESK_BODY_BYTES = 2 * 1024 * 1024;

/** Each of these is work for the realm. */
const CHANGES: Rate = { burst: 60, perSecond: 1 };
const TRIALS: Rate = { burst: 10, perSecond: 0.5 };
const PREVIEWS = { running: 1, waiting: 20 };

const NAME = v.pipe(v.string(), v.maxLength(4096));
const WHOLE = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const BODIES = {
  files: v.object({ known: v.array(NAME) }),
  change: v.object({ path: NAME, text: v.nullable(v.string()), base: v.nullable(NAME) }),
  versions: v.object({ path: NAME }),
  version: v.object({ id: WHOLE }),
  try: v.object({ quest: NAME }),
  haunt: v.object({ weird: NAME, places: v.boolean() }),
  preview: v.object({
    drafts: v.pipe(
      v.array(
        v.object({ path: NAME, text: v.pipe(v.string(), v.maxBytes(DESK_LIMITS.fileBytes)) }),
      ),
      v.maxLength(DESK_LIMITS.files),
    ),
    path: NAME,
    line: WHOLE,
    person: v.nullable(WHOLE),
    moves: v.pipe(
      v.array(v.union([v.object({ choose: WHOLE }), v.object({ await: NAME })])),
      v.maxLength(DESK_LIMITS.moves),
    ),
    draw: WHOLE,
  }),
};

export interface DeskServices {
  desk: Desk;
  users: Users;
  realm: Realm;
  log: Log;
  isPlaying(account: string): boolean;
}

export function addDeskRoutes(router: Routes, services: DeskServices): void {
  const { desk, users, realm } = services;
  const route = routesOfRole(router, { prefix: DESK_ROUTES, role: "writer", users });
  const changes = new RateLimit(CHANGES, "Too many saves.");
  const trials = new RateLimit(TRIALS, "Too many tries.");
  const previews = new WorkQueue(PREVIEWS);

  addPacingRoutes(route, realm);
  route("files", BODIES.files, async ({ known }, { name }) => (
    { writer: name, ...await desk.files.run("list", known), inPlay: desk.inPlay }
  ));
  route("versions", BODIES.versions, ({ path }) => desk.files.run("versionsOf", path));
  route("version", BODIES.version, async ({ id }) => {
    const text = await desk.files.run("textOf", id);
    if (text === null) throw new HttpError(404, "That version is not kept.");
    return { text };
  });
  route(
    "preview",
    BODIES.preview,
    (request, writer) => previews.run(() => desk.preview(request, writer)),
  );
  route("try", BODIES.try, async ({ quest }, { id }): Promise<Trial> => {
    trials.spend(id);
    const outcome = await realm.ask("try", { account: id, quest });
    return { outcome, isPlaying: services.isPlaying(id) };
  });
  route("haunt", BODIES.haunt, async (summoning, { id }): Promise<Haunting> => {
    trials.spend(id);
    const haunting = await realm.ask("haunt", { ...summoning, account: id });
    return { ...haunting, isPlaying: services.isPlaying(id) };
  });
  route("change", BODIES.change, async (change, { id, name }, { response }) => {
    changes.spend(id);
    const outcome = await desk.files.run("change", { ...change, by: name }).catch((error) => {
      throw error instanceof Failure ? new HttpError(507, error.message) : error;
    });
    if (outcome.kind === "refused") throw new HttpError(outcome.status, outcome.reason);
    if (outcome.kind === "conflict") {
      response.status = 409;
      return { error: "The file has changed since you opened it.", rival: outcome.rival };
    }
    const text = change.text === null ? "Deleted at the desk" : "Saved at the desk";
    services.log({
      level: "info",
      source: "lore",
      text,
      fields: { player: name, file: change.path },
    });
    await desk.catchUp();
    return { revision: outcome.revision, inPlay: desk.inPlay };
  });
}
