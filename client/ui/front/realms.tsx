import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RealmListing } from "../../../sim/game/hosting/listing.ts";
import { AccountPages } from "../account/mod.tsx";
import { freshCode, RecoveryCode } from "../account/recovery.tsx";
import { api } from "../api.ts";
import { useInterval } from "../kit/hooks.ts";

const REFRESH_MS = 5000;

/** A web tier's whole game: the realms that are running, and the way into each. */
export function RealmList(
  { name, onSignedOut }: { name: string; onSignedOut(word: string | null): void },
): VNode {
  const [realms, setRealms] = useState<RealmListing[] | null>(null),
    [fault, setFault] = useState<string | null>(null);
  const [isAtAccount, setAtAccount] = useState(false);
  async function look(): Promise<void> {
    const answer = await api.realms();
    if (answer.ok) setRealms(answer.value);
  }
  async function enter(realm: string): Promise<void> {
    const answer = await api.ticketTo(realm);
    if (answer.ok) location.assign(answer.value.url);
    else setFault(answer.error);
  }
  useEffect(() => void look(), []);
  useInterval(look, REFRESH_MS);

  if (isAtAccount) {
    return (
      <div class="frame sign-in">
        <AccountPages name={name} onBack={() => setAtAccount(false)} onSignedOut={onSignedOut} />
      </div>
    );
  }
  return (
    <div class="frame sign-in realms">
      <p>
        Where to, <bdi>{name}</bdi>?
      </p>
      <ul class="well">
        {realms?.map(({ name, players, maxPlayers }) => (
          <li key={name}>
            <button type="button" class="row" onClick={() => enter(name)}>
              <span class="capital">{name}</span>
              <span class="faint">
                {players >= maxPlayers ? "full: you will queue" : `${players} playing`}
              </span>
            </button>
          </li>
        ))}
        {!realms?.length && (
          <li class="faint">{realms ? "No realm is running just now." : "Looking..."}</li>
        )}
      </ul>
      {freshCode.value && <RecoveryCode code={freshCode.value} />}
      <div class="buttons">
        <button type="button" class="button" onClick={() => setAtAccount(true)}>Account</button>
        <button
          type="button"
          class="button"
          onClick={() => api.signOut().then(() => onSignedOut(null))}
        >
          Sign out
        </button>
      </div>
      <p class="fault" role="alert">{fault}</p>
    </div>
  );
}
