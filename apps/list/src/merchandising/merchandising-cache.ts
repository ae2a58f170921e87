import type { AttributeSetting, Banner, Collection, FacetSettings, Rule } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { HealthService, WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import {
  BlockedPhrases,
  builtInTaxonomy,
  Dictionary,
  Lexicon,
  SynonymMap,
  type SynonymGroup,
} from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { isEqual, Mutex } from 'es-toolkit';
import type { VersionedDictionary } from '../engine/index-store';
import { IndexStateRepository } from '../engine/state/index-state.repository';
import { forEachYielding } from './for-each-yielding';
import { MerchandisingRepository } from './merchandising.repository';
import { mergedIdKeyOf, type MergedIdEntity } from './merged-id.entity';
import { MergedIdRepository } from './merged-id.repository';
import { categoryKeyOf } from './page-keys';
import { PageRepository } from './page.repository';
import { RuleIndex } from './rule-index';
import { RuleRepository } from './rule.repository';
import type { TypeCorrectionEntity } from './type-correction.entity';

const POLL_MS = 1000;

/** The merchant's settings as of one version, in the form in which searches use them. */
export interface Merchandising {
  version: number;
  dictionaryVersion: number;
  lexicon: Lexicon;
  blockedSuggestions: BlockedPhrases;
  rules: RuleIndex;
  collectionsBySlug: ReadonlyMap<string, Collection>;
  banners: readonly Banner[];
  /** The keys are those of `categoryKeyOf`. */
  facetSettings: ReadonlyMap<string, readonly AttributeSetting[]>;
  /** What merged brands and categories have become. The keys are those of `mergedIdKeyOf`. */
  mergedIds: ReadonlyMap<string, number>;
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
  collections: Collection[];
  banners: Banner[];
  facetSettings: FacetSettings[];
  mergedIds: MergedIdEntity[];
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
    private readonly rules: RuleRepository,
    private readonly pages: PageRepository,
    private readonly mergedIds: MergedIdRepository,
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
      rules: await this.rules.list(sql),
      collections: await this.pages.list('collections', sql),
      banners: await this.pages.list('banners', sql),
      facetSettings: await this.pages.listFacetSettings(sql),
      mergedIds: await this.mergedIds.list(sql),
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
    const rules = new RuleIndex();
    await forEachYielding(stored.rules, (rule) => rules.add(rule));
    const blockedSuggestions = new BlockedPhrases();
    await forEachYielding(stored.blockedSuggestions, (phrase) => blockedSuggestions.add(phrase));
    return {
      version: stored.version,
      dictionaryVersion: stored.dictionaryVersion,
      lexicon: new Lexicon(dictionary, stored.stopWords, this.synonyms.map),
      blockedSuggestions,
      rules,
      collectionsBySlug: new Map(stored.collections.map((collection) => [collection.slug, collection])),
      banners: stored.banners,
      facetSettings: new Map(stored.facetSettings.map((each) => [categoryKeyOf(each), each.attributes])),
      mergedIds: new Map(
        stored.mergedIds.map(({ field, id, targetId }) => [mergedIdKeyOf(field, id), targetId]),
      ),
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
