import type { VNode } from "preact";
import type { Desk } from "./desk.ts";
import { counted, describeEdition, Message, nameOf, timeOf } from "./wording.tsx";

const PROBLEMS_SHOWN = 100;

function Standing({ desk: { papers }, path }: { desk: Desk; path: string }): VNode {
  const [tone, words] = papers.drafts.value.has(path)
    ? ["pending", "Not saved"]
    : !papers.isInPlay(path)
    ? ["fault", "Saved, but not in play"]
    : ["good", papers.files.value.get(path)?.lock ? "In play" : "Saved and in play"];
  return <p role="status" class={tone}>{words}</p>;
}

function Tools({ desk, path }: { desk: Desk; path: string }): VNode {
  const { files, drafts } = desk.papers, lock = files.value.get(path)?.lock;
  const ask = (is: "versions" | "delete") => (): void => void (desk.dialog.value = { is, path });
  return (
    <header>
      <div>
        <h2>{nameOf(path)}</h2>
        <Standing desk={desk} path={path} />
      </div>
      {lock ? <p class="faint">{lock}</p> : (
        <div class="buttons">
          <button type="button" class="button" onClick={ask("delete")}>Delete</button>
          <button type="button" class="button" onClick={ask("versions")}>Versions</button>
          <button
            type="button"
            class="button"
            title="Set the margins and capitals"
            onClick={() => desk.tidy()}
          >
            Tidy
          </button>
          <button
            type="button"
            class={drafts.value.has(path) ? "button primary" : "button"}
            title="Ctrl-S"
            aria-keyshortcuts="Control+S"
            onClick={() => desk.save()}
          >
            Save
          </button>
        </div>
      )}
    </header>
  );
}

function Notices({ desk }: { desk: Desk }): VNode {
  const { papers } = desk, path = desk.path.value, { since, errors } = papers.inPlay.value;
  const [error] = errors, newer = papers.files.value.get(path ?? "");
  const isMended = papers.drafts.value.has(error?.path ?? "") &&
    desk.proofs.problems.value.every(({ severity }) => severity !== "error");
  return (
    <div class="notices" role="alert">
      {desk.complaint.value && <p>{desk.complaint.value}</p>}
      {desk.isCutOff.value && (
        <p>
          The server cannot be reached. You can go on writing
          {papers.isKept.value && ": your text is kept in this browser"}.
        </p>
      )}
      {!papers.isKept.value && <p>This browser cannot keep unsaved text. Save before you leave.</p>}
      {path !== null && papers.isOvertaken(path) && (
        <p>
          This file has changed since you began.{" "}
          {newer ? describeEdition(newer) : "It was deleted"}.{" "}
          <button type="button" class="link" onClick={() => desk.compare(path)}>
            Compare the two
          </button>
        </p>
      )}
      {error && (
        <p>
          Players still have the last good lore, in play since {timeOf(since)}. What is saved has
          {" "}
          {counted(errors.length, "error")}, {errors.length > 1 && "the first "}in{" "}
          <button
            type="button"
            class="link"
            title={error.text}
            onClick={() => desk.open(error.path, error)}
          >
            {nameOf(error.path)}, line {error.line}
          </button>.{isMended && " Your text has none now, so save it."}
        </p>
      )}
    </div>
  );
}

function Problems({ desk }: { desk: Desk }): VNode {
  const problems = desk.proofs.problems.value;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const counts = [["error", errors], ["warning", problems.length - errors]] as const;
  const summary = counts.filter(([, count]) => count > 0).map(([noun, count]) =>
    counted(count, noun)
  );
  return (
    <section class="problems" aria-label="Problems">
      <p role="status" class={errors > 0 ? "fault" : problems.length > 0 ? "pending" : "good"}>
        {summary.join(" and ") || "No problems in any file"}
      </p>
      <ul>
        {problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
          <li key={index}>
            <button
              type="button"
              class={`row ${problem.severity}`}
              onClick={() => desk.open(problem.path, { from: problem.from, to: problem.to })}
            >
              <span class="unseen">{problem.severity}:</span>
              <span class="label">
                <Message text={problem.message} />
              </span>
              <span class="faint">
                {problem.path !== desk.path.value && `${nameOf(problem.path)}, `}line {problem.line}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Welcome({ desk }: { desk: Desk }): VNode {
  return (
    <div class="welcome">
      <h2>Welcome, {desk.papers.writer}</h2>
      <p>
        Quests, small talk and names are all written here. Start from a quest that works, change its
        words, and watch the villagers of this world say them.
      </p>
      <button
        type="button"
        class="button primary"
        onClick={() => desk.dialog.value = { is: "new" }}
      >
        Write a quest
      </button>
      <p class="faint">Or open any file in the list, to see how it is done.</p>
    </div>
  );
}

/** The open file, with its tools above it and the problems of every file below. */
export function Sheet({ desk }: { desk: Desk }): VNode {
  const path = desk.path.value, { host } = desk.editor;
  const mount = (place: HTMLElement | null): void => {
    if (place && host.parentElement !== place) place.append(host);
  };
  return (
    <main class="frame sheet">
      {path !== null && <Tools desk={desk} path={path} />}
      <Notices desk={desk} />
      {path === null && <Welcome desk={desk} />}
      <div class="page" hidden={path === null} ref={mount} />
      <Problems desk={desk} />
    </main>
  );
}
