// --fillable: the fields of one PDF as an AcroForm.
import type { Frame, Item, FieldItem } from '../../../core/display/items.ts';
import type { Reference } from '../pdfkit.ts';
import type { Resources } from '../resources.ts';
import type { FaceChooser } from './faces.ts';
import { FormFonts } from './fonts.ts';
import { liftFields } from './lift.ts';
import { nameOf, writeFieldTree, type Named } from './names.ts';
import { widgetOf } from './widgets.ts';

export class Form {
  readonly widgets = new Map<FieldItem, Reference>();
  readonly #resources: Resources;
  readonly #chooseFace: FaceChooser;
  readonly #fonts: FormFonts;
  readonly #fields: Named[] = [];

  constructor(resources: Resources, chooseFace: FaceChooser) {
    this.#resources = resources;
    this.#chooseFace = chooseFace;
    this.#fonts = new FormFonts(resources);
  }

  /** Puts a sheet's fields on the current page, in reading order. Returns what is left to draw. */
  place({ items, height: pageHeight }: Frame): Item[] {
    const [resources, fonts, chooseFace] = [this.#resources, this.#fonts, this.#chooseFace];
    const { document } = resources;
    const { page } = document;
    return liftFields(items, (field, transform) => {
      const data = widgetOf(field, { transform, pageHeight, resources, fonts, chooseFace });
      const widget = document.ref({ ...data, P: page.dictionary });
      page.annotations.push(widget);
      page.dictionary.data['Tabs'] = 'S';
      this.#fields.push({ name: nameOf(field), widget });
      // A copy, since each copy of a card has the same field but a widget of its own.
      const lifted = { ...field };
      this.widgets.set(lifted, widget);
      return lifted;
    });
  }

  finish(): void {
    if (this.#fields.length === 0) return;
    const { document } = this.#resources;
    const form = document.ref({ Fields: writeFieldTree(this.#fields, document), DR: this.#fonts.forForm() });
    document._root.data['AcroForm'] = form;
    // pdfkit's own ending expects a form that it began, with fonts that it loaded.
    document.endAcroForm = () => form.end();
  }
}
