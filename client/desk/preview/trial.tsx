import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Haunting, Trial } from "../../../content/language/desk/mod.ts";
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
    case "stalled":
      return { text: "The destiny has begun, but no first chapter of it can be cast for you." };
    case "started": {
      const standIn = hasGiver ? "" : " Nobody fits, so another villager stands in.";
      const text = isPlaying
        ? `Started. Look in your game's tab.${standIn}`
        : `It is in your journal, but you are not in the game just now.${standIn}`;
      return { text, isGood: true, leadsToGame: !isPlaying };
    }
  }
}

function reportOfHaunting(haunting: Haunting): Report {
  const { outcome, site, isPlaying } = haunting;
  if (outcome === "uncast") return { text: "This world has no sites." };
  if (outcome !== "started") return reportOf(haunting, true);
  if (site) return { text: `It is in ${site} now, for everyone.`, isGood: true };
  const text = isPlaying
    ? "Started. Look in your game's tab."
    : "It will start when you next play.";
  return { text, isGood: true, leadsToGame: !isPlaying };
}

interface Seat {
  desk: Desk;
  path: string;
  isPaused: boolean;
}

export function TryIt(
  { quest, hasGiver, ...seat }: Seat & { quest: string; hasGiver: boolean },
): VNode {
  async function start(): Promise<Report> {
    const answer = await deskApi.tryQuest(quest);
    return answer.ok ? reportOf(answer.value, hasGiver) : { text: answer.error };
  }
  const promise = "Starts it afresh in your game, as if you had said yes.";
  return <Trials {...seat} promise={promise} deeds={{ "Try it on my character": start }} />;
}

export function TryDestiny({ name, ...seat }: Seat & { name: string }): VNode {
  async function start(): Promise<Report> {
    const answer = await deskApi.tryQuest(name);
    if (!answer.ok) return { text: answer.error };
    if (answer.value.outcome !== "uncast") return reportOf(answer.value, true);
    return { text: "It did not start: a role is empty for you, or no destiny comes to it." };
  }
  const promise = "Starts it in your game, in place of the destiny that you have.";
  return <Trials {...seat} promise={promise} deeds={{ "Try it on my character": start }} />;
}

export function TryWeird({ weird, ...seat }: Seat & { weird: string }): VNode {
  const haunt = (places: boolean) => async (): Promise<Report> => {
    const answer = await deskApi.haunt(weird, places);
    return answer.ok ? reportOfHaunting(answer.value) : { text: answer.error };
  };
  const deeds = {
    "Try it on my character": haunt(false),
    "Place it in the nearest site": haunt(true),
  };
  return <Trials {...seat} promise="A trial runs once through, where you stand." deeds={deeds} />;
}

/** The game runs only saved lore, so each of these buttons saves first, and says so on its face. */
function Trials(
  { desk, path, isPaused, promise, deeds }: Seat & {
    promise: string;
    /** By the labels of their buttons. */
    deeds: Record<string, () => Promise<Report>>;
  },
): VNode {
  const { papers } = desk, isUnsaved = papers.drafts.value.has(path);
  const [report, setReport] = useState<Report | null>(null), [isBusy, setBusy] = useState(false);

  useEffect(() => setReport(null), [papers.texts.value.get(path)]);

  async function attempt(deed: () => Promise<Report>): Promise<Report> {
    if (!await desk.save(path)) return { text: "It was not saved, so it was not started." };
    if (papers.inPlay.value.revisions[path] !== papers.revisionOf(path)) {
      return { text: "It is saved, but not in play until the errors in saved files are mended." };
    }
    return await deed();
  }

  async function press(deed: () => Promise<Report>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setReport(null);
    setReport(await attempt(deed));
    setBusy(false);
  }

  return (
    <footer aria-busy={isBusy}>
      {Object.entries(deeds).map(([label, deed], place) => (
        <button
          key={label}
          type="button"
          class={place === 0 ? "button primary" : "button"}
          disabled={isPaused}
          onClick={() => press(deed)}
        >
          {label}
        </button>
      ))}
      <p role="status" class={report ? report.isGood ? "good" : "fault" : "faint"}>
        {report?.text ??
          (isUnsaved ? "This saves the file first, which puts it in play for everyone." : promise)}
        {" "}
        {report?.leadsToGame && <a href="/" target="wyrdmarch">Open the game</a>}
      </p>
    </footer>
  );
}
