import type * as Api from "../api.generated.ts";
import { itemsOf } from "../drop-fields.ts";
import {
  checkOneOf,
  checkRequired,
  duplicate,
  type FieldError,
  type FieldErrors,
  forbidden,
  invalid,
  invalidFor,
  notFound,
  repeats,
  required,
} from "../field-error.ts";
import type { FieldPath } from "../field-path.ts";
import { storedQuantity } from "../quantity.ts";
import { descendingPath, dnsLabel, withoutBacksteps } from "./formats.ts";
import type { PodScope } from "./pod-scope.ts";
import { checkFormat } from "./values.ts";

/** The server blames the later of two sources, in an order that begins so. */
const SOURCE_ORDER = [
  "emptyDir",
  "hostPath",
  "secret",
  "nfs",
  "persistentVolumeClaim",
  "downwardAPI",
  "configMap",
];
const HOST_PATH_TYPES = [
  "",
  "BlockDevice",
  "CharDevice",
  "Directory",
  "DirectoryOrCreate",
  "File",
  "FileOrCreate",
  "Socket",
];
const ACCESS_MODES = ["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"];

export function* checkVolumes({ spec, path, release }: PodScope): FieldErrors {
  const isRepeat = repeats<string>();
  for (const [i, volume] of itemsOf(spec.volumes)) {
    const at = (...steps: FieldPath) => [...path, "volumes", i, ...steps];
    yield* checkSource(volume, at());
    yield* checkRequired(at(), volume, "name");
    yield* checkFormat(at("name"), volume.name || undefined, dnsLabel, release);
    if (volume.name && isRepeat(volume.name)) yield duplicate(at("name"), volume.name);
  }
}

function* checkSource(volume: Api.Volume, path: FieldPath): FieldErrors {
  const rank = (source: string) =>
    SOURCE_ORDER.includes(source) ? SOURCE_ORDER.indexOf(source) : SOURCE_ORDER.length;
  const sources = Object.keys(volume)
    .filter((field) => field !== "name")
    .sort((a, b) => rank(a) - rank(b));
  for (const source of sources.slice(1))
    yield forbidden([...path, source], "may not specify more than 1 volume type");
  if (sources.length > 1) return;

  const { hostPath, secret, configMap, persistentVolumeClaim, nfs, csi, ephemeral } = volume;
  if (hostPath) {
    yield* checkRequired([...path, "hostPath"], hostPath, "path");
    yield* invalidFor(
      [...path, "hostPath", "path"],
      hostPath.path ?? "",
      withoutBacksteps(hostPath.path ?? ""),
    );
    yield* checkOneOf([...path, "hostPath", "type"], hostPath.type, HOST_PATH_TYPES);
  }
  if (secret) yield* checkRequired([...path, "secret"], secret, "secretName");
  if (configMap) yield* checkRequired([...path, "configMap"], configMap, "name");
  const files = secret ?? configMap;
  if (files) yield* checkFiles(files, [...path, secret ? "secret" : "configMap"]);
  if (persistentVolumeClaim)
    yield* checkRequired([...path, "persistentVolumeClaim"], persistentVolumeClaim, "claimName");
  if (nfs) yield* checkRequired([...path, "nfs"], nfs, "server", "path");
  if (csi) yield* checkRequired([...path, "csi"], csi, "driver");
  const templatePath = [...path, "ephemeral", "volumeClaimTemplate"];
  if (ephemeral?.volumeClaimTemplate)
    yield* checkClaimSpec(ephemeral.volumeClaimTemplate.spec, [...templatePath, "spec"]);
  else if (ephemeral) yield required(templatePath);
}

function* checkFiles(
  { defaultMode, items = [] }: Api.ConfigMapVolumeSource,
  path: FieldPath,
): FieldErrors {
  yield* checkMode(defaultMode, [...path, "defaultMode"]);
  for (const [i, item] of items.entries()) {
    const itemPath = [...path, "items", i];
    yield* checkRequired(itemPath, item, "key", "path");
    yield* checkFormatOfPath(item.path, [...itemPath, "path"]);
    yield* checkMode(item.mode, [...itemPath, "mode"]);
  }
}

const checkMode = (mode = 0, path: FieldPath): FieldError[] =>
  mode < 0 || mode > 0o777
    ? [invalid(path, mode, "must be a number between 0 and 0777 (octal), both inclusive")]
    : [];

const checkFormatOfPath = (value = "", path: FieldPath) =>
  invalidFor(path, value, descendingPath(value));

export function* checkClaimSpec(
  { accessModes = [], resources }: Api.PersistentVolumeClaimSpec = {},
  path: FieldPath,
): FieldErrors {
  if (accessModes.length === 0)
    yield required([...path, "accessModes"], "at least 1 access mode is required");
  for (const [i, mode] of accessModes.entries())
    yield* checkOneOf([...path, "accessModes", i], mode, ACCESS_MODES);
  const storage = resources?.requests?.storage;
  const storagePath = [...path, "resources", "requests", "storage"];
  if (storage === undefined) yield required(storagePath);
  else if (storedQuantity(storage).nanos <= 0n)
    yield invalid(storagePath, `${storage}`, "must be greater than zero");
}

export function* checkMounts(
  container: Api.Container,
  path: FieldPath,
  { volumeNames }: PodScope,
): FieldErrors {
  const isRepeat = repeats<string>();
  for (const [i, mount] of itemsOf(container.volumeMounts)) {
    const at = (...steps: FieldPath) => [...path, "volumeMounts", i, ...steps];
    const { name, mountPath, subPath, subPathExpr, mountPropagation } = mount;
    yield* checkRequired(at(), mount, "name", "mountPath");
    if (name && !volumeNames.has(name))
      yield { ...notFound(at("name"), name), advice: "The pod has no volume of that name." };
    if (mountPath && isRepeat(mountPath))
      yield invalid(at("mountPath"), mountPath, "must be unique");
    yield* checkFormatOfPath(subPath, at("subPath"));
    if (subPath && subPathExpr)
      yield invalid(
        at("subPathExpr"),
        subPathExpr,
        "subPathExpr and subPath are mutually exclusive",
      );
    yield* checkFormatOfPath(subPathExpr, at("subPathExpr"));
    yield* checkOneOf(at("mountPropagation"), mountPropagation, [
      "Bidirectional",
      "HostToContainer",
      "None",
    ]);
    if (mountPropagation === "Bidirectional" && !container.securityContext?.privileged) {
      yield forbidden(
        at("mountPropagation"),
        "Bidirectional mount propagation is available only to privileged containers",
      );
    }
  }
}
