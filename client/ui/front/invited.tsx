import type { VNode } from "preact";
import type { Inviter } from "../../../sim/game/host.ts";
import type { Answer } from "../api.ts";

/** What came of the link that the page was opened with. */
export type Invitation = Answer<Inviter>;

export function Invited({ invitation: answer }: { invitation: Invitation }): VNode {
  if (!answer.ok) {
    return (
      <p class="invited fault" role="status">
        {answer.error} {answer.status === 404 && "You can still begin, in a family of your own."}
      </p>
    );
  }
  return (
    <p class="invited good" role="status">
      <bdi>{answer.value.name}</bdi> has invited you to be their cousin in {answer.value.village}.
    </p>
  );
}
