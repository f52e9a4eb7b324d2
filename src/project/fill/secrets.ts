// Secrets are taken out of a fill file before any template sees it, so that no template can give one away.
import type { Report } from '../../core/diagnostics/report.ts';
import { listInWords } from '../../rules/words.ts';
import type { Handout } from '../game/handouts.ts';
import { valueFor, withValue, type Fill } from './fill-file.ts';
import { isBlank } from './values.ts';

/** The names of the holder's secrets that have a value. */
export function filledSecrets(fill: Fill, { secrets }: Handout): string[] {
  return secrets.map(({ name }) => name).filter((name) => !isBlank(valueFor(fill, name)?.value ?? null));
}

export function withoutSecrets(fill: Fill, handouts: readonly Handout[]): Fill {
  const names = handouts.flatMap((handout) => filledSecrets(fill, handout));
  return names.reduce((left, name) => withValue(left, name, null), fill);
}

export function warnOfSecrets(fill: Fill, handout: Handout, report: Report): void {
  const names = filledSecrets(fill, handout);
  if (names.length === 0) return;
  const [is, it] = names.length > 1 ? ['are', 'them'] : ['is', 'it'];
  report.warning({
    message: `${listInWords(names)} ${is} secret, and so left out of a file that everyone sees`,
    hint: `add --handouts to print ${it} in a file for ${handout.holder} alone`,
    // No line, since its excerpt would show the secret.
    at: undefined,
  });
}
