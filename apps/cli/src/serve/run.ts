import { serve } from "@hono/node-server";
import { app } from "@podlife/api";
import { CommandError } from "../command-error.ts";

export function runServe(port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port }, (address) => {
      console.log(
        `The Podlife API is at http://127.0.0.1:${address.port} (POST /v1/simulate). Ctrl+C stops it.`,
      );
      resolve();
    });
    server.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "it is in use" : message;
      reject(
        new CommandError(
          `Cannot listen on port ${port}: ${cause}. Choose another with --port or PORT.`,
        ),
      );
    });
  });
}
