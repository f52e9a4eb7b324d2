// The parser alone: the package's entry also loads its code generator and runtime, which kitpress never calls.
declare module 'handlebars/dist/cjs/handlebars/compiler/base.js' {
  export function parse(template: string): hbs.AST.Program;
}
