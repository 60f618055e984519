import type {
  Change,
  Haunting,
  InPlay,
  Listing,
  Preview,
  PreviewRequest,
  Rival,
  Trial,
  Version,
} from "../../content/language/desk/mod.ts";
import { type Failure, failureOf } from "../ui/api.ts";

export type Answer<T> = { ok: true; value: T } | Failure & { rival?: Rival };

export type Overview = Listing & { writer: string; inPlay: InPlay };

const PATIENCE_MS = 20_000;

async function ask<T>(route: string, body: object): Promise<Answer<T>> {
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

export const deskApi = {
  redeem: (key: string): Promise<Answer<unknown>> => ask("invitation", { key }),
  files: (known: string[]): Promise<Answer<Overview>> => ask("desk/files", { known }),
  change: (change: Change): Promise<Answer<{ revision: string | null; inPlay: InPlay }>> =>
    ask("desk/change", change),
  versions: (path: string): Promise<Answer<Version[]>> => ask("desk/versions", { path }),
  version: (id: number): Promise<Answer<{ text: string }>> => ask("desk/version", { id }),
  preview: (request: PreviewRequest): Promise<Answer<Preview>> => ask("desk/preview", request),
  haunt: (weird: string, places: boolean): Promise<Answer<Haunting>> =>
    ask("desk/haunt", { weird, places }),
  tryQuest: (quest: string): Promise<Answer<Trial>> => ask("desk/try", { quest }),
};
