import { groupBy } from "../group-by.ts";
import { InputError } from "../input-error.ts";
import type { Edit } from "../kubernetes/edit.ts";
import { checkFaultCount } from "../kubernetes/fault-limit.ts";
import { resolveRelease, settableIn } from "../kubernetes/versions/release.ts";
import { DEFAULT_VERSION } from "../kubernetes/versions/versions.ts";
import { LIMITS } from "../limits.ts";
import { type Intake, takeIn } from "./intake.ts";
import { type Fault, judgeFields, judgeLife, type Thorough } from "./judge.ts";
import type { Job } from "./request.ts";
import { Scene } from "./scene.ts";
import { edited, type Subject, submit } from "./subject.ts";

/** One object, and all that is wrong with it. */
export interface Verdict {
  written: Subject;
  /** With the slips in its fields put right, as one slip should give one finding. */
  meant: Subject;
  /** What does that. */
  mending: Edit[];
  faults: Fault[];
}

export interface Inspection extends Intake {
  scene: Scene;
  verdicts: Verdict[];
  /** To be called between two pieces of work. @throws {InputError} past the limit. */
  checkEffort(): void;
}

/** Reads the files, and runs every rule. */
export function inspect(job: Job, mostWorkloads: number, isThorough?: Thorough): Inspection {
  const intake = takeIn(job, mostWorkloads);
  checkUsable(intake);

  let steps = 0;
  const mostSteps =
    LIMITS.validationSteps + LIMITS.validationStepsPerObject * intake.subjects.length;
  function checkEffort(): void {
    if (steps <= mostSteps) return;
    const message = `The checks need more than the limit of ${mostSteps} steps of simulation. Validate fewer or smaller workloads at a time.`;
    throw new InputError("limit-exceeded", message);
  }

  let faultCount = intake.unreadable.length;
  const verdicts = intake.subjects.map((written): Verdict => {
    const faults = judgeFields(written);
    faultCount += faults.length;
    checkFaultCount(faultCount);
    const mending = written.patch ? [] : mendingOf(faults);
    const mended = mending.length > 0 ? edited(written, mending) : written;
    // A guess that makes things worse was a wrong one.
    const isWorse = mended.refusals.length > 0 && written.refusals.length === 0;
    return { written, meant: isWorse ? written : mended, mending, faults };
  });
  const scene = new Scene(
    verdicts.map(({ meant }) => meant),
    {
      autoscalers: groupBy(intake.autoscalers, ({ autoscaler }) => autoscaler.target),
      configMaps: groupBy(intake.configMaps, ({ source }) => source.name),
      classes: intake.subjects.filter((each) => each.priorityClass ?? each.runtimeClass),
      onSteps: (spent) => {
        steps += spent;
      },
    },
  );
  for (const { meant, faults } of verdicts) {
    faults.push(...notFromLosses(judgeLife(meant, scene, isThorough), meant, scene));
    checkEffort();
  }
  return { ...intake, scene, verdicts, checkEffort };
}

/** A `helm template` that failed prints nothing, and must not pass. */
function checkUsable({ subjects, autoscalers, passedOver, unreadable }: Intake): void {
  if (subjects.length + autoscalers.length + passedOver.size > 0) return;
  const [first, second] = unreadable;
  if (!first) throw new InputError("invalid-manifest", "The manifest is empty.");
  if (second && second.input !== first.input) return;
  const { code, reason, position } = first.error;
  throw new InputError(code, reason, position, first.input.file);
}

const mendingOf = (faults: Fault[]): Edit[] => {
  const edits = faults.flatMap(({ fixes }) => fixes?.()[0]?.edits ?? []);
  return [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()];
};

/** Leaves out what only follows from a field that this version drops, which has its own finding. */
function notFromLosses(faults: Fault[], subject: Subject, scene: Scene): Fault[] {
  const gates = subject.losses.flatMap(({ gate, isMinor }) => (gate && !isMinor ? [gate] : []));
  const pod = scene.pods.get(subject);
  if (faults.length === 0 || gates.length === 0 || !pod) return faults;
  const allOn = Object.fromEntries(gates.map((gate) => [gate, true]));
  const settable = settableIn(DEFAULT_VERSION, allOn);
  const release = resolveRelease(DEFAULT_VERSION, settable);
  const whole = submit(subject, { ...subject.settings, release, answers: new Map() });
  const remaining = judgeLife(whole, new Scene([whole, ...pod.ties.services], scene.backdrop));
  return faults.filter(({ rule, container }) =>
    remaining.some((each) => each.rule === rule && each.container === container),
  );
}
