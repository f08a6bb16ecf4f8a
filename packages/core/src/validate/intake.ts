import { InputError } from "../input-error.ts";
import { readAutoscaler } from "../kubernetes/autoscaler.ts";
import { repeats } from "../kubernetes/field-error.ts";
import { valueAt } from "../kubernetes/field-path.ts";
import { partOf } from "../kubernetes/kinds.ts";
import { chartFileOf, type ReadingFault, readManifest } from "../read/manifest.ts";
import { UNRENDERED } from "../read/syntax-error.ts";
import { redact } from "../redact.ts";
import { checkBehaviorKeys } from "../simulate/targets.ts";
import { asPatch, isKustomization, looksLikePatch, patchFilesOf } from "./kustomize.ts";
import type { InputFile, Job } from "./request.ts";
import type { AutoscalerIn } from "./scene.ts";
import { isExcludedBy, type Settings, settingsResolver } from "./settings.ts";
import { type Origin, type Subject, submit } from "./subject.ts";

export interface Unreadable extends ReadingFault {
  input: InputFile;
}

/** The files, read and submitted to the API server. */
export interface Intake {
  /** Those of an object that no override matches. */
  settings: Settings;
  subjects: Subject[];
  autoscalers: AutoscalerIn[];
  /** Not judged, but they may say on which port an app listens. */
  configMaps: Origin[];
  unreadable: Unreadable[];
  passedOver: Map<string, number>;
}

const LONGEST_KIND = 63;
const PATCH = "Kustomize patch";

export function takeIn(job: Job, mostWorkloads: number): Intake {
  const settingsOf = settingsResolver(job);
  const isExcluded = isExcludedBy(job.config);
  const intake: Intake = {
    settings: settingsOf(),
    subjects: [],
    autoscalers: [],
    configMaps: [],
    unreadable: [],
    passedOver: new Map(),
  };
  const passOver = (what: string) =>
    intake.passedOver.set(what, (intake.passedOver.get(what) ?? 0) + 1);
  const patchFiles = patchFilesOf(job.files.filter(isKustomization));
  const isNamedPatch = ({ file = "" }: InputFile) => patchFiles.has(file);

  const origins = job.files.flatMap((input): Origin[] => {
    if (pathsOf(input).some(isExcluded) || isKustomization(input)) {
      passOver(isKustomization(input) ? "Kustomization" : "excluded file");
      return [];
    }
    const { objects, faults } = inFile(input, () => readInput(input, job.files.length));
    const isOther = objects.length === 0 && !faults.some(({ isManifest }) => isManifest);
    if (isOther && isNamedPatch(input)) passOver(PATCH);
    else if (isOther && input.mayBeOther) passOver("other file");
    else for (const fault of faults) intake.unreadable.push({ ...fault, input });
    return objects.map((source) => ({ source, input }));
  });
  checkWorkloads(origins, job, mostWorkloads);

  for (const origin of origins) {
    const { source, input } = origin;
    const paths = pathsOf(input, chartFileOf(source.written?.document.text));
    const autoscaler = readAutoscaler(source.kind, source.value);
    if (source.kind === "ConfigMap") intake.configMaps.push(origin);
    if (paths.some(isExcluded)) passOver("excluded object");
    else if (autoscaler) intake.autoscalers.push({ ...origin, autoscaler });
    else if (!partOf(source.kind, source.value.apiVersion))
      passOver(redact(source.kind.slice(0, LONGEST_KIND)));
    else {
      const subject = inFile(input, () => submit(origin, settingsOf(paths, source)));
      const unrendered = unrenderedIn(subject);
      if (unrendered) intake.unreadable.push(unrendered);
      else if (isNamedPatch(input)) intake.subjects.push(asPatch(subject, "named"));
      else intake.subjects.push(looksLikePatch(source) ? asPatch(subject, "presumed") : subject);
    }
  }
  return { ...intake, unreadable: oncePerTemplate(intake.unreadable) };
}

function readInput({ text, mayBeOther }: InputFile, fileCount: number) {
  const faults: ReadingFault[] = [];
  // A lock file is not worth parsing, and must not run into a limit.
  if (mayBeOther && !text.includes("kind")) return { objects: [], faults };
  if (fileCount > 1 && typeof text === "string" && !/\S/.test(text)) {
    const error = new InputError("invalid-manifest", "it is empty.");
    faults.push({ error, isManifest: false, chartFile: undefined });
  }
  return { objects: readManifest(text, (fault) => faults.push(fault)), faults };
}

const pathsOf = ({ file, pathInConfig = file }: InputFile, chartFile?: string): string[] =>
  [pathInConfig, chartFile].flatMap((path) => path ?? []);

/** A refusal of one file names it. */
function inFile<Result>({ file }: InputFile, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || file === undefined) throw error;
    throw new InputError(error.code, error.reason, error.position, file);
  }
}

function checkWorkloads(origins: Origin[], { behavior = {} }: Job, most: number): void {
  const workloads = origins
    .map(({ source }) => source)
    .filter(({ kind, value }) => partOf(kind, value.apiVersion) === "workload");
  if (workloads.length > most) {
    const message = `There are ${workloads.length} workloads; the limit is ${most}.`;
    throw new InputError("limit-exceeded", message);
  }
  // A mistyped name would leave the need unchecked, and the run green.
  if (workloads.length > 0) checkBehaviorKeys(behavior, workloads);
}

/** A template can be good YAML. It shows when the server refuses a placeholder. */
function unrenderedIn({ source, input, refusals }: Subject): Unreadable | undefined {
  for (const { path } of refusals) {
    const value = valueAt(source.value, path);
    const mark = typeof value === "string" && /\{\{|\$[{A-Z]/.exec(value)?.[0];
    if (!mark) continue;
    const cause = mark === "{{" ? UNRENDERED : UNFILLED;
    const error = new InputError("invalid-manifest", `${cause}.`, source.locate(path));
    return { error, input, isManifest: true, chartFile: undefined };
  }
  return undefined;
}

const UNFILLED =
  "this is an unrendered template. Fill in its placeholders first, for example with envsubst";

/** Every document of a template has the same fault. */
function oncePerTemplate(faults: Unreadable[]): Unreadable[] {
  const isRepeat = repeats<InputFile>();
  return faults.filter(
    ({ error, input }) => !(error.reason.includes("unrendered") && isRepeat(input)),
  );
}
