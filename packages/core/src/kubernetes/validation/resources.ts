import type * as Api from "../api.generated.ts";
import {
  checkOneOf,
  duplicate,
  type FieldError,
  type FieldErrors,
  forbidden,
  invalid,
  invalidFor,
  notFound,
  repeats,
  required,
  STRUCT,
  unsupported,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import { formatQuantity, isWhole, type Quantity, storedQuantity } from "../quantity.ts";
import {
  type Amounts,
  aggregate,
  amountsOf,
  containerAmountsOf,
  isHugePages,
  isPodLevelResource,
  withDefaultPodRequests,
  withDefaultRequests,
} from "../resource-amounts.ts";
import type { Release } from "../versions/release.ts";
import { qualifiedName } from "./formats.ts";
import type { PodScope } from "./pod-scope.ts";
import { printResourceName } from "./values.ts";

const RESIZABLE = ["cpu", "memory"];
const CONTAINER_RESOURCES = ["cpu", "memory", "ephemeral-storage"];
const isExtended = (name: string) => name.includes("/") && !name.includes("kubernetes.io/");

type NameCheck = (name: string, path: FieldPath) => FieldError[];

export function* checkContainerResources(
  container: Api.Container,
  path: FieldPath,
  { spec, release }: PodScope,
): FieldErrors {
  const checkName: NameCheck = (name, at) => {
    const isStandard =
      name.includes("/") || CONTAINER_RESOURCES.includes(name) || isHugePages(name);
    return invalidFor(at, printResourceName(name, release), [
      ...qualifiedName(name, release),
      ...(isStandard ? [] : ["must be a standard resource for containers"]),
    ]);
  };
  yield* checkAmounts(amountsOf(container.resources), checkName, [...path, "resources"], release);

  const claims = container.resources?.claims ?? [];
  const claimNames = new Set(claims.length > 0 ? spec.resourceClaims?.map(({ name }) => name) : []);
  for (const [i, { name = "" }] of claims.entries()) {
    if (!claimNames.has(name)) {
      const known = claimNames.size > 0 ? ": …" : " which is empty";
      yield notFound(
        [...path, "resources", "claims", i],
        name,
        `must be one of the names in pod.spec.resourceClaims${known}`,
      );
    }
  }

  const isRepeat = repeats<string>();
  for (const [i, { resourceName = "", restartPolicy = "" }] of (
    container.resizePolicy ?? []
  ).entries()) {
    const at = (...steps: FieldPath) => [...path, "resizePolicy", i, ...steps];
    if (isRepeat(resourceName)) yield duplicate(at(), resourceName);
    if (!resourceName) yield required(at("resourceName"));
    else if (!RESIZABLE.includes(resourceName))
      yield unsupported(at("resourceName"), printResourceName(resourceName, release), RESIZABLE);
    yield* restartPolicy
      ? checkOneOf(at("restartPolicy"), restartPolicy, ["NotRequired", "RestartContainer"])
      : [required(at("restartPolicy"))];
    if (
      spec.restartPolicy === "Never" &&
      restartPolicy !== "NotRequired" &&
      release.apiServer.resizeRestartUnderNever !== "accepted"
    ) {
      yield invalid(at("restartPolicy"), restartPolicy, release.apiServer.resizeRestartUnderNever);
    }
  }
}

function* checkAmounts(
  amounts: Amounts,
  checkName: NameCheck,
  path: FieldPath,
  release: Release,
): FieldErrors {
  for (const side of ["limits", "requests"] as const) {
    for (const [name, quantity] of amounts[side]) {
      yield* checkName(name, [...path, side, name]);
      yield* checkAmount(name, quantity, [...path, side, name], release);
    }
  }
  for (const [name, request] of amounts.requests) {
    const limit = amounts.limits.get(name);
    const isExact = isExtended(name) || isHugePages(name);
    if (!limit && isExact)
      yield required(
        [...path, "limits", name],
        "Limit must be set for non overcommitable resources",
      );
    if (!limit || (isExact ? request.nanos === limit.nanos : request.nanos <= limit.nanos))
      continue;
    const amount = release.apiServer.namesExceededLimit ? ` of ${formatQuantity(limit)}` : "";
    const detail = `must be ${isExact ? "" : "less than or "}equal to ${name.slice(0, 200)} limit${amount}`;
    yield invalid([...path, "requests", name], formatQuantity(request), detail);
  }
  const names = [...amounts.limits.keys(), ...amounts.requests.keys()];
  if (names.some(isHugePages) && !names.includes("cpu") && !names.includes("memory")) {
    yield forbidden(path, "HugePages require cpu or memory");
  }
}

function* checkAmount(
  name: string,
  quantity: Quantity,
  path: FieldPath,
  { apiServer }: Release,
): FieldErrors {
  const text = formatQuantity(quantity);
  if (quantity.nanos < 0n) yield invalid(path, text, "must be greater than or equal to 0");
  if (isExtended(name) && !isWhole(quantity))
    yield invalid(path, apiServer.printsValuesAsJson ? text : STRUCT, "must be an integer");
  if (!isHugePages(name) || !apiServer.wantsWholeHugePages) return;
  const page = storedQuantity(name.slice("hugepages-".length)).nanos;
  if (page <= 0n || quantity.nanos % page !== 0n)
    yield invalid(path, text, `${text} is not positive integer multiple of ${name.slice(0, 200)}`);
}

export function* checkPodResources({
  spec,
  path: specPath,
  isPod,
  release,
}: PodScope): FieldErrors {
  if (!spec.resources) return;
  const path = [...specPath, "resources"];
  const written = containerAmountsOf(spec);
  const containers = isPod ? written.map(withDefaultRequests) : written;
  const own = isPod
    ? withDefaultPodRequests(amountsOf(spec.resources), containers)
    : amountsOf(spec.resources);

  const checkName: NameCheck = (name, at) =>
    isPodLevelResource(name)
      ? []
      : [unsupported(at, printResourceName(name, release), ["cpu", "hugepages-", "memory"])];
  yield* checkAmounts(own, checkName, path, release);
  if (spec.resources.claims)
    yield forbidden([...path, "claims"], "claims may not be set for Resources at pod-level");

  for (const [name, request] of own.requests) {
    const total = aggregate(containers, "requests", name)?.total;
    if (!total || total.nanos <= request.nanos) continue;
    const detail = `must be greater than or equal to aggregate container requests of ${formatQuantity(total)}`;
    yield invalid([...path, "requests", name], formatQuantity(request), detail);
  }
  for (const [i, { limits }] of containers.filter(({ role }) => role === "app").entries()) {
    for (const [name, limit] of limits) {
      const podLimit = own.limits.get(name);
      if (!podLimit || limit.nanos <= podLimit.nanos) continue;
      const detail = `must be less than or equal to pod limits of ${formatQuantity(podLimit)}`;
      yield invalid(
        [...specPath, "containers", i, "resources", "limits", name],
        formatQuantity(limit),
        detail,
      );
    }
  }
}
