/** A fault in a frame comes sixty times a second, and the first few say all. */
const MOST_REPORTED = 3;

/** Sends the errors that nothing catches to the server's log. `onOurs` hears of each that is not an extension's. */
export function reportMishaps(onOurs?: () => void): void {
  const reported = new Set<string>();
  function report(error: unknown): void {
    const text = String(error).slice(0, 500),
      stack = error instanceof Error ? error.stack ?? "" : "";
    if (reported.has(text) || reported.size >= MOST_REPORTED) return;
    reported.add(text);
    if (stack.includes(`${location.origin}/assets/`)) onOurs?.();
    // The path alone: what follows a `#` may be a key.
    const body = JSON.stringify({
      text,
      stack: stack.slice(0, 3000),
      page: location.pathname.slice(0, 200),
    });
    fetch("/api/errors", { method: "POST", headers: { "content-type": "application/json" }, body })
      .catch(() => {});
  }
  addEventListener("error", ({ error, message }) => report(error ?? message));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
}
