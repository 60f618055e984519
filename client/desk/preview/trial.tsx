import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Trial } from "../../../content/language/desk/mod.ts";
import { deskApi } from "../api.ts";
import type { Desk } from "../desk.ts";

interface Report {
  text: string;
  isGood?: boolean;
  /** Whether the next thing to do is to open the game. */
  leadsToGame?: boolean;
}

function reportOf({ outcome, isPlaying }: Trial, hasGiver: boolean): Report {
  switch (outcome) {
    case "no_character":
      return {
        text: "You have no character yet. Begin one, and then try again.",
        leadsToGame: true,
      };
    case "not_in_play":
      return { text: "It is not in play: some saved file has an error." };
    case "uncast":
      return { text: "It did not start: a role is empty, nobody can pay, or no answer takes it." };
    case "started": {
      const standIn = hasGiver ? "" : " Nobody fits, so another villager stands in.";
      const text = isPlaying
        ? `Started. Look in your game's tab.${standIn}`
        : `It is in your journal, but you are not in the game just now.${standIn}`;
      return { text, isGood: true, leadsToGame: !isPlaying };
    }
  }
}

interface TryItProps {
  desk: Desk;
  path: string;
  quest: string;
  hasGiver: boolean;
  isPaused: boolean;
}

/** The game runs only saved lore, so this saves first, and says so on its face. */
export function TryIt({ desk, path, quest, hasGiver, isPaused }: TryItProps): VNode {
  const { papers } = desk, isUnsaved = papers.drafts.value.has(path);
  const [report, setReport] = useState<Report | null>(null), [isBusy, setBusy] = useState(false);

  useEffect(() => setReport(null), [papers.texts.value.get(path)]);

  async function attempt(): Promise<Report> {
    if (!await desk.save(path)) return { text: "It was not saved, so it was not started." };
    if (papers.inPlay.value.revisions[path] !== papers.revisionOf(path)) {
      return { text: "It is saved, but not in play until the errors in saved files are mended." };
    }
    const answer = await deskApi.tryQuest(quest);
    return answer.ok ? reportOf(answer.value, hasGiver) : { text: answer.error };
  }

  async function press(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setReport(null);
    setReport(await attempt());
    setBusy(false);
  }

  return (
    <footer aria-busy={isBusy}>
      <button type="button" class="button primary" disabled={isPaused} onClick={press}>
        Try it on my character
      </button>
      <p role="status" class={report ? report.isGood ? "good" : "fault" : "faint"}>
        {report?.text ??
          (isUnsaved
            ? "This saves the file first, which puts it in play for everyone."
            : "Starts it afresh in your game, as if you had said yes.")}{" "}
        {report?.leadsToGame && <a href="/" target="wyrdmarch">Open the game</a>}
      </p>
    </footer>
  );
}
