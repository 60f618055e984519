import type { VNode } from "preact";
import type { Edition } from "../../content/language/desk/mod.ts";

/** A path without its folder's id. */
export function nameOf(path: string): string {
  return path.slice(path.indexOf("/") + 1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function timeOf(at: number): string {
  const date = new Date(at), isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(
    [],
    isToday ? { timeStyle: "medium" } : { dateStyle: "medium", timeStyle: "short" },
  );
}

/** Such as "Saved by Anna, 10:15:02". */
export function describeEdition({ revision, by, at }: Edition): string {
  if (by === null) return revision ? `Changed on disk, ${timeOf(at)}` : "Deleted on disk";
  return `${revision ? "Saved" : "Deleted"} by ${by}, ${timeOf(at)}`;
}

/** The checker sets a writer's own words between backquotes: those are the odd pieces. */
export function piecesOf(message: string): string[] {
  return message.split(/`([^`]*)`/);
}

export function Message({ text }: { text: string }): VNode {
  return (
    <>
      {piecesOf(text).map((piece, index) => index % 2 ? <code key={index}>{piece}</code> : piece)}
    </>
  );
}
