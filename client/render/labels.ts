import { distance, isWithin, type Point, type Spot, TILE } from "../../sim/core/mod.ts";
import type { Fellowship } from "../../sim/game/fellows/messages.ts";
import { isInReach } from "../../sim/game/gazetteer.ts";
import type { Addressee, PlayerView } from "../../sim/game/player_view.ts";
import type { BodyView, VillagerView } from "../../sim/game/protocol.ts";
import { capOf } from "../input/caps.ts";
import { device } from "../input/device.ts";
import { HEAD_HEIGHT } from "./studio.ts";
import { isOverHero } from "./fading.ts";
import { type Frame, inPixels } from "./frame.ts";

const BUBBLE_MS = { least: 3500, perLetter: 45 };
const MOST_BUBBLE_LETTERS = 80;
const GAIN_MS = 1500;
const LINE_PIXELS = 9;
const CAPTION_REACH = 4 * TILE;
const MOST_CAPTIONS = 3;
/** Two captions that are nearer than this on both axes would run together. */
const CAPTION_ROOM = { x: 5 * TILE, y: 1.5 * TILE };
const MOST_NAMES = 8;
const MOST_BUBBLES = 4;
const NAME_ROOM = { x: 3 * TILE, y: 0.75 * TILE };
const BUBBLE_ROOM = { x: 6 * TILE, y: 1.5 * TILE };
/** Who is named is settled only so often, or names would flicker as a crowd mills. */
const NAMING_MS = 500;
const FAR = 100 * TILE;
/** Clears the mark of a quest. */
const MARK_PIXELS = 14;
/** Near enough, since to measure a label would force a layout. */
const LETTER_PIXELS = 3.6;
const OPACITY_OVER_HERO = 0.25;

interface Label extends Point {
  className: string;
  text: string;
  /** A key to show before the text. */
  key?: string;
  opacity?: number;
}

interface Shown {
  anchor: HTMLElement;
  text: string;
  place: string;
  opacity: number;
}

/** The few villagers who are near enough for the player to see what they are about. */
function captioned(bodies: readonly BodyView[], hero: Spot): VillagerView[] {
  const near = bodies.filter((body) => body.type === "villager")
    .filter((body) =>
      body.caption !== "" && body.act !== "sleep" && isWithin(body, hero, CAPTION_REACH)
    )
    .sort((a, b) => distance(a, hero) - distance(b, hero));
  return spaced(near, { most: MOST_CAPTIONS, room: CAPTION_ROOM });
}

/** The first few that leave each other room. */
function spaced<T extends Spot>(
  bodies: readonly T[],
  { most, room }: { most: number; room: Point },
): T[] {
  const chosen: T[] = [];
  for (const body of bodies) {
    if (!chosen.some((other) => isInReach(body, other, room))) chosen.push(body);
    if (chosen.length === most) break;
  }
  return chosen;
}

/** All of a small company, and of a crowd only as many as can be read. */
function fewOf(bodies: readonly BodyView[], limits: { most: number; room: Point }): Set<number> {
  const few = bodies.length <= limits.most / 2 ? bodies : spaced(bodies, limits);
  return new Set(few.map(({ id }) => id));
}

/** Words in the world: names, speech and prompts. They are DOM, so that any script can be shown. */
export class Labels {
  readonly #shown = new Map<string, Shown>();
  #named = { ids: new Set<number>(), speakers: new Set<number>(), atMs: -Infinity };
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
    // With room to spare it is shown at once, and in a din it waits for the next choosing.
    if (this.#bubbles.size <= MOST_BUBBLES) this.#named.speakers.add(body);
  }

  gain(text: string, nowMs: number): void {
    this.#gains.push({ id: ++this.#lastGain, text, atMs: nowMs });
  }

