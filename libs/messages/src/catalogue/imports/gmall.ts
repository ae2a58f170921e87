import { wording, type Language } from '../../wording';
import { quoteZh } from '../files/phrases';
import { tableZh } from './table-names';

interface InTable {
  table: string;
}

/** A SKU that is left out is a refused row, which the report names itself. */
const leftOutEn = ({ table }: InTable): string => (table === 'sku_info' ? '' : `left out of ${table}: `);
const leftOutZh = ({ table }: InTable): string => (table === 'sku_info' ? '' : `${tableZh(table)}未导入：`);

/** `place` is the start of the pictures' URLs, which is empty for a bare file name. */
const PICTURE_FAULTS = {
  notServed: {
    en: (place: string) => `pictures under ${place} will not load, because this shop has no such files`,
    zh: (place: string) => `${quoteZh(place)}下的图片无法显示，本店没有这些文件`,
  },
  incomplete: {
    en: (place: string) =>
      `pictures ${place ? `under ${place}` : 'that are only a file name'} will not load, because their URLs are not complete`,
    zh: (place: string) => `${place ? `${quoteZh(place)}下` : '只有文件名'}的图片无法显示，网址不完整`,
  },
  private: {
    en: (place: string) => `pictures at ${place} will not load for shoppers, because that address is private`,
    zh: (place: string) => `${quoteZh(place)}是内网地址，顾客看不到那里的图片`,
  },
  insecure: {
    en: (place: string) =>
      `pictures at ${place} will load on this HTTPS shop only if that server has HTTPS too`,
    zh: (place: string) => `本店使用 HTTPS，${quoteZh(place)}也要支持 HTTPS，那里的图片才能显示`,
  },
};

/** Reading a gmall database. Its tables and columns are named as they are, since the user must find them there. */
export const gmall = {
  'gmall.invalidUrl': wording({
    en: () => '--gmall needs a URL such as mysql://USER:PASSWORD@HOST:3306/gmall_product',
    zh: () => '`--gmall` 后面要写数据库的地址，如 `mysql://用户名:密码@主机:3306/gmall_product`',
  }),
  /** `detail` is the database's or the driver's own text. */
  'gmall.unreadable': wording<{ detail: string }>({
    en: ({ detail }) => `The gmall database cannot be read: ${detail}`,
    zh: ({ detail }) =>
      `读不了 gmall 数据库。请检查地址、用户名、密码和权限。数据库的答复是${quoteZh(detail)}`,
  }),
  'gmall.notGmall': wording<InTable & { column: string | null }>({
    en: ({ table, column }) =>
      `This is not a gmall product database: it has no ${column ? `column ${table}.${column}` : `table ${table}`}.`,
    zh: ({ table, column }) =>
      `这不是 gmall 的商品库：里面没有${column ? ` \`${table}.${column}\` 列` : ` \`${table}\` 表`}。请检查地址末尾的库名。`,
  }),
  'gmall.noSkus': wording({
    en: () => 'That database has no SKU. Importing it would only delete what earlier imports brought.',
    zh: () => '这个数据库里没有 SKU，导入它只会删掉以前导入的商品。请检查是否连错了库。',
  }),
  'gmall.idTooLarge': wording<InTable & { id: string }>({
    en: ({ table, id }) =>
      `${table} has the id ${id}, which is too large for a JSON number. Renumber that table first.`,
    zh: ({ table, id }) => `\`${table}\` 表里的 ID ${id} 太大，无法导入。请先给这张表重新编号。`,
  }),
  'gmall.absentParts': wording<{ names: string[] }>({
    en: ({ names }) => `the database has no ${names.join(', ')}`,
    zh: ({ names }) => `数据库里没有 ${names.map((name) => `\`${name}\``).join('、')}，其余内容照常导入`,
  }),
  'gmall.orphan': wording<InTable & { column: string }>({
    en: (row) => `${leftOutEn(row)}an orphan, whose ${row.column} is missing, deleted or left out`,
    zh: (row) => `${leftOutZh(row)}\`${row.column}\` 指向的记录不存在、已删除或未导入。请在 gmall 里改正`,
  }),
  'gmall.invalidRow': wording<InTable & { faults: ({ column: string } & Record<Language, string>)[] }>({
    en: (row) => leftOutEn(row) + row.faults.map(({ column, en }) => `${column} ${en}`).join('; '),
    zh: (row) => leftOutZh(row) + row.faults.map(({ column, zh }) => `\`${column}\` ${zh}`).join('；'),
  }),
  'gmall.duplicateRow': wording<InTable & { columns: string[] }>({
    en: (row) => `${leftOutEn(row)}an earlier row has the same ${row.columns.join(' and ')}`,
    zh: (row) =>
      `${leftOutZh(row)}${row.columns.map((column) => `\`${column}\``).join(' 和 ')} 与前面的记录重复`,
  }),
  'gmall.parentDeletedHere': wording<InTable>({
    en: (row) => `${leftOutEn(row)}it refers to a row that this shop no longer has`,
    zh: (row) => `${leftOutZh(row)}它用到的品牌、分类、属性或款式在本店已被删除`,
  }),
  'gmall.duplicateName': wording<InTable>({
    en: ({ table }) => `${table}: an earlier row has the same name, so the id is added to this one's`,
    zh: ({ table }) => `${tableZh(table)}与前面的记录重名，已在名称后加上 ID`,
  }),
  'gmall.duplicateVariant': wording({
    en: () => 'sku_info: an earlier SKU has the same sale values, so the picker reaches only one',
    zh: () => '与前面的 SKU 规格完全相同，顾客只能选到其中一个。请改正其中一个的规格',
  }),
  'gmall.missingBrand': wording<InTable>({
    en: ({ table }) => `${table}: the brand is missing or deleted, so it is imported with none`,
    zh: ({ table }) => `${tableZh(table)}的品牌不存在或已删除，按无品牌导入`,
  }),
  'gmall.brokenPictures': wording<InTable & { cause: keyof typeof PICTURE_FAULTS; place: string }>({
    en: ({ table, cause, place }) =>
      `${table}: ${PICTURE_FAULTS[cause].en(place)}. Give their real address with --rewrite-pictures FROM=TO`,
    zh: ({ table, cause, place }) =>
      `${tableZh(table)}：${PICTURE_FAULTS[cause].zh(place)}。请用 \`--rewrite-pictures 原开头=新开头\` 给出真正的地址`,
  }),
  'gmall.invalidRewrite': wording({
    en: () => 'Expected FROM=TO, as in /img/=https://img.example.com/, with no space or #.',
    zh: () => '请写成“原开头=新开头”，如 `/img/=https://img.example.com/`，不能含空格或 #。',
  }),
  'gmall.conflict': wording<InTable>({
    en: ({ table }) => `${table}: a conflict with an edit made here, which is kept`,
    zh: ({ table }) => `${tableZh(table)}与本店的修改冲突，保留本店的值`,
  }),
};
