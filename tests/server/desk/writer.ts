import assert from "node:assert/strict";
import type { TestServer } from "../../support/server.ts";
import { Visitor } from "../../support/visitor.ts";

/** The keys in the links that the server prints, once there are that many. */
export async function keysOf({ program }: TestServer, count = 1): Promise<string[]> {
  await program.printed(new RegExp(`(/desk#invitation=\\S+\\n[^]*?){${count}}`));
  return [...program.stdout.matchAll(/\/desk#invitation=(\S+)/g)].map(([, key]) => key);
}

/** A visitor who uses the desk's routes as its page does. */
export class Writer extends Visitor {
  static async invited(url: string, { name, key }: { name: string; key: string }) {
    const writer = new Writer(url);
    await writer.signUp(name);
    assert.equal((await writer.post("/api/invitation", { key })).status, 200);
    return writer;
  }

  ask(route: string, body: unknown) {
    return this.post(`/api/desk/${route}`, body);
  }

  async overview() {
    return (await this.ask("files", { known: [] })).json;
  }

  async file(path: string) {
    return (await this.overview()).files.find((file) => file.path === path);
  }

  /** Saves over whatever is there now, having looked at it. Null deletes. */
  async save(path: string, text: string | null) {
    const base = (await this.file(path))?.revision ?? null;
    const answer = await this.ask("change", { path, text, base });
    assert.equal(answer.status, 200, answer.text);
    return answer.json;
  }

  async preview(path: string, text: string, more = {}) {
    const request = { drafts: [{ path, text }], path, line: 1, person: null, moves: [], draw: 0 };
    const answer = await this.ask("preview", { ...request, ...more });
    assert.equal(answer.status, 200, answer.text);
    return answer.json;
  }
}
