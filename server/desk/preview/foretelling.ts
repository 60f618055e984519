import type { Foretelling } from "../../../content/language/desk/mod.ts";
import { previewDestiny } from "../../../content/language/rehearsal/mod.ts";
import type { Declaration, Lore } from "../../../sim/lore/mod.ts";
import { chaptersOf } from "../../../sim/story/destiny/arcs.ts";
import { waysTo } from "../../../sim/story/destiny/routes.ts";
import type { Vacancy } from "../../../sim/story/mod.ts";
import type { Company } from "./programme.ts";

/** A vacancy names a line but no file, and a destiny's chapters lie in many. */
function holderOf({ line, role }: Vacancy, shown: Declaration, lore: Lore): Declaration {
  const holds = ({ firstLine, setup }: Declaration): boolean =>
    setup.some((each) =>
      firstLine + each.line === line && ("query" in each ? each.query.name : null) === role
    );
  if (holds(shown)) return shown;
  if (shown.kind === "chapter") return waysTo(lore, shown.name)[0]?.arc.declaration ?? shown;
  return chaptersOf(lore).values().find(({ id, declaration }) =>
    holds(declaration) && waysTo(lore, id).some(({ arc }) => arc.id === shown.name)
  )?.declaration ?? shown;
}

export function foretell(declaration: Declaration, company: Company): Foretelling {
  const preview = previewDestiny(declaration, company);
  const holder = preview.vacancy && holderOf(preview.vacancy, declaration, company.lore);
  return { ...preview, vacantIn: holder && { name: holder.name, path: holder.file } };
}
