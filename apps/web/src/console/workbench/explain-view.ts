import type { HitExplanation, SearchExplanation } from '@huojia/contracts';
import { fetchPricesAt } from '../price-schedules/prices-api';
import { staffRequest } from '../session/session';
import type { WorkbenchView } from './use-workbench-view';

/** The storefront's page size. */
export const PAGE_SIZE = 20;

export interface ExplainedView extends SearchExplanation {
  view: WorkbenchView;
  pageNo: number;
}

/** The index holds only the prices in force, so those of another moment come from the product service. */
async function withPricesAt(
  hits: readonly HitExplanation[],
  time: number,
  signal: AbortSignal,
): Promise<HitExplanation[]> {
  const prices = await fetchPricesAt(
    hits.map(({ id }) => id),
    time,
    signal,
  );
  return hits.map((hit) => {
    const { price, listPrice } = prices.find(({ id }) => id === hit.id) ?? hit.goods;
    return { ...hit, goods: { ...hit.goods, price, listPrice } };
  });
}

/** Fetches one page of products, as the storefront would list them at the view's moment, with the reasons. */
export async function explainView(
  view: WorkbenchView,
  pageNo: number,
  signal: AbortSignal,
): Promise<ExplainedView> {
  const body = { ...view.search, time: view.time, groupBy: 'spu', pageNo, pageSize: PAGE_SIZE };
  const explanation = await staffRequest<SearchExplanation>('list/explain', { body, signal });
  const hits = view.time ? await withPricesAt(explanation.hits, view.time, signal) : explanation.hits;
  return { ...explanation, hits, view, pageNo };
}
