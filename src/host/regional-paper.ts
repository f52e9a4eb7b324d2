import { paperOfLocale } from '../core/sizes.ts';

/** The paper of the user's region. Where no locale is set, Node reports en-US, so Intl is asked only where it is the system's own setting. */
export function regionalPaper(environment = process.env, platform = process.platform): string {
  const set = environment['LC_ALL'] || environment['LC_PAPER'] || environment['LANG'];
  const locale = set ?? (platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : '');
  return paperOfLocale(locale);
}
