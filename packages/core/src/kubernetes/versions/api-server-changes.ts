import { change } from "./versions.ts";

export const API_SERVER_CHANGES = {
  validatesStatefulSetTemplate: change("A StatefulSet's pod template is validated", false, {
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
