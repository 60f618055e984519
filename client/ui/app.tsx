import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api } from "./api.ts";
import { Backdrop } from "./front/backdrop.tsx";
import { HeroPicker } from "./front/hero_picker.tsx";
import { dropInvitation, heldInvitation } from "./front/invitation.ts";
import type { Invitation } from "./front/invited.tsx";
import { keyInLink } from "./front/link_keys.ts";
import { RealmList } from "./front/realms.tsx";
import { SignIn } from "./front/sign_in.tsx";
import { Title } from "./front/title.tsx";
import { findVisit, type Visit } from "./front/visit.ts";
import { followWindow } from "./kit/screen.ts";
import { ScreenKeyboard } from "./kit/screen_keyboard.tsx";
import { PlayScreen, type StartPlay } from "./play_screen.tsx";
import "./style.css";

const RETRY_MS = 2000;

export function App({ startPlay }: { startPlay: StartPlay }): VNode {
  useLayoutEffect(followWindow, []);
  return (
    <>
      {/* It comes first, so that it hears a press before any screen does. */}
      <ScreenKeyboard />
      <Screens startPlay={startPlay} />
    </>
  );
}

function Screens({ startPlay }: { startPlay: StartPlay }): VNode | null {
  const [visit, setVisit] = useState<Visit>({ at: "door" });
  const goOn = async (word: string | null = null): Promise<void> => setVisit(await findVisit(word));
  const [invitation, setInvitation] = useState<Invitation | null>(null);
  const leave = (word: string | null): void => setVisit({ at: "sign_in", word });

  useLayoutEffect(() => {
    if (visit.at !== "door") document.getElementById("loading")?.remove();
  }, [visit.at]);
  useEffect(() => {
    if (visit.at !== "door" && visit.at !== "unreachable") return;
    const timer = setTimeout(() => goOn(), visit.at === "door" ? 0 : RETRY_MS);
    return () => clearTimeout(timer);
  }, [visit]);

  useEffect(() => {
    if (visit.at === "play") dropInvitation();
    const follow = async (pasting?: Event): Promise<void> => {
      if (pasting && (keyInLink("ticket") || keyInLink("invitation"))) await goOn();
      const token = visit.at === "play" ? null : heldInvitation();
      setInvitation(token === null ? null : await api.inviter(token));
    };
    follow();
    // Pasting a link into a tab that already shows this page loads nothing.
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [visit.at]);

  if (visit.at === "door") return null;
  if (visit.at === "play") {
    return <PlayScreen name={visit.name} startPlay={startPlay} onSignedOut={leave} />;
  }
  return (
    <main class="front">
      <Backdrop />
      {visit.at !== "picker" && <Title />}
      {visit.at === "unreachable" && (
        <p class="frame notice" role="alert">{visit.why} Trying again...</p>
      )}
      {visit.at === "sign_in" && (
        <SignIn
          invitation={invitation}
          word={visit.word}
          onSignedIn={() => goOn("Signing in needs cookies. Please allow them for this site.")}
        />
      )}
      {visit.at === "shut_out" && (
        <div class="frame notice">
          <p role="alert">{visit.why}</p>
          <button
            type="button"
            class="button"
            onClick={() => api.signOut().then(() => leave(null))}
          >
            Sign out
          </button>
        </div>
      )}
      {visit.at === "realms" && <RealmList name={visit.name} onSignedOut={leave} />}
      {visit.at === "picker" && (
        <HeroPicker
          name={visit.name}
          nations={visit.nations}
          invitation={invitation}
          onDone={goOn}
        />
      )}
    </main>
  );
}
