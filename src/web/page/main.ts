// The preview's page. It always has one question open, which the server answers when there is something new to show.
import { type Answer, NOTHING_NEW } from '../../preview/protocol.ts';
import { ask, Refusal } from './ask.ts';
import { byId, setText } from './dom.ts';
import { downloadPdf } from './download.ts';
import { Inspector } from './inspector.ts';
import { bindKeys } from './keys.ts';
import { PageList } from './page-list.ts';
import { listParts, markCurrentPart } from './parts.ts';
import { showProblems, showStatus } from './problems.ts';
import { choices, onSwitch, showSwitches } from './switches.ts';
import { Zoom } from './zoom.ts';

const RETRY_AFTER = 1000;
/** With many tabs open, they take turns at waiting. */
const ASK_AGAIN_AFTER = 300;

const pause = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));

let open = new AbortController();
let stamp: string | undefined;
let shown = { build: '', view: '' };

const pageList = new PageList(() => open.abort());
const zoom = new Zoom(pageList);
const inspector = new Inspector(pageList);

function showProof(build: NonNullable<Answer['build']>, view: string): void {
  const section = view === shown.view ? undefined : pageList.current?.heading.section;
  pageList.show(build);
  if (build.contents.headings) listParts(pageList);
  if (view !== shown.view) {
    pageList.element.classList.toggle('pieces', view === 'pieces');
    zoom.fit(pageList.pages.find(({ heading }) => heading.section === section) ?? pageList.pages[0]);
  }
  if (build.id !== shown.build || view !== shown.view) inspector.refresh();
  inspector.drawBoxes();
  shown = { build: build.id, view };
}

function show({ title, switches, diagnostics, build }: Answer): void {
  if (title !== byId('title').textContent) document.title = `${title} · kitpress`;
  setText(byId('title'), title);
  showSwitches(switches);
  showProblems(diagnostics, build?.outdated ?? pageList.pages.length > 0);
  if (build) showProof(build, switches.view!.chosen);
}

function showFailure(error: unknown): void {
  if (error instanceof Refusal) showProblems(error.diagnostics, false);
  else showStatus('Not connected: is kitpress dev running?', 'error');
}

async function follow(): Promise<never> {
  for (;;) {
    const { signal } = (open = new AbortController());
    try {
      const question = { choices: choices(), wanted: pageList.wanted, held: pageList.takeStock(), stamp };
      const response = await ask('/pages', question, signal);
      if (response.status === NOTHING_NEW) {
        await pause(ASK_AGAIN_AFTER);
        continue;
      }
      const answer = (await response.json()) as Answer;
      stamp = answer.stamp;
      show(answer);
    } catch (error) {
      stamp = undefined;
      if (signal.aborted) continue;
      showFailure(error);
      await pause(RETRY_AFTER);
    }
  }
}

onSwitch(() => {
  showStatus('Building…', '');
  open.abort();
});
byId('download').onclick = () => void downloadPdf().catch(showFailure);
pageList.element.onscrollend = () => markCurrentPart(pageList);
bindKeys(pageList, inspector);
pageList.element.focus({ focusVisible: false } as FocusOptions);
void follow();
