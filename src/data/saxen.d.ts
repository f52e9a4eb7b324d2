declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): this;
    on(event: 'closeTag', listener: (name: string) => void): this;
    on(event: 'text', listener: (text: string, decode: Decode) => void): this;
    on(event: 'cdata' | 'attention' | 'question', listener: (text: string) => void): this;
    on(event: 'error' | 'warn', listener: (error: Error, place: () => { line: number }) => void): this;
    parse(xml: string): Error | null;
  }
  export const decode: Decode;
}
