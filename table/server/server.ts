import { listen, type ListenOptions } from "./listen.ts";
import { buildSite } from "./site.ts";

export async function startServer(options: ListenOptions & { system: string }): ReturnType<typeof listen> {
  return listen(await buildSite(options.system), options);
}
