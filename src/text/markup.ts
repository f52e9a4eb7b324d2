/** How a cell marks bold, italics and icons. */
export const MARKUPS = ['stars', 'html', 'none'] as const;
export type Markup = (typeof MARKUPS)[number];
