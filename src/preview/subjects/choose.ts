import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { UsageError } from '../../core/diagnostics/report.ts';
import { isTableName, MANIFEST } from '../../project/game/locate.ts';
import { deckSubject, type CardOptions } from './deck.ts';
import { gameSubject } from './game.ts';
import type { Subject } from './subject.ts';

function isDeckFile(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  return found ? found.isFile() && basename(path) !== MANIFEST : isTableName(path);
}

export function subjectOf(wanted: string | undefined, options: CardOptions): Subject {
  if (wanted !== undefined && isDeckFile(wanted)) return deckSubject({ ...options, file: wanted });
  const [given] = Object.entries(options).find(([, value]) => value !== undefined) ?? [];
  if (given)
    throw new UsageError(`--${given} is for a deck's file, and not for a game`, 'name the file, or leave it out');
  return gameSubject(wanted);
}
