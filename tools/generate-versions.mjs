// Writes docs/versions.md from core's version table. Needs Node 24, which runs TypeScript:
//   node tools/generate-versions.mjs
import { writeFileSync } from "node:fs";
import { API_SERVER_CHANGES } from "../packages/core/src/kubernetes/versions/api-server-changes.ts";
import { CLUSTER_CHANGES } from "../packages/core/src/kubernetes/versions/cluster-changes.ts";
import { FEATURE_GATES } from "../packages/core/src/kubernetes/versions/feature-gates.ts";
import { KUBELET_CHANGES } from "../packages/core/src/kubernetes/versions/kubelet-changes.ts";
import {
  ALL_VERSIONS,
  BASES,
  DEFAULT_VERSION,
  VERSIONS,
} from "../packages/core/src/kubernetes/versions/versions.ts";

export const PAGE = new URL("../docs/versions.md", import.meta.url);

const MEANINGS = {
  recorded: "The tests replay recordings of that version's kubelet",
  "read from source": "Its source was read; a feature gate that you change also gives this basis",
  extrapolated: "Known from changelogs, API types and the versions beside it",
};

const table = (heads, rows) =>
  [heads, heads.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

function shown(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return /[<"]|^[A-Z]/.test(value) ? `\`${value}\`` : String(value);
}

const changeTable = (changes) =>
  table(
    ["What", "By version"],
    Object.values(changes).map(({ about, oldest, from }) => [
      about,
      [[ALL_VERSIONS[0], oldest], ...Object.entries(from)]
        .map(([version, value]) => `**${version}** ${shown(value)}`)
        .join(" · "),
    ]),
  );

function gateRow([name, { controls, components, states }]) {
  const from = (...wanted) =>
    Object.keys(states)
      .filter((version) => wanted.includes(states[version]))
      .join(", ");
  return [
    `\`${name}\``,
    controls,
    from("off"),
    from("on"),
    from("locked"),
    from("graduated", "withdrawn"),
    components.map((each) => each.replace("kube-", "")).join(", "),
  ];
}

export const versionsPage = () => `# Versions

<!-- Written by tools/generate-versions.mjs from packages/core/src/kubernetes/versions. -->

Podlife models Kubernetes ${ALL_VERSIONS[0]} to ${ALL_VERSIONS.at(-1)}; the default is ${DEFAULT_VERSION}. All components have the same
version and feature gates. Patch releases are not told apart: where they differ, the later is
modelled. \`podlife simulate --compare 1.27\` shows which of these rows matter to a manifest.

${table(
  ["Basis", "Versions", "Meaning"],
  BASES.map((basis) => [
    basis,
    ALL_VERSIONS.filter((version) => VERSIONS[version] === basis).join(", "),
    MEANINGS[basis],
  ]),
)}

Below, a value holds from its version until the next one that is listed.

## Kubelet

${changeTable(KUBELET_CHANGES)}

## Controllers, scheduler and nodes

${changeTable(CLUSTER_CHANGES)}

## API server

${changeTable(API_SERVER_CHANGES)}

## Feature gates

A gate can be set while it is off or on by default. Before its first version its field is unknown;
while it is off, the API server drops the field without a word.

${table(["Gate", "Controls", "Off", "On", "Locked", "Name gone", "Set on"], Object.entries(FEATURE_GATES).map(gateRow))}
`;

if (import.meta.main) writeFileSync(PAGE, versionsPage());
