import type { Rule } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { HealthService, WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import {
  BlockedPhrases,
  builtInTaxonomy,
  Dictionary,
  Lexicon,
  normalisedKey,
  SynonymMap,
  tokenise,
  type SynonymGroup,
  type Token,
} from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { isEqual, Mutex } from 'es-toolkit';
import type { VersionedDictionary } from '../engine/index-store';
import { IndexStateRepository } from '../engine/state/index-state.repository';
import { forEachYielding } from './for-each-yielding';
import { MerchandisingRepository } from './merchandising.repository';
import type { TypeCorrectionEntity } from './type-correction.entity';

const POLL_MS = 1000;

/** The merchant's settings as of one version, in the form in which searches use them. */
export interface Merchandising {
  version: number;
  dictionaryVersion: number;
  lexicon: Lexicon;
  blockedSuggestions: BlockedPhrases;
  findRule: (query: readonly Token[]) => Rule | undefined;
}

/** The lists that affect what is indexed, and so share the dictionary's version. */
interface StoredDictionary {
  words: string[];
  ignoredNames: string[];
  typeCorrections: TypeCorrectionEntity[];
}

interface StoredMerchandising {
  version: number;
  dictionaryVersion: number;
  /** Left out when this instance already has this version of the dictionary. */
  dictionary?: StoredDictionary;
  stopWords: string[];
  blockedSuggestions: string[];
  synonyms: SynonymGroup[];
  rules: Rule[];
}

/** Keeps the merchant's settings in memory, and polls for changes. Once loaded, it serves searches while MySQL is down. */
@Injectable()
export class MerchandisingCache {
  private loaded?: Merchandising;
  private synonyms = { groups: [] as SynonymGroup[], map: new SynonymMap() };
  private readonly loading = new Mutex();

  constructor(
    private readonly database: Database,
    private readonly repository: MerchandisingRepository,
    private readonly state: IndexStateRepository,
    workers: WorkerRegistry,
    health: HealthService,
  ) {
    health.addCheck('controls', () => Promise.resolve().then(() => this.current()));
    workers.register('Loading merchandising settings', POLL_MS, async () => {
      await this.reload();
    });
  }

  /** Throws until the first load, because a search without the rules would show hidden goods. */
  current(): Merchandising {
    if (!this.loaded) throw new DependencyUnavailableError('mysql');
    return this.loaded;
  }

  /** Returns that version of the dictionary, or a later one. */
  async getDictionary(version: number): Promise<VersionedDictionary> {
    const { lexicon, dictionaryVersion } =
      this.loaded?.dictionaryVersion === version ? this.loaded : await this.reload();
    return { dictionary: lexicon.dictionary, version: dictionaryVersion };
  }

  /** Loads any change. One load runs at a time, so long lists are built once and an older load never replaces a newer. */
  async reload(): Promise<Merchandising> {
    await this.loading.acquire();
    try {
      const { merchandisingVersion } = await this.state.get();
      if (this.loaded?.version !== merchandisingVersion)
        this.loaded = await this.build(await this.database.snapshot((sql) => this.read(sql)));
      return this.loaded;
    } finally {
      this.loading.release();
    }
  }

  private async read(sql: Sql): Promise<StoredMerchandising> {
    const { merchandisingVersion, dictionaryVersion } = await this.state.get(sql);
    const hasDictionary = dictionaryVersion === this.loaded?.dictionaryVersion;
    return {
      version: merchandisingVersion,
      dictionaryVersion,
      dictionary: hasDictionary ? undefined : await this.readDictionary(sql),
      stopWords: await this.repository.listWords('stopWords', sql),
      blockedSuggestions: await this.repository.listWords('blockedSuggestions', sql),
      synonyms: await this.repository.listSynonyms(sql),
      rules: await this.repository.listRules(sql),
    };
  }

  private async readDictionary(sql: Sql): Promise<StoredDictionary> {
    return {
      words: await this.repository.listWords('dictionary', sql),
      ignoredNames: await this.repository.listWords('ignoredNames', sql),
      typeCorrections: await this.repository.listTypeCorrections(sql),
    };
  }

  private async build(stored: StoredMerchandising): Promise<Merchandising> {
    // Loading the taxonomy takes a moment, which is spent before the instance is ready and not on the first search.
    builtInTaxonomy();
    const dictionary = stored.dictionary
      ? await buildDictionary(stored.dictionary)
      : this.loaded?.lexicon.dictionary;
    if (!isEqual(stored.synonyms, this.synonyms.groups))
      this.synonyms = { groups: stored.synonyms, map: await buildSynonymMap(stored.synonyms) };
    const rules = new Map<string, Rule>();
    await forEachYielding(stored.rules, (rule) => rules.set(normalisedKey(tokenise(rule.query)), rule));
    const blockedSuggestions = new BlockedPhrases();
    await forEachYielding(stored.blockedSuggestions, (phrase) => blockedSuggestions.add(phrase));
    return {
      version: stored.version,
      dictionaryVersion: stored.dictionaryVersion,
      lexicon: new Lexicon(dictionary, stored.stopWords, this.synonyms.map),
      blockedSuggestions,
      findRule: (query) => rules.get(normalisedKey(query)),
    };
  }
}

async function buildDictionary({
  words,
  ignoredNames,
  typeCorrections,
}: StoredDictionary): Promise<Dictionary> {
  const dictionary = new Dictionary();
  await forEachYielding(words, (word) => dictionary.add(word));
  await forEachYielding(ignoredNames, (name) => dictionary.ignoreName(name));
  await forEachYielding(typeCorrections, ({ spuId, typeId }) => dictionary.setProductType(spuId, typeId));
  return dictionary;
}

async function buildSynonymMap(groups: readonly SynonymGroup[]): Promise<SynonymMap> {
  const map = new SynonymMap();
  await forEachYielding(groups, (group) => map.add(group));
  return map;
}
