import { render, type VNode } from "preact";
import { ask } from "../desk/ask.ts";
import { Door } from "../desk/door.tsx";
import { keepDotSmall } from "../desk/dot.ts";
import { HostConsole } from "./console.tsx";
import "./style.css";

function Entrance(): VNode {
  return (
    <Door
      role="admin"
      admit={() => ask<{ name: string }>("admin/me", {})}
      inside={({ name }, onShutOut) => <HostConsole admin={name} onShutOut={onShutOut} />}
      greeting="This is the host's console."
      invited="This link makes you the admin of this world."
      refusal="The console is for the host"
    >
      <p>
        While no account is an admin, the server prints a link each time that it starts. Open that
        link in this browser.
      </p>
    </Door>
  );
}

keepDotSmall();
render(<Entrance />, document.getElementById("app") ?? document.body);
