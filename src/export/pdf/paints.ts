// Gradients, alpha, blending and masks as a PDF's shadings and graphics states. Each is stored once.
import { alphaOf, channelsOf } from '../../core/display/colors.ts';
import type { Color, Gradient, Layer } from '../../core/display/items.ts';
import type { Rect } from '../../core/geometry.ts';
import { type Dictionary, type Reference } from './pdfkit.ts';
import type { Resources } from './resources.ts';

const GEOMETRY = {
  linear: { ShadingType: 2, Coords: [0, 0, 1, 0] },
  radial: { ShadingType: 3, Coords: [0, 0, 0, 0, 0, 1] },
};

/** `soft-light` is `SoftLight`. */
const blendName = (blend: string): string =>
  blend.replaceAll(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());

function shadingOf({ shape, stops }: Gradient, space: string, valuesOf: (color: Color) => number[]): Dictionary {
  // Two stops at one offset make a sharp edge, and need no stretch between them.
  const stretches = stops
    .slice(1)
    .map((end, at) => [stops[at]!, end] as const)
    .filter(([start, end]) => end.offset > start.offset);
  return {
    ...GEOMETRY[shape],
    ColorSpace: space,
    Extend: [true, true],
    Function: {
      FunctionType: 3,
      Domain: [0, 1],
      Bounds: stretches.slice(1).map(([start]) => start.offset),
      Encode: stretches.flatMap(() => [0, 1]),
      Functions: stretches.map(([start, end]) => ({
        FunctionType: 2,
        Domain: [0, 1],
        N: 1,
        C0: valuesOf(start.color),
        C1: valuesOf(end.color),
      })),
    },
  };
}

export class PdfPaints {
  /** Whether anything so far mixes with what lies under it. */
  mixes = false;
  readonly #resources: Resources;
  readonly #names = new Map<string, string>();

  constructor(resources: Resources) {
    this.#resources = resources;
  }

  /** The operator that sets the alpha of fills and of lines. */
  alpha(value: number): string {
    return this.#state(`alpha ${value}`, () => ({ ca: value, CA: value }));
  }

  layer({ opacity = 1, blend = 'normal' }: Layer): string {
    return this.#state(`${opacity} ${blend}`, () => ({ ca: opacity, CA: opacity, BM: blendName(blend) }));
  }

  /** From here on, ink shows as far as `group` is opaque. */
  mask(group: Reference): string {
    return this.#state(`mask ${group.id}`, () => ({ SMask: { S: 'Alpha', G: group } }));
  }

  /** Paints all that is not clipped, in the gradient's own units. */
  gradient(gradient: Gradient): string {
    const rgb = (color: Color): number[] => channelsOf(color).slice(0, 3);
    return `/${this.#named('Shading', `rgb ${keyOf(gradient)}`, () => shadingOf(gradient, 'DeviceRGB', rgb))} sh `;
  }

  /** From here on, ink shows as far as the gradient is opaque. `placing` leads to its own units. */
  gradientMask(gradient: Gradient, placing: string, { x, y, width, height }: Rect): string {
    const box = [x, y, x + width, y + height];
    return this.#state(`mask ${keyOf(gradient)} ${placing} ${box.join()}`, () => {
      const shading = this.#named('Shading', `alpha ${keyOf(gradient)}`, () =>
        shadingOf(gradient, 'DeviceGray', (color) => [alphaOf(color)]),
      );
      return { SMask: { S: 'Luminosity', G: this.#resources.group(`${placing}/${shading} sh`, box, 'DeviceGray') } };
    });
  }

  #state(key: string, make: () => Dictionary): string {
    this.mixes = true;
    return `/${this.#named('ExtGState', key, make)} gs `;
  }

  #named(kind: 'Shading' | 'ExtGState', key: string, make: () => Dictionary): string {
    return this.#names.getOrInsertComputed(key, () => {
      const reference = this.#resources.document.ref(make());
      reference.end();
      const name = `P${reference.id}`;
      ((this.#resources.dictionary.data[kind] ??= {}) as Dictionary)[name] = reference;
      return name;
    });
  }
}

const keyOf = ({ shape, stops }: Gradient): string => shape + JSON.stringify(stops);
