import { afterAll } from 'vitest';
import { removeScratch } from './game.ts';

afterAll(removeScratch);
