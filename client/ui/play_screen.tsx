import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { device } from "../input/device.ts";
import { isEnter } from "../input/meanings.ts";
import { Homestead } from "./homestead/mod.tsx";
import { Hud } from "./hud/hud.tsx";
import { LinkNotice } from "./hud/link_notice.tsx";
import { isForTextBox, useKeys } from "./kit/hooks.ts";
import {
  Crafting,
  Family,
  FellowsPanel,
  GreetingMenu,
  Journal,
  MapPanel,
  Network,
  NoticeBoard,
  Pack,
  ScrollPanel,
  Settings,
  Shop,
  SiteMapPanel,
  Trade,
  usePanelsFetched,
} from "./late_panels.tsx";
import { Overlays } from "./overlays.ts";
import { Console, PausedBadge } from "./panels/console.tsx";
import { Menu } from "./panels/menu.tsx";
import type { Play } from "./play_state.ts";
import { Chat } from "./talk/chat.tsx";
import { DialogueBox } from "./talk/dialogue.tsx";
import { TouchControls } from "./touch/mod.tsx";

export type StartPlay = (stage: HTMLElement, canvas: HTMLCanvasElement) => Play;

interface Visitor {
  name: string;
  /** `word` tells a player who did not sign out themselves what happened. */
  onSignedOut(word: string | null): void;
}

export function PlayScreen({ startPlay, ...visitor }: Visitor & { startPlay: StartPlay }): VNode {
  const stage = useRef<HTMLDivElement>(null), canvas = useRef<HTMLCanvasElement>(null);
  const [play, setPlay] = useState<Play | null>(null);
  useLayoutEffect(() => {
    if (!stage.current || !canvas.current) return;
    const started = startPlay(stage.current, canvas.current);
    setPlay(started);
    return () => started.stop();
  }, []);
  return (
    <main
      class="play"
      onContextMenu={(event) =>
        device.peek() === "touch" && !(event.target instanceof HTMLInputElement) &&
        event.preventDefault()}
    >
      <h1 class="unseen">Wyrdmarch</h1>
      <div class="stage" ref={stage}>
        <canvas ref={canvas} role="img" aria-label="Game" tabIndex={-1} />
      </div>
      {play && <Interface play={play} {...visitor} />}
    </main>
  );
}

function Interface({ play, name, onSignedOut }: Visitor & { play: Play }): VNode {
  const overlays = useMemo(() => new Overlays(play), [play]);
  useLayoutEffect(() => overlays.follow(), [overlays]);
  usePanelsFetched(play.state.isDrawn.value);
  // Only Tab can leave the focus on a switch or a notice, and Enter is then the way to press it.
  const isForSwitch = ({ code }: KeyboardEvent): boolean =>
    isEnter(code) && !!document.activeElement?.matches("[role=switch], .notice button");
  useKeys((event) => !isForSwitch(event) && !isForTextBox(event) && overlays.press(event), {
    isLast: true,
  });
  const board = play.state.board.value;

  const link = play.state.link.value, open = overlays.open.value, reading = overlays.reading.value;
  useEffect(() => {
    // From the settings, the socket may close before the answer to signing out arrives.
    const word = open === "settings" ? null : "You have been signed out.";
    if (link === "signed_out") onSignedOut(word);
  }, [link]);

  const station = play.state.workplace.value?.station, site = play.state.site.view.value;
  const greeting = play.state.greeting.value, { trade } = play.state.fellows.value;
  const onWhisper = (to: string): void => overlays.address("/w", to);
  const panel = { play, onClose: (): void => overlays.close() };
  return (
    <div class="interface">
      {device.value === "touch" && play.state.isDrawn.value && !play.keysTaken.value && (
        <TouchControls state={play.state} />
      )}
      {play.state.rules.value && <Hud play={play} overlays={overlays} />}
      <div class="lower">
        <Chat
          play={play}
          onClose={() => overlays.closeChat()}
          draft={overlays.draft}
          isOpen={open === "chat"}
        />
        {reading && (
          <DialogueBox
            reading={reading}
            hasKeys={open === null}
            onKin={() => overlays.toggle("family")}
          />
        )}
      </div>
      <PausedBadge state={play.state} />
      {play.state.rules.value && <Homestead play={play} overlays={overlays} />}
      {overlays.network.value && <Network play={play} />}
      {open === "menu" && <Menu {...panel} onOpen={(entry) => overlays.toggle(entry)} />}
      {open === "pack" && play.state.goods.value && <Pack {...panel} />}
      {open === "crafting" && station && <Crafting {...panel} station={station} />}
      {open === "journal" && <Journal {...panel} />}
      {(open === "factions" || open === "faith") && (
        <ScrollPanel key={open} {...panel} book={open} opening={overlays.opening.value} />
      )}
      {open === "board" && board && <NoticeBoard {...panel} page={board} />}
      {open === "family" && <Family {...panel} asking={overlays.family} />}
      {open === "fellows" && <FellowsPanel {...panel} onWhisper={onWhisper} />}
      {open === "greeting" && greeting && (
        <GreetingMenu
          {...panel}
          greeting={greeting}
          onWhisper={onWhisper}
          onReport={(name) => overlays.address("/report", name)}
        />
      )}
      {open === "trade" && trade && (
        <Trade
          {...panel}
          trade={trade}
          onSay={() => overlays.toggle("chat")}
        />
      )}
      {open === "shop" && play.state.shop.value && (
        <Shop key={play.state.shop.value.visit} {...panel} shop={play.state.shop.value} />
      )}
      {open === "map" && (site ? <SiteMapPanel {...panel} view={site} /> : <MapPanel {...panel} />)}
      {open === "settings" && (
        <Settings
          network={overlays.network}
          onClose={panel.onClose}
          name={name}
          onSignedOut={onSignedOut}
        />
      )}
      <Console play={play} isOpen={open === "console"} />
      <LinkNotice play={play} />
    </div>
  );
}
