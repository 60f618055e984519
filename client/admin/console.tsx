import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Pacing } from "../desk/pacing/mod.tsx";

interface Section {
  title: string;
  Body(props: { onShutOut(): void }): VNode;
}

/** In the order of the header. Only the one that is open is drawn, so only it asks the server. */
const SECTIONS: [Section, ...Section[]] = [
  { title: "Pacing", Body: ({ onShutOut }) => <Pacing routes="admin" onShutOut={onShutOut} /> },
];

/** The whole console, for an admin who has been let in. */
export function HostConsole({ admin, onShutOut }: { admin: string; onShutOut(): void }): VNode {
  const [open, setOpen] = useState(SECTIONS[0]);
  return (
    <div class="room host-console">
      <header class="lintel">
        <h1>
          Wyrdmarch <span>Host's console</span>
        </h1>
        <nav aria-label="Sections">
          {SECTIONS.map((section) => (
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
        <span class="faint">{admin}</span>
        <a href="/" target="wyrdmarch">Open the game</a>
      </header>
      <main class="frame" aria-labelledby="section-title">
        <h2 id="section-title" class="unseen">{open.title}</h2>
        <open.Body onShutOut={onShutOut} />
      </main>
    </div>
  );
}
