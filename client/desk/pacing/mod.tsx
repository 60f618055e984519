import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DESK_LIMITS } from "../../../content/language/desk/mod.ts";
import type { Followed, Plot } from "../../../sim/story/destiny/plots.ts";
import { PlayerPlot } from "./player.tsx";
import { usePolled } from "../polling.ts";

const TYPING_PAUSE_MS = 200;

interface PacingProps {
  /** Whose routes to ask, under `/api/`. */
  routes: "desk" | "admin";
  onShutOut(): void;
}

function Chosen({ hero, routes, onShutOut }: PacingProps & Pick<Followed, "hero">): VNode {
  const { value, error } = usePolled<Plot>(`${routes}/plot`, { body: { hero }, onShutOut });
  return (
    <section class="chosen" aria-label="The chosen player">
      {value ? <PlayerPlot plot={value} /> : !error && <p class="vacant">Loading…</p>}
      {error && <p class="stale" role="alert">{error} {value && "This plot is out of date."}</p>}
    </section>
  );
}

/** The director's work on each player, for the desk and for the host's console. */
export function Pacing(props: PacingProps): VNode {
  const [sought, setSought] = useState(""), [hero, setHero] = useState<Followed["hero"]>();
  const { value: players, error } = usePolled<Followed[]>(`${props.routes}/players`, {
    body: { sought },
    pauseMs: sought ? TYPING_PAUSE_MS : 0,
    onShutOut: props.onShutOut,
  });
  // The choice is made once, so that the plot does not jump when another player comes in.
  useEffect(() => setHero((hero) => hero ?? players?.[0]?.hero), [players]);

  return (
    <div class="pacing">
      <div class="followed">
        <input
          type="search"
          class="text-box"
          aria-label="Find a player"
          placeholder="Find a player"
          maxLength={DESK_LIMITS.soughtLength}
          value={sought}
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
        <p role="status" class={error ? "fault" : "faint"}>
          {error ?? (players?.length === 0 && (sought ? "No name has that in it." : "No players."))}
        </p>
        <ul aria-label="Players">
          {players?.map((player) => (
            <li key={player.hero}>
              <button
                type="button"
                class={player.hero === hero ? "row picked" : "row"}
                aria-pressed={player.hero === hero}
                onClick={() => setHero(player.hero)}
              >
                <span class="label">
                  <bdi>{player.name}</bdi>
                  <small class="faint">{player.title ?? "No destiny yet"}</small>
                </span>
                {player.isPlaying && <small class="good">playing</small>}
              </button>
            </li>
          ))}
        </ul>
      </div>
      {hero !== undefined
        ? <Chosen key={hero} hero={hero} {...props} />
        : players && (
          <p class="vacant">
            Nobody has played yet. A player's tension and involvement are plotted here from their
            first moments in the world.
          </p>
        )}
    </div>
  );
}
