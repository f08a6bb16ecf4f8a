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
  MaxUnavailableStatefulSet: gate("A StatefulSet's `maxUnavailable`", [API, CONTROLLERS], { "1.24": "off", "1.37": "on" }),
  StatefulSetMinReadySeconds: gate("A StatefulSet's `minReadySeconds`", [API, CONTROLLERS], { "1.22": "off", "1.23": "on", "1.25": "locked", "1.27": "graduated" }),
  DaemonSetUpdateSurge: gate("A DaemonSet's `maxSurge`", [API, CONTROLLERS], { "1.21": "off", "1.22": "on", "1.25": "locked", "1.27": "graduated" }),
  ServerSideFieldValidation: gate("Strict validation refuses an unknown field", [API], { "1.23": "off", "1.25": "on", "1.27": "locked", "1.32": "graduated" }),
};

export type GateName = keyof typeof FEATURE_GATES;
