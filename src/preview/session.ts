// One game or deck behind the web page: it turns the page's choices into requests, and answers with their pages.
import { library } from '#lazy-import';
import type { Stamps } from '../core/file-stamps.ts';
import type { Host } from '../core/host.ts';
import { Memo } from '../core/memo.ts';
import { CARD_OPTIONS } from '../options/card-options.ts';
import type { JobRequest } from '../options/commands.ts';
import type { ValuesOf } from '../options/option.ts';
import type { Ink } from '../options/print-options.ts';
import { inkFor } from '../pipeline/make-files.ts';
import { renderJob } from '../pipeline/publish.ts';
import type { Fill } from '../project/fill/fill-file.ts';
import type { PreviewBuild } from './build.ts';
import { Drafts } from './drafts.ts';
import { fillFileOf, type Form, formOf, exampleOf } from './fields.ts';
import type { Answer, Choices, Download, Finding, Question, Subject, Switches } from './protocol.ts';
import { featuresOf, summaryOf, translatedOffers } from './summary.ts';
import { listIn, type View, withLists, withSwitches, switchesFor } from './switches.ts';
import { type Menus, type PreviewTarget, previewTarget } from './target.ts';
import { withKeys, withDraft } from './translation.ts';
import { type Variant, Variants } from './variants.ts';

interface Built {
  readonly switches: Switches;
  readonly request: JobRequest;
  /** With every part, and without what is typed. */
  readonly whole: Variant;
  readonly variant: Variant;
  /** The fill file that holds what is typed, with the field on each of its lines. */
  readonly typed?: { readonly path: string; readonly names: readonly string[] } | undefined;
}

const MOST_ANSWERS = 64;
const TYPED_FOLDER = '/kitpress-typed';

export class PreviewSession {
  readonly target: PreviewTarget;
  readonly memo: Memo;
  readonly drafts: Drafts;
  /** Of the download that is being made, from 0 to 1. */
  progress = 0;
  readonly #host: Host;
  readonly #variants: Variants;
  readonly #forms = new WeakMap<PreviewBuild, { example: Fill | undefined; form: Form }>();
  /** By the stamp of each recent answer: its question, and the files that it depends on. */
  readonly #answered = new Map<string, { asked: string; stamps: readonly Stamps[] }>();
  readonly #read = new Set<string>();
  #menus: Menus = { values: {}, options: [] };
  #queue: Promise<unknown> = Promise.resolve();

