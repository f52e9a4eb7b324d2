// What makes a PDF say that it is PDF/X-1a:2003 (ISO 15930-4), and for which press.
import { createDocument, pdfText, Verbatim, type Dictionary, type Document } from '../pdfkit.ts';

export interface PressProfile {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** The printing condition, as its registry names it. */
  readonly identifier: string;
  readonly registry?: string;
  readonly description: string;
}

const VERSION = 'PDF/X-1a:2003';

/** `options` are those of any other document. */
export function createPdfX(options: Dictionary & { info: Dictionary }, profile: PressProfile): Document {
  const { info } = options;
  const document = createDocument({
    ...options,
    pdfVersion: '1.4',
    objectStreams: false,
    info: { ...info, ModDate: info['CreationDate'], Trapped: new Verbatim('/False'), GTS_PDFXVersion: VERSION },
  });
  addOutputIntent(document, profile);
  return document;
}

function addOutputIntent(document: Document, { bytes, identifier, registry, description }: PressProfile): void {
  const profile = document.ref({ N: 4 });
  profile.end(bytes);
  document._root.data['OutputIntents'] = [
    {
      Type: 'OutputIntent',
      S: 'GTS_PDFX',
      OutputConditionIdentifier: pdfText(identifier),
      ...(registry && { RegistryName: pdfText(registry) }),
      Info: pdfText(description),
      DestOutputProfile: profile,
    },
  ];
  document.appendXML(
    `<rdf:Description rdf:about="" xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/" pdfxid:GTS_PDFXVersion="${VERSION}" pdf:Trapped="False"/>`,
  );
}
