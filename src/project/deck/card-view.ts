// `@root.card`: a row sorted into the parts of a card, with no column left over. The looks draw it.
import { lightness } from '../../core/display/colors.ts';
import { Phrase } from '../../data/phrase.ts';
import type { Table } from '../../data/tables/table.ts';
import type { Role } from '../../data/tables/usual-headers.ts';
import { literalColor } from '../../template/paint-readers.ts';
import { isPictureName, markedIcon } from './art-names.ts';
import type { Columns } from './columns.ts';
import { DeckPictures } from './looks.ts';
import { headerFor, textOf, type DeckRow } from './rows.ts';
import type { DeckWords } from './strings.ts';

/** A column's longest value decides how all of its values are set: as figures, as tags, or as notes. */
const LONGEST = { figure: 4, tag: 16 };
const LONGEST_COST = 6;
/** About how many letters of one point fill a poker card, for the size at which words start. */
const [LETTERS_ON_A_CARD, LARGEST_TYPE] = [52_000, { alone: 24, underTitle: 16 }];
/** Over this lightness, a colour takes black text. */
const LIGHT = 0.58;

const COLOR_WORD = /^(?:red|blue|green|yellow|orange|purple|black|brown|gr[ae]y|pink)$/i;

function colorIn(text: string): string | undefined {
  return text ? literalColor(text.replaceAll(/\s(?=[a-z]+$)/gi, ''))?.slice(0, 7) : undefined;
}

/** About how many letters wide it prints. */
const printedLength = (text: string): number => text.replaceAll(/:[a-z][\w/-]*:/gi, '#').replaceAll('*', '').length;

export function cardViews(
  table: Table,
  columns: Columns,
  rows: readonly DeckRow[],
  pictures: DeckPictures,
  labels: DeckWords['labels'],
): (row: DeckRow) => object {
  const kinds = new Map<string, string>();
  const kindOf = (header: string): string => {
    const longest = rows.reduce((most, { cells }) => Math.max(most, printedLength(textOf(cells[header]!))), 0);
    return longest <= LONGEST.figure ? 'figure' : longest <= LONGEST.tag ? 'tag' : 'note';
  };
  // A card keeps its colour in every language.
  const textFor = (role: Role, row: DeckRow): string => {
    const cell = row.cells[headerFor(role, row, columns) ?? ''] ?? null;
    return cell instanceof Phrase ? cell.original : textOf(cell);
  };
  const typeOf = (row: DeckRow): string => textFor('type', row).toLowerCase();
  // A value such as "W/U" is no colour that can be printed, but it still tells cards apart.
  const kindOfCard = (row: DeckRow): string => textFor('color', row).toLowerCase() || typeOf(row);
  const hasDigits = (role: Role): boolean => rows.some((row) => /\d/.test(textFor(role, row)));
  const [titleDigits, typeDigits] = [hasDigits('title'), hasDigits('type')];
  // Where every type, or else every title, is the name of a colour, any other colour would mislead.
  const sides = (['type', 'title'] as const).find((role) => rows.every((row) => COLOR_WORD.test(textFor(role, row))));
  const types = new Map<string, number>();
  for (const row of rows) types.getOrInsert(kindOfCard(row), types.size);

  /** Under a header that says so, a word is an icon's name. Elsewhere only `:name:` is. */
  const art = (cell: Phrase | null, saysIcon: boolean): object => {
    const picture = cell && isPictureName(cell.text) ? cell : null;
    const name = cell && !picture ? (markedIcon(cell.text) ?? (saysIcon ? cell.text : undefined)) : undefined;
    return {
      picture,
      bleed: picture && pictures.bleedOf(picture.text),
      photo: /\.jpe?g$/i.test(picture?.text ?? ''),
      icon: name === undefined ? null : cell!.reworded(name),
      text: picture || name !== undefined ? null : cell,
    };
  };
  const artColumns = new Set([...columns.ofRole.get('icon')!, ...columns.ofRole.get('back-icon')!]);

  return (row) => {
    const left = new Set(columns.headers.filter((header) => row.cells[header] !== null));
    const phrase = (header: string, between?: string): Phrase => {
      const cell = row.cells[header]!;
      return cell instanceof Phrase ? cell : new Phrase(textOf(cell, between), table, [row.index, header]);
    };
    const take = (role: Role, longest = Infinity): Phrase | null => {
      const header = headerFor(role, row, columns);
      const found = header === undefined ? null : phrase(header, role === 'body' ? '\n' : undefined);
      if (!found || (longest < Infinity && printedLength(found.text) > longest)) return null;
      left.delete(header!);
      return found;
    };
    take('count');
    const own = colorIn(textFor('color', row));
    const color = own ?? (sides && colorIn(textFor(sides, row))) ?? null;
    if (own) take('color');
    const [title, icon, body, backIcon] = [take('title'), take('icon'), take('body'), take('back-icon')];
    const parts = {
      title,
      titleLength: printedLength(title?.text ?? ''),
      type: take('type'),
      typeIndex: types.get(kindOfCard(row)),
      color,
      light: color !== null && lightness(color) > LIGHT,
      cost: take('cost', LONGEST_COST),
      art: art(icon, true),
      body,
      bodyLength: body?.text.length ?? 0,
      quote: take('quote'),
      back: {
        ...(backIcon ? { ...art(backIcon, true), text: take('back') } : art(take('back'), false)),
        length: textFor('back', row).length,
      },
    };
    const values = [...left].map((header) => {
      const value = phrase(header);
      const named =
        artColumns.has(header) && !isPictureName(value.text)
          ? value.reworded(markedIcon(value.text) ?? value.text)
          : null;
      return {
        label: labels.get(header),
        value,
        icon: named,
        number: !named && /\d/.test(value.text),
        kind: named ? 'figure' : kinds.getOrInsertComputed(header, kindOf),
      };
    });
    const { figure: figures = [], tag: tags = [], note: notes = [] } = Object.groupBy(values, ({ kind }) => kind);
    // A card that has little but its title shows it large.
    const bare = !(icon ?? body ?? parts.quote) && notes.length === 0;
    const length = [body, parts.quote, ...notes.map(({ value }) => value)].reduce(
      (sum, text) => sum + (text?.text.length ?? 0),
      0,
    );
    const size = Math.min(
      title ? LARGEST_TYPE.underTitle : LARGEST_TYPE.alone,
      Math.round(Math.sqrt(LETTERS_ON_A_CARD / (length + 60))),
    );
    return { ...parts, length, size, figures, tags, notes, bare, titleDigits, typeDigits };
  };
}
