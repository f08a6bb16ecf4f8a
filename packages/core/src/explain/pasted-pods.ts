import { z } from "zod";
import { InputError } from "../input-error.ts";
import { formatPath, isRecord } from "../kubernetes/field-path.ts";
import { LIMITS } from "../limits.ts";
import { readDocuments, tooManyDocuments } from "../read/documents.ts";
import { counted } from "../text.ts";

/** In Go's JSON a null is as good as an absent field. */
const absentOr = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => value ?? undefined, schema.optional());
const listOf = <Item extends z.ZodType>(item: Item) =>
  absentOr(z.array(item)).transform((items) => items ?? []);
const flag = absentOr(z.boolean()).transform(Boolean);
const reason = absentOr(z.string());

const containerStatusSchema = z.object({
  name: z.string(),
  state: z.object({
    waiting: absentOr(z.object({ reason })),
    running: absentOr(z.object({})),
    terminated: absentOr(z.object({ exitCode: z.int(), signal: absentOr(z.int()), reason })),
  }),
  started: flag,
  ready: z.boolean(),
  restartCount: z.int(),
});

// What the server always writes is required, so that a paste which was cut gets no wrong row.
const podSchema = z.object({
  metadata: z.object({ name: z.string(), deletionTimestamp: absentOr(z.string()) }),
  spec: z.object({
    initContainers: listOf(z.object({ name: z.string(), restartPolicy: absentOr(z.string()) })),
    containers: z.array(z.unknown()).min(1),
  }),
  status: z.object({
    phase: z.string(),
    reason,
    conditions: listOf(z.object({ type: z.string(), status: z.string(), reason })),
    initContainerStatuses: listOf(containerStatusSchema),
    containerStatuses: listOf(containerStatusSchema),
  }),
});

export type PastedPod = z.output<typeof podSchema>;

export interface PastedPods {
  pods: PastedPod[];
  /** A phrase for each thing that was not read. */
  skipped: string[];
}

/** The pods in the output of `kubectl get pods -o yaml` or `-o json`. */
export function readPastedPods(text: string): PastedPods {
  let values: unknown[];
  try {
    values = readDocuments(text).flatMap(({ value }) => itemsOf(value));
  } catch (error) {
    if (!(error instanceof InputError) || error.code === "limit-exceeded") throw error;
    return {
      pods: [],
      skipped: [`the text, which is not YAML or JSON at line ${error.position?.line ?? 1}`],
    };
  }
  if (values.length > LIMITS.documents) throw tooManyDocuments();

  const pods: PastedPod[] = [];
  const faults = new Map<string, number>();
  const candidates = values.filter((value) => isRecord(value) && value.kind === "Pod");
  for (const candidate of candidates) {
    const { data, error } = podSchema.safeParse(candidate);
    const field = formatPath(
      error?.issues[0]?.path.filter((step) => typeof step === "string") ?? [],
    );
    if (data) pods.push(data);
    else faults.set(field, (faults.get(field) ?? 0) + 1);
  }
  const skipped = [...faults].map(
    ([field, count]) => `${counted(count, "pod")} with no readable ${field}`,
  );
  const others = values.length - candidates.length;
  return {
    pods,
    skipped:
      others > 0 ? [...skipped, `${counted(others, "part")} of the text with no pod`] : skipped,
  };
}

/** The API server leaves the kind out of a PodList's items. */
function itemsOf(value: unknown): unknown[] {
  if (!isRecord(value) || !Array.isArray(value.items)) return [value].flat();
  return value.kind === "PodList"
    ? value.items.map((item) => ({ ...item, kind: "Pod" }))
    : value.items;
}
