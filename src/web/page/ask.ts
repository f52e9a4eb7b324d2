import type { Diagnostic } from '../../core/diagnostics/report.ts';
import type { Question } from '../../preview/protocol.ts';

export class Refusal extends Error {
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super();
    this.diagnostics = diagnostics;
  }
}

export async function ask(path: string, question: Partial<Question>, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(path, { method: 'POST', body: JSON.stringify(question), signal });
  if (!response.ok) throw new Refusal((await response.json()) as Diagnostic[]);
  return response;
}
