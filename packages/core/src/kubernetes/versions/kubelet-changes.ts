import { change } from "./versions.ts";

export const KUBELET_CHANGES = {
  createdMessage: change("The `Created` event", "Created container <container>", {
    "1.32": "Created container: <container>",
    "1.35": "Container created",
  }),
  startedMessage: change("The `Started` event", "Started container <container>", {
    "1.35": "Container started",
  }),
};
