import { range } from 'es-toolkit';
import { chooseInnerPorts } from './ports';

it('gives no port to two of the shops that start together', async () => {
  const shops = await Promise.all(range(30).map(() => chooseInnerPorts({}, [])));

  const ports = shops.flatMap((shop) => Object.values(shop));
  expect(ports.length).toBeGreaterThan(300);
  expect(new Set(ports).size).toBe(ports.length);
});
