/** Creates and edits whole products, as the console's editor does. */
import { admin, ask, newCategories } from '@huojia/testkit/admin';
import { settings } from '@huojia/testkit/home';

export const readProduct = async (id) => (await admin(`getProduct/${id}`)).product;

/** Creates a shirt in red, which has a picture of its own, and in blue. */
export async function createShirt(fields = {}) {
  const variant = { price: 49, stock: 10, onSale: true };
  const { id } = await admin('saveProduct', {
    product: {
      name: '衬衫',
      category3Id: (await newCategories())[2],
      description: '纯棉',
      pictures: ['/1.png', '/2.png'],
      specifications: [{ name: '材质', value: '棉' }],
      options: [
        { name: '颜色', values: [{ name: '红' }, { name: '蓝' }] },
        { name: '尺码', values: [{ name: 'S' }] },
      ],
      variants: [
        { ...variant, values: ['红', 'S'], pictures: ['/red.png'] },
        { ...variant, values: ['蓝', 'S'] },
      ],
      ...fields,
    },
  });
  return { id, skuIds: (await readProduct(id)).variants.map((each) => each.id) };
}

/** Saves a copy of the product that `edit` has changed in place, and returns the whole response. */
export async function editProduct(id, edit, opened?) {
  const original = opened ?? (await readProduct(id));
  const product = JSON.parse(JSON.stringify(original));
  edit(product);
  return ask('saveProduct', { id, original, product });
}

export async function postInner(route, body) {
  const options = {
    method: 'POST',
    headers: { 'x-inner-key': settings.INNER_KEY },
    body: JSON.stringify(body),
  };
  return (await fetch(`${settings.PRODUCT_URL}/api/product/inner/${route}`, options)).json();
}
