import { signal } from "@preact/signals";
import type { Topics } from "../../../sim/game/asking/messages.ts";
import { digitOf, isConfirm, wayOf } from "../../input/meanings.ts";

export const LIST_COLUMNS = 3;

interface Outlet {
  ask(topic: number, name?: string): void;
  leave(): void;
}

/** Where a player is in the topics of one turn. It starts on the way out, so no hasty key asks or gives anything. */
export class Browsing {
  /** The place of "Goodbye", which follows the main topics, or of a list's own "Back". */
  readonly exit: number;
  readonly picked;
  /** The topic for which a name is being typed. */
  readonly naming = signal<number | null>(null);

  constructor(readonly menu: Topics, private readonly outlet: Outlet) {
    this.exit = menu.topics.length - (menu.form === "list" ? 1 : 0);
    this.picked = signal(this.exit);
  }

  choose(index: number): void {
    const topic = this.menu.topics[index];
    if (index > this.exit) return;
    this.picked.value = index;
    if (!topic) this.outlet.leave();
    else if (topic.takesName) this.naming.value = index;
    else this.outlet.ask(index);
  }

  askAfter(name: string): void {
    const topic = this.naming.value;
    this.naming.value = null;
    if (topic !== null && name.trim() !== "") this.outlet.ask(topic, name);
  }

  press(code: string): void {
    const digit = digitOf(code), way = wayOf(code), isList = this.menu.form === "list";
    if (digit !== null && digit <= this.exit) this.choose(digit - 1);
    else if (isConfirm(code)) this.choose(this.picked.value);
    else if (code === "Backspace" && isList) this.choose(this.exit);
    else if (way) {
      const next = this.picked.value + way.x + way.y * (isList ? LIST_COLUMNS : 1);
      this.picked.value = next > this.exit ? 0 : next < 0 ? this.exit : next;
    }
  }
}
