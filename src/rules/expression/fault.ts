/** A mistake in an expression. `where` is an index into its text, or the word or sign to point at. */
export class Fault extends Error {
  readonly hint: string;
  readonly where: number | string;

  constructor(message: string, hint: string, where: number | string = 0) {
    super(message);
    this.hint = hint;
    this.where = where;
  }
}
