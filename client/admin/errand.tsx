import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../desk/ask.ts";

export interface Errand {
  isBusy: boolean;
  /** Posts to a route of the console, and then shows `tell`'s words or the refusal. */
  run<T>(route: string, body: object, tell: (value: T) => string): Promise<void>;
  outcome: VNode;
}

export function useErrand(): Errand {
  const [isBusy, setBusy] = useState(false), [said, setSaid] = useState({ ok: true, text: "" });
  return {
    isBusy,
    async run<T>(route: string, body: object, tell: (value: T) => string): Promise<void> {
      setBusy(true);
      const answer = await ask<T>(`admin/${route}`, body);
      setSaid({ ok: answer.ok, text: answer.ok ? tell(answer.value) : answer.error });
      setBusy(false);
    },
    outcome: <p class={said.ok ? "good" : "fault"} role="status">{said.text}</p>,
  };
}
