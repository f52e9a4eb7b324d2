import { UsageError } from '../../../core/diagnostics/report.ts';
import { FontBook } from '../../../text/font-book.ts';
import type { PdfInfo, PdfPage } from '../write-pdf.ts';
import { faceChooser } from './faces.ts';
import { Form } from './form.ts';
import { holdsField } from './lift.ts';

/** What makes the form of each file, given the pages of them all. */
export function formsFor(fonts: FontBook, language: string, pages: readonly PdfPage[]): PdfInfo['form'] {
  if (!pages.some(({ sheet }) => sheet.items.some(holdsField)))
    throw new UsageError('there is nothing to fill in on these pages', 'leave out --fillable');
  const chooseFace = faceChooser(fonts, language);
  return (resources) => new Form(resources, chooseFace);
}
