import type { estypes } from '@elastic/elasticsearch';
import type { CatalogueGoods, SearchParam } from '@huojia/contracts';
import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict';

/** Another way to search the same goods on the same engine. */
export interface Peer {
  index: estypes.IndicesCreateRequest;
  toDocument(goods: CatalogueGoods): object;
  search(param: SearchParam): Promise<PeerAnswer>;
}

export interface PeerAnswer {
  total: number;
  goodsList: object[];
  facets: unknown;
}

const jieba = Jieba.withDict(dict);

/** In place of the IK plugin, which this engine lacks: every word that the text holds, with spaces between. */
export const toWords = (text: string): string =>
  jieba
    .cutForSearch(text.toLowerCase())
    .filter((word) => /[\p{L}\p{N}]/u.test(word))
    .join(' ');
