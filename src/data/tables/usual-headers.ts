// The headers that mean something to kitpress.

/** Where a row fills several columns of one role, the earliest name here has the role. */
export const USUAL_NAMES = {
  title: ['title', 'name', 'cardname', 'cardtitle', 'card'],
  type: ['type'],
  cost: ['cost'],
  color: ['color', 'colour'],
  icon: ['image', 'picture', 'art', 'icon'],
  body: ['body', 'text', 'description', 'desc', 'effect'],
  quote: ['quote', 'flavor', 'flavour', 'flavortext', 'flavourtext'],
  count: ['count', 'qty', 'quantity', 'copies'],
  back: ['back'],
  'back-icon': ['backicon'],
  players: ['players'],
} as const;

export type Role = keyof typeof USUAL_NAMES;

export const ROLES = Object.keys(USUAL_NAMES) as Role[];

/** Such as "icon_back", "GameIcon" or "Card Art". "Art by" and "Image notes" hold words. */
const ART_HEADER =
  /(?:^| )(?:card|front|back|main)*(?:image|picture|art(?:work)?|icon)(?: ?(?:front|back|file|name|path))* ?\d*$/;

/** Names are equal in any letter case, and with or without spaces. */
export const nameKey = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replaceAll(/[\s_-]+/g, '');

/** Looser still: without any punctuation. */
export const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{M}\p{N}]/gu, '');

export function roleNamed(name: string): Role | undefined {
  const key = nameKey(name);
  const words = name
    .trim()
    .replaceAll(/(?<=\p{Ll})(?=\p{Lu})|[\s_-]+/gu, ' ')
    .toLowerCase();
  if (ART_HEADER.test(words)) return /back(?!ground)/.test(key) ? 'back-icon' : 'icon';
  return ROLES.find((role) => (USUAL_NAMES[role] as readonly string[]).includes(key));
}
