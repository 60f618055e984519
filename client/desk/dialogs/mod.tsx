import type { VNode } from "preact";
import type { Desk } from "../desk.ts";
import { Pacing } from "../pacing/mod.tsx";
import { Message, nameOf } from "../wording.tsx";
import { Conflict } from "./conflict.tsx";
import { CloseButton, Modal } from "./modal.tsx";
import { NewFile } from "./new_file.tsx";
import { Versions } from "./versions.tsx";

const HINTS = [
  "Words after a colon are what the player reads. Write them as you like, with no quotation marks.",
  "`{giver}` in those words becomes a real villager's name, and `[this|that]` becomes one of the two.",
  "`end` closes a `quest`, a `step`, a `choice` or a `when`. Tidy sets the margins for you.",
  "Rest the pointer on any word to learn what it does, or on a red line to learn what is wrong.",
  "It is safe to save half-done work. While a saved file has an error, players keep the last good lore.",
];

const KEYS = [
  ["Ctrl-S", "Save"],
  ["Ctrl-Space", "List what can come next"],
  ["Ctrl-B", "Go to where a name is declared"],
  ["Ctrl-F", "Find and replace"],
  ["Ctrl-Z", "Undo"],
];

function Help({ desk }: { desk: Desk }): VNode {
  return (
    <Modal desk={desk} title="Help">
      <ul class="hints">
        {HINTS.map((hint) => (
          <li key={hint}>
            <Message text={hint} />
          </li>
        ))}
      </ul>
      <dl class="pairs">
        {KEYS.map(([key, use]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>{use}</dd>
          </div>
        ))}
      </dl>
      <div class="buttons">
        <p class="faint">On a Mac, use ⌘ in all but Ctrl-Space.</p>
        <CloseButton desk={desk} label="Close" />
      </div>
    </Modal>
  );
}

function Delete({ desk, path }: { desk: Desk; path: string }): VNode {
  const { files, drafts } = desk.papers;
  return (
    <Modal desk={desk} title="Delete">
      <p>
        Delete <b>{nameOf(path)}</b>? {files.value.has(path) &&
          "Its quests leave the game, and players on them get back what they gave. You can bring " +
            "the file back from the foot of the list."}
      </p>
      {drafts.value.has(path) && (
        <p class="fault">
          What you have not saved will be gone for good.
        </p>
      )}
      <div class="buttons">
        <CloseButton desk={desk} label="Keep it" />
        <button
          type="button"
          class="button danger"
          onClick={() => (desk.dialog.value = null, desk.delete(path))}
        >
          Delete it
        </button>
      </div>
    </Modal>
  );
}

export function Dialogs({ desk, onShutOut }: { desk: Desk; onShutOut(): void }): VNode | null {
  const dialog = desk.dialog.value;
  switch (dialog?.is) {
    case "new":
      return <NewFile desk={desk} />;
    case "help":
      return <Help desk={desk} />;
    case "pacing":
      return (
        <Modal desk={desk} title="Pacing" isWide>
          <Pacing routes="desk" onShutOut={onShutOut} />
          <div class="buttons">
            <CloseButton desk={desk} label="Close" />
          </div>
        </Modal>
      );
    case "delete":
      return <Delete desk={desk} path={dialog.path} />;
    case "versions":
      return <Versions desk={desk} path={dialog.path} />;
    case "conflict":
      return <Conflict desk={desk} path={dialog.path} rival={dialog.rival} />;
    default:
      return null;
  }
}
