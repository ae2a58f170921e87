import type { estypes } from '@elastic/elasticsearch';
import type { CatalogueGoods, SearchParam } from '@huojia/contracts';
import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict';

/** A baseline system that searches the same goods on the same engine. */
export interface Peer {
  index: estypes.IndicesCreateRequest;
  toDocument(goods: CatalogueGoods): object;
  search(param: SearchParam): Promise<PeerResult>;
}

export interface PeerResult {
  total: number;
  goodsList: object[];
  facets: unknown;
}

const jieba = Jieba.withDict(dict);

/** Segments text into space-separated words. It replaces the IK plugin, which this engine lacks. */
export const toWords = (text: string): string =>
  jieba
    .cutForSearch(text.toLowerCase())
    .filter((word) => /[\p{L}\p{N}]/u.test(word))
    .join(' ');
