// A translation while it is being typed: the unsaved string in the pages, and each fault beside its string.
import { join } from 'pathe';
import { type Diagnostic, Report } from '../core/diagnostics/report.ts';
import { positionOf } from '../core/diagnostics/source.ts';
import type { Host } from '../core/host.ts';
import type { FilePlace } from '../data/folder.ts';
import { gameShelf, placesFor, readTranslation } from '../i18n/translation/find.ts';
import type { JobRequest } from '../options/commands.ts';
import { locateGame } from '../project/game/locate.ts';
import type { Drafts } from './drafts.ts';
import type { Finding, StringDraft } from './protocol.ts';

const DRAFT = '.kitpress-draft-';

function placesOf(host: Host, request: JobRequest): FilePlace[] {
  if (request.command !== 'build' || request.lang === undefined) return [];
  return placesFor(gameShelf(locateGame(host, request.game)), request.lang);
}

/**
 * A file of one string, which is asked before the translation itself. Reading the whole of that again would take longer
 * than a keystroke may. It lies beside the translation, to find the same fonts.
 */
export function withDraft(request: JobRequest, draft: StringDraft | undefined, drafts: Drafts, host: Host): JobRequest {
  const [place] = draft ? placesOf(host, request) : [];
  if (!draft || !place) return request;
  const [tag, key, text] = [request.lang, draft.key, draft.text].map((each) => JSON.stringify(each));
  const file = `${tag}:\n  ${key}: ${text}\n`;
  return { ...request, lang: drafts.add(join(place.folder.path, `${DRAFT}${host.digest(file)}.yaml`), file) };
}

/** One finding for each string that a diagnostic names. `request` is without the draft. */
export function withKeys(
  diagnostics: readonly Diagnostic[],
  request: JobRequest,
  draft: StringDraft | undefined,
  host: Host,
): Finding[] {
  if (diagnostics.length === 0) return [];
  const strings = placesOf(host, request).flatMap((place) => readTranslation(place, new Report())?.strings ?? []);
  const keys = new Map(strings.map(({ key, at }) => [`${at.source.file}:${positionOf(at).line}`, key]));
  return diagnostics.flatMap((diagnostic) => {
    const { severity, hint, detail, others = [] } = diagnostic;
    const found = [diagnostic, ...others].flatMap(({ file, line, message }, index): Finding[] => {
      const key = file?.includes(DRAFT) ? draft?.key : keys.get(`${file}:${line}`);
      return key === undefined ? [] : [{ severity, message, hint, detail: index === 0 ? detail : undefined, key }];
    });
    return found.length > others.length ? found : [diagnostic, ...found];
  });
}
