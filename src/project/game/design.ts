import { relative } from 'pathe';
import type { Report } from '../../core/diagnostics/report.ts';
import { remember } from '../../core/memo.ts';
import { Folder } from '../../data/folder.ts';
import { readYaml } from '../../data/yaml.ts';
import { Templates, type Template } from '../../template/templates.ts';
import { checkTheme, Theme } from '../../template/theme.ts';
import { BUNDLED_FAMILIES } from '../../text/bundled-fonts.ts';
import type { Family } from '../../text/font-book.ts';
import { folderFamilies, themeFamilies } from './fonts.ts';
import { commonFolder } from './locate.ts';

/** A templates folder: its theme, fonts, partials and symbols. */
export interface Design {
  readonly folder: Folder;
  readonly theme: Theme;
  /** Where the files of icons and pictures are looked for, in order. */
  readonly artFolders: readonly Folder[];
  readonly families: ReadonlyMap<string, Family>;
  readonly templates: Templates;
  readonly symbols: Template | undefined;
}

const THEME = 'theme.yaml';
const SYMBOLS = 'symbols.hbs';

/** A game keeps its art with its templates, with its content, or in the folder that holds both. */
export function artFoldersOf(templates: Folder): Folder[] {
  const root = new Folder(templates.host, templates.boundary);
  return [templates, root.folder(relative(root.path, templates.path).replace(/^templates/, 'content')), root];
}

function loadTheme(folder: Folder, report: Report): Pick<Design, 'theme' | 'families'> {
  const written = folder.has(THEME) ? readYaml(folder, THEME, report) : undefined;
  const file = written && checkTheme(written, report);
  // Without its theme, every style in every template would be an error too.
  if (folder.has(THEME) && !file) report.throwIfFailed();
  const families = new Map([...(file ? themeFamilies(file, folder, report) : []), ...folderFamilies(folder, report)]);
  const theme = new Theme(file ? [file] : [], [...Object.keys(BUNDLED_FAMILIES), ...families.keys()], report);
  return { theme, families };
}

export function loadDesign(folder: Folder, report: Report, artFolders = artFoldersOf(folder)): Design {
  const { host } = folder;
  const { theme, families } = remember(host.memo, ['theme', folder.path], report, (own) => loadTheme(folder, own));
  const templates = new Templates([folder, commonFolder(host, 'templates')], theme, report);
  return {
    folder,
    theme,
    artFolders,
    families,
    templates,
    symbols: folder.has(SYMBOLS) ? templates.load(folder, SYMBOLS) : undefined,
  };
}
