// The Chromium on PATH, or the one that CHROMIUM names, kept off the network.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

export function launchChromium() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error('there is no chromium on PATH; install it, or set CHROMIUM to its path');
  const off = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'];
  return chromium.launch({ executablePath, args: ['--no-first-run', ...off.map((name) => `--disable-${name}`)] });
}
