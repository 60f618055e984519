import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Staff } from "../../sim/game/hosting/console_messages.ts";
import { Pacing } from "../desk/pacing/mod.tsx";
import { BackupSection } from "./backups.tsx";
import { LiveMap } from "./live_map.tsx";
import { LogSection } from "./log.tsx";
import { RealmOverview } from "./overview.tsx";
import { Players } from "./players.tsx";
import type { SectionProps } from "./section.ts";

interface Section {
  title: string;
  Body(props: SectionProps): VNode;
  isOpenTo(staff: Staff): boolean;
}

const anyone = (): boolean => true;
const hosts = ({ isAdmin, realm }: Staff): boolean => isAdmin && realm !== null;

/** In the order of the header. Only the one that is open is drawn, so only it asks the server. */
const SECTIONS: Section[] = [
  { title: "Overview", Body: RealmOverview, isOpenTo: hosts },
  { title: "Map", Body: LiveMap, isOpenTo: hosts },
  { title: "Reports", Body: (props) => <LogSection {...props} only="reports" />, isOpenTo: anyone },
  { title: "Players", Body: Players, isOpenTo: anyone },
  { title: "Log", Body: LogSection, isOpenTo: ({ isAdmin }) => isAdmin },
  { title: "Backups", Body: BackupSection, isOpenTo: hosts },
  {
    title: "Pacing",
    Body: ({ onShutOut }) => <Pacing routes="admin" onShutOut={onShutOut} />,
    isOpenTo: hosts,
  },
];

/** The whole console, or as much of it as is open to whoever has been let in. */
export function HostConsole({ staff, onShutOut }: SectionProps): VNode {
  const sections = SECTIONS.filter(({ isOpenTo }) => isOpenTo(staff));
  const [picked, setOpen] = useState<Section | null>(null),
    open = sections.find((each) => each === picked) ?? sections[0];
  return (
    <div class="room host-console">
      <header class="lintel">
        <h1>
          Wyrdmarch <span>Host's console</span>
        </h1>
        <nav aria-label="Sections">
          {sections.map((section) => (
            <button
              key={section.title}
              type="button"
              aria-current={section === open ? "page" : undefined}
              onClick={() => setOpen(section)}
            >
              {section.title}
            </button>
          ))}
        </nav>
        <span class="faint">{staff.name}{staff.realm && `, in ${staff.realm}`}</span>
        <a href="/" target="wyrdmarch">Open the game</a>
      </header>
      <main class="frame" aria-labelledby="section-title">
        <h2 id="section-title" class="unseen">{open?.title}</h2>{" "}
        {open && <open.Body staff={staff} onShutOut={onShutOut} />}
      </main>
    </div>
  );
}
