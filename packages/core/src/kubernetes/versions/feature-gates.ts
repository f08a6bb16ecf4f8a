import type { History } from "./versions.ts";

/**
 * `off` and `on` are defaults that can be changed. A `locked` gate is always on; so is one that has
 * `graduated`, whose name is gone. A `withdrawn` one has gone with its feature.
 */
export type GateState = "off" | "on" | "locked" | "graduated" | "withdrawn";

export interface FeatureGate {
  controls: string;
  /** Each has gates of its own, and all of these need it. */
  components: readonly string[];
  states: History<GateState>;
}

const API = "kube-apiserver";
const KUBELET = "kubelet";
const CONTROLLERS = "kube-controller-manager";
const SCHEDULER = "kube-scheduler";

const gate = (controls: string, components: string[], states: History<GateState>): FeatureGate => ({
  controls,
  components,
  states,
});

// biome-ignore format: a table, with one gate to a line
export const FEATURE_GATES = {
  StartupProbe: gate("`startupProbe`", [API, KUBELET], { "1.16": "off", "1.18": "on", "1.20": "locked", "1.23": "graduated" }),
  ExecProbeTimeout: gate("An exec probe that times out has failed", [KUBELET], { "1.20": "on", "1.35": "locked" }),
  GRPCContainerProbe: gate("`grpc` probes", [API, KUBELET], { "1.23": "off", "1.24": "on", "1.27": "locked", "1.29": "graduated" }),
  ProbeTerminationGracePeriod: gate("A probe's own `terminationGracePeriodSeconds`", [API, KUBELET], { "1.21": "off", "1.25": "on", "1.28": "locked", "1.29": "graduated" }),
  SidecarContainers: gate("`restartPolicy: Always` on an init container", [API, KUBELET, CONTROLLERS, SCHEDULER], { "1.28": "off", "1.29": "on", "1.33": "locked" }),
  PodLifecycleSleepAction: gate("`sleep` hooks", [API, KUBELET], { "1.29": "off", "1.30": "on", "1.34": "locked" }),
  PodLifecycleSleepActionAllowZero: gate("`sleep.seconds: 0`", [API], { "1.32": "off", "1.33": "on", "1.34": "locked" }),
  ContainerStopSignals: gate("`lifecycle.stopSignal`", [API, KUBELET], { "1.33": "off" }),
  ContainerRestartRules: gate("A container's `restartPolicy` and `restartPolicyRules`", [API, KUBELET], { "1.34": "off", "1.35": "on" }),
  RestartAllContainersOnContainerExits: gate("The rule action `RestartAllContainers`", [API, KUBELET], { "1.35": "off", "1.36": "on" }),
  GracefulNodeShutdown: gate("The kubelet's `shutdownGracePeriod`", [KUBELET], { "1.20": "off", "1.21": "on" }),
  GracefulNodeShutdownBasedOnPodPriority: gate("The kubelet's `shutdownGracePeriodByPodPriority`", [KUBELET], { "1.23": "off", "1.24": "on" }),
  PodDisruptionConditions: gate("The condition `DisruptionTarget`", [API, KUBELET, CONTROLLERS, SCHEDULER], { "1.25": "off", "1.26": "on", "1.31": "locked", "1.34": "graduated" }),
  PodHasNetworkCondition: gate("The condition `PodHasNetwork`", [KUBELET], { "1.25": "off", "1.28": "withdrawn" }),
  PodReadyToStartContainersCondition: gate("The condition `PodReadyToStartContainers`", [KUBELET], { "1.28": "off", "1.29": "on", "1.37": "locked" }),
  PodSchedulingReadiness: gate("`schedulingGates`", [API, SCHEDULER], { "1.26": "off", "1.27": "on", "1.30": "locked", "1.38": "graduated" }),
  EphemeralContainers: gate("`ephemeralContainers`", [API, KUBELET], { "1.16": "off", "1.23": "on", "1.25": "locked", "1.27": "graduated" }),
  PodOverhead: gate("`overhead`", [API, KUBELET, SCHEDULER], { "1.16": "off", "1.18": "on", "1.24": "locked", "1.26": "graduated" }),
  InPlacePodVerticalScaling: gate("`resizePolicy`", [API, KUBELET, SCHEDULER], { "1.27": "off", "1.33": "on", "1.35": "locked" }),
  PodLevelResources: gate("A pod's own `resources`", [API, KUBELET, SCHEDULER], { "1.32": "off", "1.34": "on" }),
  ReduceDefaultCrashLoopBackOffDecay: gate("Crash back-off from 1 s to 60 s, not 10 s to 300 s", [KUBELET], { "1.33": "off" }),
  KubeletCrashLoopBackOffMax: gate("The kubelet's `maxContainerRestartPeriod`", [KUBELET], { "1.32": "off", "1.35": "on" }),
  PLEGOnDemandRelist: gate("A relist straight after a sync that acted", [KUBELET], { "1.36": "on", "1.37": "locked" }),
  JobPodFailurePolicy: gate("`podFailurePolicy`", [API, CONTROLLERS], { "1.25": "off", "1.26": "on", "1.31": "locked", "1.33": "graduated" }),
  JobPodReplacementPolicy: gate("`podReplacementPolicy`", [API, CONTROLLERS], { "1.28": "off", "1.29": "on", "1.34": "locked" }),
  JobBackoffLimitPerIndex: gate("`backoffLimitPerIndex`, `maxFailedIndexes` and `FailIndex`", [API, CONTROLLERS], { "1.28": "off", "1.29": "on", "1.33": "locked" }),
  JobSuccessPolicy: gate("`successPolicy`", [API, CONTROLLERS], { "1.30": "off", "1.31": "on", "1.33": "locked" }),
  EndpointSliceTerminatingCondition: gate("An endpoint's `serving` and `terminating`", [API, CONTROLLERS], { "1.20": "off", "1.22": "on", "1.26": "locked", "1.28": "graduated" }),
  ProxyTerminatingEndpoints: gate("Terminating pods get traffic while none is ready", ["kube-proxy"], { "1.22": "off", "1.26": "on", "1.28": "locked", "1.30": "graduated" }),
  PDBUnhealthyPodEvictionPolicy: gate("`unhealthyPodEvictionPolicy`", [API], { "1.26": "off", "1.27": "on", "1.31": "locked", "1.33": "graduated" }),
  MaxUnavailableStatefulSet: gate("A StatefulSet's `maxUnavailable`; it was also on in 1.35.0 to 1.35.3", [API, CONTROLLERS], { "1.24": "off", "1.37": "on" }),
  StatefulSetMinReadySeconds: gate("A StatefulSet's `minReadySeconds`", [API, CONTROLLERS], { "1.22": "off", "1.23": "on", "1.25": "locked", "1.27": "graduated" }),
  DaemonSetUpdateSurge: gate("A DaemonSet's `maxSurge`", [API, CONTROLLERS], { "1.21": "off", "1.22": "on", "1.25": "locked", "1.27": "graduated" }),
  NodeOutOfServiceVolumeDetach: gate("The taint `out-of-service` frees a lost node's pods", [CONTROLLERS], { "1.24": "off", "1.26": "on", "1.28": "locked", "1.32": "graduated" }),
  ServerSideFieldValidation: gate("Strict validation refuses an unknown field", [API], { "1.23": "off", "1.25": "on", "1.27": "locked", "1.32": "graduated" }),

  // These bear only on what the API server keeps of a manifest.
  H2CContainerProbe: gate("A probe's `httpGet.protocol`", [API, KUBELET], { "1.37": "off" }),
  GRPCContainerProbeTLS: gate("A probe's `grpc.mode`", [API, KUBELET], { "1.37": "off" }),
  EvictionRequestAPI: gate("`evictionResponders`", [API, CONTROLLERS], { "1.37": "off" }),
  TTLAfterFinished: gate("`ttlSecondsAfterFinished`", [API, CONTROLLERS], { "1.16": "off", "1.21": "on", "1.23": "locked", "1.25": "graduated" }),
  IndexedJob: gate("`completionMode`", [API, CONTROLLERS], { "1.21": "off", "1.22": "on", "1.24": "locked", "1.26": "graduated" }),
  SuspendJob: gate("A Job's `suspend`", [API, CONTROLLERS], { "1.21": "off", "1.22": "on", "1.24": "locked", "1.26": "graduated" }),
  JobManagedBy: gate("`managedBy`", [API, CONTROLLERS], { "1.30": "off", "1.32": "on", "1.35": "locked" }),
  CronJobTimeZone: gate("`timeZone`", [API, CONTROLLERS], { "1.24": "off", "1.25": "on", "1.27": "locked", "1.29": "graduated" }),
  StatefulSetAutoDeletePVC: gate("`persistentVolumeClaimRetentionPolicy`", [API, CONTROLLERS], { "1.23": "off", "1.27": "on", "1.32": "locked", "1.35": "graduated" }),
  StatefulSetStartOrdinal: gate("`ordinals`", [API, CONTROLLERS], { "1.26": "off", "1.27": "on", "1.31": "locked", "1.34": "graduated" }),
  NonPreemptingPriority: gate("`preemptionPolicy`", [API, SCHEDULER], { "1.16": "off", "1.19": "on", "1.24": "locked", "1.26": "graduated" }),
  EvenPodsSpread: gate("`topologySpreadConstraints`", [API, SCHEDULER], { "1.16": "off", "1.18": "on", "1.19": "locked", "1.21": "graduated" }),
  MinDomainsInPodTopologySpread: gate("`minDomains`", [API, SCHEDULER], { "1.24": "off", "1.27": "on", "1.30": "locked", "1.32": "graduated" }),
  NodeInclusionPolicyInPodTopologySpread: gate("`nodeAffinityPolicy` and `nodeTaintsPolicy`", [API, SCHEDULER], { "1.25": "off", "1.26": "on", "1.33": "locked" }),
  MatchLabelKeysInPodTopologySpread: gate("A spread constraint's `matchLabelKeys`", [API, SCHEDULER], { "1.25": "off", "1.27": "on" }),
  MatchLabelKeysInPodAffinity: gate("An affinity term's `matchLabelKeys` and `mismatchLabelKeys`", [API], { "1.29": "off", "1.31": "on", "1.33": "locked" }),
  PodAffinityNamespaceSelector: gate("An affinity term's `namespaceSelector`", [API, SCHEDULER], { "1.21": "off", "1.22": "on", "1.24": "locked", "1.26": "graduated" }),
  TaintTolerationComparisonOperators: gate("The toleration operators `Lt` and `Gt`", [API, SCHEDULER], { "1.35": "off" }),
  GenericWorkload: gate("`workloadRef`, later `schedulingGroup`", [API, SCHEDULER], { "1.35": "off" }),
  DynamicResourceAllocation: gate("`resourceClaims` and `resources.claims`", [API, KUBELET, CONTROLLERS, SCHEDULER], { "1.26": "off", "1.34": "on", "1.35": "locked" }),
  IdentifyPodOS: gate("`os`", [API, KUBELET], { "1.23": "off", "1.24": "on", "1.25": "locked", "1.27": "graduated" }),
  SetHostnameAsFQDN: gate("`setHostnameAsFQDN`", [API, KUBELET], { "1.19": "off", "1.20": "on", "1.22": "locked", "1.24": "graduated" }),
  HostnameOverride: gate("`hostnameOverride`", [API, KUBELET], { "1.34": "off", "1.35": "on" }),
  UserNamespacesStatelessPodsSupport: gate("`hostUsers`, under the gate's first name", [API, KUBELET], { "1.25": "off", "1.28": "withdrawn" }),
  UserNamespacesSupport: gate("`hostUsers`", [API, KUBELET], { "1.28": "off", "1.33": "on", "1.36": "locked" }),
  ProcMountType: gate("`procMount`", [API, KUBELET], { "1.16": "off", "1.33": "on", "1.36": "locked" }),
  ConfigurableFSGroupPolicy: gate("`fsGroupChangePolicy`", [API, KUBELET], { "1.18": "off", "1.20": "on", "1.23": "locked", "1.25": "graduated" }),
  SupplementalGroupsPolicy: gate("`supplementalGroupsPolicy`", [API, KUBELET], { "1.31": "off", "1.33": "on", "1.35": "locked" }),
  SELinuxChangePolicy: gate("`seLinuxChangePolicy`", [API, KUBELET], { "1.32": "off", "1.33": "on", "1.36": "locked" }),
  RelaxedEnvironmentVariableValidation: gate("Almost any character in an environment variable's name", [API], { "1.30": "off", "1.32": "on", "1.34": "locked" }),
  EnvFiles: gate("`fileKeyRef`", [API, KUBELET], { "1.34": "off", "1.35": "on" }),
  RecursiveReadOnlyMounts: gate("`recursiveReadOnly`", [API, KUBELET], { "1.30": "off", "1.31": "on", "1.33": "locked" }),
  GenericEphemeralVolume: gate("`ephemeral` volumes", [API, KUBELET, CONTROLLERS, SCHEDULER], { "1.19": "off", "1.21": "on", "1.23": "locked", "1.25": "graduated" }),
  ImageVolume: gate("`image` volumes", [API, KUBELET], { "1.31": "off", "1.35": "on", "1.36": "locked" }),
  ClusterTrustBundleProjection: gate("`clusterTrustBundle` in a projected volume", [API, KUBELET], { "1.29": "off", "1.37": "on" }),
  PodCertificateRequest: gate("`podCertificate` in a projected volume", [API, KUBELET], { "1.34": "off", "1.37": "on" }),
};

export type GateName = keyof typeof FEATURE_GATES;
