// How Markdown looks. A theme's style of the same name changes only the attributes that it gives.
import type { AttributeName } from '../vocabulary.ts';

export type Written = Partial<Record<AttributeName, string | undefined>>;

const HEADING = { color: 'accent', 'keep-with-next': 'true', 'text-wrap': 'balance', numerals: 'lining' };
const SMALL_CAPS = { 'font-variant': 'small-caps', 'letter-spacing': '0.04em', 'font-weight': '600' };
const TEXT = { 'line-height': '1.27', 'text-wrap': 'pretty' };
const spaced = (before: string, after: string): Written => ({ 'space-before': before, 'space-after': after });

export const MARKDOWN_STYLES = {
  'md-h1': { ...HEADING, ...spaced('9mm', '3.5mm'), 'font-size': '25pt', 'font-weight': '600', 'line-height': '1.05' },
  'md-h2': {
    ...HEADING,
    ...SMALL_CAPS,
    ...spaced('6.5mm', '2.2mm'),
    'font-size': '15pt',
    padding: '0 0 0.6mm',
    'border-bottom': '0.6pt accent',
  },
  'md-h3': { ...HEADING, ...spaced('4mm', '0.8mm'), 'font-size': '12.5pt', 'font-weight': '600' },
  'md-h4': { ...HEADING, ...spaced('3mm', '0.4mm'), 'font-style': 'italic', 'font-weight': '600' },
  'md-paragraph': { ...TEXT, 'space-after': '2mm' },
  'md-list': { ...TEXT, gap: '1mm', padding: '0 0 0 2mm', 'space-after': '2.4mm' },
  'md-marker': { color: 'accent', 'font-weight': '700', numerals: 'lining', 'text-align': 'end' },
  'md-quote': {
    ...spaced('3mm', '3.5mm'),
    padding: '2.4mm 3.5mm 2.4mm 4mm',
    background: 'accent 8%',
    'border-left': '2pt accent',
    'break-inside': 'avoid',
  },
  'md-table': {
    ...spaced('3mm', '4mm'),
    numerals: 'lining',
    'border-top': '1.2pt accent',
    'border-bottom': '1.2pt accent',
  },
  'md-th': { ...SMALL_CAPS, color: 'accent', padding: '1.1mm 2mm', 'border-bottom': '0.5pt accent' },
  'md-td': { padding: '1.1mm 2mm' },
  'md-stripe': { background: 'accent 8%' },
  'md-figure': { ...spaced('3.5mm', '4mm'), gap: '4mm', 'row-gap': '3mm', justify: 'center', 'break-inside': 'avoid' },
  'md-caption': { 'font-size': '9.5pt', 'font-style': 'italic', 'text-align': 'center', 'text-wrap': 'balance' },
  'md-link': { color: 'accent', 'font-weight': '600' },
  'md-code': { 'font-family': 'STIX Two Text' },
  'md-code-block': { ...spaced('2.5mm', '3mm'), 'font-size': '9.5pt', padding: '2mm 3mm', background: 'black 6%' },
  'md-rule': { ...spaced('4mm', '4mm'), width: '24mm', height: '0.6pt', background: 'accent', 'align-self': 'center' },
  'md-contents': { ...spaced('2mm', '5mm'), numerals: 'lining' },
  'md-contents-1': { 'font-weight': '600', 'space-before': '2mm' },
  'md-contents-2': { padding: '0 0 0 5mm', 'space-before': '0.6mm' },
  'md-leader': { 'border-bottom': '0.7pt dotted accent 70%' },
} as const satisfies Record<string, Written>;

export type StyleName = keyof typeof MARKDOWN_STYLES;
