import type { Metadata, Service } from "../../kubernetes/objects.ts";
import type { Workload } from "../load-manifest.ts";

type Namespaced = Pick<Metadata, "namespace">;

/** An object with no namespace goes wherever the others are applied. */
export const areNeighbours = (a: Namespaced, b: Namespaced): boolean =>
  !a.namespace || !b.namespace || a.namespace === b.namespace;

/** Gives a function that finds the Services which select a workload's pods. */
export function serviceSelector(services: Service[]): (workload: Workload) => Service[] {
  const selecting = services
    .map((service) => ({ service, selector: Object.entries(service.spec.selector) }))
    .filter(({ service, selector }) => service.spec.type !== "ExternalName" && selector.length > 0);

  return ({ metadata, template }) => {
    const labels = new Map(Object.entries(template.metadata.labels));
    return selecting
      .filter(
        ({ service, selector }) =>
          selector.every((pair) => labels.get(pair[0]) === pair[1]) &&
          areNeighbours(service.metadata, metadata),
      )
      .map(({ service }) => service);
  };
}
