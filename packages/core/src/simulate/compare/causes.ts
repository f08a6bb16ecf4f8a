import type { Release } from "../../kubernetes/versions/release.ts";
import {
  type ReleaseChange,
  releaseChanges,
  withRowsOf,
} from "../../kubernetes/versions/release-changes.ts";
import type { Run } from "../run-scenario.ts";
import { differences } from "./differences.ts";
import { tracksOf } from "./milestones.ts";

/** Finding the causes takes a few dozen more runs. */
const MOST_STEPS_TO_EXPERIMENT = 10_000;

/** The rows of the version table that make two runs differ; undefined if the runs are too large to tell. */
export function findCauses(
  run: Run,
  otherRun: Run,
  runOn: (release: Release) => Run,
): ReleaseChange[] | undefined {
  const [release, other] = [run.settings.release, otherRun.settings.release];
  const changes = releaseChanges(release, other);
  // Two versions that do not run the same object differ for that reason before any other.
  const lost = changes.filter(
    ({ row }) => run.manifest.lostTo.has(row) !== otherRun.manifest.lostTo.has(row),
  );
  const cost = run.settings.budget.spent("steps") + otherRun.settings.budget.spent("steps");
  if (cost > MOST_STEPS_TO_EXPERIMENT) return lost.length > 0 ? lost : undefined;

  const [here, there] = [tracksOf(run), tracksOf(otherRun)];
  const { length: distance } = differences(here, there);

  /** A change is a cause if making it, or taking it back, alone brings the stories closer. */
  function causesAmong(suspects: ReleaseChange[]): ReleaseChange[] {
    const made = tracksOf(runOn(withRowsOf(other, release, suspects)));
    const undone = tracksOf(runOn(withRowsOf(release, other, suspects)));
    if (differences(here, made).length + differences(there, undone).length === 0) return [];
    const half = Math.floor(suspects.length / 2);
    if (half > 0) return [suspects.slice(0, half), suspects.slice(half)].flatMap(causesAmong);
    const left = Math.min(differences(made, there).length, differences(here, undone).length);
    return left < distance ? suspects : [];
  }
  return [...lost, ...causesAmong(changes.filter((change) => !lost.includes(change)))];
}
