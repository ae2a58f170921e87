import { describeSchema } from '@huojia/testkit/describe-schema';
import { useUserService } from './use-user-service';

const { service } = useUserService();

it('has an entity that agrees with each table of the migrations', async () => {
  const { declared, migrated } = await describeSchema(service);
  expect(declared).toEqual(migrated);
});
