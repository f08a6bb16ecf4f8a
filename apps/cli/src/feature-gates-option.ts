import { InvalidArgumentError, Option } from "commander";

type FeatureGates = Record<string, boolean>;

/** The spellings that Kubernetes' own flag takes. */
const SETTING = /^(\w+)\s*=\s*(?:(1|t|T|true|True|TRUE)|0|f|F|false|False|FALSE)$/;

function parseGates(text: string, earlier: FeatureGates = {}): FeatureGates {
  const settings = text
    .split(",")
    .map((setting) => setting.trim())
    .filter(Boolean);
  const gates = settings.map((setting) => {
    const [, name, isOn] = SETTING.exec(setting) ?? [];
    if (!name) throw new InvalidArgumentError("Write each gate as Name=true or Name=false.");
    return [name, isOn !== undefined];
  });
  return { ...earlier, ...Object.fromEntries(gates) };
}

/** Its value is a map from a gate's name to whether it is on. The flag may be repeated. */
export const featureGatesOption = (): Option =>
  new Option(
    "--feature-gates <Name=true,...>",
    "gates that the cluster sets, as its components take them",
  ).argParser(parseGates);
