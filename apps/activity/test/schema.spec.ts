import { describeSchema } from '@huojia/testkit/describe-schema';
import { useActivity } from './boot-activity';

const { service } = useActivity();

it('has an entity that agrees with each table of the migrations', async () => {
  const { declared, migrated } = await describeSchema(service);
  expect(declared).toEqual(migrated);
});
