import type { VNode } from "preact";

interface SliderProps {
  label: string;
  value: number;
  most: number;
  step: number;
  unit: string;
  onChange(value: number): void;
}

export function Slider({ label, value, most, step, unit, onChange }: SliderProps): VNode {
  return (
    <div class="slider">
      <span aria-hidden="true">{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={`${value}${unit}`}
        min={0}
        max={most}
        step={step}
        value={value}
        style={{ "--filled": `${100 * value / most}%` }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span class="reading" aria-hidden="true">{value}{unit}</span>
    </div>
  );
}

export function Switch(
  { label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void },
): VNode {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      {label}
    </button>
  );
}

export function Progress({ have, need }: { have: number; need: number }): VNode {
  const share = need > 0 ? Math.min(1, have / need) : 1;
  return (
    <span class={share === 1 ? "progress full" : "progress"}>
      <span class="bar" style={{ "--filled": `${100 * share}%` }} />
      {have}/{need}
    </span>
  );
}
