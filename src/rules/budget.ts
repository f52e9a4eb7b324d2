/** An exact answer would take too long. */
export class TooCostly extends Error {}

/** Counts work, not time, so that the same rules get the same answer on every machine. */
export class Budget {
  #left: number;

  constructor(steps: number) {
    this.#left = steps;
  }

  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left < 0) throw new TooCostly();
  }
}

/** The result of the work, or nothing if it overspends. */
export function ifAffordable<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooCostly) return undefined;
    throw error;
  }
}
