import {
  KEY_KINDS,
  keysBesideCode,
  LIMITS,
  matchKeyOf,
  Rejection,
  type KeyKind,
  type SkuIdentity,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { KeyCounter, type KeySet } from './key-counter';

export type VisitRows = (visit: (identity: SkuIdentity, line: number) => void) => Promise<void>;

/**
 * Finds the match keys (code, barcode, title and so on) that repeat within a file. An import may match a row to a
 * stored SKU only by a key that no other row shares.
 */
export class DuplicateKeys {
  private readonly firstLines: Uint32Array;
  private sharedKeys?: KeySet;
  private codelessKeys?: KeySet;

  private constructor(
    private readonly repeatedCodes: KeySet,
    private readonly repeatedRows: KeySet,
    private readonly oversizedProducts: KeySet,
  ) {
    this.firstLines = new Uint32Array(repeatedRows.size);
  }

  /** Reads the rows once if every row has a unique code, and otherwise twice. */
  static async scan(visitRows: VisitRows): Promise<DuplicateKeys> {
    const { duplicateKeys, codeless } = await DuplicateKeys.countCodes(visitRows);
    if (codeless === 0 && duplicateKeys.repeatedCodes.size === 0) return duplicateKeys;

    const keys = new KeyCounter();
    const codelessKeys = new KeyCounter();
    await visitRows((identity, line) => {
      for (const kind of identity.sku ? [] : keysBesideCode(identity))
        codelessKeys.add(matchKeyOf(kind, identity));
      // A duplicate row is rejected, so it must not make the original's keys count as shared.
      if (duplicateKeys.hasUniqueCode(identity) || duplicateKeys.firstLineOf(identity, line) !== line) return;
      for (const kind of KEY_KINDS) if (kind !== 'everything') keys.add(matchKeyOf(kind, identity));
    });
    duplicateKeys.sharedKeys = keys.keysSeenMoreThan(1);
    duplicateKeys.codelessKeys = codelessKeys.keysSeenMoreThan(0);
    return duplicateKeys;
  }

  private static async countCodes(
    visitRows: VisitRows,
  ): Promise<{ duplicateKeys: DuplicateKeys; codeless: number }> {
    const codes = new KeyCounter();
    const rows = new KeyCounter();
    const products = new KeyCounter();
    let codeless = 0;
    await visitRows((identity) => {
      if (!identity.sku) codeless++;
      codes.add(matchKeyOf('code', identity));
      rows.add(matchKeyOf('everything', identity));
      products.add(identity.product || undefined);
    });
    const duplicateKeys = new DuplicateKeys(
      codes.keysSeenMoreThan(1),
      rows.keysSeenMoreThan(1),
      products.keysSeenMoreThan(LIMITS.skusPerSpu),
    );
    return { duplicateKeys, codeless };
  }

  /**
   * Lists the kinds of key whose value only this row has. Returns undefined in the usual case, where the row has a
   * unique code or all of its keys are unique. Rejects a row that repeats an earlier one, or whose product has too many
   * rows.
   */
  uniqueKeysOf(identity: SkuIdentity, line: number): KeyKind[] | undefined | Rejection {
    if (this.oversizedProducts.has(identity.product || undefined)) {
      return new Rejection(
        problem(
          'row.productTooLarge',
          { product: identity.product ?? '', max: LIMITS.skusPerSpu },
          'product',
        ),
      );
    }
    if (this.hasUniqueCode(identity)) return undefined;
    const firstLine = this.firstLineOf(identity, line);
    if (firstLine !== line) return new Rejection(problem('row.duplicate', { firstLine }));
    const unique = KEY_KINDS.filter((kind) => !this.sharedKeys?.has(matchKeyOf(kind, identity)));
    return unique.length === KEY_KINDS.length ? undefined : unique;
  }

  /** Whether this row has a code, and shares another key with a row that has none. */
  hasCodelessTwin(identity: SkuIdentity): boolean {
    if (!identity.sku || !this.codelessKeys?.size) return false;
    return keysBesideCode(identity).some((kind) =>
      this.codelessKeys?.has(matchKeyOf(kind, { ...identity, sku: null })),
    );
  }

  private hasUniqueCode(identity: SkuIdentity): boolean {
    return Boolean(identity.sku) && !this.repeatedCodes.has(matchKeyOf('code', identity));
  }

  /** Returns the first line that is identical to this row. Rows must be passed in file order. */
  private firstLineOf(identity: SkuIdentity, line: number): number {
    const index = this.repeatedRows.indexOf(matchKeyOf('everything', identity));
    if (index === undefined) return line;
    this.firstLines[index] ||= line;
    return this.firstLines[index];
  }
}
