import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, type Failure } from "../api.ts";
import { useFocus } from "../kit/hooks.ts";
import { AccountForm, PASSWORD_RULE } from "./form.tsx";

/** The code of an account that this page has just made. The server never shows it again. */
export const freshCode = signal<string | null>(null);

export function RecoveryCode({ code }: { code: string }): VNode {
  return (
    <p class="recovery-code">
      <span class="faint">Write down your recovery code, in case you forget your password:</span>
      {" "}
      <b>{code}</b>
    </p>
  );
}

/** For one who has forgotten their password. It ends with them signed in. */
export function Recovery({ onBack, onSignedIn }: { onBack(): void; onSignedIn(): void }): VNode {
  const [next, setNext] = useState<string | null>(null);
  async function send(
    claim: Record<"name" | "code" | "password", string>,
  ): Promise<Failure | void> {
    const answer = await api.recover(claim);
    if (!answer.ok) return answer;
    setNext(answer.value.recoveryCode);
  }
  return (
    <div class="frame sign-in">
      {next
        ? (
          <CodeShown code={next} onDone={onSignedIn}>
            Your password is set, and the old code is spent.
          </CodeShown>
        )
        : (
          <AccountForm
            action="Set password"
            send={send}
            onBack={onBack}
            fields={[
              { id: "name", label: "Name", autocomplete: "username" },
              {
                id: "code",
                label: "Recovery code",
                rule: "No code? The host can make you one.",
                autocomplete: "off",
              },
              {
                id: "password",
                label: "New password",
                rule: PASSWORD_RULE,
                autocomplete: "new-password",
              },
            ]}
          >
            You were given a code with your account.
          </AccountForm>
        )}
    </div>
  );
}

export function CodeShown(
  { code, onDone, children }: { code: string; onDone(): void; children: string },
): VNode {
  return (
    <div class="account">
      <p>{children}</p>
      <RecoveryCode code={code} />
      <button
        type="button"
        class="button primary"
        ref={useFocus<HTMLButtonElement>()}
        onClick={onDone}
      >
        I have written it down
      </button>
    </div>
  );
}
