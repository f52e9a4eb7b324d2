// --shop: each piece as the product that a shop makes of it, in the files that the shop takes.
import type { Frame } from '../../core/display/items.ts';
import type { Size } from '../../core/geometry.ts';
import { safeName } from '../../data/safe-name.ts';
import { pngWriter } from '../../export/png/write-png.ts';
import { centredIn } from '../../impose/turn.ts';
import type { Product, Shop } from '../../options/shops.ts';
import { groupsWithCopies } from '../equal-pieces.ts';
import type { Printable, PrintableGroup } from '../printables.ts';
import { isOrdered, nearestProduct } from '../products.ts';
import { countedFaces, faceList, type CountedFace, type FaceRow } from './face-list.ts';
import { padded, type ExportRequest, type Output, type PlannedFile } from './format.ts';
import { titleInName } from './images.ts';
import { pdfFile } from './pdf.ts';
import { withFaultMarks } from './press.ts';

/** All that is ordered of one product. */
interface Order {
  readonly product: Product;
  readonly groups: readonly PrintableGroup[];
  /** A shop prints a back on everything. */
  backOf(front: Printable): Printable;
  draw(face: Printable, side: 'face' | 'back'): Frame;
}

function ordersOf({ composed, draft }: ExportRequest, shop: Shop): Order[] {
  const productOf = ({ set }: PrintableGroup): Product | undefined =>
    set && isOrdered(set) ? nearestProduct(shop, set) : undefined;
  const products = new Set(groupsWithCopies(composed, 0).flatMap((group) => productOf(group) ?? []));
  return [...products].map((product) => {
    const { trim } = product;
    const page: Size = product.page ?? { width: trim.width + 2 * shop.bleed, height: trim.height + 2 * shop.bleed };
    // A point more, for a piece that is a hair smaller than the product.
    const bleed = Math.max(page.width - trim.width, page.height - trim.height) / 2 + 1;
    const groups = groupsWithCopies(composed, bleed).filter((group) => productOf(group) === product);
    const drawn = new Map<Printable, Frame>();
    function draw(face: Printable, side: 'face' | 'back'): Frame {
      const frame = draft ? withFaultMarks(face, bleed, shop.safeZone) : face.draw();
      // The back of a landscape card turns the other way, to be upright when the card is turned from left to right.
      return centredIn(page, frame, face.width <= face.height ? 0 : side === 'face' ? 90 : 270);
    }
    return {
      product,
      groups,
      backOf: ({ back }) => back ?? groups[0]!.blank,
      draw: (face, side) => drawn.getOrInsertComputed(face, () => draw(face, side)),
    };
  });
}

function asPictures({ host, dpi, inked, stem }: ExportRequest, orders: readonly Order[]): PlannedFile[] {
  const folder = stem();
  const writePng = pngWriter(host.pixels);
  const pictures: PlannedFile[] = [];
  const rows = orders.flatMap((order) => {
    const counted = countedFaces(order.groups);
    function add(face: Printable, side: 'face' | 'back', number: number): string {
      const words = [
        safeName(order.product.name.toLowerCase()),
        side,
        padded(number, counted.length),
        ...titleInName(face),
      ];
      const name = `${words.join('-')}.png`;
      pictures.push({ name: `${folder}/${name}`, pages: 1, write: () => writePng(inked(order.draw(face, side)), dpi) });
      return name;
    }
    const backs = new Map<Printable, string>();
    return counted.map((each, index): [CountedFace, FaceRow] => {
      const face = add(each.face, 'face', index + 1);
      const back = backs.getOrInsertComputed(order.backOf(each.face), (shown) => add(shown, 'back', backs.size + 1));
      return [each, { face, back, product: order.product.name }];
    });
  });
  return [faceList(folder, rows), ...pictures];
}

function asPdfs(request: ExportRequest, orders: readonly Order[], { bleed }: Shop): PlannedFile[] {
  return orders.map((order) => {
    const pages = order.groups
      .flatMap(({ printables }) => printables)
      .flatMap((front) => [order.draw(order.backOf(front), 'back'), order.draw(front, 'face')])
      .map((sheet) => ({ sheet, bleed }));
    const stem = request.stem(orders.length > 1 ? order.product.name.toLowerCase() : undefined);
    return pdfFile(request, stem, pages, 'long-edge');
  });
}

export function exportForShop(request: ExportRequest): Output {
  const shop = request.shop!;
  const orders = ordersOf(request, shop);
  if (shop.format === 'press') return { files: asPdfs(request, orders, shop), credited: false };
  return { files: asPictures(request, orders), credited: false, atOnce: request.host.pixels.atOnce };
}
