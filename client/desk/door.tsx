import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../ui/api.ts";
import { SignIn } from "../ui/front/sign_in.tsx";
import { Title } from "../ui/front/title.tsx";
import { useInterval } from "../ui/kit/hooks.ts";
import { deskApi } from "./api.ts";
import { Desk } from "./desk.ts";
import { Rehearsal } from "./preview/rehearsal.ts";
import type { Seat } from "./preview/run.tsx";
import { Room } from "./room.tsx";

const RETRY_MS = 2000;

type Standing =
  | { is: "knocking" | "signed_out" }
  | { is: "no_writer" | "cut_off"; why: string | null }
  | { is: "in"; seat: Seat };

const invitation = (): string | null =>
  new URLSearchParams(location.hash.slice(1)).get("invitation");

let seated: Seat | undefined;

async function knock(): Promise<Standing> {
  const key = invitation(), redeemed = key ? await deskApi.redeem(key) : null;
  const refusal = redeemed && !redeemed.ok ? redeemed : null;
  if (refusal?.status === 401) return { is: "signed_out" };
  if (refusal && refusal.status !== 403) return { is: "cut_off", why: refusal.error };
  if (redeemed?.ok) history.replaceState(null, "", location.pathname);
  const answer = await deskApi.files([]);
  if (!answer.ok) {
    if (answer.status === 401) return { is: "signed_out" };
    if (answer.status === 403) return { is: "no_writer", why: refusal?.error ?? null };
    return { is: "cut_off", why: answer.error };
  }
  // A writer who has had to sign in again finds the desk as they left it.
  if (seated?.desk.papers.writer !== answer.value.writer) {
    const desk = new Desk(answer.value);
    seated = { desk, rehearsal: new Rehearsal(desk) };
  }
  return { is: "in", seat: seated };
}

function HowToGetIn({ why, onSignOut }: { why: string | null; onSignOut(): void }): VNode {
  return (
    <div class="frame notice">
      <h2>The desk is for writers</h2>
      {why && <p class="fault" role="alert">{why}</p>}
      <p>Ask whoever hosts this world for a writer's link, and open it in this browser.</p>
      <p class="faint">
        If that is you: <code>deno task dev</code> prints one, and so does{" "}
        <code>deno task start --invite-writer</code>.
      </p>
      <p class="buttons">
        <a href="/">Back to the game</a>
        <button type="button" class="link" onClick={onSignOut}>Use another account</button>
      </p>
    </div>
  );
}

/** Lets a writer in, and tells anyone else how to become one. */
export function Door(): VNode | null {
  const [standing, setStanding] = useState<Standing>({ is: "knocking" });
  const enter = (): Promise<void> => knock().then(setStanding);
  useEffect(() => {
    enter();
    // A link that is pasted over this page's own address does not load the page again.
    addEventListener("hashchange", enter);
    return () => removeEventListener("hashchange", enter);
  }, []);
  useInterval(enter, standing.is === "cut_off" ? RETRY_MS : null);

  if (standing.is === "in") return <Room {...standing.seat} onShutOut={enter} />;
  if (standing.is === "knocking") return null;
  return (
    <main class="front door">
      <Title />
      {standing.is === "signed_out" && (
        <>
          <p>
            {invitation()
              ? "You are invited to write. Sign in with your game account, or create one."
              : "This is the writers' desk. Sign in with your game account."}
          </p>
          <SignIn word={null} invitation={null} onSignedIn={enter} />
        </>
      )}
      {standing.is === "no_writer" && (
        <HowToGetIn
          why={standing.why}
          onSignOut={() => api.signOut().then(enter)}
        />
      )}
      {standing.is === "cut_off" && <p class="frame notice" role="alert">{standing.why}</p>}
    </main>
  );
}
