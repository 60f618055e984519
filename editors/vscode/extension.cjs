const { dirname, resolve } = require("node:path");
const { window, workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;
/** Starts and stops take turns, so that two quick changes of a setting leave one server. */
let turn = Promise.resolve();

/** With no folder open, Deno finds the game's tasks from the folder of a file inside it. */
function openFolder() {
  const file = workspace.textDocuments
    .find(({ languageId, uri }) => languageId === "lore" && uri.scheme === "file");
  return workspace.workspaceFolders?.[0]?.uri.fsPath ?? (file ? dirname(file.uri.fsPath) : ".");
}

async function start() {
  const settings = workspace.getConfiguration("lore"), words = settings.get("command");
  if (!Array.isArray(words) || !words[0] || words.some((word) => typeof word !== "string")) {
    window.showErrorMessage(
      "The setting lore.command must be a list: a program and its arguments.",
    );
    return;
  }
  const [command, ...args] = words, cwd = resolve(openFolder(), settings.get("gameFolder") ?? "");
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "lore" }));
  client = new LanguageClient("lore", "Wyrdmarch lore", { command, args, options: { cwd } }, {
    documentSelector,
  });
  try {
    await client.start();
  } catch {
    window.showErrorMessage(
      "The lore server did not start. Check that Deno is installed, and that the setting " +
        "lore.gameFolder names the game's folder. The Output panel has the cause.",
    );
  }
}

async function stop() {
  const stopping = client;
  client = undefined;
  // One that never started, or has crashed, refuses to stop, and has nothing left to end.
  await stopping?.dispose().catch(() => {});
}

/** @param {import("vscode").ExtensionContext} context */
exports.activate = (context) => {
  context.subscriptions.push(workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration("lore")) turn = turn.then(stop).then(start);
  }));
  return turn = turn.then(start);
};

exports.deactivate = () => turn = turn.then(stop);
