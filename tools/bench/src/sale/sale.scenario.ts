import {
  ExtraProcess,
  openSale,
  progress,
  ShopApi,
  shopperTokenSigner,
  withScratchShop,
} from '@huojia/testkit/scratch-shop';
import { drive, throughputs, type Load } from '../load';
import { timesMore, type Scenario } from '../scenario';
import { storeByLocking, storeThroughQueue, untilStored } from './order-rates';

const UNITS = 1000;
const CONNECTIONS = 128;
const SOLD_OUT = '{"code":213,"message":"The sale is sold out","data":null,"ok":false}';

/** Its size is how many shoppers there are, each with a token of their own. */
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
      const rushId = await openSale(api, UNITS);
      const { rush, bare } = await new ExtraProcess(shop, 'bare-route', { BODY: SOLD_OUT }).whileRunning(
        (bareUrl) =>
          throughputs({
            rush: attempts(shop.setting('ACTIVITY_URL'), rushId),
            bare: attempts(bareUrl, rushId),
          }),
      );

      progress('Storing orders…');
      const locking = await storeByLocking(shop, api);
      const batched = await storeThroughQueue(shop, api, size);
      const plentyId = await openSale(api, size);
      const began = performance.now();
      await drive(attempts(shop.setting('ACTIVITY_URL'), plentyId, '{"code":211'), { requests: size });
      await untilStored(api, plentyId, size, signal);
      const wholeWay = size / ((performance.now() - began) / 1000);
      return [
        timesMore('buy attempts against a bare route (requests/s)', rush, bare, 1 / 3),
        timesMore('orders stored, against a locking transaction each (orders/s)', batched, locking, 5),
        timesMore('the same from HTTP on, with every attempt accepted (orders/s)', wholeWay, locking),
      ];
    }),
};
