import { AttrInfo, AttrInput, lenient, Saved, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, LenientBody, LenientQuery, TakesIdempotencyKey, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { AttributesService } from './attributes.service';

const idOrZero = lenient.integer(0, Number.MAX_SAFE_INTEGER);

@Controller('admin/product')
export class AttributeAdminController {
  constructor(private readonly attributes: AttributesService) {}

  @Get('attrInfoList/:category1Id/:category2Id/:category3Id')
  @ForStaff('viewer', 'catalogue')
  @Endpoint(
    "The attributes of three categories, where 0 skips one, and those of the whole shop that the third's goods use. 0/0/0 returns all of the whole shop's",
    { data: AttrInfo.array() },
  )
  async list(
    @ValidParam('category1Id', idOrZero) first: number,
    @ValidParam('category2Id', idOrZero) second: number,
    @ValidParam('category3Id', idOrZero) third: number,
  ): Promise<Result<AttrInfo[]>> {
    return toResult(await this.attributes.listByCategories(first, second, third));
  }

  @Get('getAttrValueList/:attrId')
  @ForStaff('viewer', 'catalogue')
  @Endpoint("An attribute's values", { data: AttrInfo.shape.attrValueList })
  async listValues(
    @ValidParam('attrId', lenient.id) attrId: number,
  ): Promise<Result<AttrInfo['attrValueList']>> {
    return toResult(await this.attributes.listValues(attrId));
  }

  @Post('saveAttrInfo')
  @TakesIdempotencyKey()
  @ForStaff('editor', 'catalogue')
  @Endpoint(
    'Creates an attribute or, given its id, changes it. Values that stay keep their ids, and one that is renamed to another is merged into it',
    {
      data: Saved,
    },
  )
  async save(@LenientBody(AttrInput) attribute: AttrInput): Promise<Result<Saved>> {
    return toResult(await this.attributes.save(attribute));
  }

  @Delete('deleteAttr/:id')
  @LenientQuery()
  @ForStaff('editor', 'catalogue')
  @Endpoint('Deletes an attribute that no SKU has', { data: z.null() })
  async delete(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.attributes.delete(id));
  }
}
