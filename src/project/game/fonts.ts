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

function readFont(folder: Folder, name: string, report: Report, at?: Span): Font | undefined {
  const bytes = folder.readBytes(name, report, at);
  const font = bytes && new Font(bytes);
  if (!font || font.usable) return font;
  const hint = 'use a .ttf or .otf file with outlines; WOFF files and colour emoji fonts do not work';
  report.error({
    message: `${folder.shown(name)} is not a font that kitpress can embed`,
    hint,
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
    return faces.length > 0 ? [[name, ownFamily(faces)]] : [];
  });
}

/** Every font in a fonts/ folder, as a fallback. "Name-Bold.ttf" and its like join the family "Name". */
export function folderFamilies(parent: Folder, report: Report): [string, Family][] {
  const folder = parent.folder(FONTS_FOLDER);
  const files = folder.list(/\.[ot]tf$/i).map((file) => {
    const [, family = file, style = ''] =
      /^(.+?)(?:[-_ ](?:\d{3})?((?:Regular|Bold)?_?(?:Italic)?))?\.\w+$/i.exec(file) ?? [];
    return { file, family, weight: /bold/i.test(style) ? 700 : 400, italic: /italic/i.test(style) };
  });
  return [...Map.groupBy(files, ({ family }) => family)].flatMap(([name, members]): [string, Family][] => {
    const faces = members.flatMap(({ file, weight, italic }) => {
      const font = readFont(folder, file, report);
      return font ? [{ weight, italic, font }] : [];
    });
    return faces.length > 0 ? [[name, ownFamily(faces)]] : [];
  });
}
