export * from "./simulate/index.ts";
