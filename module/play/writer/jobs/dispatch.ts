import { Refusal, text } from "@fourfold/rules";
import type { Job } from "./job";
import { runChangeSetJob } from "./change-sets";
import { runQuietJob } from "./quiet";
import { runReworkJob } from "./rework";
import { runTurnJob } from "./turn";

export function dispatch(job: Job, sender: User.Implementation): Promise<void> {
  if (job.action === "turn") return runTurnJob(job, sender);
  if (job.action === "perform") return runQuietJob(job, sender);
  if (job.action === "rework") return runReworkJob(job, sender);
  if (job.action === "apply" || job.action === "undo") return runChangeSetJob(job, sender);
  // A job comes from another client, so it may be anything.
  throw new Refusal(text("refusal.failed"));
}
