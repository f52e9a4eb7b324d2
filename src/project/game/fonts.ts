import type { Report } from '../../core/diagnostics/report.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import { startOfBinary, type Folder } from '../../data/folder.ts';
import type { ThemeFile } from '../../template/theme.ts';
import { ownFamily, type Family } from '../../text/font-book.ts';
import { Font } from '../../text/font.ts';

export const FONTS_FOLDER = 'fonts';

const FACES = {
  regular: { weight: 400, italic: false },
  italic: { weight: 400, italic: true },
  bold: { weight: 700, italic: false },
  'bold-italic': { weight: 700, italic: true },
} as const;

/** As in "Name-Italic-VariableFont_wght.ttf" and "Name[wght].ttf". */
const AXES_IN_NAME = /(?:-VariableFont_[\w,]+|\[[\w,]+\])(?=\.\w+$)/i;

/** The first bytes of TrueType and of OpenType files. */
const SIGNATURES = ['00010000', '74727565', '4f54544f'];

function readFont(folder: Folder, name: string, report: Report, at?: Span): Font | undefined {
  const bytes = folder.readBytes(name, report, at);
  const font = bytes && new Font(bytes);
  if (!font) return undefined;
  const cutOff = !font.whole && SIGNATURES.includes(bytes.subarray(0, 4).toHex());
  if (font.usable && !cutOff) return font;
  report.error({
    message: `${folder.shown(name)} is ${cutOff ? 'cut short' : 'not a font that kitpress can embed'}`,
    hint: cutOff
      ? 'download or copy it again'
      : 'use a .ttf or .otf file with outlines; WOFF files and colour emoji fonts do not work',
    at: at ?? startOfBinary(folder.shown(name)),
  });
  return undefined;
}

/** The families under `fonts:` in a theme. */
export function themeFamilies(theme: ThemeFile, folder: Folder, report: Report): [string, Family][] {
  return Object.entries(theme.value.fonts ?? {}).flatMap(([name, files]): [string, Family][] => {
    const faces = Object.entries(files).flatMap(([face, file]) => {
      const font = file === undefined ? undefined : readFont(folder, file, report, theme.at(['fonts', name, face]));
      return font ? [{ ...FACES[face as keyof typeof FACES], font }] : [];
    });
    return faces.length > 0 ? [[name, ownFamily(name, faces)]] : [];
  });
}

/** Every font in a fonts/ folder, as a fallback. "Name-Bold.ttf" and its like join the family "Name". */
export function folderFamilies(parent: Folder, report: Report): [string, Family][] {
  const folder = parent.folder(FONTS_FOLDER);
  const files = folder.list(/\.[ot]tf$/i).flatMap((file) => {
    const [, family = file, style = ''] =
      /^(.+?)(?:[-_ ](?:\d{3})?((?:Regular|Bold)?_?(?:Italic)?))?\.\w+$/i.exec(file.replace(AXES_IN_NAME, '')) ?? [];
    const face = { file, weight: /bold/i.test(style) ? 700 : 400, italic: /italic/i.test(style) };
    // A template may also name a variable font by its whole file name.
    return [family, ...(AXES_IN_NAME.test(file) ? [file.replace(/\.\w+$/, '')] : [])].map((each) => ({
      ...face,
      family: each,
    }));
  });
  return [...Map.groupBy(files, ({ family }) => family)].flatMap(([name, members]): [string, Family][] => {
    const faces = members.flatMap(({ file, weight, italic }) => {
      const font = readFont(folder, file, report);
      return font ? [{ weight, italic, font }] : [];
    });
    return faces.length > 0 ? [[name, ownFamily(name, faces)]] : [];
  });
}
