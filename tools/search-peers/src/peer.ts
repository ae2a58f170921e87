import type { CatalogueGoods, SearchParam } from '@huojia/contracts';
import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict';

export type PeerGoods = CatalogueGoods & { hotScore: number };
export type GoodsUpdate = Pick<PeerGoods, 'id'> &
  Partial<Pick<PeerGoods, 'title' | 'priceCents' | 'inStock' | 'hotScore'>>;

export interface Changes {
  added: PeerGoods[];
  updated: GoodsUpdate[];
}

export interface PeerIndex {
  /** Replaces the index with an empty one. */
  reset(): Promise<void>;
  write(changes: Changes): Promise<void>;
  /** Resolves when all that was written is searchable. */
  settle(): Promise<void>;
}

/** A baseline system that searches the same goods. None groups by product, which spares it that work. */
export interface Peer {
  index: PeerIndex;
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
