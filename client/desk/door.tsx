import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Role } from "../../sim/game/hosting/roles.ts";
import { CodeShown, freshCode } from "../ui/account/recovery.tsx";
import { api } from "../ui/api.ts";
import { dropKeys, keyInLink } from "../ui/front/link_keys.ts";
import { SignIn } from "../ui/front/sign_in.tsx";
import { Title } from "../ui/front/title.tsx";
import { useInterval } from "../ui/kit/hooks.ts";
import { type Answer, ask } from "./ask.ts";

const RETRY_MS = 2000;

type Standing<T> =
  | { is: "knocking" | "signed_out" }
  | { is: "no_role" | "cut_off"; why: string | null }
  | { is: "in"; admitted: T };

interface DoorProps<T> {
  role: Role;
  /** Asks a route that needs the role. */
  admit(): Promise<Answer<T>>;
  inside(admitted: T, onShutOut: () => void): VNode;
  /** For one who is signed out, without a link and with one. */
  greeting: string;
  invited: string;
  /** For one without the role: a heading, and then how to get it. */
  refusal: string;
  children: ComponentChildren;
}

const invitation = (): string | null => keyInLink("invitation");

async function knock<T>({ role, admit }: DoorProps<T>): Promise<Standing<T>> {
  const key = invitation(), redeemed = key ? await ask("invitation", { key, role }) : null;
  const refusal = redeemed && !redeemed.ok ? redeemed : null;
  if (refusal?.status === 401) return { is: "signed_out" };
  if (refusal && refusal.status !== 403) return { is: "cut_off", why: refusal.error };
  if (redeemed?.ok) dropKeys();
  const answer = await admit();
  if (answer.ok) return { is: "in", admitted: answer.value };
  if (answer.status === 401) return { is: "signed_out" };
  if (answer.status === 403) return { is: "no_role", why: refusal?.error ?? null };
  return { is: "cut_off", why: answer.error };
}

/** Lets in one who has a role or a link to it, and tells anyone else how to get one. */
export function Door<T>(props: DoorProps<T>): VNode | null {
  const [standing, setStanding] = useState<Standing<T>>({ is: "knocking" });
  const enter = (): Promise<void> => knock(props).then(setStanding);
  useEffect(() => {
    enter();
    // A link that is pasted over this page's own address does not load the page again.
    addEventListener("hashchange", enter);
    return () => removeEventListener("hashchange", enter);
  }, []);
  useInterval(enter, standing.is === "cut_off" ? RETRY_MS : null);

  if (standing.is === "in" && freshCode.value) {
    return (
      <main class="front door">
        <Title />
        <div class="frame sign-in">
          <CodeShown code={freshCode.value} onDone={() => freshCode.value = null}>
            Your account is made.
          </CodeShown>
        </div>
      </main>
    );
  }
  if (standing.is === "in") return props.inside(standing.admitted, enter);
  if (standing.is === "knocking") return null;
  return (
    <main class="front door">
      <Title />
      {standing.is === "signed_out" && (
        <>
          <p>
            {invitation()
              ? `${props.invited} Sign in with your game account, or create one.`
              : `${props.greeting} Sign in with your game account.`}
          </p>
          <SignIn word={null} invitation={null} onSignedIn={enter} />
        </>
      )}
      {standing.is === "no_role" && (
        <div class="frame notice">
          <h2>{props.refusal}</h2>
          {standing.why && <p class="fault" role="alert">{standing.why}</p>}
          {props.children}
          <p class="buttons">
            <a href="/">Back to the game</a>
            <button type="button" class="link" onClick={() => api.signOut().then(enter)}>
              Use another account
            </button>
          </p>
        </div>
      )}
      {standing.is === "cut_off" && <p class="frame notice" role="alert">{standing.why}</p>}
    </main>
  );
}
