/**
 * Reruns specs of `apps/NAME/test` on the servers of a spec's own shop. The shop's instance of that service is stopped
 * meanwhile, since it would compete for the same queues and outbox rows.
 * @param names the spec files without `.spec.ts`, separated by spaces
 */
export function runServiceSpecs(service, names) {
  // These modules read the shop's settings as they load, so they cannot be imported before the shop exists.
  const { useStaffToken } = jest.requireActual('./api');
  const { huojia, reloadSettings, up } = jest.requireActual('./home');

  describe(`${service} alone`, () => {
    beforeAll(async () => expect((await huojia('down', service)).status).toBe(0));
    afterAll(async () => {
      reloadSettings();
      useStaffToken(undefined);
      await up();
    });
    describe.each(names.split(' '))('%s', (name) => {
      jest.requireActual(`../../../apps/${service}/test/${name}.spec`);
    });
  });
}
