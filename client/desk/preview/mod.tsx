import type { VNode } from "preact";
import type { Preview } from "../../../content/language/desk/mod.ts";
import { Cast, Vacancy, Villagers } from "./casting.tsx";
import { DestinyCourse } from "./destiny.tsx";
import { Run, type Seat, Stop } from "./run.tsx";
import { TryDestiny, TryIt, TryWeird } from "./trial.tsx";
import { WeirdCourse } from "./weird.tsx";

const INVITATION = "Put the cursor in a quest, a destiny, a chapter, a weird, some chatter or a " +
  "table of words to see it here, played by the villagers of this world.";

function Showing({ preview, ...seat }: Seat & { preview: Preview }): VNode {
  const again = (
    <button type="button" class="link" onClick={() => seat.rehearsal.drawAgain()}>
      Draw again
    </button>
  );
  switch (preview.kind) {
    case "quest":
    case "chatter": {
      const { kind, name, journal, cast, vacancy, run, fitting } = preview;
      return (
        <>
          <h3>{journal?.title || name}</h3>
          {journal?.about && <p class="narration">{journal.about}</p>}
          {fitting > 0 && (
            <Villagers shown={preview} verb={kind === "quest" ? "give" : "say"} {...seat} />
          )}
          {cast.length > 0 && <Cast cast={cast} />}
          {vacancy && <Vacancy vacancy={vacancy} {...seat} />}
          {run && <Run run={run} {...seat} />}
          {run && kind === "chatter" && again}
        </>
      );
    }
    case "destiny":
    case "chapter":
      return <DestinyCourse shown={preview} {...seat} />;
    case "weird":
      return <WeirdCourse weird={preview} />;
    case "words":
      return (
        <>
          <h3>{preview.name}</h3>
          <ul class="sayings">{preview.sayings.map((text) => <li key={text}>{text}</li>)}</ul>
          {again}
        </>
      );
    case "stopped":
      return (
        <>
          <h3>{preview.name}</h3>
          <Stop desk={seat.desk} fault={preview.fault} />
        </>
      );
    default:
      return <p class="faint">{INVITATION}</p>;
  }
}

export function PreviewPane(seat: Seat): VNode {
  const { desk, rehearsal } = seat, path = desk.path.value, shown = rehearsal.shown.value;
  const preview: Preview = shown?.path === path ? shown.preview : { kind: "nothing" };
  const trouble = path === null ? null : rehearsal.trouble.value;
  return (
    <aside class="frame preview" aria-labelledby="preview-title">
      <h2 id="preview-title" class="plaque">Preview</h2>
      {trouble && (
        <p class="paused">
          {trouble === "broken"
            ? "Paused until the errors under the text are mended."
            : trouble.error}
        </p>
      )}
      <div
        class="showing"
        inert={trouble !== null}
        tabIndex={0}
        role="group"
        aria-label="What is under the cursor"
      >
        {!(trouble && preview.kind === "nothing") && <Showing preview={preview} {...seat} />}
      </div>
      {path !== null && preview.kind === "quest" && (
        <TryIt
          key={preview.name}
          desk={desk}
          path={path}
          quest={preview.name}
          hasGiver={preview.fitting > 0}
          isPaused={trouble !== null}
        />
      )}
      {path !== null && (preview.kind === "destiny" || preview.kind === "chapter") && (
        <TryDestiny
          key={preview.name}
          desk={desk}
          path={path}
          name={preview.name}
          isPaused={trouble !== null}
        />
      )}
      {path !== null && preview.kind === "weird" && (
        <TryWeird
          key={preview.name}
          desk={desk}
          path={path}
          weird={preview.name}
          isPaused={trouble !== null}
        />
      )}
    </aside>
  );
}
