// Runs on a thread of its own, since a stuck parser holds the main one. V8's heap limit would miss unpacked buffers.
import { workerData as maxMegabytes } from "node:worker_threads";

const parent = process.ppid;

setInterval(() => {
  const isOrphan = process.ppid !== parent;
  if (isOrphan || process.memoryUsage.rss() > maxMegabytes * 1024 * 1024) process.kill(process.pid, "SIGKILL");
}, 25);
