const LETTER_REGIONS = new Set('US CA MX BZ CL CO CR DO GT NI PA PH PR SV VE'.split(' '));

/** The paper of the user's region. Where no locale is set, Node reports en-US, so Intl is asked only where it is the system's own setting. */
export function regionalPaper(environment = process.env, platform = process.platform): string {
  const set = environment['LC_ALL'] || environment['LC_PAPER'] || environment['LANG'];
  const locale = set ?? (platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : '');
  return LETTER_REGIONS.has(/[_-]([A-Z]{2})\b/.exec(locale)?.[1] ?? '') ? 'letter' : 'a4';
}
