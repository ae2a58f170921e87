import { admin, newCategories } from '@huojia/testkit/admin';
import { uniqueName } from '@huojia/testkit/stock';
import { button, field, fillAndEnter } from './console';

/** Opens the editor on a new product in a new category, and types its name. */
export async function startProduct(open, name = uniqueName(), options = {}) {
  const [, , category3Id] = await newCategories();
  const page = await open(`/spus?category=${category3Id}&id=new`, options);
  await field(page, '商品名称').fill(name);
  return { page, productsMade: async () => (await admin(`1/9?category3Id=${category3Id}`)).records };
}

export async function addOption(page, name, values) {
  await button(page, '添加规格项').click();
  await field(page, '规格名').last().fill(name);
  await fillAndEnter(field(page, '添加规格值').last(), values);
}

/** Runs the action, and waits until the editor has saved and shows the saved product. */
export async function saved(page, action = () => button(page, '保存').click()) {
  await Promise.all([page.waitForResponse('**/getProduct/*'), action()]);
  await page.locator('form .fields:not([inert])').waitFor();
}
