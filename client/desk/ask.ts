import type { Rival } from "../../content/language/desk/mod.ts";
import { type Failure, failureOf } from "../ui/api.ts";

export type Answer<T> = { ok: true; value: T } | Failure & { rival?: Rival };

const PATIENCE_MS = 20_000;

/** Posts JSON to `/api/ROUTE`. It never throws. */
export async function ask<T>(route: string, body: object): Promise<Answer<T>> {
  try {
    const response = await fetch(`/api/${route}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    if (response.ok) return { ok: true, value: JSON.parse(text) };
    const rival = response.status === 409 ? JSON.parse(text).rival : undefined;
    return { ...failureOf(response.status, text), rival };
  } catch {
    return { ok: false, status: null, error: "The server cannot be reached.", field: null };
  }
}

/** Whether the asker has been signed out, or lacks the role. */
export function isShutOut(answer: Answer<unknown>): boolean {
  return !answer.ok && (answer.status === 401 || answer.status === 403);
}
