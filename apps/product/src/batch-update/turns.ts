/** A batch's place in line for each of its codes. */
export interface Place {
  hasTurn(code: string): boolean;
  /** Lets the next batch have these codes. */
  leave(codes: Iterable<string>): void;
  /** Resolves after this long, or sooner once the batch has gained a turn since the last call. */
  wait(milliseconds: number): Promise<void>;
}

/** Gives each SKU to batches in the order of their arrival, so that the latest value wins however long a row is locked. */
export class Turns {
  /** For each code, how to wake each batch that needs it. */
  private readonly lines = new Map<string, Set<() => void>>();

  join(codes: readonly string[]): Place {
    let isWoken = false;
    let endWait: (() => void) | undefined;
    const wake = (): void => {
      isWoken = true;
      endWait?.();
    };
    for (const code of codes) this.lines.set(code, (this.lines.get(code) ?? new Set()).add(wake));

    return {
      hasTurn: (code) => this.firstFor(code) === wake,
      leave: (left) => {
        for (const code of left) this.remove(code, wake);
      },
      wait: async (milliseconds) => {
        if (!isWoken) {
          await new Promise<void>((resolve) => {
            endWait = resolve;
            setTimeout(resolve, milliseconds);
          });
        }
        isWoken = false;
      },
    };
  }

  private firstFor(code: string): (() => void) | undefined {
    return this.lines.get(code)?.values().next().value;
  }

  private remove(code: string, batch: () => void): void {
    const hadTurn = this.firstFor(code) === batch;
    const line = this.lines.get(code);
    line?.delete(batch);
    if (line?.size === 0) this.lines.delete(code);
    else if (hadTurn) this.firstFor(code)?.();
  }
}
