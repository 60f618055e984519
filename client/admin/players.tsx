import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { AccountRow, Staff } from "../../sim/game/hosting/console_messages.ts";
import { MAX_REASON_LENGTH, ROLES } from "../../sim/game/hosting/roles.ts";
import { usePolled } from "../desk/polling.ts";
import { useErrand } from "./errand.tsx";
import { type SectionProps, timeText } from "./section.ts";

const TYPING_MS = 250;
const BANS = [["A day", 1], ["A week", 7], ["A month", 30], ["For good", null]] as const;

export function Players({ staff, onShutOut }: SectionProps): VNode {
  const [sought, setSought] = useState(""),
    [picked, setPicked] = useState<AccountRow | null>(null),
    [changes, setChanges] = useState(0);
  const { value: rows, error } = usePolled<AccountRow[]>("admin/accounts", {
    body: { sought, changes },
    pauseMs: sought ? TYPING_MS : 0,
    onShutOut,
  });
  return (
    <div class="players">
      <div>
        <label>
          Find a player
          <input
            class="text-box"
            value={sought}
            maxLength={100}
            placeholder="How the name begins"
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        </label>
        <p class="fault" role="alert">{error}</p>
        <ul>
          {rows?.map((row) => (
            <li key={row.name}>
              <button
                type="button"
                class={row.name === picked?.name ? "row picked" : "row"}
                onClick={() => setPicked(row)}
              >
                <bdi class="label">{row.name}</bdi>
                <span class="faint">{row.roles.join(", ")}</span>
                {row.ban && <span class="fault">banned</span>}
                {row.isPlaying && <span class="good">playing</span>}
              </button>
            </li>
          ))}
          {rows?.length === 0 && <li class="faint">No name begins so.</li>}
        </ul>
      </div>
      <div>
        {picked
          ? (
            <Measures
              key={picked.createdAt}
              account={picked}
              staff={staff}
              onChanged={(row) => (setPicked(row), setChanges(changes + 1))}
            />
          )
          : <p class="faint">Pick a player, to kick, ban or rename them.</p>}
        {staff.isAdmin && <Inviting />}
      </div>
    </div>
  );
}

function Measures(
  { account, staff, onChanged }: {
    account: AccountRow;
    staff: Staff;
    onChanged(row: AccountRow): void;
  },
): VNode {
  const { name, roles, ban, createdAt } = account, { isBusy, run, outcome } = useErrand();
  const [reason, setReason] = useState(""),
    [to, setTo] = useState(""),
    [term, setTerm] = useState(0);
  const take = (measure: object): Promise<void> =>
    run<{ account: AccountRow; text: string }>(
      "measure",
      { name, ...measure },
      ({ account, text }) => (onChanged(account), `${text}.`),
    );
  const button = (label: string, measure: object, tone = ""): VNode => (
    <button
      type="button"
      class={`button ${tone}`}
      disabled={isBusy}
      onClick={() => take(measure)}
    >
      {label}
    </button>
  );
  return (
    <section aria-label="Measures">
      <h3>
        <bdi>{name}</bdi> <span class="faint">since {timeText(createdAt)}</span>
      </h3>
      {ban && (
        <p class="fault">
          Banned {ban.until === null ? "for good" : `until ${timeText(ban.until)}`}.{" "}
          <bdi>{ban.reason}</bdi>
        </p>
      )}
      <div class="tools">
        <label class="wide">
          Reason
          <input
            class="text-box"
            value={reason}
            maxLength={MAX_REASON_LENGTH}
            placeholder="A banned player is shown it"
            onInput={(event) => setReason(event.currentTarget.value)}
          />
        </label>
        {button("Kick", { act: "kick", reason })}
        {ban ? button("Lift the ban", { act: "unban" }) : (
          <>
            <select
              aria-label="Length of the ban"
              onChange={(event) => setTerm(event.currentTarget.selectedIndex)}
            >
              {BANS.map(([label]) => <option key={label}>{label}</option>)}
            </select>
            {button("Ban", { act: "ban", reason, days: BANS[term]?.[1] }, "danger")}
          </>
        )}
      </div>
      <div class="tools">
        <label class="wide">
          New name
          <input
            class="text-box"
            value={to}
            placeholder="They must sign in with it, so tell them"
            onInput={(event) => setTo(event.currentTarget.value)}
          />
        </label>
        {button("Rename", { act: "rename", to })}
      </div>
      {staff.isAdmin && (
        <div class="tools" role="group" aria-label="Roles">
          {ROLES.map((role) => (
            <button
              key={role}
              type="button"
              role="switch"
              class="switch capital"
              aria-checked={roles.includes(role)}
              disabled={isBusy}
              onClick={() => take({ act: roles.includes(role) ? "revoke" : "grant", role })}
            >
              {role}
            </button>
          ))}
        </div>
      )}
      {outcome}
    </section>
  );
}

function Inviting(): VNode {
  const [role, setRole] = useState<string>("player"),
    [link, setLink] = useState(""),
    { isBusy, run, outcome } = useErrand();
  const invite = (): Promise<void> =>
    run<{ path: string }>(
      "invite",
      { role },
      ({ path }) => (setLink(location.origin + path), `It makes one ${role}, within 7 days.`),
    );
  return (
    <section aria-label="Invitations">
      <h3>Invite someone</h3>
      <p class="faint">A private world lets in only those who have a role.</p>
      <div class="tools">
        <select aria-label="Role" onChange={(event) => setRole(event.currentTarget.value)}>
          {ROLES.map((each) => <option key={each}>{each}</option>)}
        </select>
        <button type="button" class="button" disabled={isBusy} onClick={invite}>Make a link</button>
        {link && (
          <input
            class="text-box wide"
            aria-label="Link"
            readOnly
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </div>
      {outcome}
    </section>
  );
}
