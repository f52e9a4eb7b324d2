declare module 'hyphen/hyphen.js' {
  export default function createHyphenator(patterns: unknown): (text: string) => string;
}
