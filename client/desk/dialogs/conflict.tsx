import type { VNode } from "preact";
import type { Rival } from "../../../content/language/desk/mod.ts";
import type { Desk } from "../desk.ts";
import { Comparison } from "../editor/comparison.tsx";
import { describeEdition, nameOf } from "../wording.tsx";
import { CloseButton, Modal } from "./modal.tsx";

export function Conflict({ desk, path, rival }: { desk: Desk; path: string; rival: Rival }): VNode {
  const { papers } = desk, mine = papers.texts.value.get(path) ?? "", isGone = rival.text === null;

  /** Only the revision shown here may be replaced. A still newer one brings this dialog back. */
  function keepMine(): void {
    papers.setDraft(path, { text: mine, base: rival.revision });
    desk.dialog.value = null;
    desk.save(path);
  }

  function takeTheirs(): void {
    papers.setDraft(path, null);
    desk.dialog.value = null;
  }

  return (
    <Modal desk={desk} title="Two versions" isWide>
      <p>
        <b>{nameOf(path)}</b> was {isGone ? "deleted" : "changed"}{" "}
        while you were writing. Nothing has been overwritten.{" "}
        {!isGone && "You can edit yours here, and an arrow takes a passage of theirs into it."}
      </p>
      <Comparison
        left={{ title: `Theirs. ${describeEdition(rival)}`, text: rival.text ?? "" }}
        right={{ title: "Yours. Not saved", text: mine }}
        onEdit={(text) => papers.edit(path, text)}
      />
      <div class="buttons">
        <p class="faint">If you save yours, theirs is kept under Versions.</p>
        <CloseButton desk={desk} label="Decide later" />
        <button type="button" class="button danger" onClick={takeTheirs}>Drop mine</button>
        <button type="button" class="button primary" onClick={keepMine}>Save mine</button>
      </div>
    </Modal>
  );
}
