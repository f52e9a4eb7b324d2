// The one way from options to a job, for every command and for the preview.
import { UsageError, Report } from '../core/diagnostics/report.ts';
import type { Host } from '../core/host.ts';
import { checkOptions } from '../options/check-options.ts';
import { type DeckOptions, type JobRequest, JOB_COMMANDS } from '../options/commands.ts';
import { calibrationJob } from './calibration.ts';
import { deckJob } from './deck/job.ts';
import { kitJob } from './game/job.ts';
import type { Job } from './job.ts';
import { printSettings } from './print-settings.ts';

/** Throws where the options are wrong or a file cannot be read at all. Other faults are left in the report. */
export async function prepareJob(host: Host, { command, ...given }: JobRequest, report: Report): Promise<Job> {
  if (!JOB_COMMANDS.includes(command))
    throw new UsageError(
      `there is no command "${command}" that prints`,
      `give a command of: ${JOB_COMMANDS.join(', ')}`,
    );
  const options = checkOptions(command, given);
  const settings = printSettings(host, options);
  switch (command) {
    case 'build':
      return kitJob(host, options, settings, report);
    case 'deck':
      return deckJob(host, options as DeckOptions, settings, report);
    case 'map':
      return (await import('./land/job.ts')).mapJob(host, options, settings, report);
    case 'calibrate':
      return calibrationJob(host, options, settings, report);
  }
}
