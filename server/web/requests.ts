import * as v from "valibot";
import { isToken } from "../accounts/tokens.ts";
import { HttpError } from "./http_error.ts";
import type { Context } from "./oak.ts";

/** oak's headers are of another class than Deno's own. */
export type RequestHeaders = Pick<Headers, "get">;

/** Whether the page that sent this was served by the host that it is sent to. */
export function isFromOwnPage(headers: RequestHeaders): boolean {
  const origin = URL.parse(headers.get("origin") ?? "");
  // Read under the page's scheme, since behind a TLS proxy this server sees plain HTTP.
  return !!origin && origin.host === URL.parse(`${origin.protocol}//${headers.get("host")}`)?.host;
}

export interface Cookie {
  name: string;
  path: string;
  lifeMs: number;
}

export function tokenIn(headers: RequestHeaders, { name }: Cookie): string | null {
  const pairs = headers.get("cookie")?.split(";").map((pair) => pair.trim().split("=")) ?? [];
  return pairs.find(([key, value = ""]) => key === name && isToken(value))?.[1] ?? null;
}

/** A null token removes the cookie. */
export function setToken(ctx: Context, { name, path, lifeMs }: Cookie, token: string | null): void {
  const secure = ctx.request.headers.get("origin")?.startsWith("https:") ? "; Secure" : "";
  const life = token === null ? 0 : lifeMs / 1000;
  ctx.response.headers.append(
    "set-cookie",
    `${name}=${token ?? ""}; Path=${path}; Max-Age=${life}; HttpOnly; SameSite=Lax${secure}`,
  );
}

/** The body as `schema` describes it, or a 400 that names the part at fault. */
export async function readJson<Schema extends v.GenericSchema>(
  ctx: Context,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  let value: unknown;
  try {
    value = JSON.parse(await ctx.request.body.text());
  } catch {
    throw new HttpError(400, "The body must be JSON.");
  }
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues, field = v.getDotPath(issue);
  if (field === null) throw new HttpError(400, "The body must be a JSON object.");
  const wanted = issue.type.startsWith("max_") && issue.type !== "max_value"
    ? `must have at most ${issue.requirement} ${unitOf(issue)}`
    : `must be ${issue.expected ?? "a whole number"}`;
  const fault = issue.input === undefined ? "is missing" : wanted;
  throw new HttpError(400, `The ${field} ${fault.replace("be string", "be text")}.`, { field });
}

function unitOf({ type, input }: v.GenericIssue): string {
  return type === "max_bytes" ? "bytes" : Array.isArray(input) ? "entries" : "characters";
}
