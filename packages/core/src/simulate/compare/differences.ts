import type { Difference } from "../result.ts";
import type { Milestone, Track } from "./milestones.ts";

/** Two runs of one version differ by about this much. */
const NOISE_SECONDS = 1.5;

/** What happens in only one of the runs, or at another time. Replicas that differ alike are said once. */
export function differences(here: Map<string, Track>, there: Map<string, Track>): Difference[] {
  const found = new Map<string, Difference>();
  for (const subject of new Set([...here.keys(), ...there.keys()])) {
    const [a, b] = [here.get(subject), there.get(subject)];
    const family = (a ?? b)?.family ?? "";
    const knownUntil = Math.min(
      ...[here, there].map(
        (tracks) => (tracks.get(subject) ?? tracks.get(family))?.knownUntil ?? Infinity,
      ),
    );
    const isLonePod = subject.startsWith("Pod ") && !(a && b);
    // Of a pod that only one run has, it is enough to say so.
    const of = (track: Track | undefined) =>
      isLonePod
        ? (track?.milestones.slice(0, 1).map(({ t }) => ({ t, what: "It is created" })) ?? [])
        : (track?.milestones ?? []);
    for (const { key, ...difference } of compareMilestones(of(a), of(b), knownUntil)) {
      const kind = `${family} ${key} ${difference.at === undefined} ${difference.comparedAt === undefined}`;
      if (!found.has(kind)) found.set(kind, { subject, ...difference });
    }
  }
  return [...found.values()];
}

/** The second start is matched with the second start, and so on. */
function numbered(milestones: Milestone[]): Map<string, Milestone> {
  const counts = new Map<string, number>();
  return new Map(
    milestones.map((milestone) => {
      const count = (counts.get(milestone.what) ?? 0) + 1;
      counts.set(milestone.what, count);
      const isRepeat = count > 1 && !milestone.what.startsWith("kubectl");
      return [
        `${milestone.what} ${count}`,
        { ...milestone, what: `${milestone.what}${isRepeat ? ` (time ${count})` : ""}` },
      ];
    }),
  );
}

function* compareMilestones(here: Milestone[], there: Milestone[], knownUntil: number) {
  const [a, b] = [numbered(here), numbered(there)];
  const pairs = [...new Set([...a.keys(), ...b.keys()])]
    .map((key) => ({ key, ours: a.get(key), theirs: b.get(key) }))
    .map((pair) => ({ ...pair, t: Math.min(pair.ours?.t ?? Infinity, pair.theirs?.t ?? Infinity) }))
    .sort((x, y) => x.t - y.t);

  // What is late only because something before it was is not reported again.
  let drift = 0;
  for (const { key, ours, theirs, t } of pairs) {
    const { what = "" } = ours ?? theirs ?? {};
    if ((ours?.isFleeting ?? true) && (theirs?.isFleeting ?? true) && (ours ?? theirs)?.isFleeting)
      continue;
    if (ours && theirs) {
      const lag = theirs.t - ours.t;
      const isNews = Math.abs(lag) > NOISE_SECONDS && Math.abs(lag - drift) > NOISE_SECONDS;
      drift = lag;
      if (isNews) yield { key, what, at: ours.t, comparedAt: theirs.t };
    } else if (t + Math.abs(drift) + NOISE_SECONDS < knownUntil) {
      yield { key, what, ...(ours ? { at: t } : { comparedAt: t }) };
    }
  }
}
