import type * as Api from "../api.generated.ts";
import {
  checkOneOf,
  checkRequired,
  type FieldErrors,
  invalid,
  invalidFor,
  notFound,
  required,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import { formatQuantity, storedQuantity } from "../quantity.ts";
import type { Release } from "../versions/release.ts";
import { asPrefix, configKey, dnsSubdomain, envName, qualifiedName } from "./formats.ts";
import type { PodScope } from "./pod-scope.ts";
import { checkFormat, upToValue } from "./values.ts";

const ONE_AT_A_TIME = "may not have more than one field specified at a time";
const BYTE_DIVISORS = "1 1k 1M 1G 1T 1P 1E 1Ki 1Mi 1Gi 1Ti 1Pi 1Ei".split(" ");
const POD_FIELDS = [
  "metadata.name",
  "metadata.namespace",
  "metadata.uid",
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs",
];
/** The server knows these, though not for a variable. */
const OTHER_POD_FIELDS = [
  "metadata.annotations",
  "metadata.labels",
  "spec.restartPolicy",
  "spec.schedulerName",
  "status.phase",
];
const RESOURCE_FIELDS = ["limits", "requests"].flatMap((side) =>
  ["cpu", "ephemeral-storage", "memory"].map((resource) => `${side}.${resource}`),
);

/** No message holds a variable's value. */
export function* checkEnv(
  { env = [], envFrom = [] }: Api.Container,
  path: FieldPath,
  { volumeNames, release }: PodScope,
): FieldErrors {
  for (const [i, { name, value, valueFrom }] of env.entries()) {
    const namePath = [...path, "env", i, "name"];
    if (name) yield* invalidFor(namePath, upToValue(name), envName(name, release));
    else yield required(namePath);
    if (valueFrom)
      yield* checkValueFrom(valueFrom, Boolean(value), [...path, "env", i, "valueFrom"], release);
    const volume = valueFrom?.fileKeyRef?.volumeName;
    if (volume && !volumeNames.has(volume))
      yield notFound([...path, "env", i, "valueFrom", "fileKeyRef", "volumeName"], volume);
  }
  for (const [i, source] of envFrom.entries()) {
    const at = (...steps: FieldPath) => [...path, "envFrom", i, ...steps];
    yield* checkFormat(at("prefix"), source.prefix || undefined, envName, release);
    const given = (["configMapRef", "secretRef"] as const).filter((field) => source[field]);
    for (const field of given) {
      const name = source[field]?.name;
      if (name) yield* checkFormat(at(field, "name"), name, asPrefix(dnsSubdomain), release);
      else yield required(at(field, "name"));
    }
    if (given.length === 0)
      yield invalid(at(), "", "must specify one of: `configMapRef` or `secretRef`");
    if (given.length > 1) yield invalid(at(), "", ONE_AT_A_TIME);
  }
}

function* checkValueFrom(
  source: Api.EnvVarSource,
  hasValue: boolean,
  path: FieldPath,
  release: Release,
): FieldErrors {
  const { fieldRef, resourceFieldRef, fileKeyRef } = source;
  if (fieldRef)
    yield* checkFieldPath(fieldRef.fieldPath, [...path, "fieldRef", "fieldPath"], release);
  if (resourceFieldRef) yield* checkResourceField(resourceFieldRef, [...path, "resourceFieldRef"]);
  for (const field of ["configMapKeyRef", "secretKeyRef"] as const) {
    const reference = source[field];
    if (!reference) continue;
    yield* checkFormat([...path, field, "name"], reference.name ?? "", dnsSubdomain, release);
    yield* checkRequired([...path, field], reference, "key");
    yield* checkFormat([...path, field, "key"], reference.key || undefined, configKey, release);
  }
  if (fileKeyRef)
    yield* checkRequired([...path, "fileKeyRef"], fileKeyRef, "key", "volumeName", "path");

  const count = Object.keys(source).length;
  if (count === 0) {
    const last = release.gates.EnvFiles ? ", `secretKeyRef` or `fileKeyRef`" : " or `secretKeyRef`";
    const detail = `must specify one of: \`fieldRef\`, \`resourceFieldRef\`, \`configMapKeyRef\`${last}`;
    yield { ...invalid(path, "", detail), needs: [...path, "fileKeyRef"] };
  } else if (hasValue) yield invalid(path, "", "may not be specified when `value` is not empty");
  else if (count > 1) yield invalid(path, "", ONE_AT_A_TIME);
}

function* checkFieldPath(
  field: string | undefined,
  path: FieldPath,
  release: Release,
): FieldErrors {
  if (!field) return yield required(path);
  const [, map, key = ""] = /^metadata\.(labels|annotations)\['(.*)'\]$/s.exec(field) ?? [];
  if (map)
    return yield* invalidFor(
      path,
      key,
      qualifiedName(map === "labels" ? key : key.toLowerCase(), release),
    );

  const supported = POD_FIELDS.filter(
    (each) => each !== "status.hostIPs" || release.apiServer.knowsHostIPs,
  );
  if (OTHER_POD_FIELDS.includes(field)) yield* checkOneOf(path, field, supported);
  // spec.host is the first name of spec.nodeName.
  else if (!supported.includes(field) && field !== "spec.host") {
    yield invalid(
      path,
      field,
      `error converting fieldPath: field label not supported: ${field.slice(0, 200)}`,
    );
  }
}

function* checkResourceField(
  { resource, divisor = 0 }: Api.ResourceFieldSelector,
  path: FieldPath,
): FieldErrors {
  if (!resource) return yield required([...path, "resource"]);
  const isHugePages = /^(limits|requests)\.hugepages-/.test(resource);
  if (!isHugePages && !RESOURCE_FIELDS.includes(resource))
    return yield* checkOneOf([...path, "resource"], resource, RESOURCE_FIELDS);

  const name = isHugePages
    ? "hugepages"
    : resource.replace(/^\w+\./, "").replace("ephemeral-", "local ephemeral ");
  const divisors = name === "cpu" ? ["1m", "1"] : BYTE_DIVISORS;
  if (["0", ...divisors].includes(formatQuantity(storedQuantity(divisor)))) return;
  const list = divisors.join(name === "cpu" ? " and " : ", ");
  yield invalid(
    [...path, "divisor"],
    resource,
    `only divisor's values ${list} are supported with the ${name} resource`,
  );
}
