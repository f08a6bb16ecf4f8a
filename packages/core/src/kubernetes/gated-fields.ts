import type { GateName } from "./versions/feature-gates.ts";

export interface GatedField {
  gate: GateName;
  /** From a pod's spec, or from the object whose kind heads its list. `*` is every item or key. */
  steps: string[];
  /** Which values are dropped, if not all. */
  only?: (value: unknown) => boolean;
  /** A value that means the same as none. */
  neutral?: unknown;
  /** Without it the workload runs as written, only less finely tuned. */
  isMinor?: boolean;
}

type Options = Omit<GatedField, "gate" | "steps">;

const field = (gate: GateName, path: string, options?: Options): GatedField[] => [
  { gate, steps: path.split("."), ...options },
];
const ofContainers = (gate: GateName, path: string, options?: Options) =>
  ["initContainers", "containers"].flatMap((list) => field(gate, `${list}.*.${path}`, options));
const ofAffinityTerms = (gate: GateName, name: string) => [
  ...field(gate, `affinity.*.requiredDuringSchedulingIgnoredDuringExecution.*.${name}`),
  ...field(
    gate,
    `affinity.*.preferredDuringSchedulingIgnoredDuringExecution.*.podAffinityTerm.${name}`,
  ),
];
const having = (name: string, wanted?: string) => (value: unknown) => {
  const found = (value as Record<string, unknown>)[name];
  return wanted === undefined ? found !== undefined : found === wanted;
};

/** Models `dropDisabledFields`. */
// biome-ignore format: a table, with one field to a line
export const GATED_POD_FIELDS: readonly GatedField[] = [
  ofContainers("StartupProbe", "startupProbe"),
  ofContainers("ProbeTerminationGracePeriod", "livenessProbe.terminationGracePeriodSeconds"),
  ofContainers("ProbeTerminationGracePeriod", "startupProbe.terminationGracePeriodSeconds"),
  field("SidecarContainers", "initContainers.*.restartPolicy"),
  field("ContainerRestartRules", "initContainers.*.restartPolicy", { only: (policy) => policy !== "Always" }),
  field("ContainerRestartRules", "containers.*.restartPolicy"),
  ofContainers("ContainerRestartRules", "restartPolicyRules"),
  ofContainers("PodLifecycleSleepAction", "lifecycle.*.sleep"),
  ofContainers("ContainerStopSignals", "lifecycle.stopSignal"),
  ofContainers("H2CContainerProbe", "*.httpGet.protocol"),
  ofContainers("GRPCContainerProbeTLS", "*.grpc.mode"),
  ofContainers("InPlacePodVerticalScaling", "resizePolicy", { isMinor: true }),
  ofContainers("DynamicResourceAllocation", "resources.claims"),
  ofContainers("RecursiveReadOnlyMounts", "volumeMounts.*.recursiveReadOnly", { neutral: "Disabled" }),
  ofContainers("EnvFiles", "env.*.valueFrom.fileKeyRef"),
  ofContainers("ProcMountType", "securityContext.procMount", { only: (type) => type !== "Default" }),
  field("PodSchedulingReadiness", "schedulingGates"),
  field("EphemeralContainers", "ephemeralContainers"),
  field("PodOverhead", "overhead"),
  field("PodLevelResources", "resources"),
  field("EvictionRequestAPI", "evictionResponders"),
  field("DynamicResourceAllocation", "resourceClaims"),
  field("GenericWorkload", "workloadRef"),
  field("GenericWorkload", "schedulingGroup"),
  field("NonPreemptingPriority", "preemptionPolicy", { neutral: "PreemptLowerPriority" }),
  field("IdentifyPodOS", "os", { isMinor: true }),
  field("SetHostnameAsFQDN", "setHostnameAsFQDN", { neutral: false }),
  field("HostnameOverride", "hostnameOverride"),
  field("UserNamespacesStatelessPodsSupport", "hostUsers", { neutral: true }),
  field("UserNamespacesSupport", "hostUsers", { neutral: true }),
  field("ConfigurableFSGroupPolicy", "securityContext.fsGroupChangePolicy", { isMinor: true }),
  field("SupplementalGroupsPolicy", "securityContext.supplementalGroupsPolicy", { neutral: "Merge" }),
  field("SELinuxChangePolicy", "securityContext.seLinuxChangePolicy", { isMinor: true }),
  field("EvenPodsSpread", "topologySpreadConstraints"),
  field("MinDomainsInPodTopologySpread", "topologySpreadConstraints.*.minDomains", { isMinor: true }),
  field("NodeInclusionPolicyInPodTopologySpread", "topologySpreadConstraints.*.nodeAffinityPolicy", { isMinor: true }),
  field("NodeInclusionPolicyInPodTopologySpread", "topologySpreadConstraints.*.nodeTaintsPolicy", { isMinor: true }),
  field("MatchLabelKeysInPodTopologySpread", "topologySpreadConstraints.*.matchLabelKeys", { isMinor: true }),
  ofAffinityTerms("PodAffinityNamespaceSelector", "namespaceSelector"),
  ofAffinityTerms("MatchLabelKeysInPodAffinity", "matchLabelKeys"),
  ofAffinityTerms("MatchLabelKeysInPodAffinity", "mismatchLabelKeys"),
  field("GenericEphemeralVolume", "volumes.*.ephemeral"),
  field("ImageVolume", "volumes.*", { only: having("image") }),
  field("ClusterTrustBundleProjection", "volumes.*.projected.sources.*.clusterTrustBundle"),
  field("PodCertificateRequest", "volumes.*.projected.sources.*.podCertificate"),
].flat();

