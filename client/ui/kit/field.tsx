import type { VNode } from "preact";

export interface FieldProps {
  id: string;
  label: string;
  /** Shown under it while it has no fault. */
  rule?: string;
  autocomplete: string;
  value: string;
  fault: string | undefined;
  onInput(value: string): void;
}

export function Field({ id, label, rule, autocomplete, value, fault, onInput }: FieldProps): VNode {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...(autocomplete.endsWith("password") ? { type: "password" } : { type: "text" })}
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
