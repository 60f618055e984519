import type { Preview, PreviewRequest } from "../../../content/language/desk/mod.ts";
import { runErrands } from "../../errands.ts";
import { Previewer, type Writer } from "./previewer.ts";

export interface PreviewErrands {
  /** The files in play, which drafts are laid over. */
  setSources(sources: { path: string; text: string }[]): void;
  /** Records as the store encodes them. Those of the world's origin need come only once. */
  setWorld(unit: Uint8Array): void;
  preview(asked: { request: PreviewRequest; writer: Writer }): Preview;
}

const previewer = new Previewer();

runErrands<PreviewErrands>({
  setSources: (sources) => previewer.setSources(sources),
  setWorld: (unit) => previewer.setWorld(unit),
  preview: ({ request, writer }) => previewer.preview(request, writer),
});
