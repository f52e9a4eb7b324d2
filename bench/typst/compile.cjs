// node compile.cjs FILE.typ OUT.pdf: Typst at its quickest, which is without tags.
const { writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { NodeCompiler } = require('@myriaddreamin/typst-ts-node-compiler');

const [mainFilePath, out] = process.argv.slice(2);
const family = dirname(require.resolve('@expo-google-fonts/eb-garamond/package.json'));
const fontPaths = ['400Regular', '400Regular_Italic', '700Bold'].map((face) => join(family, face));
const typst = NodeCompiler.create({ workspace: dirname(mainFilePath), fontArgs: [{ fontPaths }] });
const document = typst.compile({ mainFilePath });
document.printErrors();
if (!document.hasError()) writeFileSync(out, typst.pdf(document.result, { pdfTags: false }));
// Freeing its memory is no part of the job.
process.exit(Number(document.hasError()));
