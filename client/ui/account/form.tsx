import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PASSWORD_CHARACTERS } from "../../../sim/game/credentials.ts";
import type { Failure } from "../api.ts";
import { Field, type FieldProps } from "../kit/field.tsx";

export const PASSWORD_RULE =
  `${PASSWORD_CHARACTERS.least} to ${PASSWORD_CHARACTERS.most} characters`;

interface FormProps<Id extends string> {
  /** Each id is the name that the server knows the field by. */
  fields: (Pick<FieldProps, "label" | "rule" | "autocomplete"> & { id: Id })[];
  action: string;
  isGrave?: boolean;
  /** Gives the server's refusal, if there was one. */
  send(typed: Record<Id, string>): Promise<Failure | void>;
  onBack(): void;
  children: ComponentChildren;
}

/** A few fields that go to the server together, each of which shows its own fault. */
export function AccountForm<Id extends string>(
  { fields, action, isGrave, send, onBack, children }: FormProps<Id>,
): VNode {
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState(
    Object.fromEntries(fields.map(({ id }) => [id, ""])) as Record<Id, string>,
  );
  const [failure, setFailure] = useState<Failure | null>(null), [busy, setBusy] = useState(false);
  const focus = (id?: string): void => form.current?.querySelector<HTMLElement>(`#${id}`)?.focus();
  const faulty = fields.find(({ id }) => id === failure?.field)?.id;
  useLayoutEffect(() => focus(faulty ?? fields[0]?.id), [failure]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFailure(await send(typed) ?? null);
    setBusy(false);
  }

  return (
    <form ref={form} class="account" aria-busy={busy} onSubmit={submit}>
      <p>{children}</p>
      {fields.map((field) => (
        <Field
          key={field.id}
          {...field}
          value={typed[field.id]}
          fault={field.id === faulty ? failure?.error : undefined}
          onInput={(value) => setTyped((before) => ({ ...before, [field.id]: value }))}
        />
      ))}
      <div class="buttons">
        <button type="button" class="button" onClick={onBack}>Back</button>
        <button type="submit" class={`button ${isGrave ? "danger" : "primary"}`}>{action}</button>
      </div>
      <p class="fault" role="alert">{!faulty && failure?.error}</p>
    </form>
  );
}
