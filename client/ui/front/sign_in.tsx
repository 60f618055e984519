import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { NAME_LETTERS, PASSWORD_CHARACTERS } from "../../../sim/game/credentials.ts";
import { api, type Credentials } from "../api.ts";
import { recall, remember } from "../memory.ts";
import { type Faults, faultsFrom, faultsIn, type Intent } from "./credentials.ts";
import { type Invitation, Invited } from "./invited.tsx";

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
  const [busy, setBusy] = useState(false);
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
    const answer = await (intent === "create" ? api.createAccount(who) : api.signIn(who));
    if (answer.ok) {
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
        rule={`${PASSWORD_CHARACTERS.least} to ${PASSWORD_CHARACTERS.most} characters`}
        autocomplete={usual === "create" ? "new-password" : "current-password"}
      />
      <div class="buttons">{button("create", "Create account")}{button("sign_in", "Sign in")}</div>
      <p class="fault" role="alert">{faults.form ?? word}</p>
    </form>
  );
}

interface FieldProps {
  id: keyof Credentials;
  label: string;
  rule: string;
  autocomplete: string;
  value: string;
  fault: string | undefined;
  onInput(value: string): void;
}

function Field({ id, label, rule, autocomplete, value, fault, onInput }: FieldProps): VNode {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...(id === "password" ? { type: "password" } : { type: "text" })}
        id={id}
        name={id}
        class="text-box"
        autocomplete={autocomplete}
        spellcheck={false}
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-note`}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <p id={`${id}-note`} class={fault ? "fault" : "faint"} aria-live="polite">{fault ?? rule}</p>
    </div>
  );
}
