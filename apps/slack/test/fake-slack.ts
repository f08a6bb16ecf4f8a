import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** A loopback stand-in for Slack's Web API and response URLs. It records every call. */
export async function startFakeSlack() {
  const arrivals = new EventEmitter();
  const calls = [];
  const slack = {
    url: "",
    calls,
    /** What chat.postMessage answers; it may wait. */
    onPost: async () => ({ ok: true, ts: `1700000000.${calls.length}` }),
    async waitFor(count) {
      while (calls.length < count) await once(arrivals, "call");
      return calls;
    },
    close: () => server.close().closeAllConnections(),
  };

  const server = createServer(async (request, response) => {
    const raw = await text(request);
    const isForm = request.headers["content-type"].includes("urlencoded");
    const body = isForm ? Object.fromEntries(new URLSearchParams(raw)) : JSON.parse(raw);
    if (isForm && body.blocks) body.blocks = JSON.parse(body.blocks);
    calls.push({ path: request.url, authorization: request.headers.authorization, ...body });
    arrivals.emit("call");
    response.setHeader("content-type", "application/json");
    response.end(
      JSON.stringify(request.url === "/api/chat.postMessage" ? await slack.onPost() : { ok: true }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  slack.url = `http://127.0.0.1:${server.address().port}`;
  return slack;
}
