import { ContentError, UsageError, type Diagnostic } from '../core/diagnostics/report.ts';

/** Whatever stops one build, the preview shows it and waits for the next save. */
export function diagnosticsOf(error: unknown): readonly Diagnostic[] {
  if (error instanceof ContentError) return error.diagnostics;
  const { message, syscall } = error as Error & { syscall?: string };
  const otherwise = syscall ? 'check the file, and save it again' : 'this is a fault in kitpress; please report it';
  return [{ severity: 'error', message, hint: error instanceof UsageError ? error.hint : otherwise }];
}
