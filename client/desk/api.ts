import type {
  Change,
  Haunting,
  InPlay,
  Listing,
  Preview,
  PreviewRequest,
  Trial,
  Version,
} from "../../content/language/desk/mod.ts";
import { type Answer, ask } from "./ask.ts";

export type Overview = Listing & { writer: string; inPlay: InPlay };

export const deskApi = {
  files: (known: string[]): Promise<Answer<Overview>> => ask("desk/files", { known }),
  change: (change: Change): Promise<Answer<{ revision: string | null; inPlay: InPlay }>> =>
    ask("desk/change", change),
  versions: (path: string): Promise<Answer<Version[]>> => ask("desk/versions", { path }),
  version: (id: number): Promise<Answer<{ text: string }>> => ask("desk/version", { id }),
  preview: (request: PreviewRequest): Promise<Answer<Preview>> => ask("desk/preview", request),
  haunt: (weird: string, places: boolean): Promise<Answer<Haunting>> =>
    ask("desk/haunt", { weird, places }),
  tryQuest: (quest: string): Promise<Answer<Trial>> => ask("desk/try", { quest }),
};
