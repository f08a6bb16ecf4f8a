import { formatSeconds } from "@podlife/core/simulate";
import type { ContainerBudgets, PodBudgets } from "@podlife/core/validate";
import { hang, type Pen, type Tone } from "./terminal.ts";

type Budget = Pick<ContainerBudgets["start"], "why" | "needs" | "verdict">;

const VERDICTS: Record<NonNullable<Budget["verdict"]>, [Tone, string]> = {
  fits: ["good", "it fits"],
  close: ["caution", "a close call"],
  exceeds: ["bad", "too long"],
};

/** One workload's budgets: three for each container, then the pod's resources. */
export function budgetLines(
  { object, file, containers, resources }: PodBudgets,
  pen: Pen,
): string[] {
  const { width, paint, say } = pen;
  const row = (label: string, { why, needs, verdict }: Budget) => {
    const [tone, words] = verdict ? VERDICTS[verdict] : (["plain", ""] as const);
    const need = needs === undefined ? "for ever" : formatSeconds(needs);
    const text = verdict ? `${why} It needs ${need}: ${words}.` : why;
    return hang(`    ${label.padEnd(7)}`, text, width).map((line) => paint(tone, line));
  };
  const amounts = resources.resources.map(
    ({ name, request, limit, uncapped }) =>
      `${name} ${request?.value ?? "0"}, ${limit && uncapped.length === 0 ? `up to ${limit.value}` : "no limit"}`,
  );
  return [
    ...say("strong", `Budgets of ${object}${file ? ` (${file})` : ""}`),
    ...containers.flatMap(({ name, role, start, drain, hang: hung }) =>
      role === "init"
        ? hang("  ", `${name} (init): it may take any time; no probe watches it.`, width)
        : [
            ...hang("  ", role === "app" ? name : `${name} (${role})`, width),
            ...row("start", start),
            ...row("drain", drain),
            ...row("hang", hung),
          ],
    ),
    ...hang(
      "  ",
      `The pod is ${resources.qos.class}${amounts.length > 0 ? `: ${amounts.join("; ")}` : ""}.`,
      width,
    ),
  ];
}
