import { Rejection, type AttrInfo, type AttrInput, type Saved } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';
import { noSuchCategory, readCategory } from '../categories/categories.service';
import { rememberAttributeName, rememberValueNames } from '../merging/former-names';
import { CatalogueWriter, lockKeys } from '../outbox/catalogue-writer';
import { updateEach } from '../storage/bulk-statements';
import { deleteUnused } from '../storage/in-use';
import { saveValueList } from '../storage/value-list';
import { ATTRIBUTE_COLUMNS } from './attributes.repository';

@Injectable()
export class AttributesService {
  constructor(private readonly catalogue: CatalogueWriter) {}

  save(input: AttrInput): Promise<Saved | Rejection> {
    return this.catalogue.write('edit', async (sql, changed) => {
      await lockKeys(sql);
      const stored = await sql.first<Omit<AttrInfo, 'attrValueList'>>(
        `SELECT ${ATTRIBUTE_COLUMNS} FROM base_attr_info a WHERE id = ?`,
        [input.id ?? 0],
      );
      if (input.id !== undefined && !stored) return new Rejection(`id: there is no attribute ${input.id}`);
      const name = input.attrName ?? stored?.attrName;
      if (name === undefined) return new Rejection('attrName: is required');
      const level = input.categoryLevel ?? stored?.categoryLevel ?? (input.categoryId ? 3 : 0);
      const categoryId = level === 0 ? null : (input.categoryId ?? stored?.categoryId ?? 0);
      if (categoryId !== null && !(await readCategory(sql, level, categoryId)))
        return noSuchCategory('categoryId', level, categoryId);

      const columns = { attr_name: name, category_level: level, category_id: categoryId };
      let id = stored?.id ?? 0;
      if (name !== stored?.attrName || level !== stored.categoryLevel || categoryId !== stored.categoryId) {
        const namesake = await sql.first<Saved>(
          'SELECT id FROM base_attr_info WHERE attr_name = ? AND category_level = ? AND category_id <=> ?',
          Object.values(columns),
        );
        if (namesake)
          return new Rejection(`attrName: attribute ${namesake.id} in that place is already called ${name}`);
        if (stored) await updateEach(sql, 'base_attr_info', [{ id, columns }]);
        else id = (await sql.insertRows('base_attr_info', [columns]))?.insertId ?? 0;
        if (stored) changed.parents.add('attribute', id);
        if (stored && name !== stored.attrName) await rememberAttributeName(sql, id, stored.attrName);
      }
      if (!input.attrValueList) return { id };

      const formerValues = await sql.rows<{ id: number; name: string }>(
        'SELECT id, value_name AS name FROM base_attr_value WHERE attr_id = ?',
        [id],
      );
      const values = await saveValueList(
        sql,
        {
          table: 'base_attr_value',
          nameColumn: 'value_name',
          owner: { attr_id: id },
          field: 'attrValueList',
        },
        input.attrValueList.map((value) => ({ id: value.id, name: value.valueName })),
      );
      if (values instanceof Rejection) return values;
      for (const valueId of values.renamedIds) changed.parents.add('value', valueId);
      const renamedIds = new Set(values.renamedIds);
      await rememberValueNames(
        sql,
        id,
        formerValues.filter((value) => renamedIds.has(value.id)),
      );
      return { id };
    });
  }

  remove(id: number): Promise<Rejection | null> {
    return this.catalogue.write('edit', async (sql) => {
      await lockKeys(sql);
      return deleteUnused(sql, 'base_attr_info', id, 'attribute');
    });
  }
}
