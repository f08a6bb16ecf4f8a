export const isTerminal = (phase: string): boolean => phase === "Succeeded" || phase === "Failed";
