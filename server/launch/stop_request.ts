import { onStopSignal } from "../settings.ts";

/** Resolves when the host wants the server to stop. */
export function stopRequest(): Promise<void> {
  return new Promise((resolve) => {
    onStopSignal(resolve);
  });
}
