import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { pathToFileURL } from "node:url";
import type { Diagnostic, Range, TextEdit } from "vscode-languageserver";
import { cli, ROOT } from "../../../support/program.ts";

const PATIENCE_MS = 60_000;

export const uriOf = (path: string) => pathToFileURL(path).href;

/** Worked out here from the protocol's rules, and not by the library that the server uses. */
export function positionIn(text: string, offset: number) {
  assert.ok(offset >= 0);
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length - 1, character: lines.at(-1)!.length };
}

export function offsetIn(text: string, { line, character }: Range["start"]) {
  return text.split(/(?<=\n|\r(?!\n))/).slice(0, line).join("").length + character;
}

export function textIn(text: string, { start, end }: Range) {
  return text.slice(offsetIn(text, start), offsetIn(text, end));
}

export function edited(text: string, edits: TextEdit[]) {
  return edits.toSorted((a, b) => offsetIn(text, b.range.start) - offsetIn(text, a.range.start))
    .reduce(
      (text, { range, newText }) =>
        text.slice(0, offsetIn(text, range.start)) + newText +
        text.slice(offsetIn(text, range.end)),
      text,
    );
}

/** An editor's end of the protocol. It fails on any byte of output that is not part of a message. */
export class Editor implements AsyncDisposable {
  readonly diagnostics = new Map<string, Diagnostic[]>();
  readonly warnings: string[] = [];
  readonly #child: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #answers = new Map<number, ReturnType<typeof JSON.parse>>();
  readonly #watchers = new Set<() => void>();
  readonly #ended: Promise<number>;
  #count = 0;

  constructor([command, ...args] = cli(["lore", "lsp", "--stdio"]), cwd = ROOT) {
    this.#child = new Deno.Command(command, { args, cwd, stdin: "piped", stdout: "piped" }).spawn();
    this.#input = this.#child.stdin.getWriter();
    this.#ended = this.#read();
  }

  async begin(folder: string | null, capabilities = {}) {
    const rootUri = folder && uriOf(folder);
    const result = await this.ask("initialize", { processId: null, rootUri, capabilities });
    await this.tell("initialized", {});
    return result;
  }

  tell(method: string, params?: object, id?: number) {
    const body = JSON.stringify({ jsonrpc: "2.0", id, method, params });
    return this.#input.write(
      Buffer.from(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`),
    );
  }

  async ask(method: string, params?: object) {
    const id = ++this.#count;
    await this.tell(method, params, id);
    await this.until(() => this.#answers.has(id));
    const { result, error } = this.#answers.get(id);
    if (error) throw new Error(error.message);
    return result;
  }

  open(uri: string, text: string) {
    return this.tell("textDocument/didOpen", {
      textDocument: { uri, text, version: 1, languageId: "lore" },
    });
  }

  /** Waits for a file's messages, a line each, to match. */
  async sees(uri: string, pattern: RegExp) {
    await this.until(() => {
      const messages = this.diagnostics.get(uri)?.map(({ message }) => message);
      return !!messages && pattern.test(messages.join("\n"));
    });
    return this.diagnostics.get(uri)!;
  }

  until(isSo: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const look = (isLate = false) => {
        if (!isSo() && !isLate) return;
        clearTimeout(timer);
        this.#watchers.delete(look);
        if (isSo()) resolve();
        else {reject(
            new Error(`Never so, with ${JSON.stringify([...this.diagnostics]).slice(0, 2_000)}`),
          );}
      };
      const timer = setTimeout(() => look(true), PATIENCE_MS);
      this.#watchers.add(look);
      look();
    });
  }

  /** Leaves as the protocol asks, and gives the exit status. */
  async leave() {
    await this.ask("shutdown");
    await this.tell("exit");
    return this.#ended;
  }

  /** Leaves as a crashed editor does, which must end the server too. */
  async [Symbol.asyncDispose]() {
    await this.#input.close().catch(() => {});
    await this.#ended;
  }

  async #read() {
    let held = Buffer.alloc(0);
    for await (const bytes of this.#child.stdout) {
      held = Buffer.concat([held, bytes]);
      for (let gap; (gap = held.indexOf("\r\n\r\n")) >= 0;) {
        const header = held.subarray(0, gap).toString();
        assert.match(header, /^Content-Length: \d+$/);
        const end = gap + 4 + Number(header.split(" ")[1]);
        if (held.length < end) break;
        this.#take(JSON.parse(held.subarray(gap + 4, end).toString()));
        held = held.subarray(end);
      }
    }
    assert.equal(held.toString(), "");
    return (await this.#child.status).code;
  }

  #take(message) {
    const { id, method, params } = message;
    if (!method) this.#answers.set(id, message);
    else if (method === "window/showMessage") this.warnings.push(params.message);
    else if (method.endsWith("/publishDiagnostics")) {
      this.diagnostics.set(params.uri, params.diagnostics);
    }
    for (const look of this.#watchers) look();
  }
}
