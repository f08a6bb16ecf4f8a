import { z } from "zod";

// Go cannot tell an absent field from a zero one, so both get the default.

export const numberOr = (fallback: number) =>
  z
    .number()
    .optional()
    .transform((value) => value || fallback);

export const textOr = (fallback: string) =>
  z
    .string()
    .optional()
    .transform((value) => value || fallback);

/** A list from which the server may have dropped items, which leave holes. */
export const listWithHoles = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item.optional())
    .default([])
    .transform((items) => items.filter((each): each is z.output<Item> => each !== undefined));

export const texts = z.array(z.string()).default([]);
export const labels = z.record(z.string(), z.string()).default({});
export const intOrString = z.union([z.number(), z.string()]);
