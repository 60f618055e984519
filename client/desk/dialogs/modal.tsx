import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Desk } from "../desk.ts";

interface ModalProps {
  desk: Desk;
  title: string;
  isWide?: boolean;
  children: ComponentChildren;
}

export function Modal({ desk, title, isWide, children }: ModalProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opened = dialog.current;
    opened?.showModal();
    // Closing it, and not merely removing it, gives the focus back to where it was.
    return () => opened?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={isWide ? "frame wide" : "frame"}
      aria-labelledby="dialog-title"
      onCancel={() => desk.dialog.value = null}
    >
      <h2 id="dialog-title" class="plaque">{title}</h2>
      {children}
    </dialog>
  );
}

export function CloseButton({ desk, label }: { desk: Desk; label: string }): VNode {
  return (
    <button type="button" class="button" onClick={() => desk.dialog.value = null}>{label}</button>
  );
}
