// Changes one value in a YAML, CSV or TSV file, and leaves every other byte as it is.
import type { CST } from 'yaml';
import { library } from '#lazy-import';
import { UsageError } from '../core/diagnostics/report.ts';
import { spanAt } from '../core/diagnostics/source.ts';
import { delimiterOf } from '../data/tables/csv.ts';
import type { Place } from './protocol.ts';

export interface EditableText {
  readonly text: string;
  /** The whole file, with other words in the value's place. */
  readonly replaced: (text: string) => string;
}

export const cannotEdit = (why: string): UsageError =>
  new UsageError(`this cannot be edited here: ${why}`, 'open the file in your editor');

/** Each scalar that is a value, in order. */
function scalarsIn(text: string): { value: string; start: number; inFlow: boolean; token: CST.Token }[] {
  const { parseDocument, visit, isCollection } = library('yaml');
  const document = parseDocument(text, { schema: 'failsafe', keepSourceTokens: true });
  const found: ReturnType<typeof scalarsIn> = [];
  if (document.errors.length > 0) return found;
  visit(document, {
    Scalar(key, { value, range, srcToken }, path) {
      const inFlow = path.some((outer) => isCollection(outer) && outer.flow);
      if (key !== 'key' && srcToken) found.push({ value: String(value), start: range![0], inFlow, token: srcToken });
    },
  });
  return found;
}

function yamlValue(file: string, offset: number): EditableText {
  const { CST } = library('yaml');
  const scalars = scalarsIn(file);
  // A block's token starts with its header. Any other may have a comment after it.
  const written = (token: CST.Token): string =>
    token.type === 'block-scalar' ? CST.stringify(token) : (token as CST.FlowScalar).source;
  const index = scalars.findIndex(({ start, token }) => start <= offset && offset < start + written(token).length);
  const { value, start, inFlow, token } = scalars[index] ?? {};
  if (!token) throw cannotEdit('it is no single text');
  const old = written(token);
  const isBlock = token.type === 'block-scalar';
  const text = isBlock ? value!.trimEnd() : value!;

  function replaced(words: string): string {
    const wanted = words + value!.slice(text.length);
    const restyled = structuredClone(token!);
    CST.setScalarValue(restyled, wanted, { inFlow });
    const oneLine = token!.type === 'scalar' ? words : `${old[0]}${words}${old[0]}`;
    const forms = [
      ...(isBlock ? [sameBlock(old, words)] : [oneLine, written(restyled)]),
      JSON.stringify(wanted) + (isBlock ? '\n' : ''),
    ];
    const expected = JSON.stringify(scalars.map((each, at) => (at === index ? wanted : each.value)));
    // The first way to write it that reads back right keeps the most of the writer's style.
    const edited = forms
      .map((form) => file.slice(0, start) + form + file.slice(start! + old.length))
      .find((each) => JSON.stringify(scalarsIn(each).map((scalar) => scalar.value)) === expected);
    if (edited === undefined) throw cannotEdit('it would change other values');
    return edited;
  }
  return { text, replaced };
}

/** A block with the header, the indent and about the width of an earlier one. */
function sameBlock(old: string, words: string): string {
  const [header = '', ...lines] = old.trimEnd().split('\n');
  const indent = /^ */.exec(lines[0] ?? '')![0];
  const width = Math.max(80, ...lines.map(({ length }) => length)) - indent.length;
  const body = header.startsWith('>')
    ? words.replaceAll(/\n+/g, '$&\n').replaceAll(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n')
    : words;
  return `${header}\n${body.replaceAll(/^(?=.)/gm, indent)}${old.slice(old.trimEnd().length)}`;
}

function tableCell(file: string, offset: number): EditableText {
  const delimiter = delimiterOf(file);
  const mark = RegExp.escape(delimiter);
  const cell = file
    .matchAll(new RegExp(` *"(?:[^"]|"")*"(?= *(?:${mark}|$))|[^${mark}\\n]+`, 'gm'))
    .find(({ index, 0: { length } }) => offset < index + length);
  if (!cell || cell.index > offset) throw cannotEdit('it is no single cell');
  const old = cell[0].trim();
  const start = cell.index + cell[0].indexOf(old);
  const quoted = /^".*"$/s.test(old);
  return {
    text: quoted ? old.slice(1, -1).replaceAll('""', '"') : old,
    replaced(words) {
      const form =
        quoted || words.includes(delimiter) || /["\n]/.test(words) ? `"${words.replaceAll('"', '""')}"` : words;
      return file.slice(0, start) + form + file.slice(start + old.length);
    },
  };
}

/** The value at a place in a file's bytes. */
export function editableAt(bytes: Uint8Array, { file: name, line, column }: Place): EditableText {
  const read = /\.ya?ml$/i.test(name) ? yamlValue : /\.[ct]sv$/i.test(name) ? tableCell : undefined;
  if (!read) throw cannotEdit('only YAML, CSV and TSV files can be');
  const whole = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  if (whole.includes('\ufffd')) throw cannotEdit('the file is not UTF-8');
  const mark = whole.startsWith('\ufeff') ? '\ufeff' : '';
  const lines = whole.slice(mark.length).split(/(?<=\n)/);
  const file = lines.join('').replaceAll('\r\n', '\n');
  const { text, replaced } = read(file, spanAt({ file: name, text: file }, line, column - 1).offset);

  /** Lines that stay keep their own ends, and new ones get that of the edited line. */
  function withLineEnds(edited: string): string {
    const next = edited.split(/(?<=\n)/);
    return next
      .map((each, at) => {
        const like = lines[at < line ? at : Math.max(line - 1, at - next.length + lines.length)] ?? '';
        return like.endsWith('\r\n') ? each.replace(/\n$/, '\r\n') : each;
      })
      .join('');
  }
  return { text, replaced: (words) => mark + withLineEnds(replaced(words)) };
}
