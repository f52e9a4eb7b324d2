import { counted } from '../core/diagnostics/counted.ts';
import { formatDiagnostic } from '../core/diagnostics/format.ts';
import { ContentError, UsageError, type Diagnostic } from '../core/diagnostics/report.ts';
import { clearProgress } from './progress.ts';

export const EXIT_CONTENT = 1;
export const EXIT_USAGE = 2;

const NOT_ALLOWED = [
  'no permission for',
  'close the file in your viewer, or choose another folder with --out',
] as const;
const NOT_A_FOLDER = ['a file stands in the way of', 'choose another folder with --out'] as const;
const FULL = ['the disk has no room for', 'free some space, or write to another disk'] as const;
const SYSTEM_ERRORS: Record<string, readonly [message: string, hint: string]> = {
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EBUSY: ['another program has locked', NOT_ALLOWED[1]],
  EROFS: ['a read-only disk holds', NOT_A_FOLDER[1]],
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  EEXIST: NOT_A_FOLDER,
  ENOTDIR: NOT_A_FOLDER,
  EISDIR: ['a folder stands in the way of', 'move it, or choose another folder with --out'],
};

/** Errors come last, where the screen ends. */
export function printDiagnostics(diagnostics: readonly Diagnostic[]): void {
  clearProgress();
  const { warning = [], error = [] } = Object.groupBy(diagnostics, ({ severity }) => severity);
  for (const diagnostic of [...warning, ...error]) console.error(`${formatDiagnostic(diagnostic)}\n`);
}

/** For commands whose result says whether the content is sound: JSON or text on stdout, and the exit code. */
export function printVerdict(
  result: { ok: boolean; diagnostics: readonly Diagnostic[] },
  json: boolean | undefined,
  text: () => string,
): void {
  if (!json) printDiagnostics(result.diagnostics);
  const printed = json ? JSON.stringify(result, undefined, 2) : text();
  if (printed) console.log(printed);
  if (!result.ok) process.exitCode = EXIT_CONTENT;
}

/** Says what went wrong and returns the exit code. Only a fault of kitpress's own shows a stack. */
export function explainFailure(error: unknown): number {
  clearProgress();
  if (error instanceof ContentError) {
    printDiagnostics(error.diagnostics);
    console.error(
      `${counted(error.diagnostics.filter(({ severity }) => severity === 'error').length, 'error')}; nothing was written.`,
    );
    return EXIT_CONTENT;
  }
  if (error instanceof UsageError) {
    console.error(formatDiagnostic({ severity: 'error', message: error.message, hint: error.hint }));
    return EXIT_USAGE;
  }
  const { code = '', path, syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === undefined) throw error;
  const [what, hint] = SYSTEM_ERRORS[code] ?? [];
  console.error(
    formatDiagnostic({
      severity: 'error',
      message: what ? `${what} ${path}` : message,
      hint: hint ?? 'check the path and try again',
    }),
  );
  return EXIT_CONTENT;
}
