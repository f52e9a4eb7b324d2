// The commands that print. Each throws a ContentError or a UsageError, and then writes nothing.
import type { Host } from '../core/host.ts';
import { checkOptions } from '../options/check-options.ts';
import type { OptionsOf, JobCommand, JobRequest } from '../options/commands.ts';
import type { Results, RenderResult } from '../options/results.ts';
import { publishJob, renderJob } from '../pipeline/publish.ts';

export async function write<Command extends JobCommand>(
  host: Host,
  command: Command,
  options?: OptionsOf<Command>,
): Promise<Results[Command]> {
  return (await publishJob(host, { ...checkOptions(command, options), command } as JobRequest)) as Results[Command];
}

export async function render<Request extends JobRequest>(
  host: Host,
  request: Request,
): Promise<RenderResult<Request['command']>> {
  return (await renderJob(host, { ...request })) as RenderResult<Request['command']>;
}
