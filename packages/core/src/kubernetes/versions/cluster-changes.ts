import { change } from "./versions.ts";

/** Controllers, the scheduler, and what a node does to all its pods at once. */
export const CLUSTER_CHANGES = {
  nodeMonitorGraceSeconds: change("Seconds of silence after which a node is not ready", 40, {
    "1.32": 50,
  }),
};
