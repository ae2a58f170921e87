import type { Rule } from '@huojia/contracts';
import { HealthService, WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import {
  BlockedPhrases,
  Dictionary,
  Lexicon,
  normalisedKey,
  SynonymMap,
  tokenise,
  type SynonymGroup,
  type Token,
} from '@huojia/search/text';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { isEqual, Mutex } from 'es-toolkit';
import type { VersionedDictionary } from '../engine/index-store';
import { IndexStateRepository } from '../indexing/index-state.repository';
import { ControlsRepository } from './controls.repository';
import { inSlices } from './in-slices';

const POLL_MS = 1000;

export interface Controls {
  version: number;
  dictionaryVersion: number;
  lexicon: Lexicon;
  blockedSuggestions: BlockedPhrases;
  ruleFor: (query: readonly Token[]) => Rule | undefined;
}

/** This copy's view of the merchant's controls. Once loaded, it serves searches with MySQL down. */
@Injectable()
export class LiveControls implements OnApplicationBootstrap {
  private loaded?: Controls;
  private synonyms = { groups: [] as SynonymGroup[], thesaurus: new SynonymMap() };
  private readonly loading = new Mutex();

  constructor(
    private readonly stored: ControlsRepository,
    private readonly state: IndexStateRepository,
    private readonly workers: WorkerRegistry,
    private readonly health: HealthService,
  ) {
    this.health.addCheck('controls', () => Promise.resolve().then(() => this.current()));
  }

  onApplicationBootstrap(): void {
    this.workers.register('Loading search controls', POLL_MS, async () => {
      await this.catchUp();
      return false;
    });
  }

  /** Throws until the first load: without its rules, a search would show hidden goods. */
  current(): Controls {
    if (!this.loaded) throw new DependencyUnavailableError('mysql');
    return this.loaded;
  }

  /** That version of the dictionary, or a later one. */
  async dictionaryAt(version: number): Promise<VersionedDictionary> {
    const { lexicon, dictionaryVersion } =
      this.loaded?.dictionaryVersion === version ? this.loaded : await this.catchUp();
    return { dictionary: lexicon.dictionary, version: dictionaryVersion };
  }

  /** One load at a time: long lists are then built once, and an older load never replaces a newer one. */
  async catchUp(): Promise<Controls> {
    await this.loading.acquire();
    try {
      const { controlsVersion } = await this.state.read();
      if (this.loaded?.version !== controlsVersion) this.loaded = await this.load();
      return this.loaded;
    } finally {
      this.loading.release();
    }
  }

  private async load(): Promise<Controls> {
    const stored = await this.stored.all(this.loaded?.dictionaryVersion);
    const dictionary = stored.dictionary
      ? await dictionaryOf(stored.dictionary)
      : this.loaded?.lexicon.dictionary;
    if (!isEqual(stored.synonyms, this.synonyms.groups)) {
      this.synonyms = { groups: stored.synonyms, thesaurus: await thesaurusOf(stored.synonyms) };
    }
    const rules = new Map<string, Rule>();
    await inSlices(stored.rules, (rule) => rules.set(normalisedKey(tokenise(rule.query)), rule));
    const blockedSuggestions = new BlockedPhrases();
    await inSlices(stored.blockedSuggestions, (phrase) => blockedSuggestions.add(phrase));
    return {
      version: stored.controlsVersion,
      dictionaryVersion: stored.dictionaryVersion,
      lexicon: new Lexicon(dictionary, stored.stopWords, this.synonyms.thesaurus),
      blockedSuggestions,
      ruleFor: (query) => rules.get(normalisedKey(query)),
    };
  }
}

async function dictionaryOf(words: readonly string[]): Promise<Dictionary> {
  const dictionary = new Dictionary();
  await inSlices(words, (word) => dictionary.add(word));
  return dictionary;
}

async function thesaurusOf(groups: readonly SynonymGroup[]): Promise<SynonymMap> {
  const thesaurus = new SynonymMap();
  await inSlices(groups, (group) => thesaurus.add(group));
  return thesaurus;
}
