import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Answer, api } from "../../api.ts";
import { linkFor } from "../../front/invitation.ts";

export function Invitation(): VNode {
  const [answer, setAnswer] = useState<Answer<{ token: string }> | null>(null);
  const [outcome, setOutcome] = useState<string | null>(null);
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => void api.kinLink().then(setAnswer), []);
  const link = answer?.ok ? linkFor(answer.value.token) : "";

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("Copied. Send it to a friend.");
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      setOutcome(document.execCommand("copy") ? "Copied." : "Selected: now copy it.");
    }
  }

  if (answer?.ok === false) return <p class="invitation fault">{answer.error}</p>;
  return (
    <div class="invitation">
      <span class={outcome ? "good" : "faint"} role="status">
        {outcome ?? "A friend who joins by this link is your cousin"}
      </span>
      <input
        ref={box}
        class="text-box"
        aria-label="Invitation link"
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button primary" disabled={!link} onClick={copy}>Copy</button>
    </div>
  );
}
