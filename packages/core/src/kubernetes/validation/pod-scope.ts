import type * as Api from "../api.generated.ts";
import type { FieldPath } from "../field-path.ts";
import type { Release } from "../versions/release.ts";

/** A pod's spec under validation, with what its checks need from around it. */
export interface PodScope {
  spec: Api.PodSpec;
  /** Of the spec, in the manifest. */
  path: FieldPath;
  /** A Pod has defaults and checks that a template has not. */
  isPod: boolean;
  /** The spec's own, and those that a StatefulSet adds for its claims. */
  volumeNames: ReadonlySet<string | undefined>;
  release: Release;
}
