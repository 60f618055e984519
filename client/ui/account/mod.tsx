import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Answer, api, type Failure } from "../api.ts";
import { AccountForm, PASSWORD_RULE } from "./form.tsx";
import { CodeShown } from "./recovery.tsx";

type Page = "menu" | "password" | "code" | "delete";

const PRESENT = {
  id: "password",
  label: "Your password",
  autocomplete: "current-password",
} as const;

interface AccountProps {
  name: string;
  onBack(): void;
  onSignedOut(word: string | null): void;
}

/** All that a player can do to their own account. */
export function AccountPages({ name, onBack, onSignedOut }: AccountProps): VNode {
  const [page, setPage] = useState<Page>("menu"), [word, setWord] = useState<string | null>(null);
  const [code, setCode] = useState<string | null>(null), first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), [page]);
  const toMenu = (
    said: string | null = null,
  ): void => (setWord(said), setCode(null), setPage("menu"));
  const then = <T,>(answer: Answer<T>, goOn: (value: T) => void): Failure | void =>
    answer.ok ? goOn(answer.value) : answer;

  if (code) {
    return (
      <CodeShown code={code} onDone={() => toMenu()}>Your old code no longer works.</CodeShown>
    );
  }
  if (page === "password") {
    return (
      <AccountForm
        action="Change password"
        onBack={() => toMenu()}
        fields={[PRESENT, {
          id: "newPassword",
          label: "New password",
          rule: PASSWORD_RULE,
          autocomplete: "new-password",
        }]}
        send={async (typed) =>
          then(await api.changePassword(typed), () => toMenu("Your password is changed."))}
      >
        This signs you out everywhere but here.
      </AccountForm>
    );
  }
  if (page === "code") {
    return (
      <AccountForm
        action="Make a new code"
        onBack={() => toMenu()}
        fields={[PRESENT]}
        send={async (typed) =>
          then(await api.renewRecoveryCode(typed), ({ recoveryCode }) => setCode(recoveryCode))}
      >
        A recovery code lets you in if you forget your password.
      </AccountForm>
    );
  }
  if (page === "delete") {
    return (
      <AccountForm
        action="Delete for good"
        isGrave
        onBack={() => toMenu()}
        fields={[PRESENT]}
        send={async (typed) =>
          then(await api.deleteAccount(typed), () => onSignedOut("Your account is deleted."))}
      >
        You will lose <bdi>{name}</bdi>{" "}
        and all that they own, in every realm. Their deeds stay in the chronicle, as a stranger's.
        This cannot be undone.
      </AccountForm>
    );
  }
  async function signOutEverywhere(): Promise<void> {
    setWord(
      then(await api.signOutEverywhere(), () => onSignedOut("You are signed out everywhere."))
        ?.error ?? null,
    );
  }
  return (
    <div class="account">
      <p class="faint">
        Signed in as <bdi>{name}</bdi>
      </p>
      <div class="well">
        <button type="button" class="row" ref={first} onClick={() => setPage("password")}>
          Change password
        </button>
        <button type="button" class="row" onClick={() => setPage("code")}>New recovery code</button>
        <button type="button" class="row" onClick={signOutEverywhere}>Sign out everywhere</button>
        <button type="button" class="row" onClick={() => setPage("delete")}>Delete account</button>
      </div>
      <p class="good" role="status">{word}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={onBack}>Back</button>
      </div>
    </div>
  );
}
