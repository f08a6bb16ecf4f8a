import { defineConfig } from "tsdown";

// For `podlife serve`. wrangler bundles the Worker itself.
export default defineConfig({ entry: "src/app.ts", platform: "neutral", dts: true });
