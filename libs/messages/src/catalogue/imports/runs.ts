import { wording } from '../../wording';
import { columnName, quoteZh, type Medium } from '../files/phrases';
import { tableZh } from './table-names';

type MassChange = Record<'total' | 'deleted' | 'replaced' | 'withdrawn', number>;

export function massChangeEn({ total, deleted, replaced, withdrawn }: MassChange): string {
  const effects = [
    deleted > 0 && `delete ${deleted}`,
    replaced > 0 && `put other goods in the place of ${replaced}`,
    withdrawn > 0 && `take ${withdrawn} off sale`,
  ].filter((effect) => effect !== false);
  return `of ${total} SKUs, this import would ${new Intl.ListFormat('en').format(effects)}`;
}

export function massChangeZh({ total, deleted, replaced, withdrawn }: MassChange): string {
  const effects = [
    deleted > 0 && `删除 ${deleted} 个`,
    replaced > 0 && `把 ${replaced} 个换成别的商品`,
    withdrawn > 0 && `下架 ${withdrawn} 个`,
  ].filter((effect) => effect !== false);
  return `在 ${total} 个 SKU 中，这次导入会${effects.join('、')}`;
}

const KINDS: Partial<Record<string, string>> = {
  sku_info: 'SKU',
  spu_info: 'product',
  base_trademark: 'brand',
  base_category1: 'category',
  base_category2: 'category',
  base_category3: 'category',
  base_attr_info: 'attribute',
  base_attr_value: 'attribute value',
};

const CAUSES = {
  changed: { en: 'it has been changed since', zh: '导入之后被修改过，保留现状' },
  deleted: { en: 'it has been deleted since', zh: '导入之后已被删除，不再恢复' },
  inUse: { en: 'goods that stay use it', zh: '仍有商品在使用，没有删除' },
  inSale: { en: 'it is in a flash sale', zh: '正在参加秒杀，没有删除' },
  blocked: {
    en: 'its old value no longer fits the shop',
    zh: '原来的名称已被占用，或它所属的内容已不存在，无法还原',
  },
};

interface NamedRow {
  table: string;
  id: number;
  name: string;
}

/** An import as a whole, and its undo. */
export const runs = {
  'import.noSuchRun': wording<{ id: number }>({
    en: ({ id }) => `there is no import ${id}. Start it again`,
    zh: () => '找不到这次导入的记录。请重新导入',
  }),
  'import.undoneMeanwhile': wording<{ id: number }>({
    en: ({ id }) => `import ${id} has been undone meanwhile`,
    zh: () => '这次导入进行到一半时被撤销了。如仍需要，请重新导入',
  }),
  'import.notLast': wording<{ id: number }>({
    en: ({ id }) => `import ${id} is not the last one, which alone can be undone`,
    zh: () => '只能撤销最近一次导入，而这次导入已被撤销，或之后又有了新的导入。请重新查看最近一次导入',
  }),
  'import.massChange': wording<MassChange>({
    en: (change) => `${massChangeEn(change)}, so it has to be confirmed`,
    zh: (change) => `${massChangeZh(change)}，需要确认后才能导入`,
  }),
  'import.noEditLeft': wording<Medium>({
    en: ({ inConsole }) =>
      'no edit is left to apply, and what has changed in the shop since the export stays. ' +
      `To go back to the file, remove its exportStamp column${inConsole ? '' : ' or use --overwrite'}`,
    zh: ({ inConsole }) =>
      `文件里没有需要生效的修改，导出之后店里的变动都会保留。如需恢复成文件里的样子，请删去 \`exportStamp\` 列${inConsole ? '' : '，或加上 `--overwrite`'}`,
  }),
  /** `detail` is the search service's English text. */
  'import.unindexable': wording<{ id: string; detail: string }>({
    en: ({ id, detail }) => `SKU ${id} is saved, but search cannot show it: ${detail}`,
    zh: ({ id }) => `SKU ${id} 已保存，但内容有误，搜索不到。请检查它的价格、分类等内容后重新保存`,
  }),
  'import.leftAlone': wording<NamedRow & { column: string | null; cause: keyof typeof CAUSES }>({
    en: ({ table, id, name, column, cause }) =>
      `${KINDS[table] ?? table} ${id}${name && ` (${name})`}${column ? `, ${column}` : ''}: ${CAUSES[cause].en}`,
    zh: ({ table, id, name, column, cause }) =>
      `${tableZh(table)}${name ? quoteZh(name) : `（ID ${id}）`}${column ? `的${columnName(column, 'zh')}` : ''}：${CAUSES[cause].zh}`,
  }),
  'import.gmallIdTaken': wording<{ table: string; id: number }>({
    en: ({ table, id }) =>
      `${table}: this shop has a row of its own with the id ${id}, where gmall's ids must go. ` +
      'Import into a shop that has no goods yet: huojia up --no-demo --home DIR',
    zh: ({ table, id }) =>
      `本店自己的${tableZh(table)}（ID ${id}）占用了 gmall 要用的 ID。请导入到还没有商品的店铺：\`huojia up --no-demo --home 目录\``,
  }),
  'import.gmallIdNotClaimed': wording<{ table: string; id: number }>({
    en: ({ table, id }) => `${table}: the id ${id} has not been claimed for gmall`,
    zh: ({ table, id }) => `${tableZh(table)}（ID ${id}）不在为 gmall 预留的范围内。请从头重新导入`,
  }),
  'import.gmallRowKept': wording<NamedRow & { cause: 'inUse' | 'inSale' }>({
    en: ({ table, id, name, cause }) =>
      `gone from gmall, but kept: ${table} ${id} (${name}): ${CAUSES[cause].en}`,
    zh: ({ table, name, cause }) =>
      `gmall 里已没有${tableZh(table)}${quoteZh(name)}，但它${CAUSES[cause].zh}`,
  }),
};
