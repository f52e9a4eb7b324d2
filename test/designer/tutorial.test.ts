// Follows docs/tutorial.md: runs each command, makes each edit, and looks for each quoted line of output.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import { dev } from '../../src/index.ts';
import { ROOT, scratch } from '../support/game.ts';
import { readPdf } from '../support/pdf.ts';

function applyEdit([header, ...lines]) {
  const file = header.replace('@@ ', '');
  const without = (mark) => lines.flatMap((line) => (line[0] === mark ? [] : `${line.slice(1)}\n`)).join('');
  const [before, after] = [without('+'), without('-')];
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  expect(before === '' ? text === '' : text.split(before).length === 2, `${file} holds once:\n${before}`).toBe(true);
  writeFileSync(
    file,
    text.replace(before, () => after),
  );
}

async function runCommand(line) {
  const [program, ...words] = line.split(' ');
  if (program === 'cd') return process.chdir(words[0]);
  if (words[0] === 'dev') {
    // The command would serve until Ctrl-C.
    const server = await dev({ port: 0 });
    const answer = await (await fetch(`${server.url}pages`, { method: 'POST', body: '{}' })).json();
    await server.close();
    return expect(answer).toMatchObject({ title: 'Low Tide', diagnostics: [] });
  }
  await createProgram().parseAsync(words, { from: 'user' });
}

test('the tutorial can be followed to its end', async () => {
  const home = process.cwd();
  onTestFinished(() => (vi.restoreAllMocks(), process.chdir(home)));
  process.chdir(scratch());
  let output = '';
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation((text) => (output += text));

  const tutorial = readFileSync(join(ROOT, 'docs', 'tutorial.md'), 'utf8');
  for (const [, kind, body] of tutorial.matchAll(/^```(\w+)\n(.*?)\n```/gms)) {
    const lines = body.split('\n');
    if (kind === 'diff') applyEdit(lines);
    else if (kind === 'text') for (const line of lines) expect(output).toContain(line);
    else {
      output = '';
      for (const line of lines) await runCommand(line);
      expect(Boolean(process.exitCode), output).toBe(output.includes('error:'));
      process.exitCode = 0;
    }
  }
  const text = (await readPdf('out/beach-5p-letter-en.pdf')).map((page) => page.text).join(' ');
  for (const words of ['Play 4 tides', 'Bottle', 'The ink has run.', 'Player aids']) expect(text).toContain(words);
  expect(text.match(/On your turn/g)).toHaveLength(6);
});
