import { distance, isWithin, type Point, type Spot, TILE } from "../../sim/core/mod.ts";
import type { Fellowship } from "../../sim/game/fellows/messages.ts";
import { isInReach } from "../../sim/game/gazetteer.ts";
import type { Addressee, PlayerView } from "../../sim/game/player_view.ts";
import type { BodyView, VillagerView } from "../../sim/game/protocol.ts";
import { capOf } from "../input/caps.ts";
import { device } from "../input/device.ts";
import { HEAD_HEIGHT } from "./studio.ts";
import { type Frame, inPixels } from "./frame.ts";

const BUBBLE_MS = { least: 3500, perLetter: 45 };
const MOST_BUBBLE_LETTERS = 80;
const GAIN_MS = 1500;
const LINE_PIXELS = 9;
const CAPTION_REACH = 4 * TILE;
const MOST_CAPTIONS = 3;
/** Two captions that are nearer than this on both axes would run together. */
const CAPTION_ROOM = { x: 5 * TILE, y: 1.5 * TILE };
/** Clears the mark of a quest. */
const MARK_PIXELS = 14;

interface Label extends Point {
  className: string;
  text: string;
  /** A key to show before the text. */
  key?: string;
  opacity?: number;
}

/** The few villagers who are near enough for the player to see what they are about. */
function captioned(bodies: readonly BodyView[], hero: Spot): VillagerView[] {
  const near = bodies.filter((body) => body.type === "villager")
    .filter((body) =>
      body.caption !== "" && body.act !== "sleep" && isWithin(body, hero, CAPTION_REACH)
    )
    // Just below the hero is where the talk key's prompt hangs.
    .filter((body) => body.y - hero.y < 1.5 * TILE || body.y - hero.y > 3.25 * TILE)
    .sort((a, b) => distance(a, hero) - distance(b, hero));
  const chosen: VillagerView[] = [];
  for (const body of near) {
    if (!chosen.some((other) => isInReach(body, other, CAPTION_ROOM))) chosen.push(body);
  }
  return chosen.slice(0, MOST_CAPTIONS);
}

/** Words in the world: names, speech and prompts. They are DOM, so that any script can be shown. */
export class Labels {
  readonly #shown = new Map<string, HTMLElement>();
  readonly #bubbles = new Map<number, { text: string; untilMs: number }>();
  #gains: { id: number; text: string; atMs: number }[] = [];
  #lastGain = 0;

  constructor(private readonly stage: HTMLElement) {}

  say(body: number, words: string, nowMs: number): void {
    const letters = [...words];
    const text = letters.length > MOST_BUBBLE_LETTERS
      ? `${letters.slice(0, MOST_BUBBLE_LETTERS).join("")}...`
      : words;
    const untilMs = nowMs + BUBBLE_MS.least + text.length * BUBBLE_MS.perLetter;
    this.#bubbles.set(body, { text, untilMs });
  }

  gain(text: string, nowMs: number): void {
    this.#gains.push({ id: ++this.#lastGain, text, atMs: nowMs });
  }

  show(
    frame: Frame,
    { view, hero: player, canTalk, bodies, playerId, kin, fellows, inReach, cssScale }: {
      view: PlayerView;
      hero: Spot;
      canTalk: boolean;
      bodies: readonly BodyView[];
      playerId: number;
      kin: ReadonlyMap<number, string>;
      fellows: Fellowship;
      inReach: Addressee | undefined;
      cssScale: number;
    },
  ): void {
    const { nowMs, hero } = frame.moment, labels = new Map<string, Label>();
    for (const [id, { untilMs }] of this.#bubbles) if (untilMs < nowMs) this.#bubbles.delete(id);
    for (const body of bodies) {
      const { x, y } = inPixels(body), { id } = body, head = y - HEAD_HEIGHT;
      if (body.space !== frame.camera.space || !("name" in body) || !frame.shows({ x, y }, 8)) {
        continue;
      }
      const isNamed = body.type === "hero" && id !== playerId && body.name !== "",
        bubble = this.#bubbles.get(id);
      const tie = kin.get(id), lines = isNamed ? tie ? 2 : 1 : 0;
      if (isNamed) {
        const isMate = fellows.party?.others.includes(body.name);
        const className = `name-tag${
          view.fights.rivals.has(id) || fellows.duel?.body === id ? " fault" : isMate ? " mate" : ""
        }`;
        labels.set(`${className} ${id}`, { className, text: body.name, x, y: head });
      }
      if (tie) {
        labels.set(`tie ${id}`, { className: "kin-tag", text: tie, x, y: head - LINE_PIXELS });
      }
      if (bubble) {
        const y = head - lines * LINE_PIXELS - 2;
        labels.set(`bubble ${id}`, { className: "bubble", text: bubble.text, x, y });
      }
    }
    for (const body of canTalk ? captioned(bodies, player) : []) {
      const { x, y } = inPixels(body), { id, caption: text } = body;
      const rise = kin.has(id) ? 2 * LINE_PIXELS : view.marks.has(id) ? MARK_PIXELS : 0;
      if (this.#bubbles.has(id)) continue;
      labels.set(`caption ${id}`, {
        className: "caption",
        text,
        x,
        y: y - HEAD_HEIGHT - rise - 1,
      });
    }
    if (inReach) {
      const { x, y } = inPixels(inReach.spot), below = Math.max(y, hero.y) + 16;
      const key = device.value === "touch" ? "" : capOf("talk");
      labels.set(`prompt ${key}`, { className: "prompt", key, text: inReach.label, x, y: below });
    }
    this.#gains = this.#gains.filter(({ atMs }) => nowMs - atMs < GAIN_MS);
    this.#gains.forEach(({ id, text, atMs }, index, { length }) => {
      const share = (nowMs - atMs) / GAIN_MS;
      const y = hero.y - HEAD_HEIGHT - Math.round(share * 6) - (length - 1 - index) * LINE_PIXELS;
      labels.set(`gain ${id}`, { className: "gain", text, x: hero.x, y, opacity: 4 - 4 * share });
    });
    this.#place(labels, { origin: { x: frame.camera.left, y: frame.camera.top }, cssScale });
  }

  clear(): void {
    this.#place(new Map(), { origin: { x: 0, y: 0 }, cssScale: 1 });
  }

  #place(
    labels: Map<string, Label>,
    { origin, cssScale }: { origin: Point; cssScale: number },
  ): void {
    for (const [name, element] of this.#shown) {
      if (element.dataset.text === labels.get(name)?.text) continue;
      element.remove();
      this.#shown.delete(name);
    }
    for (const [name, label] of labels) {
      const { style } = this.#shown.get(name) ?? this.#make(name, label);
      const x = (label.x - origin.x) * cssScale, y = (label.y - origin.y) * cssScale;
      style.translate = `${x}px ${y}px`;
      style.opacity = `${Math.min(1, label.opacity ?? 1)}`;
    }
  }

  #make(name: string, { className, text, key }: Label): HTMLElement {
    const element = Object.assign(document.createElement("div"), { className });
    if (key) {
      element.append(Object.assign(document.createElement("kbd"), { textContent: key }), " ");
    }
    element.append(text);
    element.dataset.text = text;
    this.stage.append(element);
    // Hung by its bottom centre, on whole pixels: half a pixel would blur the font.
    Object.assign(element.style, {
      left: `${-Math.round(element.offsetWidth / 2)}px`,
      top: `${-element.offsetHeight}px`,
    });
    this.#shown.set(name, element);
    return element;
  }
}
