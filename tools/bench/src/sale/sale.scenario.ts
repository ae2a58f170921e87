import {
  ExtraProcess,
  openSale,
  progress,
  ShopApi,
  shopperTokenSigner,
  withScratchShop,
} from '@huojia/testkit/scratch-shop';
import { generateLoad, measureThroughputs, type Load } from '../load-generator';
import { timesMore, type Scenario } from '../scenario';
import { storeByLocking, storeThroughQueue, waitUntilStored } from './order-rates';

const UNITS = 1000;
const CONNECTIONS = 128;
const SOLD_OUT = '{"code":213,"message":"The sale is sold out","data":null,"ok":false}';

/**
 * Measures a flash sale's buy attempts and order storage. The size is the number of shoppers, each with their own
 * token.
 */
export const sale: Scenario = {
  defaultSize: 50_000,
  run: (size, signal) =>
    withScratchShop({ AUDIT_EVERY_MINUTES: 0 }, signal, async (shop) => {
      const api = await ShopApi.signIn(shop);
      const tokenOf = shopperTokenSigner(shop);
      const tokens = Array.from({ length: size }, (_, n) => tokenOf(`shopper-${n}`));
      const attempts = (url: string, saleId: number, expected = '{"code":21'): Load => ({
        url,
        connections: CONNECTIONS,
        request: (n) =>
          `POST /api/activity/auth/sales/${saleId}/buy HTTP/1.1\r\ntoken: ${tokens[n % size] ?? ''}\r\nContent-Length: 0`,
        expected,
      });

      progress(`${size} shoppers try for ${UNITS} units, in turn with a bare route…`);
      const scarceSaleId = await openSale(api, UNITS);
      const { buying, bare } = await new ExtraProcess(shop, 'bare-route', { BODY: SOLD_OUT }).whileRunning(
        (bareUrl) =>
          measureThroughputs({
            buying: attempts(shop.setting('ACTIVITY_URL'), scarceSaleId),
            bare: attempts(bareUrl, scarceSaleId),
          }),
      );

      progress('Storing orders…');
      const locking = await storeByLocking(shop, api);
      const batched = await storeThroughQueue(shop, api, size);
      const ampleSaleId = await openSale(api, size);
      const startedAt = performance.now();
      await generateLoad(attempts(shop.setting('ACTIVITY_URL'), ampleSaleId, '{"code":211'), {
        requests: size,
      });
      await waitUntilStored(api, ampleSaleId, size, signal);
      const endToEnd = size / ((performance.now() - startedAt) / 1000);
      return [
        timesMore('buy attempts against a bare route (requests/s)', buying, bare, 1 / 3),
        timesMore('orders stored, against a locking transaction each (orders/s)', batched, locking, 5),
        timesMore('the same from HTTP on, with every attempt accepted (orders/s)', endToEnd, locking),
      ];
    }),
};
