// Loaded only under `dev`. It reloads the page after a build, and shows why a build failed.

const RETRY_MS = 300;

const revision = document.querySelector<HTMLElement>("script[data-revision]")?.dataset.revision;
const notice = document.createElement("pre");
notice.role = "alert";
notice.style.cssText = "position: fixed; inset: auto 0 0; z-index: 9999; margin: 0; padding: 1em;" +
  "background: #400; color: #fff; font: 14px monospace; white-space: pre-wrap";

function listen(): void {
  const socket = new WebSocket(`ws://${location.host}/dev/ws`);
  socket.onmessage = ({ data }) => {
    const latest: { revision: string; fault: string | null } = JSON.parse(data);
    if (latest.revision !== revision) return location.reload();
    notice.textContent = latest.fault;
    if (latest.fault) document.body.append(notice);
    else notice.remove();
  };
  socket.onclose = () => setTimeout(listen, RETRY_MS);
}

listen();
