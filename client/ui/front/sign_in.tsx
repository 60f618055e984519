import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { NAME_LETTERS } from "../../../sim/game/credentials.ts";
import { PASSWORD_RULE } from "../account/form.tsx";
import { freshCode, Recovery } from "../account/recovery.tsx";
import { api, type Credentials } from "../api.ts";
import { Field, type FieldProps } from "../kit/field.tsx";
import { recall, remember } from "../memory.ts";
import { type Faults, faultsFrom, faultsIn, type Intent } from "./credentials.ts";
import { type Invitation, Invited } from "./invited.tsx";
import { keyInLink } from "./link_keys.ts";

export function SignIn(
  { word, invitation, onSignedIn }: {
    word: string | null;
    invitation: Invitation | null;
    onSignedIn(): Promise<void>;
  },
): VNode {
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState<Credentials>({ name: recall("name") ?? "", password: "" });
  const [faults, setFaults] = useState<Faults>({});
  const [busy, setBusy] = useState(false), [isRecovering, setRecovering] = useState(false);
  // Enter signs in under a name known to have an account, and otherwise creates one.
  const [knownName, setKnownName] = useState(typed.name);
  const name = typed.name.trim();
  const usual: Intent = name && name.toLowerCase() === knownName.toLowerCase()
    ? "sign_in"
    : "create";

  const focus = (field: keyof Credentials): void =>
    form.current?.querySelector<HTMLElement>(`#${field}`)?.focus();
  useLayoutEffect(() => focus(name ? "password" : "name"), []);

  function show(found: Faults): void {
    setFaults(found);
    if (found.name || found.password) focus(found.name ? "name" : "password");
  }

  async function send(intent: Intent): Promise<void> {
    if (busy) return;
    const who = { name, password: typed.password }, found = faultsIn(who, intent);
    show(found);
    if (found.name || found.password) return;
    setBusy(true);
    const made = intent === "create"
      ? await api.createAccount({ ...who, invitation: keyInLink("invitation") ?? undefined })
      : null;
    const answer = made ?? await api.signIn(who);
    if (answer.ok) {
      freshCode.value = made?.ok ? made.value.recoveryCode : null;
      remember("name", name);
      await onSignedIn();
    } else {
      if (answer.status === 409) setKnownName(name);
      show(faultsFrom(answer));
    }
    setBusy(false);
  }

  const field = (
    id: keyof Credentials,
  ): Pick<FieldProps, "id" | "value" | "fault" | "onInput"> => ({
    id,
    value: typed[id],
    fault: faults[id],
    onInput(value): void {
      setTyped((before) => ({ ...before, [id]: value }));
      setFaults((before) => ({ ...before, [id]: undefined }));
    },
  });
  const button = (intent: Intent, label: string): VNode => (
    <button
      type={intent === usual ? "submit" : "button"}
      class={intent === usual ? "button primary" : "button"}
      onClick={intent === usual ? undefined : () => send(intent)}
    >
      {label}
    </button>
  );

  if (isRecovering) return <Recovery onBack={() => setRecovering(false)} onSignedIn={onSignedIn} />;
  return (
    <form
      ref={form}
      class="frame sign-in"
      aria-busy={busy}
      onSubmit={(event) => {
        event.preventDefault();
        send(usual);
      }}
    >
      {invitation && <Invited invitation={invitation} />}
      <Field
        {...field("name")}
        label="Name"
        rule={`${NAME_LETTERS.least} to ${NAME_LETTERS.most} letters, in any script`}
        autocomplete="username"
      />
      <Field
        {...field("password")}
        label="Password"
        rule={PASSWORD_RULE}
        autocomplete={usual === "create" ? "new-password" : "current-password"}
      />
      <div class="buttons">{button("create", "Create account")}{button("sign_in", "Sign in")}</div>
      <button type="button" class="forgotten" onClick={() => setRecovering(true)}>
        Forgotten it?
      </button>
      <p class="fault" role="alert">{faults.form ?? word}</p>
    </form>
  );
}
