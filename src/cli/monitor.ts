import { createServer, type Server } from "node:http";
import type { Logger } from "pino";
import { collectDefaultMetrics } from "prom-client";
import type { RunningBot } from "../slack/start-bot.ts";

export interface MonitorAddress {
  host: string;
  port: number;
}

/** Serves /health and /metrics on a port of their own, so that opening the bot's to Slack does not expose them. */
export function startMonitor(bot: RunningBot, address: MonitorAddress, logger: Logger): Server {
  collectDefaultMetrics({ register: bot.metrics });
  const answer = async (path: string | undefined): Promise<[status: number, body: string]> => {
    if (path === "/metrics") return [200, await bot.metrics.metrics()];
    if (path === "/health") return bot.isHealthy() ? [200, "ok\n"] : [503, "not connected, or cannot store events\n"];
    return [404, "try /health or /metrics\n"];
  };
  return createServer(async (request, response) => {
    const [status, body] = await answer(request.url).catch(() => [503, "cannot read the database\n"] as const);
    response.writeHead(status, { "Content-Type": bot.metrics.contentType }).end(body);
  })
    .on("error", ({ code }: NodeJS.ErrnoException) => {
      logger.error(
        { ...address, code },
        "Running without /health and /metrics: set JOBSIFT_MONITOR_PORT to a free port",
      );
    })
    .on("listening", function (this: Server) {
      logger.info({ address: this.address() }, "Serving /health and /metrics");
    })
    .listen(address);
}
