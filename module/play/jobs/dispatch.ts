import type { Job } from "./job";
import { runPostingJob } from "./postings";
import { runQuietJob } from "./quiet";
import { runReworkJob } from "./rework";
import { runTurnJob } from "./turn";

export function dispatch(job: Job, sender: User.Implementation): Promise<void> {
  if (job.action === "turn") return runTurnJob(job, sender);
  if (job.action === "perform") return runQuietJob(job, sender);
  return job.action === "rework" ? runReworkJob(job, sender) : runPostingJob(job, sender);
}
