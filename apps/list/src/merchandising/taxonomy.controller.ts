import {
  lenient,
  MerchandisingWord,
  PRODUCT_TYPES_PER_SEARCH,
  ProductTypeInfo,
  ProductTypeQuery,
  toResult,
  TypeCorrection,
  TypeCorrectionInput,
  Words,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { MerchandisingService } from './merchandising.service';
import { searchProductTypes } from './search-product-types';
import { TaxonomyService } from './taxonomy.service';

const nothing = { data: z.null() };

@Controller('admin/list')
export class TaxonomyController {
  constructor(
    private readonly taxonomy: TaxonomyService,
    private readonly merchandising: MerchandisingService,
  ) {}

  @Get('productTypes')
  @ForStaff('viewer', 'search')
  @Endpoint('Finds built-in product types by any of their names', { data: ProductTypeInfo.array() })
  searchTypes(@ValidQuery(ProductTypeQuery) { q, limit }: ProductTypeQuery): Result<ProductTypeInfo[]> {
    return toResult(searchProductTypes(q, limit ?? PRODUCT_TYPES_PER_SEARCH.default));
  }

  @Get('typeCorrections')
  @ForStaff('viewer', 'search')
  @Endpoint('The products whose type staff have set', { data: TypeCorrection.array() })
  async listCorrections(): Promise<Result<TypeCorrection[]>> {
    return toResult(await this.taxonomy.listCorrections());
  }

  @Put('typeCorrections/:spuId')
  @ForStaff('editor', 'search')
  @Endpoint("Sets a product's type, and reindexes its SKUs", { data: TypeCorrection })
  async saveCorrection(
    @ValidParam('spuId', lenient.id) spuId: number,
    @ValidBody(TypeCorrectionInput) { typeId }: TypeCorrectionInput,
  ): Promise<Result<TypeCorrection>> {
    return toResult(await this.taxonomy.saveCorrection(spuId, typeId));
  }

  @Delete('typeCorrections/:spuId')
  @ForStaff('editor', 'search')
  @Endpoint("Lets a product's title and category decide its type again", nothing)
  async deleteCorrection(@ValidParam('spuId', lenient.id) spuId: number): Promise<Result<null>> {
    return toResult(await this.taxonomy.deleteCorrection(spuId));
  }

  @Get('ignoredNames')
  @ForStaff('viewer', 'search')
  @Endpoint('The built-in names that are switched off', { data: z.array(z.string()) })
  async listIgnoredNames(): Promise<Result<string[]>> {
    return toResult(await this.merchandising.listWords('ignoredNames'));
  }

  @Post('ignoredNames')
  @ForStaff('editor', 'search')
  @TakesIdempotencyKey()
  @Endpoint(
    'Switches off names of types, brands, colours or audiences, and reindexes the goods that contain them',
    {
      data: z.object({ added: z.int() }),
    },
  )
  async ignoreNames(@ValidBody(Words) body: Words): Promise<Result<{ added: number }>> {
    return toResult(await this.taxonomy.ignoreNames(body.words));
  }

  @Delete('ignoredNames/:word')
  @ForStaff('editor', 'search')
  @Endpoint('Switches a name on again, and reindexes the goods that contain it', nothing)
  async restoreName(@ValidParam('word', MerchandisingWord) word: string): Promise<Result<null>> {
    return toResult(await this.merchandising.deleteWord('ignoredNames', word));
  }
}
