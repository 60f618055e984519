import { Invitation } from "../panels/family/invitation.tsx";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_CHAT_LENGTH } from "../../../sim/game/messages.ts";
import { MOST_IN_A_PARTY, type PartyView } from "../../../sim/game/fellows/messages.ts";
import { Panel, type PanelProps } from "../panels/panel.tsx";
import { Footnote } from "../panels/things/footnote.tsx";
import type { Play } from "../play_state.ts";
import { askTo, DeedButton, ignoreRepeats } from "./deeds.tsx";
import { Asking, SmallHearts } from "./tokens.tsx";

interface Whispering {
  play: Play;
  onWhisper(name: string): void;
}

export function FellowsPanel({ play, onClose, onWhisper }: PanelProps & Whispering): VNode {
  const { party, invitations, ignored, duel, canGoBack } = play.state.fellows.value;
  const size = party ? `${party.others.length + 1} of ${MOST_IN_A_PARTY}` : "";
  return (
    <Panel title="Fellows" isSpread onClose={onClose}>
      {duel && (
        <Part title="Duel">
          <Row name={duel.rival}>
            <DeedButton play={play} deed={{ to: "yield" }} tone="danger">Yield</DeedButton>
          </Row>
        </Part>
      )}
      {invitations.length > 0 && (
        <Part title="Invitations">
          {invitations.map(({ id, ...asking }) => (
            <li key={id}>
              <Asking {...asking} />
              <DeedButton play={play} deed={{ to: "accept", invitation: id }} tone="primary">
                Accept
              </DeedButton>
              <DeedButton play={play} deed={{ to: "decline", invitation: id }}>Decline</DeedButton>
              <DeedButton play={play} deed={{ to: "ignore", name: asking.from }}>Ignore</DeedButton>
            </li>
          ))}
        </Part>
      )}
      <Part title="Your party" note={size}>
        {party
          ? <Members play={play} party={party} onWhisper={onWhisper} />
          : <li class="faint">A party shares kills, and its members can travel to each other.</li>}
        {canGoBack && (
          <li>
            <p class="faint">You travelled to a friend.</p>
            <DeedButton play={play} deed={{ to: "go_back" }}>Go back</DeedButton>
          </li>
        )}
      </Part>
      <InviteByName play={play} />
      <Part title="Nearby">
        <Neighbours play={play} onWhisper={onWhisper} />
      </Part>
      <Invitation />
      {ignored.length > 0 && (
        <Part title="Ignored">
          {ignored.map((name) => (
            <Row key={name} name={name}>
              <DeedButton play={play} deed={{ to: "unignore", name }}>Hear again</DeedButton>
            </Row>
          ))}
        </Part>
      )}
      <Footnote state={play.state} hint="Type /help in the chat for its commands." />
    </Panel>
  );
}

function Part(
  { title, note, children }: { title: string; note?: string; children: ComponentChildren },
): VNode {
  return (
    <section aria-label={title}>
      <h3>
        {title} <span class="faint">{note}</span>
      </h3>
      <ul class="well">{children}</ul>
    </section>
  );
}

function Row(
  { name, note, children }: { name: string; note?: ComponentChildren; children: ComponentChildren },
): VNode {
  return (
    <li>
      <p>
        <bdi>{name}</bdi> <span class="faint">{note}</span>
      </p>
      <span class="deeds">{children}</span>
    </li>
  );
}

function Members({ play, party, onWhisper }: Whispering & { party: PartyView }): VNode {
  const { mates } = play.state.fellows.value;
  return (
    <>
      <Row name="You" note={party.isLeading && "leader"}>
        <DeedButton play={play} deed={{ to: "leave_party" }}>Leave</DeedButton>
      </Row>
      {party.others.map((name) => {
        const mate = mates.find((each) => each.name === name);
        const note = mate
          ? (
            <>
              {name === party.leader && "leader "}
              <SmallHearts {...mate} />
            </>
          )
          : "away";
        return (
          <Row key={name} name={name} note={note}>
            {mate && (
              <>
                <DeedButton play={play} deed={{ to: "join", name }} tone="primary">
                  Travel to
                </DeedButton>
                <WhisperButton onClick={() => onWhisper(name)} />
              </>
            )}
            {party.isLeading && mate && (
              <DeedButton play={play} deed={{ to: "promote", name }}>Promote</DeedButton>
            )}
            {party.isLeading && (
              <DeedButton play={play} deed={{ to: "remove", name }}>Remove</DeedButton>
            )}
          </Row>
        );
      })}
    </>
  );
}

function Neighbours({ play, onWhisper }: Whispering): VNode {
  const neighbours = play.state.neighbours.value, { party } = play.state.fellows.value;
  if (neighbours.length === 0) return <li class="faint">No other player is in sight.</li>;
  return (
    <>
      {neighbours.map(({ name, tie }) => (
        <Row key={name} name={name} note={tie}>
          {!party?.others.includes(name) && (
            <DeedButton play={play} deed={{ to: "invite", name, occasion: "party" }}>
              Invite
            </DeedButton>
          )}
          <DeedButton play={play} deed={{ to: "invite", name, occasion: "trade" }}>
            Trade
          </DeedButton>
          <DeedButton play={play} deed={{ to: "invite", name, occasion: "duel" }}>Duel</DeedButton>
          <WhisperButton onClick={() => onWhisper(name)} />
        </Row>
      ))}
    </>
  );
}

function WhisperButton({ onClick }: { onClick(): void }): VNode {
  return <button type="button" class="button" onClick={onClick}>Whisper</button>;
}

function InviteByName({ play }: { play: Play }): VNode {
  const [name, setName] = useState("");
  function invite(event: Event): void {
    event.preventDefault();
    if (name.trim()) askTo(play, { to: "invite", name: name.trim(), occasion: "party" });
    setName("");
  }
  return (
    <form class="buttons" onSubmit={invite}>
      <input
        type="text"
        class="text-box"
        aria-label="Player's name"
        placeholder="Any player's name"
        autocomplete="off"
        maxLength={MAX_CHAT_LENGTH}
        value={name}
        onKeyDown={(event) => event.key === "Enter" && ignoreRepeats(event)}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="button" onKeyDown={ignoreRepeats}>Invite to party</button>
    </form>
  );
}
