/** Text that is not saved, and the revision that it was begun from. */
export interface Draft {
  text: string;
  base: string | null;
}

/** Keeps one writer's unsaved text in this browser, so that it outlasts the page and the server. */
export class Drawer {
  readonly #prefix: string;

  constructor(writer: string) {
    this.#prefix = `wyrdmarch.desk.${writer}.`;
  }

  get drafts(): Map<string, Draft> {
    const start = `${this.#prefix}draft.`;
    try {
      const kept = Object.entries(localStorage).filter(([key]) => key.startsWith(start));
      return new Map(kept.map(([key, json]) => [key.slice(start.length), JSON.parse(json)]));
    } catch {
      return new Map();
    }
  }

  get lastOpen(): string | null {
    try {
      return localStorage.getItem(`${this.#prefix}open`);
    } catch {
      return null;
    }
  }

  holds(key: string | null): boolean {
    return key?.startsWith(this.#prefix) ?? false;
  }

  keepOpen(path: string): void {
    this.#put("open", path);
  }

  /** False if the browser forbids storage, or has no room. */
  keep(path: string, draft: Draft | null): boolean {
    return this.#put(`draft.${path}`, draft && JSON.stringify(draft));
  }

  #put(name: string, value: string | null): boolean {
    try {
      if (value === null) localStorage.removeItem(this.#prefix + name);
      else localStorage.setItem(this.#prefix + name, value);
      return true;
    } catch {
      return false;
    }
  }
}
