import { range } from 'es-toolkit';
import { ActionQueue } from './action-queue';

const clicks = (count, client?) => range(count).map((skuId) => ({ kind: 'click', time: 0, skuId, client }));

it('keeps one address from crowding out the others, and gives it room again as its actions are stored', () => {
  const queue = new ActionQueue();
  queue.add(clicks(5000, 'flooder'));
  queue.add(clicks(1, 'shopper'));
  expect(queue.size).toBe(1001);

  queue.removeOldest(10);
  queue.add(clicks(5000, 'flooder'));
  expect(queue.size).toBe(1001);
});

it('refuses a request whole when it is full', () => {
  const queue = new ActionQueue();
  expect(queue.add(clicks(199_999))).toBe(true);
  expect(queue.add(clicks(2))).toBe(false);
  expect(queue.size).toBe(199_999);
});
