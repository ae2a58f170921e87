import { describeSchema } from '@huojia/testkit/describe-schema';
import { useProduct } from './use-product';

const product = useProduct();

it('has an entity that agrees with each table of the migrations', async () => {
  const { declared, migrated } = await describeSchema(product);
  expect(declared).toEqual(migrated);
});
