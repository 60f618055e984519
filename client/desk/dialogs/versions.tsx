import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DESK_LIMITS, type Version } from "../../../content/language/desk/mod.ts";
import { deskApi } from "../api.ts";
import type { Answer } from "../ask.ts";
import type { Desk } from "../desk.ts";
import { Comparison } from "../editor/comparison.tsx";
import { describeEdition, nameOf } from "../wording.tsx";
import { CloseButton, Modal } from "./modal.tsx";

export function Versions({ desk, path }: { desk: Desk; path: string }): VNode {
  const { papers } = desk, present = papers.texts.value.get(path);
  const [listed, setListed] = useState<Answer<Version[]> | null>(null);
  const [shown, setShown] = useState<{ version: Version; text: string } | null>(null);
  const [fault, setFault] = useState<string | null>(null);

  async function show(version: Version): Promise<void> {
    const answer = await deskApi.version(version.id);
    setFault(answer.ok ? null : answer.error);
    if (answer.ok) setShown({ version, text: answer.value.text });
  }

  useEffect(() => {
    deskApi.versions(path).then((answer) => {
      setListed(answer);
      const kept = answer.ok ? answer.value.filter(({ revision }) => revision !== null) : [];
      const now = papers.drafts.value.has(path) ? null : papers.revisionOf(path);
      const first = kept.find(({ revision }) => revision !== now) ?? kept[0];
      if (first) show(first);
    });
  }, [path]);

  function bringBack(text: string): void {
    papers.edit(path, text);
    desk.dialog.value = null;
    desk.open(path);
  }

  const versions = listed?.ok ? listed.value : [];
  const playing = versions.find(({ revision }) => revision === papers.inPlay.value.revisions[path]);
  return (
    <Modal desk={desk} title="Versions" isWide>
      <p>
        The last {DESK_LIMITS.versionsOfAFile} saves of <b>{nameOf(path)}</b> are kept.
      </p>
      <div class="versions">
        <ul aria-label="Versions">
          {versions.map((version) => (
            <li key={version.id}>
              <button
                type="button"
                class={version === shown?.version ? "row picked" : "row"}
                aria-current={version === shown?.version}
                disabled={version.revision === null}
                onClick={() => show(version)}
              >
                <span>
                  {describeEdition(version)} {version === playing && <b class="good">In play</b>}
                </span>
              </button>
            </li>
          ))}
          {listed?.ok && versions.length === 0 && (
            <li class="faint">None yet. Each save makes one.</li>
          )}
        </ul>
        {shown && (
          <Comparison
            left={{ title: describeEdition(shown.version), text: shown.text }}
            right={{
              title: present === undefined ? "Now: deleted" : "Your text now",
              text: present ?? "",
            }}
          />
        )}
      </div>
      <div class="buttons">
        <p class="faint">It comes back unsaved, and Ctrl-Z undoes that.</p>
        <span class="fault" role="alert">{listed && !listed.ok ? listed.error : fault}</span>
        <CloseButton desk={desk} label="Close" />
        <button
          type="button"
          class="button primary"
          disabled={!shown || shown.text === present}
          onClick={() => shown && bringBack(shown.text)}
        >
          Bring this back
        </button>
      </div>
    </Modal>
  );
}
