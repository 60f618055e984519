import { render, type VNode } from "preact";
import type { Staff } from "../../sim/game/hosting/console_messages.ts";
import { ask } from "../desk/ask.ts";
import { Door } from "../desk/door.tsx";
import { keepDotSmall } from "../desk/dot.ts";
import { reportMishaps } from "../net/mishaps.ts";
import { HostConsole } from "./console.tsx";
import "./style.css";

function Entrance(): VNode {
  return (
    <Door
      role="moderator"
      admit={() => ask<Staff>("admin/me", {})}
      inside={(staff, onShutOut) => <HostConsole staff={staff} onShutOut={onShutOut} />}
      greeting="This is the host's console."
      invited="This link opens the host's console to you."
      refusal="The console is for the host"
    >
      <p>
        While no account is an admin, the server prints a link each time that it starts. Open that
        link in this browser, or ask an admin for a role.
      </p>
    </Door>
  );
}

reportMishaps();
keepDotSmall();
render(<Entrance />, document.getElementById("app") ?? document.body);
