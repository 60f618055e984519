import { render, type VNode } from "preact";
import { reportMishaps } from "../net/mishaps.ts";
import { deskApi } from "./api.ts";
import type { Answer } from "./ask.ts";
import { Desk } from "./desk.ts";
import { Door } from "./door.tsx";
import { keepDotSmall } from "./dot.ts";
import { Rehearsal } from "./preview/rehearsal.ts";
import type { Seat } from "./preview/run.tsx";
import { Room } from "./room.tsx";
import "./style/mod.css";

let seated: Seat | undefined;

async function takeSeat(): Promise<Answer<Seat>> {
  const answer = await deskApi.files([]);
  if (!answer.ok) return answer;
  // A writer who has had to sign in again finds the desk as they left it.
  if (seated?.desk.papers.writer !== answer.value.writer) {
    const desk = new Desk(answer.value);
    seated = { desk, rehearsal: new Rehearsal(desk) };
  }
  return { ok: true, value: seated };
}

function WritersDesk(): VNode {
  return (
    <Door
      role="writer"
      admit={takeSeat}
      inside={(seat, onShutOut) => <Room {...seat} onShutOut={onShutOut} />}
      greeting="This is the writers' desk."
      invited="You are invited to write."
      refusal="The desk is for writers"
    >
      <p>Ask whoever hosts this world for a writer's link, and open it in this browser.</p>
      <p class="faint">
        If that is you: <code>deno task dev</code> prints one, and so does{" "}
        <code>deno task start --invite-writer</code>.
      </p>
    </Door>
  );
}

reportMishaps();
keepDotSmall();
render(<WritersDesk />, document.getElementById("app") ?? document.body);