  constructor(host: Host, wanted: string | undefined, options: ValuesOf<typeof CARD_OPTIONS> = {}) {
    this.drafts = new Drafts(host.files);
    const read = (path: string): Uint8Array => (this.#read.add(path), this.drafts.files.read(path));
    this.#host = { ...host, files: { ...this.drafts.files, read } };
    this.memo = new Memo(this.#host);
    this.#variants = new Variants(this.memo);
    this.target = previewTarget(this.memo.host, wanted, options);
  }

  /** Every file and folder that some pages depend on, whether it exists or not. */
  get paths(): Set<string> {
    return this.#variants.paths;
  }

  /** Whether a file has gone into any pages. */
  hasRead(path: string): boolean {
    return this.#read.has(path) && this.paths.has(path);
  }

  /** Whether the answer that a question names by its stamp is still the right one. */
  isAnswered(question: Question): boolean {
    const { asked, stamps = [] } = this.#answered.get(question.stamp ?? '') ?? {};
    return asked === this.#digestOf(question) && !stamps.some((each) => this.memo.files.changed(each));
  }

  answer(question: Question): Promise<Answer> {
    return this.inTurn(async () => {
      const built = await this.#build(question);
      const { switches, variant, whole } = built;
      const { build, outdated, notes } = variant;
      const diagnostics =
        question.choices['job'] === 'translate'
          ? withKeys(variant.diagnostics, this.requestFor(question.choices).request, question.draft, this.memo.host)
          : this.#findings(built);
      const [view, held] = [switches['view']!.chosen as View, new Set(question.held)];
      const inked = await inkFor(switches['ink']!.chosen as Ink);
      const asked = this.#digestOf(question);
      const stamp = this.#host.digest(JSON.stringify([build?.id, diagnostics, switches, asked]));
      this.#answered.delete(stamp);
      this.#answered.set(stamp, { asked, stamps: [...new Set([whole.stamps, variant.stamps])] });
      if (this.#answered.size > MOST_ANSWERS) this.#answered.delete(this.#answered.keys().next().value!);

      const kind = built.request.command === 'deck' ? 'deck' : 'game';
      const { options } = this.#menus;
      const about = { stamp, kind, title: this.target.name, switches, options, diagnostics, notes } as const;
      if (!build) return about;
      const { composed } = build;
      const { example, form } = this.#formFor(whole.build ?? build, this.requestFor(question.choices).request);
      const shown = question.withFields ? form : undefined;
      const pages = await Promise.all(question.wanted.map((index) => build.page(view, index, inked, held, shown)));
      return {
        ...about,
        // A menu says for how many players it is.
        title: composed.spec.data['players']
          ? composed.captions.title.replace(/ · [^·]*$/, '')
          : composed.captions.title,
        options: translatedOffers(options, composed),
        build: {
          id: build.id,
          outdated,
          contents: build.contents(view, held),
          summary: { ...summaryOf((whole.build ?? build).composed, composed, example), hasFields: form.size > 0 },
          pages: pages.flatMap((page) => page ?? []),
        },
      };
    });
  }

  /** Looks into the pages that an answer would show. */
  look<Found>(subject: Subject, find: (build: PreviewBuild, view: View) => Found): Promise<Awaited<Found> | undefined> {
    return this.inTurn(async (): Promise<Awaited<Found> | undefined> => {
      const { switches, variant } = await this.#build(subject);
      return variant.build && (await find(variant.build, switches['view']!.chosen as View));
    });
  }

  /** The PDF, with the bytes that the command would write; or the handouts in a zip. */
  async download(subject: Subject, handouts = false): Promise<Download> {
    this.progress = 0;
    const { request } = await this.inTurn(() => this.#build(subject));
    const { files } = await renderJob(this.#host, {
      ...(request as Extract<JobRequest, { command: 'build' | 'deck' }>),
      ...(request.command === 'build' && { handouts }),
      fillable: subject.choices['fillable'] === 'yes',
      onProgress: (done, total) => (this.progress = done / total),
    });
    if (!handouts) return files[0]!;
    const zip = library('fflate').zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])), {
      level: 0,
    });
    return { name: files[0]!.name.replace(/-for-[^]*/, '-handouts.zip'), bytes: zip };
  }

  /** Builds share the memo, so one ends before the next starts. */
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** The request for all the parts, with nothing typed. */
  requestFor(choices: Choices): { switches: Switches; request: JobRequest } {
    const switches = switchesFor(this.#host, this.target.request, this.#menus, choices);
    return { switches, request: withLists(withSwitches(this.target.request, switches), this.#menus, choices) };
  }

  #digestOf({ choices, typed, draft, wanted, withFields }: Question): string {
    return this.#host.digest(JSON.stringify([choices, typed, draft, wanted, withFields]));
  }

  #formFor(build: PreviewBuild, request: JobRequest): { example: Fill | undefined; form: Form } {
    return this.#forms.getOrInsertComputed(build, () => {
      if (request.command !== 'build') return { example: undefined, form: new Map() };
      const blank = formOf(build.composed, undefined);
      const example = exampleOf(this.memo.host, request, blank);
      return { example, form: example ? formOf(build.composed, example) : blank };
    });
  }

  /** A fault in what is typed belongs beside its field. Its line is in no file of the user's, and may hold a secret. */
  #findings({ variant, typed }: Built): Finding[] {
    return variant.diagnostics.map((diagnostic) => {
      const { severity, message, hint, file, line = 0 } = diagnostic;
      if (!typed || !file?.includes(TYPED_FOLDER.slice(1))) return diagnostic;
      return { severity, message, hint, field: typed.names[line - 1] };
    });
  }

  async #build({ choices, typed = {}, draft }: Subject): Promise<Built> {
    const showFaults = choices['job'] === 'translate';
    const asked = (): Pick<Built, 'switches' | 'request'> => {
      const { switches, request } = this.requestFor(choices);
      return { switches, request: withDraft(request, draft, this.drafts, this.#host) };
    };
    let { switches, request } = asked();
    let whole = this.#variants.current(request);
    if (!whole) {
      this.memo.startBuild();
      try {
        this.#menus = this.target.menus();
      } catch {
        // The menus stay as they were, and the build says what is wrong.
      }
      ({ switches, request } = asked());
      whole = await this.#variants.build(request, showFaults);
    }
    const plain = { switches, request, whole, variant: whole };
    if (!whole.build || request.command !== 'build') return plain;

    // Parts and fields come and go with the players and the options, so only those of this kit count.
    const { composed } = whole.build;
    const { example, form } = this.#formFor(whole.build, request);
    const parts = [...new Set(composed.pagination.job.map(({ section }) => section.part))];
    const only = parts.filter((id) => !listIn(choices['without']).includes(id));
    const hasMap = featuresOf(composed).length > 0;
    const values = Object.entries(typed).filter(([name]) => form.has(name) || (hasMap && name.startsWith('map.')));
    const file = values.length > 0 ? fillFileOf(Object.fromEntries(values), example) : undefined;
    const path = file && this.drafts.add(`${TYPED_FOLDER}/${this.#host.digest(file.text)}/filled.yaml`, file.text);
    const fewer = only.length > 0 && only.length < parts.length;
    if (!path && !fewer) return plain;
    request = {
      ...request,
      ...(fewer && { only }),
      // With handouts, a typed secret is no cause for a warning. The pages that are shown still have none.
      ...(path && { fill: path, handouts: Boolean(composed.spec.handouts?.length) }),
    };
    const variant =
      this.#variants.current(request) ?? (this.memo.startBuild(), await this.#variants.build(request, showFaults));
    return { switches, request, whole, variant, typed: path ? { path, names: file.names } : undefined };
  }
}
