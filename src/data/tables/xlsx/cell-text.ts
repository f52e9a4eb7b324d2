import type { StyledRun } from '../../located.ts';
import { type Attributes, isTrue } from './xml.ts';

/** A run without a font of its own has that of its cell. */
export type Run = StyledRun & { readonly ownFont?: true };

const STYLE_TAGS: Record<string, string> = { b: 'bold', i: 'italic', strike: 'strike' };

function unescaped(text: string): string {
  if (!/_x|\r/.test(text)) return text;
  return text
    .replaceAll(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replaceAll(/\r+\n?/g, '\n');
}

/** Gathers the text of a cell or of a shared string. */
export class CellText {
  #runs: Run[] = [];
  #style: object = {};
  #value = '';
  #inside: string | undefined;
  /** Japanese readings are stored beside the words. */
  #inReading = false;

  open(name: string, attributes: () => Attributes): void {
    this.#inReading ||= name === 'rPh';
    this.#inside = this.#inReading ? undefined : name;
    if (name === 'r') this.#style = {};
    else if (name === 'rPr') this.#style = { ownFont: true };
    else if (Object.hasOwn(STYLE_TAGS, name))
      this.#style = { ...this.#style, [STYLE_TAGS[name]!]: isTrue(attributes()['val'] ?? '1') };
  }

  text(text: string): void {
    if (this.#inside === 'v') this.#value += text;
    else if (this.#inside === 't') this.#runs.push({ ...this.#style, text: unescaped(text) });
  }

  close(name: string): void {
    this.#inside = undefined;
    if (name === 'rPh') this.#inReading = false;
  }

  /** `runs` are its words, if it has any of its own, and `value` what is stored for it otherwise. */
  take(): { runs: Run[]; value: string } {
    const taken = { runs: this.#runs, value: unescaped(this.#value) };
    [this.#runs, this.#value, this.#style] = [[], '', {}];
    return taken;
  }
}
