import { Rejection, type TypeCorrection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ProductClient } from '@huojia/platform/clients';
import { builtInTaxonomy, isDecoy } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { MerchandisingWriter } from './merchandising-writer';
import { MerchandisingRepository } from './merchandising.repository';
import { MerchandisingService } from './merchandising.service';
import type { TypeCorrectionEntity } from './type-correction.entity';

/** Lets staff correct what the built-in taxonomy makes of their goods. */
@Injectable()
export class TaxonomyService {
  constructor(
    private readonly repository: MerchandisingRepository,
    private readonly writer: MerchandisingWriter,
    private readonly merchandising: MerchandisingService,
    private readonly catalogue: ProductClient,
  ) {}

  async listCorrections(): Promise<TypeCorrection[]> {
    return (await this.repository.listTypeCorrections()).map(withLabel);
  }

  /** A product has at most one correction, so this replaces any that it has. */
  async saveCorrection(spuId: number, typeId: string): Promise<TypeCorrection | Rejection> {
    if (!builtInTaxonomy().types.has(typeId))
      return new Rejection(problem('taxonomy.noType', { typeId }, 'typeId'));
    if (!(await this.catalogue.spuExists(spuId)))
      return new Rejection(problem('merchandising.notInCatalogue', { kind: 'spuId', ids: [spuId] }, 'spuId'));
    return this.writer.write('typeCorrections', async (sql) => {
      const hasChanged = await this.repository.saveTypeCorrection({ spuId, typeId }, sql);
      if (hasChanged) await this.writer.queueReindexing([{ spuId }], sql);
      return withLabel({ spuId, typeId });
    });
  }

  /** The product need not exist, so that the correction of a deleted product can be removed. */
  deleteCorrection(spuId: number): Promise<null | Rejection> {
    return this.writer.write('typeCorrections', async (sql) => {
      if (!(await this.repository.deleteTypeCorrection(spuId, sql)))
        return new Rejection(problem('taxonomy.noCorrection', { spuId }, 'spuId'));
      await this.writer.queueReindexing([{ spuId }], sql);
      return null;
    });
  }

  async ignoreNames(words: readonly string[]): Promise<{ added: number } | Rejection> {
    const index = words.findIndex((word) => !isName(word));
    if (index < 0) return this.merchandising.addWords('ignoredNames', words);
    return new Rejection(problem('taxonomy.notBuiltIn', { word: words[index] ?? '' }, `words[${index}]`));
  }
}

/** A later release may have removed the type, and then its id is the only label left. */
function withLabel({ spuId, typeId }: TypeCorrectionEntity): TypeCorrection {
  return { spuId, typeId, label: builtInTaxonomy().types.get(typeId)?.chineseLabel ?? typeId };
}

function isName(word: string): boolean {
  const meanings = builtInTaxonomy().find(word);
  return meanings !== undefined && !isDecoy(meanings);
}
