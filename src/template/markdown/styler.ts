import type { Element, Node } from '../element.ts';
import type { Call } from '../helpers.ts';
import { settingsOf } from '../theme.ts';
import type { ElementName, Props } from '../vocabulary.ts';
import type { StyleName, Written } from './styles.ts';

/** Makes the elements of one call of a helper. Those that look alike share their attributes. */
export class Styler {
  readonly #call: Call;
  readonly #props = new Map<string, Props>();

  constructor(call: Call) {
    this.#call = call;
  }

  element(
    name: ElementName,
    styles: readonly StyleName[],
    children: readonly Node[],
    own: Written = {},
    at = this.#call.at,
  ): Element {
    const { theme, environment } = this.#call;
    const written = { style: styles.join(' '), ...own };
    const props = this.#props.getOrInsertComputed(JSON.stringify(written), () =>
      theme.resolve(
        settingsOf(written, () => at),
        environment.report,
      ),
    );
    return { kind: 'element', name, props, children, at, from: undefined };
  }
}
