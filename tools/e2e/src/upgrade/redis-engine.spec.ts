/** Upgrades a shop that searches with Redis. Only search differs by engine, so upgrade.spec.ts covers all the rest. */
import { startOwnShop } from '@huojia/testkit/own-shop';
import { buildFirstRelease } from './first-release';

const released = buildFirstRelease();
startOwnShop(['--engine', 'redis'], {}, released);

const { holdRebuild, untilJobsEnd } = jest.requireActual('../support/hold-rebuild');
const { program, reloadSettings } = jest.requireActual('@huojia/testkit/home');
const { index } = jest.requireActual('@huojia/testkit/index-tools');
const { commandOf } = jest.requireActual('./commands');
const { importCameras, itSearchesTheOldIndex, itSearchesTheRebuiltIndex } =
  jest.requireActual('./keyword-searches');

const command = commandOf(program);

let oldIndex, endHold;

beforeAll(async () => {
  await importCameras(commandOf(released));
  await untilJobsEnd();
  oldIndex = await index.live();
  endHold = await holdRebuild();
  await command('up');
  reloadSettings();
}, 600_000);

describe("while the first release's index is in service", () => {
  afterEach(async () => expect(await index.live()).toBe(oldIndex));

  itSearchesTheOldIndex();
});

describe('after the rebuild', () => {
  beforeAll(async () => {
    await endHold();
    await untilJobsEnd();
  });

  it('the old index is gone, and the new one matches the database', async () => {
    expect(await index.names()).toEqual([expect.not.stringContaining(oldIndex)]);
    await command('audit');
  });

  itSearchesTheRebuiltIndex();
});
