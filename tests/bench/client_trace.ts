/** Reads frames out of a Chromium trace. */
export const TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

/** Times are in microseconds. `tdur` counts only those in which its thread had a core. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

/**
 * A frame is a task that ran animation callbacks, and every other task of that thread until the next
 * such: socket messages, timers, input and collections.
 */
export function framesIn(events: TraceEvent[]) {
  const callbacks = events.filter(({ name }) => name === "FireAnimationFrame")
    .sort((a, b) => a.ts - b.ts);
  if (callbacks.length === 0) throw new Error("The page drew no frame.");
  const [{ pid, tid }] = callbacks;
  const tasks = events.filter((it) => it.name === "RunTask" && it.pid === pid && it.tid === tid)
    .sort((a, b) => a.ts - b.ts);
  const frames: { atMs: number; cpuMs: number; wallMs: number }[] = [];
  let next = 0;
  for (const { ts, dur = 0, tdur = dur } of tasks) {
    const before = next;
    while (callbacks[next]?.ts < ts + dur) next++;
    if (next > before) frames.push({ atMs: ts / 1000, cpuMs: 0, wallMs: 0 });
    const frame = frames.at(-1);
    if (!frame) continue;
    frame.cpuMs += tdur / 1000;
    frame.wallMs += dur / 1000;
  }
  // The trace's own start and end fall in these two.
  return frames.slice(1, -1);
}
