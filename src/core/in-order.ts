/** The result for each input, in order. A few are made ahead of the one that is being taken. */
export async function* inOrder<Input, Result>(
  inputs: readonly Input[],
  atOnce: number,
  make: (input: Input) => Promise<Result>,
): AsyncGenerator<Result> {
  const making: Promise<Result>[] = [];
  for (let next = 0; next < inputs.length || making.length > 0;) {
    while (next < inputs.length && making.length < atOnce) {
      making.push(make(inputs[next++]!));
      // If it fails, that is thrown when its turn comes.
      making.at(-1)!.catch(() => {});
    }
    yield await making.shift()!;
  }
}
