// XLSX files made for the tests.
import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const LINK = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
const links = (targets) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${targets
    .map(([kind, target], index) => `<Relationship Id="rId${index}" Type="${LINK}/${kind}" Target="${target}"/>`)
    .join('')}</Relationships>`;

/** A cell is text, a number, null, `{ value, format }`, or `{ type, xml }` for its inside as written. */
export function workbook(sheets, { properties = '', after = '' } = {}) {
  const strings = [];
  const formats = [];
  function cellXml(cell, reference) {
    if (cell === null) return '';
    if (typeof cell === 'string') return `<c r="${reference}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    const { value = cell, format, type = 'n', xml = `<v>${value}</v>` } = cell;
    return `<c r="${reference}" t="${type}" s="${format ? formats.push(format) : 0}">${xml}</c>`;
  }
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (row + 1))).join('')}</row>`;
  const names = Object.keys(sheets);
  const pages = names.map((name, index) => [
    `xl/worksheets/sheet${index + 1}.xml`,
    `<worksheet ${MAIN}><sheetData>${sheets[name].map(rowXml).join('')}</sheetData>${after}</worksheet>`,
  ]);
  const parts = {
    '[Content_Types].xml': '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    '_rels/.rels': links([['officeDocument', 'xl/workbook.xml']]),
    'xl/_rels/workbook.xml.rels': links([
      ...pages.map(([path]) => ['worksheet', path.slice('xl/'.length)]),
      ['sharedStrings', '/xl/sharedStrings.xml'],
      ['styles', 'styles.xml'],
    ]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${LINK}"><workbookPr ${properties}/><sheets>${names
      .map((name, index) => `<sheet name="${escaped(name)}" sheetId="${index + 1}" r:id="rId${index}"/>`)
      .join('')}</sheets></workbook>`,
    'xl/sharedStrings.xml': `<sst ${MAIN}>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts>${formats
      .map((code, index) => `<numFmt numFmtId="${164 + index}" formatCode="${escaped(code)}"/>`)
      .join(
        '',
      )}</numFmts><cellXfs><xf numFmtId="0"/>${formats.map((_, index) => `<xf numFmtId="${164 + index}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(pages),
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}
