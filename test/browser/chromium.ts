// The Chromium on PATH, or the one that CHROMIUM names, kept off the network.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** The program that an environment variable names, or else the first of these on PATH. */
export function findProgram(variable, names) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`there is no ${names[0]} on PATH; install it, or set ${variable} to its path`);
  return found;
}

export function launchChromium() {
  const executablePath = findProgram('CHROMIUM', NAMES);
  const off = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'];
  return chromium.launch({ executablePath, args: ['--no-first-run', ...off.map((name) => `--disable-${name}`)] });
}
