/** Air hockey for two: a whole game on the engine, less its sockets, keys and canvas. */
import {
  between,
  type ClientTransport,
  coast,
  flag,
  NetClient,
  NetServer,
  type Place,
  type Player,
  type Protocol,
  type ServerTransport,
  slide,
  uint,
  type WorldObject,
} from "../../sim/engine/mod.ts";

export const TABLE = { width: 2000, height: 1000 };
export const REACH = 120;
const MALLET_SPEED = 12;
const SHOT_SPEED = 24;

export interface Mallet extends WorldObject {
  type: "mallet";
  goals: number;
}

export interface Puck extends WorldObject {
  type: "puck";
}

export interface Stick {
  x: number;
  y: number;
  strike: boolean;
}

interface Hockey {
  object: Mallet | Puck;
  player: Place;
  input: Stick;
  toServer: "serve";
  toClient: { scorer: number };
}

const PROTOCOL: Protocol<Hockey> = {
  version: "1",
  types: {
    mallet: { fields: { goals: uint(8) }, interpolate: slide },
    puck: { fields: {}, interpolate: slide, extrapolate: coast },
  },
  player: {},
  input: { x: between(-1, 1), y: between(-1, 1), strike: flag() },
  idleInput: { x: 0, y: 0, strike: false },
  parseMessage(value: unknown): "serve" {
    if (value !== "serve") throw new TypeError("The only request is to serve.");
    return value;
  },
  settings: { viewHalfWidth: 2 * TABLE.width, viewHalfHeight: 2 * TABLE.height },
};

/** The one rule that both ends run. A mallet keeps to the half that it is in. */
function glide({ space, x, y }: Place, stick: Stick): Place {
  const half = TABLE.width / 2, wall = x < half ? 0 : half;
  return {
    space,
    x: Math.min(Math.max(x + stick.x * MALLET_SPEED, wall), wall + half - 1),
    y: Math.min(Math.max(y + stick.y * MALLET_SPEED, 0), TABLE.height),
  };
}

export class Table {
  readonly net: NetServer<Hockey, Mallet>;
  readonly puck: Puck = { id: 2, type: "puck", space: 0, x: 0, y: 0 };
  readonly mallets: [Mallet, Mallet] = [
    { id: 0, type: "mallet", space: 0, x: 200, y: 200, goals: 0 },
    { id: 1, type: "mallet", space: 0, x: 1800, y: 800, goals: 0 },
  ];
  readonly #players = new Map<Mallet, Player<Mallet>>();
  #speed = { x: 0, y: 0 };

  constructor(transport: ServerTransport) {
    this.net = new NetServer<Hockey, Mallet>(PROTOCOL, {
      processInputState: (stick, mallet) => {
        Object.assign(mallet, glide(mallet, stick));
        if (stick.strike) this.#strike(mallet);
      },
      gameLoop: () => this.#movePuck(),
      receivedMessage: () => this.#serve(),
      left: ({ object }) => this.#players.delete(object),
    }, transport);
    for (const object of [...this.mallets, this.puck]) this.net.add(object);
    this.#serve();
  }

  seat(link: number, side: 0 | 1): void {
    const mallet = this.mallets[side];
    this.#players.set(mallet, this.net.connect(link, mallet));
  }

  /** A shot is judged against the puck on the player's screen, wherever it has got to since. */
  #strike(mallet: Mallet): void {
    const player = this.#players.get(mallet)!, time = this.net.timeSeenBy(player);
    const near = this.net.getWorldStateForPlayerAtTime(player, time, { radius: REACH });
    const puck = near.find(({ type }) => type === "puck");
    if (!puck) return;
    const y = Math.round((puck.y - mallet.y) / REACH * SHOT_SPEED);
    this.#speed = { x: mallet.id === 0 ? SHOT_SPEED : -SHOT_SPEED, y };
  }

  #movePuck(): void {
    const puck = this.puck, speed = this.#speed;
    if (puck.y + speed.y < 0 || puck.y + speed.y > TABLE.height) speed.y = -speed.y;
    puck.x += speed.x;
    puck.y += speed.y;
    if (puck.x >= 0 && puck.x <= TABLE.width) return;
    const scorer = this.mallets[puck.x < 0 ? 1 : 0];
    scorer.goals = Math.min(scorer.goals + 1, 255);
    for (const player of this.#players.values()) {
      this.net.sendMessage(player, { scorer: scorer.id });
    }
    this.#serve();
  }

  #serve(): void {
    Object.assign(this.puck, { x: TABLE.width / 2, y: TABLE.height / 2 });
    this.#speed = { x: 0, y: 0 };
    this.net.teleported(this.puck);
  }
}

export function joinTable(
  transport: ClientTransport,
  hands: { stick(): Stick; cheer(scorer: number): void },
): NetClient<Hockey> {
  return new NetClient<Hockey>(PROTOCOL, {
    gatherInputState: () => hands.stick(),
    gameLoop: (stick, mallet) => glide(mallet, stick),
    receivedMessage: ({ scorer }) => hands.cheer(scorer),
  }, transport);
}