  show(
    frame: Frame,
    { view, hero: player, showsCaptions, bodies, playerId, kin, fellows, inReach, cssScale }: {
      view: PlayerView;
      hero: Spot;
      showsCaptions: boolean;
      bodies: readonly BodyView[];
      playerId: number;
      kin: ReadonlyMap<number, string>;
      fellows: Fellowship;
      inReach?: Addressee;
      cssScale: number;
    },
  ): void {
    const { nowMs, hero } = frame.moment, labels = new Map<string, Label>();
    for (const [id, { untilMs }] of this.#bubbles) if (untilMs < nowMs) this.#bubbles.delete(id);
    const isRival = (id: number): boolean =>
      view.fights.rivals.has(id) || fellows.duel?.body === id;
    const isMate = (body: BodyView): boolean =>
      body.type === "hero" && !!fellows.party?.others.includes(body.name);
    const isInSight = (body: BodyView): boolean =>
      body.space === frame.camera.space && frame.shows(inPixels(body), 8);
    if (Math.abs(nowMs - this.#named.atMs) >= NAMING_MS) {
      const { ids, speakers } = this.#named;
      // Those who matter come first, and then those who have a label already.
      const ranked = (some: BodyView[], kept: ReadonlySet<number>): BodyView[] => {
        const rankOf = (body: BodyView): number =>
          distance(body, player) * (kept.has(body.id) ? 0.4 : 1) -
          (isRival(body.id) || isMate(body) ? FAR : 0);
        return some.filter(isInSight).map((body) => ({ body, rank: rankOf(body) }))
          .sort((a, b) => a.rank - b.rank).map(({ body }) => body);
      };
      const known = bodies.filter(({ id, type }) =>
        type === "hero" ? id !== playerId : kin.has(id)
      );
      const talking = bodies.filter(({ id }) => this.#bubbles.has(id));
      this.#named = {
        ids: fewOf(ranked(known, ids), { most: MOST_NAMES, room: NAME_ROOM }),
        speakers: fewOf(ranked(talking, speakers), { most: MOST_BUBBLES, room: BUBBLE_ROOM }),
        atMs: nowMs,
      };
    }
    const { ids, speakers } = this.#named;
    for (const body of bodies) {
      const { id } = body;
      if (!(ids.has(id) || speakers.has(id)) || !("name" in body) || !isInSight(body)) continue;
      const { x, y } = inPixels(body), head = y - HEAD_HEIGHT;
      const isNamed = ids.has(id) && body.type === "hero" && body.name !== "";
      const bubble = speakers.has(id) && this.#bubbles.get(id);
      const tie = ids.has(id) && kin.get(id), lines = isNamed ? tie ? 2 : 1 : 0;
      if (isNamed) {
        const className = `name-tag${isRival(id) ? " fault" : isMate(body) ? " mate" : ""}`;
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
    for (const body of showsCaptions ? captioned(bodies, player) : []) {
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
    for (const label of labels.values()) {
      const { x, y, text } = label, width = text.length * LETTER_PIXELS;
      if (isOverHero({ x, y, width, height: LINE_PIXELS }, frame)) {
        label.opacity = OPACITY_OVER_HERO;
      }
    }
    // It is not seen. The interface keeps off it.
    labels.set("hero", { className: "hero-spot", text: "", ...hero });
    if (inReach) {
      const { x, y } = inPixels(inReach.spot), below = Math.max(y, hero.y) + 16;
      const key = device.value === "touch" ? "" : capOf("talk");
      labels.set(`prompt ${key}`, { className: "prompt", key, text: inReach.label, x, y: below });
      for (const [name, other] of labels) {
        const reach = (other.text.length + inReach.label.length + 3) * LETTER_PIXELS / 2;
        const isBeneath = Math.abs(other.y - below) < LINE_PIXELS + 2 &&
          Math.abs(other.x - x) < reach;
        if (other.className === "caption" && isBeneath) labels.delete(name);
      }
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
    for (const [name, { anchor, text }] of this.#shown) {
      if (text === labels.get(name)?.text) continue;
      anchor.remove();
      this.#shown.delete(name);
    }
    for (const [name, label] of labels) {
      const shown = this.#shown.get(name) ?? this.#make(name, label), { style } = shown.anchor;
      const x = (label.x - origin.x) * cssScale, y = (label.y - origin.y) * cssScale;
      const place = `translate(${x}px, ${y}px)`;
      if (place !== shown.place) style.transform = shown.place = place;
      const opacity = Math.min(1, label.opacity ?? 1);
      if (opacity !== shown.opacity) style.opacity = `${shown.opacity = opacity}`;
    }
  }

  /** The style sheet hangs it from its anchor, since to measure it here would force a layout. */
  #make(name: string, { className, text, key }: Label): Shown {
    const element = Object.assign(document.createElement("div"), { className });
    if (key) {
      element.append(Object.assign(document.createElement("kbd"), { textContent: key }), " ");
    }
    element.append(text);
    const anchor = Object.assign(document.createElement("div"), { className: "anchor" });
    anchor.append(element);
    this.stage.append(anchor);
    const shown = { anchor, text, place: "", opacity: 1 };
    this.#shown.set(name, shown);
    return shown;
  }
}
