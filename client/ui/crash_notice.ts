function button(label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(document.createElement("button"), {
    className: "button",
    textContent: label,
    onclick,
  });
}

/** Says that the client has gone wrong. It is plain DOM, since the interface may be what broke. */
export function showCrash(): void {
  if (document.querySelector(".crash")) return;
  const notice = Object.assign(document.createElement("div"), {
    className: "frame notice crash",
    role: "alertdialog",
    ariaLabel: "Something went wrong",
  });
  const words = Object.assign(document.createElement("p"), {
    role: "alert",
    textContent: "Something went wrong in this page. Your hero is safe on the server. " +
      "If the game acts strangely, reload it.",
  });
  const buttons = Object.assign(document.createElement("div"), { className: "buttons" });
  buttons.append(
    button("Play on", () => notice.remove()),
    button("Reload", () => location.reload()),
  );
  addEventListener("keydown", ({ code }) => code === "Escape" && notice.remove());
  notice.append(words, buttons);
  document.body.append(notice);
}
