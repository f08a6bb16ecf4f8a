// Models apimachinery's util/validation: each function gives what is wrong with a value.

import type { Release } from "../versions/release.ts";

export type Format = (value: string, release: Release) => string[];

const LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
const SUBDOMAIN = `${LABEL}(\\.${LABEL})*`;
const NAME_PART = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]";
const ALPHANUMERIC_ENDS = "must start and end with an alphanumeric character";
const NAME_RULE = `must consist of alphanumeric characters, '-', '_' or '.', and ${ALPHANUMERIC_ENDS}`;
/** Past this a value is too long for any format, and is not matched against a pattern. */
const LONGEST_MATCHED = 1000;

const when = (isFault: boolean, detail: string) => (isFault ? [detail] : []);
const atMost = (value: string, most: number) =>
  when(value.length > most, `must be no more than ${most} characters`);

function pattern(source: string, ...examples: string[]) {
  const regex = new RegExp(`^(?:${source})$`);
  const hint = `(e.g. ${examples.map((example) => `'${example}', `).join(" or ")}regex used for validation is '${source}')`;
  return (value: string, rule: string) =>
    when(!regex.test(value.slice(0, LONGEST_MATCHED)), `${rule} ${hint}`);
}

const labelPattern = pattern(LABEL, "my-name", "123-abc");
const subdomainPattern = pattern(SUBDOMAIN, "example.com");
const namePattern = pattern(NAME_PART, "MyName", "my.name", "123-abc");
const valuePattern = pattern(`(${NAME_PART})?`, "MyValue", "my_value", "12345");
const envPattern = pattern(
  "[-._a-zA-Z][-._a-zA-Z0-9]*",
  "my.env-name",
  "MY_ENV.NAME",
  "MyEnvName1",
);
const keyPattern = pattern("[-._a-zA-Z0-9]+", "key.name", "KEY_NAME", "key-name");
const headerPattern = pattern("[-A-Za-z0-9]+", "X-Header-Name");
const percentPattern = pattern("[0-9]+%", "1%", "93%");

export const dnsLabel: Format = (value, { apiServer }) => {
  const rule = `a ${apiServer.dnsNameStandard} label must consist of lower case alphanumeric characters or '-', and ${ALPHANUMERIC_ENDS}`;
  const isDotted =
    apiServer.namesDotsInLabel && value.includes(".") && subdomainPattern(value, "").length === 0;
  return [
    ...atMost(value, 63),
    ...(isDotted ? ["must not contain dots"] : labelPattern(value, rule)),
  ];
};

export const dnsSubdomain: Format = (value, { apiServer }) => [
  ...atMost(value, 253),
  ...subdomainPattern(
    value,
    `a ${apiServer.dnsNameStandard} subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${ALPHANUMERIC_ENDS}`,
  ),
];

/** Random letters will follow, so it may end in a hyphen. */
export const asPrefix =
  (format: Format): Format =>
  (value, release) =>
    format(value.replace(/.-$/, "a"), release);

export const qualifiedName: Format = (value, release) => {
  const parts = value.split("/");
  if (parts.length > 2) {
    return namePattern("/", `a qualified name ${NAME_RULE}`).map(
      (rule) => `${rule} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`,
    );
  }
  const [name = "", prefix] = parts.reverse();
  const ofPrefix = prefix
    ? dnsSubdomain(prefix, release)
    : when(prefix === "", "must be non-empty");
  const ofName = [
    ...when(name === "", "must be non-empty"),
    ...atMost(name, 63),
    ...namePattern(name, NAME_RULE),
  ];
  return [
    ...ofPrefix.map((fault) => `prefix part ${fault}`),
    ...ofName.map((fault) => `name part ${fault}`),
  ];
};

export const labelValue: Format = (value) => [
  ...atMost(value, 63),
  ...valuePattern(
    value,
    `a valid label must be an empty string or ${NAME_RULE.slice("must ".length)}`,
  ),
];

const noBackstep = (value: string) => [
  ...when(value === "." || value === "..", `must not be '${value}'`),
  ...when(value.length > 2 && value.startsWith(".."), "must not start with '..'"),
];

export const envName: Format = (value, { gates }) =>
  gates.RelaxedEnvironmentVariableValidation
    ? when(
        /[^ -~]|=/.test(value),
        "a valid environment variable name must consist only of printable ASCII characters other than '='",
      )
    : [
        ...envPattern(
          value,
          "a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit",
        ),
        ...noBackstep(value),
      ];

export const configKey: Format = (value) => [
  ...atMost(value, 253),
  ...keyPattern(
    value,
    "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
  ),
  ...noBackstep(value),
];

export const headerName = (value: string): string[] =>
  headerPattern(value, "a valid HTTP header must consist of alphanumeric characters or '-'");

export const percent = (value: string): string[] =>
  percentPattern(
    value,
    "a valid percent string must be a numeric string followed by an ending '%'",
  );

export const between = (value: number, least: number, most: number): string[] =>
  when(value < least || value > most, `must be between ${least} and ${most}, inclusive`);

export function port(value: number | string, { apiServer }: Release): string[] {
  if (typeof value === "number") return between(value, 1, 65_535);
  return [
    ...atMost(value, 15),
    ...when(
      !/^[-a-z0-9]+$/.test(value),
      "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)",
    ),
    ...when(!/[a-z]/.test(value), apiServer.portNameWithoutLetter),
    ...when(value.includes("--"), "must not contain consecutive hyphens"),
    ...when(value.startsWith("-") || value.endsWith("-"), "must not begin or end with a hyphen"),
  ];
}

export const withoutBacksteps = (value: string): string[] =>
  when(value.split("/").includes(".."), "must not contain '..'");

export const descendingPath = (value: string): string[] => [
  ...when(value.startsWith("/"), "must be a relative path"),
  ...withoutBacksteps(value),
];
