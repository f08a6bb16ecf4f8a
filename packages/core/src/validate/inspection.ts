import { groupBy } from "../group-by.ts";
import { InputError } from "../input-error.ts";
import { checkFaultCount } from "../kubernetes/fault-limit.ts";
import { resolveRelease, settableIn } from "../kubernetes/versions/release.ts";
import { DEFAULT_VERSION } from "../kubernetes/versions/versions.ts";
import { LIMITS } from "../limits.ts";
import { type Intake, takeIn } from "./intake.ts";
import { type Fault, judgeLife, type Thorough } from "./judge.ts";
import { mended, type Verdict } from "./mending.ts";
import type { Job } from "./request.ts";
import { Scene } from "./scene.ts";
import { type Subject, submit } from "./subject.ts";

export interface Inspection extends Intake {
  scene: Scene;
  verdicts: Verdict[];
  /** To be called between two pieces of work. @throws {InputError} past the limit. */
  checkEffort(): void;
}

/** Reads the files, and runs every rule. */
export function inspect(job: Job, mostWorkloads: number, isThorough?: Thorough): Inspection {
  const intake = takeIn(job, mostWorkloads);

  let steps = 0;
  const mostSteps =
    LIMITS.validationSteps + LIMITS.validationStepsPerObject * intake.subjects.length;
  function checkEffort(): void {
    if (steps <= mostSteps) return;
    const message = `The checks need more than the limit of ${mostSteps} steps of simulation. Validate fewer or smaller workloads at a time.`;
    throw new InputError("limit-exceeded", message);
  }

  let faultCount = intake.unreadable.length;
  const verdicts = intake.subjects.map((written) => {
    const verdict = mended(written);
    faultCount += verdict.faults.length;
    checkFaultCount(faultCount);
    return verdict;
  });
  const scene = new Scene(
    verdicts.map(({ meant }) => meant),
    {
      autoscalers: groupBy(intake.autoscalers, ({ autoscaler }) => autoscaler.target),
      configMaps: groupBy(intake.configMaps, ({ source }) => source.name),
      bases: intake.bases,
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
