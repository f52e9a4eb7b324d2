const LONGEST_NAME = 120;

/** Words from a user's file as one harmless part of a path, on any system, of at most `longest` bytes. */
export function safeName(words: string, longest = LONGEST_NAME): string {
  const name = words
    .normalize()
    .replaceAll(/[^\p{L}\p{M}\p{N}_.]+/gu, '-')
    .replaceAll(/\.{2,}|^[.-]+|[.-]+$/g, '');
  return name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(longest)).read) || 'untitled';
}
