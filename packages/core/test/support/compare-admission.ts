import { validate } from "../../src/index.ts";
import { admitWorkload, decodeObject } from "../../src/kubernetes/admission.ts";
import { formatPath } from "../../src/kubernetes/field-path.ts";
import { findWorkloadKind } from "../../src/kubernetes/kinds.ts";
import { podResources } from "../../src/kubernetes/resources.ts";
import { resolveRelease } from "../../src/kubernetes/versions/release.ts";
import { readManifest } from "../../src/read/manifest.ts";
import { submit } from "../../src/validate/subject.ts";

const wordsOf = (path = "") => path.match(/[a-zA-Z]+/g) ?? [];

/** A `…` of ours stands for a Go struct, or for an excerpt of the manifest. */
function isWordedAs(ours: string, theirs: string) {
  let rest = theirs;
  return (
    ours.split("…").every((part) => {
      const at = rest.indexOf(part);
      rest = rest.slice(at + part.length);
      return at >= 0;
    }) &&
    (ours.endsWith("…") || rest === "")
  );
}

/** How our answer differs from a real server's, in substance and in wording. */
export function compareAdmission({ manifest, kubernetes, featureGates = {}, expected }) {
  const { findings, ...reply } = validate({
    manifest: JSON.stringify(manifest),
    kubernetes,
    featureGates,
  });
  const release = resolveRelease(kubernetes, featureGates);
  const kind = findWorkloadKind(manifest.kind);
  const { outcome, faults } = kind
    ? admitWorkload(manifest, manifest.kind, kind, release)
    : decodeObject(manifest, manifest.kind, release);
  const accepted = kind
    ? reply.accepted
    : submit({ source: readManifest([manifest])[0], input: {} }, { release }).isAccepted;
  const paths = (...rules) =>
    findings.filter(({ rule }) => rules.includes(rule)).map(({ path }) => path);

  if (accepted !== expected.accepted)
    return { substance: [`accepted is ${accepted}`], wording: [] };
  if (accepted) {
    const lost = paths("field-dropped", "field-unknown");
    const qos = expected.qosClass && podResources(outcome.stored.template.spec, release).qos.class;
    const substance = [
      ...expected.dropped
        .filter((field) => !lost.some((path) => path.startsWith(field)))
        .map((field) => `${field} is kept`),
      ...lost
        .filter((path) => !expected.dropped.some((field) => path.startsWith(field)))
        .map((path) => `${path} is lost`),
      ...(qos === expected.qosClass ? [] : [`the QoS class is ${qos}`]),
    ];
    return { substance, wording: [] };
  }

  const [{ message }] = expected.errors;
  if (message.includes("strict decoding error")) {
    const unknown = [...message.matchAll(/unknown field "(.*?)"/g)].map(([, path]) => path);
    const isSame = `${unknown.sort()}` === `${paths("field-unknown").sort()}`;
    return { substance: isSame ? [] : [`unknown are ${paths("field-unknown")}`], wording: [] };
  }
  // The server misplaces some fields, so only a path's last word is compared.
  const leaves = expected.errors.flatMap(({ field }) => wordsOf(field).slice(-1));
  const reported = paths("api-rejects");
  const isPlaced = reported.some(
    (path) => leaves.length === 0 || leaves.some((leaf) => wordsOf(path).includes(leaf)),
  );
  // The decoder stops at its first complaint.
  const wording = (leaves.length > 0 ? faults : faults.slice(0, 1))
    .filter(
      (fault) =>
        !expected.errors.some(
          (error) =>
            isWordedAs(fault.message, error.message) ||
            (!error.field && error.message.includes(fault.message)),
        ),
    )
    .map((fault) => `${formatPath(fault.path)}: ${fault.message}`);
  return { substance: isPlaced ? [] : [`refused are ${reported}`], wording };
}
