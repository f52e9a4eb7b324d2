import { UsageError } from '../../../core/diagnostics/report.ts';
import type { JobSpec } from '../../../pipeline/compose.ts';
import type { PdfInfo, PdfPage } from '../write-pdf.ts';
import { faceChooser } from './faces.ts';
import { Form } from './form.ts';
import { holdsFields } from './lift.ts';

/** What makes the form of each file, given the pages of them all. */
export function formsFor({ fonts, language }: JobSpec, pages: readonly PdfPage[]): PdfInfo['form'] {
  if (!pages.some(({ sheet }) => holdsFields(sheet.items)))
    throw new UsageError('there is nothing to fill in on these pages', 'leave out --fillable');
  const chooseFace = faceChooser(fonts, language.tag);
  return (resources) => new Form(resources, chooseFace);
}
