import { z } from "zod";
import { type FieldPath, isRecord, valueAt } from "./field-path.ts";

const path = z.array(z.union([z.string(), z.int()])).readonly();

/**
 * One change to an object. Maps and lists on the way to `path` are made if they are missing, and
 * a `path` that ends in a number inserts there. None carries a value that was read from a command,
 * a header or the environment: those are copied or moved by their place.
 */
export const editSchema = z.discriminatedUnion("op", [
  z.object({ op: z.literal("set"), path, value: z.unknown() }),
  z.object({ op: z.literal("remove"), path }),
  /** A move's `path` is read after `from` has been taken out. */
  z.object({ op: z.enum(["copy", "move"]), from: path, path }),
  /** Into the text at `path`, before its character at `offset`. */
  z.object({ op: z.literal("insertText"), path, offset: z.int(), text: z.string() }),
]);

export type Edit = z.output<typeof editSchema>;

/** Gives a changed copy, which shares what the edits do not touch. */
export const applyEdits = (root: unknown, edits: readonly Edit[]): unknown =>
  edits.reduce(applyEdit, root);

function applyEdit(root: unknown, edit: Edit): unknown {
  switch (edit.op) {
    case "set":
      return changed(root, edit.path, edit.value, "insert");
    case "remove":
      return changed(root, edit.path, undefined, "replace");
    case "copy":
      return changed(root, edit.path, valueAt(root, edit.from), "insert");
    case "move": {
      const rest = changed(root, edit.from, undefined, "replace");
      return changed(rest, edit.path, valueAt(root, edit.from), "insert");
    }
    case "insertText": {
      const old = String(valueAt(root, edit.path));
      const text = old.slice(0, edit.offset) + edit.text + old.slice(edit.offset);
      return changed(root, edit.path, text, "replace");
    }
  }
}

/** An undefined `value` removes the field or the item. */
function changed(
  owner: unknown,
  [step, ...rest]: FieldPath,
  value: unknown,
  inList: "insert" | "replace",
): unknown {
  if (step === undefined) return value;
  const child = changed(valueAt(owner, [step]), rest, value, inList);
  if (typeof step === "number") {
    const replaced = rest.length === 0 && inList === "insert" ? 0 : 1;
    const items = Array.isArray(owner) ? owner : [];
    return items.toSpliced(step, replaced, ...(child === undefined ? [] : [child]));
  }
  const fields = { ...(isRecord(owner) && owner), [step]: child };
  if (child === undefined) delete fields[step];
  return fields;
}
