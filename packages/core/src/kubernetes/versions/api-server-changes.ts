import { change } from "./versions.ts";

export const API_SERVER_CHANGES = {
  validatesStatefulSetTemplate: change("A StatefulSet's pod template is validated", false, {
    "1.34": true,
  }),
};
