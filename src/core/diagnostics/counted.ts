export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a, b, c and 4 more" */
export function firstFew(items: readonly (string | number)[], most = 8): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

const QUOTED_LENGTH = 30;

/** The start of a line of text, for a message. */
export function openingOf(text: string): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH).trim()}…` : text.trim();
}
