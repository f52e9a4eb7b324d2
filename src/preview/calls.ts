// All that the web page can ask of a session, on either host.
import type { DeckOptions } from '../options/commands.ts';
import { listColumns } from './columns.ts';
import type {
  Answer,
  Box,
  ColumnList,
  Download,
  FileText,
  Place,
  Question,
  Spot,
  StringDraft,
  Subject,
} from './protocol.ts';
import type { PreviewSession } from './session.ts';

export interface Calls {
  pages(question: Question): Promise<Answer>;
  boxes(asked: Subject & { index: number }): Promise<Box[]>;
  search(asked: Subject & { text: string }): Promise<Spot[]>;
  locate(asked: Subject & StringDraft): Promise<Spot | null>;
  columns(asked: Subject): Promise<ColumnList>;
  pdf(asked: Subject & { handouts?: boolean | undefined }): Promise<Download>;
  progress(asked: Subject): Promise<number>;
}

export function callsOf(session: PreviewSession): Calls {
  return {
    pages: (question) => session.answer(question),
    boxes: async (asked) => (await session.look(asked, (build, view) => build.boxes(view, asked.index))) ?? [],
    search: async (asked) => (await session.look(asked, (build, view) => build.search(view, asked.text))) ?? [],
    locate: async (asked) => (await session.look(asked, (build, view) => build.locate(view, asked))) ?? null,
    columns: ({ choices }) =>
      session.inTurn(() => listColumns(session.memo.host, session.requestFor(choices).request as DeckOptions)),
    pdf: (asked) => session.download(asked, asked.handouts),
    progress: async () => session.progress,
  };
}

/** What a folder behind the page adds. */
export interface FolderCalls {
  text(asked: { place: Place }): Promise<FileText>;
  saveText(asked: { place: Place } & FileText): Promise<null>;
  openEditor(asked: { place: Place }): Promise<null>;
}
