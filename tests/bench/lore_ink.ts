/** Made-up ink to match the made-up lore: the same prose, and as much logic around it. */
import { indented, Pen } from "./lore_prose.ts";

class InkAuthor {
  readonly variables: string[] = [];
  readonly tables: string[] = [];
  readonly tunnels: string[] = [];
  readonly knots: string[] = [];

  constructor(readonly pen: Pen) {}

  variable(): string[] {
    this.variables.push(this.pen.name());
    return [`VAR ${this.variables.at(-1)} = ${this.pen.between(0, 40)}`];
  }

  /** For a table of words. */
  table(): string[] {
    const { pen } = this, name = pen.name();
    const entries = pen.times(4, 18, () => `- ${this.#prose()}`);
    this.tables.push(name);
    return [`=== function ${name}() ===`, "{ shuffle:", ...indented(entries), "}"];
  }

  /** For a snippet, or chatter. */
  tunnel(): string[] {
    const name = this.pen.name(), lines = this.#actions();
    this.tunnels.push(name);
    return [`=== ${name}(${this.pen.name()}) ===`, ...lines, "->->"];
  }

  /** For a quest, with a stitch for each step. */
  knot(): string[] {
    const { pen } = this, name = pen.name(), steps = pen.times(2, 5, () => pen.name());
    const stitch = (step: string, index: number) => [
      `= ${step}`,
      ...this.#actions(),
      ...pen.times(2, 3, () => [
        `${pen.pick(["*", "+"])} ${pen.chance(0.3) ? `{${this.#condition()}} ` : ""}` +
        `[${pen.sentence()}]`,
        ...indented([
          ...this.#actions(),
          `-> ${steps[index + 1] ?? pen.pick(["END", ...this.knots])}`,
        ]),
      ]).flat(),
    ];
    const lines = [`=== ${name} ===`, `-> ${steps[0]}`, ...steps.flatMap(stitch)];
    this.knots.push(name);
    return lines;
  }

  #prose(): string {
    const { pen } = this;
    return pen.sentence(() =>
      pen.oneOf(
        () => `{${pen.pick(this.variables)}}`,
        () => `{${pen.pick(this.variables)}}`,
        () => `{~${pen.times(2, 4, () => pen.words(1, 3)).join("|")}}`,
        ...this.tables.slice(0, 1).map(() => () => `{${pen.pick(this.tables)}()}`),
      )
    );
  }

  #condition(depth = 0): string {
    const { pen } = this;
    if (depth > 1 || pen.chance(0.5 + depth * 0.35)) {
      return `${pen.pick(this.variables)} ${pen.pick([">=", "<", "==", "!="])} ${
        pen.between(1, 60)
      }`;
    }
    const joined = pen.times(2, 3, () => this.#condition(depth + 1))
      .join(pen.pick([" and ", " or "]));
    return depth > 0 ? `(${joined})` : joined;
  }

  #actions(depth = 0): string[] {
    const { pen } = this, inner = () => indented(this.#actions(depth + 1));
    const simple = () =>
      pen.oneOf(
        () => this.#prose(),
        () => this.#prose(),
        () => this.#prose(),
        () => `~ ${pen.pick(this.variables)} = ${pen.pick(this.variables)} + ${pen.between(1, 40)}`,
        ...this.tunnels.slice(0, 1).map(() => () =>
          `-> ${pen.pick(this.tunnels)}(${pen.pick(this.variables)}) ->`
        ),
      );
    return pen.times(1, 3, () =>
      depth > 1 || pen.chance(0.65) ? [simple()] : pen.oneOf(
        () => [`{${this.#condition()}: ${this.#prose()}}`],
        () => [`// ${pen.sentence()}`, simple()],
        () => [`{ ${this.#condition()}:`, ...inner(), "- else:", ...inner(), "}"],
      )).flat();
  }
}

/** Whole knots, until there are that many bytes. */
export function writeInk(bytes: number, seed: number): string {
  const pen = new Pen(seed), author = new InkAuthor(pen), encoder = new TextEncoder();
  const top = author.variable(), body: string[] = [];
  for (let written = 0; written < bytes;) {
    const kind = pen.pick(["variable", "table", "table", "tunnel", "tunnel", "knot"] as const);
    const text = author[kind]().join("\n") + "\n";
    (kind === "variable" ? top : body).push(text);
    written += encoder.encode(text).length + 1;
  }
  return [...top, `-> ${author.knots.at(-1)}`, ...body].join("\n");
}
