import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { faultInFileName } from "../../../content/language/desk/mod.ts";
import type { Desk } from "../desk.ts";
import { exampleFor, fileNameFrom } from "../new_file.ts";
import { CloseButton, Modal } from "./modal.tsx";

export function NewFile({ desk }: { desk: Desk }): VNode {
  const [typed, setTyped] = useState(""), [fault, setFault] = useState<string | null>(null);
  const { papers, proofs: { service } } = desk, name = fileNameFrom(typed);
  const path = `${papers.home}/${name}`, isNamed = name !== ".lore";

  function isSound(text: string): boolean {
    service.set(path, text);
    const problems = service.problemsIn(path);
    service.remove(path);
    return problems.every(({ severity }) => severity !== "error");
  }

  function create(isEmpty: boolean): void {
    const taken = papers.texts.value.has(path) ? `There is a file called ${name} already.` : null;
    const found = isNamed ? faultInFileName(name) ?? taken : "Give it a name of a word or a few.";
    if (found) return setFault(found);
    papers.edit(path, isEmpty ? "" : exampleFor(name, isSound));
    desk.dialog.value = null;
    desk.open(path);
  }

  return (
    <Modal desk={desk} title="New file">
      <form onSubmit={(event) => (event.preventDefault(), create(false))}>
        <label for="new-name">What is it about?</label>
        <input
          id="new-name"
          class="text-box"
          placeholder="the lost ring"
          autocomplete="off"
          aria-invalid={fault !== null}
          aria-describedby="new-name-note"
          value={typed}
          onInput={(event) => (setTyped(event.currentTarget.value), setFault(null))}
        />
        <p id="new-name-note" class={fault ? "fault" : "faint"} aria-live="polite">
          {fault ??
            (isNamed ? `It will be called ${name}. ` : "") + "Nobody sees it until you save."}
        </p>
        <div class="buttons">
          <button type="submit" class="button primary">Start from an example</button>
          <button type="button" class="button" onClick={() => create(true)}>Start empty</button>
          <CloseButton desk={desk} label="Cancel" />
        </div>
      </form>
    </Modal>
  );
}
