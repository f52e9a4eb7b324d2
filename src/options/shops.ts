// What each print shop makes, and the files that it takes. docs/shops.md says where the figures come from.
import { INCH, MM, type Size } from '../core/geometry.ts';

export interface Product {
  /** As the shop calls it. */
  readonly name: string;
  /** Upright. */
  readonly trim: Size;
  readonly round?: true;
  /** Set where the shop's file is not the trim with the usual bleed. */
  readonly page?: Size;
}

export interface Shop {
  readonly title: string;
  /** `png` is a picture for each face. `press` is PDF/X-1a, with each card's back before its front. */
  readonly format: 'png' | 'press';
  readonly bleed: number;
  readonly safeZone: number;
  readonly products: readonly Product[];
}

const inches = (width: number, height = width): Size => ({ width: width * INCH, height: height * INCH });
const mm = (width: number, height: number): Size => ({ width: width * MM, height: height * MM });

const USUAL_CARDS: readonly Product[] = [
  { name: 'Poker', trim: inches(2.5, 3.5) },
  { name: 'Bridge', trim: inches(2.25, 3.5) },
  { name: 'Tarot', trim: inches(2.75, 4.75) },
];

export const SHOPS = {
  'game-crafter': {
    title: 'The Game Crafter',
    format: 'png',
    bleed: 0.125 * INCH,
    safeZone: 0.125 * INCH,
    products: [
      ...USUAL_CARDS,
      { name: 'Euro Poker', trim: mm(63, 88), page: inches(2.75, 3.75) },
      { name: 'Mini', trim: inches(1.75, 2.5) },
      { name: 'Micro', trim: inches(1.25, 1.75) },
      { name: 'Business', trim: inches(2, 3.5) },
      { name: 'Jumbo', trim: inches(3.5, 5.5) },
      { name: 'Small Square Chit', trim: inches(0.5) },
      { name: 'Medium Square Chit', trim: inches(0.75) },
      { name: 'Large Square Chit', trim: inches(1) },
      { name: 'Small Circle Chit', trim: inches(0.5), round: true },
      { name: 'Medium Circle Chit', trim: inches(0.75), round: true },
      { name: 'Large Circle Chit', trim: inches(1), round: true },
    ],
  },
  makeplayingcards: {
    title: 'MakePlayingCards',
    format: 'png',
    bleed: 0.12 * INCH,
    safeZone: 0.12 * INCH,
    products: [
      ...USUAL_CARDS,
      { name: 'Game', trim: mm(63, 88), page: inches(2.72, 3.7) },
      { name: 'Mini', trim: inches(1.75, 2.5) },
    ],
  },
  drivethrucards: {
    title: 'DriveThruCards',
    format: 'press',
    bleed: 0.125 * INCH,
    safeZone: 0.125 * INCH,
    products: [...USUAL_CARDS, { name: 'Euro Poker', trim: mm(63, 88) }, { name: 'Mini', trim: mm(41, 63) }],
  },
} as const satisfies Record<string, Shop>;

export type ShopName = keyof typeof SHOPS;
export const SHOP_NAMES = Object.keys(SHOPS) as ShopName[];
