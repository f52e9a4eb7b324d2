// Makes profiles/swop.icc. It needs Debian's packages argyll and icc-profiles-free, and takes about a minute.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/host/package-root.ts';

const DATA = '/usr/share/color/icc';

using folder = mkdtempDisposableSync(join(tmpdir(), 'kitpress-'));
copyFileSync(join(DATA, 'TR003.ti3'), join(folder.path, 'swop.ti3'));
execFileSync(
  'colprof',
  [
    // Medium quality; at most 240% ink and 95% black, which rises evenly from white to black.
    ['-qm', '-l240', '-L95', '-kr'],
    // Brings sRGB, as seen on a screen, into what the press can print.
    ['-S', join(DATA, 'sRGB.icc'), '-cmt', '-dpp'],
    ['-D', 'kitpress SWOP (CGATS TR 003), 240% ink'],
    ['-C', 'Made from the characterization data of ANSI/CGATS/SWOP TR 003-2007, copyright 2007 NPES'],
    ['-O', join(PACKAGE_ROOT, 'profiles', 'swop.icc'), 'swop'],
  ].flat(),
  { cwd: folder.path, stdio: 'inherit' },
);
