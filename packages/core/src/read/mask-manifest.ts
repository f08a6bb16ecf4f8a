import { readDocuments } from "./documents.ts";
import { maskDocument } from "./mask.ts";

/** The text, line for line, with `…` for whatever could be a secret. */
export function maskManifest(text: string): string {
  let [masked, copied] = ["", 0];
  // Between documents are empty ones, and those that cannot be read.
  const hiddenUpTo = (end: number) => text.slice(copied, end).replace(/^(?!---$).+$/gm, "…");
  for (const { written } of readDocuments(text, () => {})) {
    if (!written) continue;
    const { start, text: document } = written.document;
    masked += (start === 1 ? text[0] : hiddenUpTo(start)) + maskDocument(document);
    copied = start + document.length;
  }
  return masked + hiddenUpTo(text.length);
}
