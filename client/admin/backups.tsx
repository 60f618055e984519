import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BackupList, BackupRow } from "../../sim/game/hosting/console_messages.ts";
import { usePolled } from "../desk/polling.ts";
import { useErrand } from "./errand.tsx";
import { bytesText, type SectionProps, timeText } from "./section.ts";

export function BackupSection({ onShutOut }: SectionProps): VNode {
  const [made, setMade] = useState(0), { isBusy, run, outcome } = useErrand();
  const { value, error } = usePolled<BackupList>("admin/backups", { body: { made }, onShutOut });
  const backUp = (): Promise<void> =>
    run<BackupRow>("back-up", {}, ({ name }) => (setMade(made + 1), `Made ${name}.`));
  return (
    <>
      <div class="tools">
        <button type="button" class="button" disabled={isBusy} onClick={backUp}>
          {isBusy ? "Backing up..." : "Back up now"}
        </button>
        {outcome}
      </div>
      <p class="fault" role="alert">{error}</p>
      {value && (
        <div class="log">
          <p>
            {value.everyHours > 0
              ? `One is made every ${value.everyHours} hours.`
              : "None is made unasked."} The newest {value.kept} are kept, in{" "}
            <code>{value.folder}</code>. Copy them to another machine too. To go back to one, stop
            the server and run <code>restore FILE --overwrite</code>, with the server's own{" "}
            <code>--data</code> and <code>--realm</code>.
          </p>
          <table>
            <tbody>
              {value.backups.map(({ name, time, bytes }) => (
                <tr key={name}>
                  <td>{timeText(time)}</td>
                  <td>{bytesText(bytes)}</td>
                  <td class="faint">{name}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {value.backups.length === 0 && <p class="faint">There is none yet.</p>}
        </div>
      )}
    </>
  );
}
