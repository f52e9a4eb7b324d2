// The state of a preview: for each setting of the switches, the last good pages and what is wrong now.
import { Report, type Diagnostic } from '../core/diagnostics/report.ts';
import type { Drawing } from '../core/display/items.ts';
import { collectDiagnostics } from '../pipeline/draw.ts';
import { diagnosticsOf } from './failure.ts';
import { digest } from './fingerprint.ts';
import { composeForInspection } from './inspection.ts';
import { PreviewBuild, type View } from './build.ts';
import type { Answer, Box, Choices, Question, Switches } from './protocol.ts';
import { Layouts } from './reuse/layouts.ts';
import type { Picked, Subject } from './subjects/subject.ts';
import { pickedBy, printSwitches } from './switches.ts';

interface Variant {
  readonly layouts: Layouts;
  /** How many changes there had been when it was built. */
  revision: number;
  diagnostics: readonly Diagnostic[];
  /** The last without errors; until there is one, the latest, with its faults marked. */
  build?: PreviewBuild;
  sound?: boolean;
  outdated?: boolean;
}

const MOST_VARIANTS = 4;
/** All that these files decide shows in the elements that templates render. Any other file can change any layout. */
const WORDS_OR_TEMPLATE = /(?<!(^|[\\/])theme)\.(ya?ml|json|[ct]sv|txt|xlsx|hbs)$/i;

export class PreviewSession {
  readonly subject: Subject;
  readonly #variants = new Map<string, Variant>();
  readonly #ornaments = new Map<string, Drawing>();
  readonly #changed = new Set<string>();
  #revision = 0;
  #switches: Switches = {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor(subject: Subject) {
    this.subject = subject;
  }

  get pictureNames(): string[] {
    return [...this.#variants.values()].flatMap(({ layouts }) => [...layouts.pictureNames]);
  }

  /** What the last build could not reuse. */
  get work(): Layouts['work'] | undefined {
    return [...this.#variants.values()].at(-1)?.layouts.work;
  }

  changed(path: string): void {
    this.#changed.add(path);
  }

  answer({ choices, wanted, held: ids }: Question): Promise<Answer> {
    return this.#inTurn(async () => {
      const { switches, variant } = await this.#build(choices);
      const { build, diagnostics, outdated = false } = variant;
      const [view, held] = [switches.view!.chosen as View, new Set(ids)];
      return {
        stamp: digest(JSON.stringify([build?.id, diagnostics, switches, wanted])),
        title: build?.title ?? this.subject.name,
        switches,
        diagnostics,
        build: build && {
          id: build.id,
          outdated,
          contents: build.contents(view, held),
          pages: wanted.flatMap((index) => build.page(view, index, switches.ink!.chosen === 'low', held) ?? []),
        },
      };
    });
  }

  boxes(choices: Choices, index: number): Promise<Box[]> {
    return this.#inTurn(async () => {
      const { switches, variant } = await this.#build(choices);
      return variant.build?.boxes(switches.view!.chosen as View, index) ?? [];
    });
  }

  picked(choices: Choices): Promise<Picked> {
    return this.#inTurn(async () => pickedBy((await this.#build(choices)).switches));
  }

  /** Builds share what they keep, so one ends before the next starts. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #takeChanges(): void {
    for (const path of this.#changed) {
      this.#revision++;
      this.subject.changed(path);
      if (!WORDS_OR_TEMPLATE.test(path)) for (const { layouts } of this.#variants.values()) layouts.clear();
    }
    this.#changed.clear();
  }

  /** View and ink change only how the same frames are drawn. */
  #variantFor({ players, lang, paper, sides }: Picked): Variant {
    const key = JSON.stringify([players, lang, paper, sides]);
    const variant = this.#variants.get(key) ?? { layouts: new Layouts(this.#ornaments), revision: -1, diagnostics: [] };
    this.#variants.delete(key);
    this.#variants.set(key, variant);
    if (this.#variants.size > MOST_VARIANTS) this.#variants.delete(this.#variants.keys().next().value!);
    return variant;
  }

  async #build(choices: Choices): Promise<{ switches: Switches; variant: Variant }> {
    this.#takeChanges();
    const report = new Report();
    let loaded = false;
    try {
      this.#switches = this.subject.load(choices, report);
      loaded = true;
    } catch (error) {
      report.include(diagnosticsOf(error));
    }
    const switches = { ...this.#switches, ...printSwitches(choices) };
    const picked = pickedBy(switches);
    const variant = this.#variantFor(picked);
    if (variant.revision === this.#revision) return { switches, variant };

    const build = loaded ? await this.#prove(picked, variant.layouts, report) : undefined;
    if (build && (report.ok || !variant.sound)) Object.assign(variant, { build, sound: report.ok });
    Object.assign(variant, {
      revision: this.#revision,
      diagnostics: report.diagnostics,
      outdated: variant.build !== build,
    });
    return { switches, variant };
  }

  async #prove(picked: Picked, layouts: Layouts, report: Report): Promise<PreviewBuild | undefined> {
    try {
      const spec = this.subject.spec(picked, report);
      const composed = await layouts.compose(spec, report);
      const build = new PreviewBuild(composed, () => composeForInspection(spec, this.#ornaments));
      collectDiagnostics(composed, report);
      // A partial whose name is computed is compiled only as it is drawn.
      this.subject.load({}, report);
      return build;
    } catch (error) {
      report.include(diagnosticsOf(error));
      return undefined;
    }
  }
}
