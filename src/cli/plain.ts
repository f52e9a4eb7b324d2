/** For text from users' files, whose control characters must not reach the terminal. */
export const plain = (text: string): string => text.replaceAll(/\p{Cc}/gu, ' ');
