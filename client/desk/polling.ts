import { useEffect, useState } from "preact/hooks";
import { type Answer, ask, isShutOut } from "./ask.ts";

const REFRESH_MS = 3000;

export interface Polled<T> {
  /** The last good answer, which outlasts a failure and a change of question. */
  value: T | null;
  error: string | null;
}

interface Polling {
  body: object;
  /** Before the first request, so that typing does not send one for each letter. */
  pauseMs?: number;
  onShutOut(): void;
}

/** Asks again a few seconds after each answer, for as long as the page is in view. */
export function usePolled<T>(route: string, { body, pauseMs = 0, onShutOut }: Polling): Polled<T> {
  const [polled, setPolled] = useState<Polled<T>>({ value: null, error: null });
  useEffect(() => {
    let isWanted = true, timer = setTimeout(poll, pauseMs);
    async function poll(): Promise<void> {
      const answer: Answer<T> | null = document.hidden ? null : await ask(route, body);
      if (!isWanted) return;
      timer = setTimeout(poll, REFRESH_MS);
      if (!answer) return;
      if (answer.ok) setPolled({ value: answer.value, error: null });
      else if (isShutOut(answer)) onShutOut();
      else setPolled(({ value }) => ({ value, error: answer.error }));
    }
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [route, JSON.stringify(body)]);
  return polled;
}
