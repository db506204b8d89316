import { type IncomingMessage, type ServerResponse, request as send } from "node:http";

/** Passes a request on to `server`. If `isLost`, the server does the work and its answer never arrives. */
export function forward(
  request: IncomingMessage,
  response: ServerResponse,
  server: string,
  isLost: () => boolean,
) {
  const { url: path, method, headers } = request;
  const passed = send(server, { path, method, headers }, (reply) => {
    if (isLost()) response.destroy();
    else reply.pipe(response.writeHead(reply.statusCode!, reply.headers));
  });
  request.pipe(passed.on("error", () => response.destroy()));
}
