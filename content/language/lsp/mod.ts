/** The language service behind the Language Server Protocol: `lore lsp`. */
export { serveEditor } from "./server.ts";
