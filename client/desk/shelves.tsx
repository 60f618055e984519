import type { VNode } from "preact";
import type { Desk } from "./desk.ts";
import { counted, nameOf } from "./wording.tsx";

function Label({ path }: { path: string }): VNode {
  const name = nameOf(path).replace(/\.lore$/, ""), cut = name.lastIndexOf("/") + 1;
  return (
    <span class="label">
      <span class="faint">{name.slice(0, cut)}</span>
      <wbr />
      {name.slice(cut)}
    </span>
  );
}

function FileRow({ desk, path }: { desk: Desk; path: string }): VNode {
  const isOpen = desk.path.value === path;
  const errors = desk.proofs.problems.value
    .filter((problem) => problem.path === path && problem.severity === "error").length;
  return (
    <li>
      <button
        type="button"
        class={isOpen ? "row picked" : "row"}
        aria-current={isOpen}
        onClick={() => desk.open(path)}
      >
        <Label path={path} />
        {errors > 0 && (
          <b class="badge" role="img" aria-label={counted(errors, "error")}>{errors}</b>
        )}
        {desk.papers.drafts.value.has(path) && (
          <span class="unsaved" role="img" aria-label="not saved" title="Not saved" />
        )}
      </button>
    </li>
  );
}

/** The list of files: those that can be written first. */
export function Shelves({ desk }: { desk: Desk }): VNode {
  const { folders, texts, deleted } = desk.papers, paths = [...texts.value.keys()].sort();
  const gone = deleted.value.filter((path) => !texts.value.has(path));
  const ordered = folders.toSorted((a, b) => Number(b.isWritable) - Number(a.isWritable));
  return (
    <nav class="frame shelves" aria-labelledby="files-title">
      <h2 id="files-title" class="plaque">Files</h2>
      <button type="button" class="button" onClick={() => desk.dialog.value = { is: "new" }}>
        New file
      </button>
      <div>
        {ordered.map(({ id, title, isWritable }) => {
          const own = paths.filter((path) => path.startsWith(`${id}/`));
          return (own.length > 0 || isWritable) && (
            <details key={id} open>
              <summary>
                {title}
                {!isWritable && <small class="faint">To read and copy from</small>}
              </summary>
              <ul>{own.map((path) => <FileRow key={path} desk={desk} path={path} />)}</ul>
              {own.length === 0 && <p class="faint">Nothing yet.</p>}
            </details>
          );
        })}
        {gone.length > 0 && (
          <details open>
            <summary>Deleted</summary>
            <ul>
              {gone.map((path) => (
                <li key={path}>
                  <button
                    type="button"
                    class="row gone"
                    onClick={() => desk.dialog.value = { is: "versions", path }}
                  >
                    <Label path={path} />
                  </button>
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </nav>
  );
}
