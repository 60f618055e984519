import assert from "node:assert/strict";
import * as path from "node:path";
import source from "../../editors/vscode/extension.cjs" with { type: "text" };
import manifest from "../../editors/vscode/package.json" with { type: "json" };
import { Editor } from "../content/language/lsp/editor.ts";
import { testWithPermissions } from "../support/permissions.ts";
import { ROOT, tempFolder } from "../support/program.ts";

/** The extension, between stand-ins for VS Code and its client library that start the real server. */
function loadExtension(folder: string, settings: Record<string, unknown>) {
  const errors: string[] = [], running = new Set<Editor>(), listeners: ((change) => void)[] = [];
  const { properties } = manifest.contributes.configuration;
  class LanguageClient {
    editor?: Editor;
    constructor(_id, _name, readonly server) {}
    async start() {
      const { command, args, options } = this.server;
      this.editor = new Editor(
        [command === "deno" ? Deno.execPath() : command, ...args],
        options.cwd,
      );
      await this.editor.begin(folder);
      running.add(this.editor);
    }
    async dispose() {
      await using editor = this.editor!;
      await editor.leave();
      running.delete(editor);
    }
  }
  const vscode = {
    window: { showErrorMessage: (text) => errors.push(text) },
    workspace: {
      textDocuments: [],
      workspaceFolders: [{ uri: { fsPath: folder } }],
      getConfiguration: (section) => ({
        get: (name) => settings[name] ?? properties[`${section}.${name}`].default,
      }),
      onDidChangeConfiguration: (listener) => listeners.push(listener),
    },
  };
  const modules = { vscode, "node:path": path, "vscode-languageclient/node": { LanguageClient } };
  const extension: Record<string, (context?) => Promise<void>> = {};
  new Function("require", "exports", source)((name) => modules[name], extension);
  const change = (changed) => {
    Object.assign(settings, changed);
    for (const listener of listeners) listener({ affectsConfiguration: () => true });
  };
  return { extension, errors, running, change };
}

testWithPermissions("the extension starts the server from a folder inside the game's", async () => {
  const { extension, errors, running } = loadExtension(path.join(ROOT, "content/lore"), {});
  await extension.activate({ subscriptions: [] });
  const [editor] = running;
  await editor.open("untitled:a", "words w\n  - {omn}\nend\n");
  await editor.sees("untitled:a", /Did you mean `omen`/);
  await extension.deactivate();
  assert.deepEqual([errors, running.size], [[], 0]);
});

testWithPermissions("the extension names a bad setting, and starts once it is mended", async () => {
  await using folder = await tempFolder();
  const { extension, errors, running, change } = loadExtension(folder.path, { command: "deno" });
  await extension.activate({ subscriptions: [] });
  assert.match(errors.pop()!, /lore.command must be a list/);
  change({ command: [path.join(folder.path, "absent")] });
  await extension.deactivate();
  assert.match(errors.pop()!, /did not start/);
  change({ command: undefined, gameFolder: ROOT });
  await extension.deactivate();
  assert.deepEqual([errors, running.size], [[], 0]);
});