/** Models each kind's `PrepareForCreate`. */
// biome-ignore format: a table, with one field to a line
export const GATED_OBJECT_FIELDS: Readonly<Record<string, readonly GatedField[]>> = {
  StatefulSet: [
    field("StatefulSetMinReadySeconds", "spec.minReadySeconds", { neutral: 0 }),
    field("MaxUnavailableStatefulSet", "spec.updateStrategy.rollingUpdate.maxUnavailable", { isMinor: true }),
    field("StatefulSetAutoDeletePVC", "spec.persistentVolumeClaimRetentionPolicy", { isMinor: true }),
    field("StatefulSetStartOrdinal", "spec.ordinals"),
  ].flat(),
  DaemonSet: field("DaemonSetUpdateSurge", "spec.updateStrategy.rollingUpdate.maxSurge", { neutral: 0 }),
  Job: [
    field("TTLAfterFinished", "spec.ttlSecondsAfterFinished", { isMinor: true }),
    field("IndexedJob", "spec.completionMode", { neutral: "NonIndexed" }),
    field("SuspendJob", "spec.suspend", { neutral: false }),
    field("JobPodFailurePolicy", "spec.podFailurePolicy"),
    field("JobPodReplacementPolicy", "spec.podReplacementPolicy"),
    field("JobBackoffLimitPerIndex", "spec.backoffLimitPerIndex"),
    field("JobBackoffLimitPerIndex", "spec.maxFailedIndexes"),
    field("JobBackoffLimitPerIndex", "spec.podFailurePolicy.rules.*", { only: having("action", "FailIndex") }),
    field("JobSuccessPolicy", "spec.successPolicy"),
    field("JobManagedBy", "spec.managedBy"),
  ].flat(),
  CronJob: field("CronJobTimeZone", "spec.timeZone"),
  PodDisruptionBudget: field("PDBUnhealthyPodEvictionPolicy", "spec.unhealthyPodEvictionPolicy", { neutral: "IfHealthyBudget" }),
  PriorityClass: field("NonPreemptingPriority", "preemptionPolicy", { neutral: "PreemptLowerPriority" }),
  RuntimeClass: field("PodOverhead", "overhead"),
};
