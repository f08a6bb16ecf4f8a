import { InputError } from "../input-error.ts";
import { joinWords, quoted } from "../text.ts";
import type { FieldPath } from "./field-path.ts";

export interface BackOffCurve {
  initialMs: number;
  capMs: number;
  /** How long after its last step the back-off is forgotten. */
  resetAfterMs: number;
}

/** A container field that the API server knows, but drops because its feature gate is off. */
export interface GatedField {
  path: FieldPath;
  gate: string;
}

/** Everything that differs between Kubernetes versions. Nothing else may compare versions. */
export interface Release {
  version: string;
  basis: "recorded" | "read from source" | "extrapolated";
  gatedContainerFields: readonly GatedField[];
  crashBackOff: BackOffCurve;
  pullBackOff: BackOffCurve;
  createdMessage(container: string): string;
  startedMessage(container: string): string;
}

const RELEASES: readonly Release[] = [
  {
    version: "1.34",
    basis: "recorded",
    gatedContainerFields: [
      { path: ["restartPolicy"], gate: "ContainerRestartRules" },
      { path: ["restartPolicyRules"], gate: "ContainerRestartRules" },
      { path: ["lifecycle", "stopSignal"], gate: "ContainerStopSignals" },
    ],
    crashBackOff: { initialMs: 10_000, capMs: 300_000, resetAfterMs: 600_000 },
    pullBackOff: { initialMs: 10_000, capMs: 300_000, resetAfterMs: 600_000 },
    createdMessage: (container) => `Created container: ${container}`,
    startedMessage: (container) => `Started container ${container}`,
  },
];

export const DEFAULT_VERSION = "1.34";

/** Reads `1.34`, `v1.34.2` or `v1.34.2-eks-1a2b`. */
export function resolveRelease(version: string, featureGates: Record<string, boolean>): Release {
  const minor = /^v?(\d+\.\d+)(?:[.+-]\S*)?$/.exec(version.trim())?.[1];
  const release = RELEASES.find((row) => row.version === minor);
  if (!release) {
    const known = RELEASES.map((row) => row.version).join(", ");
    throw minor
      ? new InputError("not-modelled", `Kubernetes ${minor} is not modelled. Known: ${known}.`)
      : new InputError(
          "invalid-request",
          `${quoted(version)} is not a Kubernetes version. Known: ${known}.`,
        );
  }
  const gates = Object.keys(featureGates);
  if (gates.length > 0) {
    throw new InputError(
      "not-modelled",
      `Feature gates cannot be set (${joinWords(gates.map(quoted))}): only the defaults of ${release.version} are modelled.`,
    );
  }
  return release;
}
