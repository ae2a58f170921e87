import { describeSchema } from '@huojia/testkit/describe-schema';
import { useList } from './list-service';

const service = useList('redis');

it('has an entity that agrees with each table of the migrations', async () => {
  const { declared, migrated } = await describeSchema(service);
  expect(declared).toEqual(migrated);
});
