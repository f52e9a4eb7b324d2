// A term's grammar, written after it: "Róża {gen: Róży, gender: f}". A sentence asks for it as {power.gen}.
import type { Phrase } from '../data/phrase.ts';

const FORM = String.raw`\p{L}[\p{L}\d_]*`;
const FORMS = new RegExp(String.raw`(?<=\S\s?)\{\s*(${FORM}\s*:[^{}]*)\}\s*$`, 'u');
const BETWEEN_FORMS = new RegExp(String.raw`[,;]\s*(?=${FORM}\s*:)`, 'u');

export function splitForms(written: string): { text: string; forms?: ReadonlyMap<string, string> } {
  const found = written.includes('}') && FORMS.exec(written);
  if (!found) return { text: written };
  const pairs = found[1]!.split(BETWEEN_FORMS).map((pair) => {
    const colon = pair.indexOf(':');
    return [pair.slice(0, colon).trim(), pair.slice(colon + 1).trim()] as const;
  });
  return { text: written.slice(0, found.index).trimEnd(), forms: new Map(pairs) };
}

/** What `select` may call a term: by its id, and never only by a name that changes with the language. */
export function namesOfTerm(term: Phrase): string[] {
  const source = term.source ?? term;
  return [...(term.key?.split('.').slice(-2).reverse() ?? []), source.text, term.text];
}
