import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type Form,
  MOST_PICKS,
  MOST_TYPED,
  type ScrollRequest,
} from "../../../sim/game/scrolls/messages.ts";
import { type Banner, CHARGES, DIVISIONS, TINCTURES } from "../../../sim/society/banners.ts";
import { paintBanner } from "../../paint/banners.ts";
import { Switch } from "../kit/controls.tsx";
import { useFocus } from "../kit/hooks.ts";
import { Picture } from "../kit/picture.tsx";

export type Filled = Pick<ScrollRequest, "name" | "coin" | "banner" | "picks">;

const CHOICES: Record<keyof Banner, [label: string, options: readonly string[]]> = {
  field: ["Field", TINCTURES],
  division: ["Pattern", DIVISIONS],
  trim: ["Pattern's colour", TINCTURES],
  charge: ["Device", CHARGES],
  ink: ["Device's colour", TINCTURES],
};

function BannerDesigner(
  { banner, onChange }: { banner: Banner; onChange(banner: Banner): void },
): VNode {
  return (
    <div class="designer">
      <Picture sprite={useMemo(() => paintBanner(banner), [banner])} />
      <div>
        {Object.entries(CHOICES).map(([part, [label, options]]) => {
          const value = banner[part as keyof Banner];
          const turn = (by: number): void =>
            onChange({
              ...banner,
              [part]: options.at((options.indexOf(value) + by) % options.length),
            });
          return (
            <p key={part} role="group" aria-label={label}>
              <span class="faint">{label}</span>
              <button
                type="button"
                class="button"
                aria-label={`${label}: previous`}
                onClick={() => turn(-1)}
              >
                &lt;
              </button>
              <output>{value}</output>
              <button
                type="button"
                class="button"
                aria-label={`${label}: next`}
                onClick={() => turn(1)}
              >
                &gt;
              </button>
            </p>
          );
        })}
      </div>
    </div>
  );
}

function Picks(
  { all, picks, onChange }: {
    all: NonNullable<Form["picks"]>;
    picks: string[];
    onChange(picks: string[]): void;
  },
): VNode {
  return (
    <>
      {[...Map.groupBy(all, ({ group }) => group)].map(([group, options]) => (
        <div key={group} class="picks" role="group" aria-label={group}>
          <p class="label">{group}</p>
          {options.map(({ key, label }) => (
            <Switch
              key={key}
              label={label}
              on={picks.includes(key)}
              onChange={(isOn) =>
                onChange(isOn ? [...picks, key] : picks.filter((other) => other !== key))}
            />
          ))}
        </div>
      ))}
    </>
  );
}

/** What an act asks for. It stays open after a refusal, so that nothing has to be typed twice. */
export function ActForm(
  { form, label, onSubmit, onCancel }: {
    form: Form;
    label: string;
    onSubmit(filled: Filled): void;
    onCancel(): void;
  },
): VNode {
  const [text, setText] = useState(""),
    [banner, setBanner] = useState(form.banner),
    [picks, setPicks] = useState<string[]>([]);
  const box = useFocus<HTMLInputElement>(),
    frame = useRef<HTMLFormElement>(null),
    asked = form.name ?? form.coin;
  useLayoutEffect(() => frame.current?.scrollIntoView({ block: "nearest" }), []);
  const isReady = form.coin ? /^[1-9]\d{0,8}$/.test(text.trim()) : text.trim() !== "";
  function submit(event: Event): void {
    event.preventDefault();
    if (!isReady) return;
    onSubmit({
      ...form.coin ? { coin: Number(text) } : { name: text },
      ...banner && { banner },
      ...form.picks && { picks: picks.slice(0, MOST_PICKS) },
    });
    if (!form.banner && !form.picks) onCancel();
  }
  return (
    <form class="act-form" ref={frame} onSubmit={submit}>
      {banner && <BannerDesigner banner={banner} onChange={setBanner} />}
      {form.picks && <Picks all={form.picks} picks={picks} onChange={setPicks} />}
      <div class="buttons">
        <input
          ref={box}
          type="text"
          class="text-box"
          inputMode={form.coin ? "numeric" : "text"}
          aria-label={asked}
          placeholder={asked}
          autocomplete="off"
          maxLength={MOST_TYPED}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button primary" disabled={!isReady}>{label}</button>
        <button type="button" class="button" onClick={onCancel}>Cancel</button>
      </div>
    </form>
  );
}
