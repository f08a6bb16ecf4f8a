import type { Service } from "../../kubernetes/objects.ts";
import type { Workload } from "../load-manifest.ts";

/** Gives a function that finds the Services which select a workload's pods. */
export function serviceSelector(services: Service[]): (workload: Workload) => Service[] {
  const selecting = services
    .map((service) => ({ service, selector: Object.entries(service.spec.selector) }))
    .filter(({ service, selector }) => service.spec.type !== "ExternalName" && selector.length > 0);

  return ({ metadata: { namespace }, template }) => {
    const labels = new Map(Object.entries(template.metadata.labels));
    // An object with no namespace goes wherever the others are applied.
    const isNear = ({ metadata }: Service) =>
      !namespace || !metadata.namespace || namespace === metadata.namespace;
    return selecting
      .filter(
        ({ service, selector }) =>
          selector.every((pair) => labels.get(pair[0]) === pair[1]) && isNear(service),
      )
      .map(({ service }) => service);
  };
}
