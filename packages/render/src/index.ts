export { renderFindings } from "./text/findings.ts";
export { renderText, type TextOptions } from "./text/render-text.ts";
export { printable } from "./text/terminal.ts";
