// The preview's page. It always has one question open, which the server answers when there is something new to show.
import type { Answer } from '../protocol.ts';
import { ask, Refusal } from './ask.ts';
import { Desk } from './desk.ts';
import { byId, setText } from './dom.ts';
import { downloadPdf } from './download.ts';
import { Inspector } from './inspector.ts';
import { bindKeys } from './keys.ts';
import { listParts, markCurrentPart } from './parts.ts';
import { showProblems, showStatus } from './problems.ts';
import { choices, onSwitch, showSwitches } from './switches.ts';
import { Zoom } from './zoom.ts';

const RETRY_AFTER = 1000;

let open = new AbortController();
let stamp: string | undefined;
let shown = { proof: '', view: '' };

const desk = new Desk(() => open.abort());
const zoom = new Zoom(desk);
const inspector = new Inspector(desk);

function showProof(proof: NonNullable<Answer['proof']>, view: string): void {
  const section = view === shown.view ? undefined : desk.current?.heading.section;
  desk.show(proof);
  if (proof.contents.headings) listParts(desk);
  if (view !== shown.view) {
    desk.element.classList.toggle('pieces', view === 'pieces');
    zoom.fit(desk.pages.find(({ heading }) => heading.section === section) ?? desk.pages[0]);
  }
  if (proof.id !== shown.proof || view !== shown.view) inspector.refresh();
  inspector.drawBoxes();
  shown = { proof: proof.id, view };
}

function show({ title, switches, diagnostics, proof }: Answer): void {
  if (title !== byId('title').textContent) document.title = `${title} · kitpress`;
  setText(byId('title'), title);
  showSwitches(switches);
  showProblems(diagnostics, proof?.outdated ?? desk.pages.length > 0);
  if (proof) showProof(proof, switches.view!.chosen);
}

function showFailure(error: unknown): void {
  if (error instanceof Refusal) showProblems(error.diagnostics, false);
  else showStatus('Not connected: is kitpress dev running?', 'error');
}

async function follow(): Promise<never> {
  for (;;) {
    const { signal } = (open = new AbortController());
    try {
      const question = { choices: choices(), wanted: desk.wanted, held: desk.takeStock(), stamp };
      const answer = (await (await ask('/pages', question, signal)).json()) as Answer;
      stamp = answer.stamp;
      show(answer);
    } catch (error) {
      stamp = undefined;
      if (signal.aborted) continue;
      showFailure(error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}

onSwitch(() => {
  showStatus('Building…', '');
  open.abort();
});
byId('download').onclick = () => void downloadPdf().catch(showFailure);
desk.element.onscrollend = () => markCurrentPart(desk);
bindKeys(desk, inspector);
desk.element.focus({ focusVisible: false } as FocusOptions);
void follow();
