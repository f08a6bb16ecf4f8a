import { change } from "./versions.ts";

export const API_SERVER_CHANGES = {
  validatesStatefulSetTemplate: change("A StatefulSet's pod template is validated", false, {
    "1.34": true,
  }),
  statefulSetNameIsLabel: change(
    "A StatefulSet's name may have no dots and at most 63 characters",
    false,
    { "1.27": true },
  ),
  validatesServiceName: change("A StatefulSet's `serviceName` is validated", false, {
    "1.33": true,
  }),
  defaultsHostPortInTemplates: change(
    "Under `hostNetwork`, `hostPort` is filled in on templates as well as on Pods",
    true,
    { "1.28": false },
  ),
  keepsUntypedRollingUpdate: change(
    "A StatefulSet's `rollingUpdate` is kept when `updateStrategy` has no `type`",
    false,
    { "1.20": true },
  ),
  refusesZeroProbeGrace: change("A probe's grace period must be greater than 0", false, {
    "1.22": true,
  }),
  allowsInitResizePolicy: change("An init container may have a `resizePolicy`", false, {
    "1.33": true,
  }),
  knowsHostIPs: change("An environment variable can come from `status.hostIPs`", false, {
    "1.28": true,
  }),
  wantsWholeHugePages: change("An amount of huge pages must be a whole number of pages", false, {
    "1.21": true,
  }),
  resizeRestartUnderNever: change(
    "A `resizePolicy` that restarts, in a pod that never does",
    "accepted",
    {
      "1.29": "must be 'NotRequired' when `restartPolicy` is 'Never'",
      "1.36": "must be 'NotRequired' when pod `restartPolicy` is 'Never'",
    },
  ),
  refusesInitResizeRestart: change(
    "A `resizePolicy` that restarts a plain init container is refused",
    false,
    { "1.36": true },
  ),
  checksInitRulesWithoutPolicy: change(
    "An init container's `restartPolicyRules` need its `restartPolicy`",
    false,
    { "1.35": true },
  ),
  checksIndexedHostname: change("An Indexed Job's name must make a valid host name", false, {
    "1.22": true,
  }),
  defaultsConditionInCronJob: change(
    "In a CronJob, as in a Job, a failure rule's pod condition defaults to `status: True`",
    false,
    { "1.34": true },
  ),
  knowsFailIndex: change("A `podFailurePolicy` knows the action `FailIndex`", false, {
    "1.28": true,
  }),
  zoneInSchedule: change("`TZ=` or `CRON_TZ=` in a CronJob's schedule", "unreadable", {
    "1.22": "accepted",
    "1.29": "refused",
  }),
  ignoresEmptyPodResources: change(
    "A pod's empty `resources: {}` leaves its QoS class to its containers",
    false,
    { "1.37": true },
  ),

  probeOnInitContainer: change(
    "The error for a probe or hook on a plain init container",
    "Invalid value: …: must not be set for init containers",
    {
      "1.25": "Forbidden: may not be set for init containers",
      "1.28": "Forbidden: may not be set for init containers without restartPolicy=Always",
    },
  ),
  requiresJobRestartPolicy: change(
    "A Job without a `restartPolicy` gets `Required value`, not `Unsupported value`",
    false,
    { "1.20": true },
  ),
  dnsNameStandard: change("What errors call a valid name", "DNS-1123", {
    "1.20": "lowercase RFC 1123",
  }),
  namesDotsInLabel: change(
    "A name that is wrong only for its dots gets `must not contain dots`",
    false,
    { "1.27": true },
  ),
  portNameWithoutLetter: change(
    "The error for a port number in quotes",
    "must contain at least one letter or number (a-z, 0-9)",
    { "1.25": "must contain at least one letter (a-z)" },
  ),
  listsMessagePolicies: change(
    "An unknown `terminationMessagePolicy` gets `Unsupported value`",
    false,
    { "1.25": true },
  ),
  quotesResourceNames: change("Errors put a resource's name in quotes", true, {
    "1.29": false,
    "1.34": true,
  }),
  namesExceededLimit: change("The error for a request above its limit gives the limit", false, {
    "1.27": true,
  }),
  namesZeroSleepGate: change(
    "The error for a `sleep` out of range names the gate that allows 0",
    false,
    { "1.32": true },
  ),
  decodesWithGoJson: change("A value of the wrong type gets `json: cannot unmarshal`", false, {
    "1.23": true,
  }),
  printsValuesAsJson: change("Errors show a value as JSON, not in Go's syntax", false, {
    "1.34": true,
  }),

  dropsEmptiedHook: change(
    "A hook left empty by a dropped `sleep` is dropped too, not refused",
    false,
    { "1.30": true },
  ),
  printsNotReady: change(
    "STATUS is `NotReady`, not `Running`, for an unready pod with one container completed and one ready",
    false,
    { "1.18": true },
  ),
  printsSchedulingGated: change(
    "STATUS is `SchedulingGated` for a pod held by a scheduling gate",
    false,
    { "1.26": true },
  ),
  printsSidecars: change(
    "READY and RESTARTS count sidecars, and an initialised pod's app containers always count",
    false,
    { "1.28": true },
  ),
  printsFinishedOverTerminating: change(
    "STATUS of a finished pod that is being deleted stays `Completed` or `Error`, not `Terminating`",
    false,
    { "1.31": true },
  ),
  printsFailureOverCompleted: change(
    "In STATUS, a failed container's reason wins over another's `Completed`",
    false,
    { "1.35": true },
  ),
};
