import {
  Rejection,
  type LoadedSynonyms,
  type Saved,
  type SolrSynonyms,
  type SynonymGroup,
  type SynonymsInput,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { foldValue } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { MerchandisingWriter, noSuchEntry } from '../merchandising/merchandising-writer';
import { MerchandisingRepository } from '../merchandising/merchandising.repository';
import { formatSolrSynonyms, parseSolrSynonyms, type Synonyms } from './solr-synonyms';

/** It is equal for groups that differ only in the order, case, width or spacing of their words. */
function keyOf({ words, oneWay }: Synonyms): string {
  const folded = words.map(foldValue);
  return JSON.stringify([oneWay && folded[0], uniq(folded).sort()]);
}

@Injectable()
export class SynonymsService {
  constructor(
    private readonly repository: MerchandisingRepository,
    private readonly writer: MerchandisingWriter,
  ) {}

  list(): Promise<SynonymGroup[]> {
    return this.repository.listSynonyms();
  }

  /** With no id it adds the group, unless an equal one exists. */
  save({ words, oneWay = false }: SynonymsInput, id?: number): Promise<Saved | Rejection> {
    const group = { words, oneWay };
    const key = keyOf(group);
    return this.writer.save('synonyms', id, async (sql) => {
      const equal = (await this.repository.listSynonyms(sql)).filter((each) => keyOf(each) === key);
      const [first] = equal;
      if (id === undefined) return { id: first?.id ?? (await this.repository.createSynonyms(group, sql)) };
      if (first && !equal.some((each) => each.id === id))
        return new Rejection(problem('synonyms.duplicate', { id: first.id, words: first.words }, 'words'));
      return (await this.repository.updateSynonyms({ id, ...group }, sql))
        ? { id }
        : noSuchEntry('synonyms', id);
    });
  }

  delete(id: number): Promise<null | Rejection> {
    return this.writer.deleteById('synonyms', id);
  }

  async export(): Promise<string> {
    return formatSolrSynonyms(await this.list());
  }

  async load({ text, replace }: SolrSynonyms): Promise<LoadedSynonyms | Rejection> {
    const groups = parseSolrSynonyms(text);
    if (groups instanceof Rejection) return groups;
    const wanted = new Map(groups.map((group) => [keyOf(group), group]));
    return this.writer.add('synonyms', async (sql) => {
      const stored = (await this.repository.listSynonyms(sql)).map((group) => ({
        ...group,
        key: keyOf(group),
      }));
      const storedKeys = new Set(stored.map(({ key }) => key));
      const added = [...wanted].filter(([key]) => !storedKeys.has(key)).map(([, group]) => group);
      const removedIds = replace ? stored.filter(({ key }) => !wanted.has(key)).map(({ id }) => id) : [];
      await this.repository.deleteByIds('synonyms', removedIds, sql);
      await this.repository.createManySynonyms(added, sql);
      return { added: added.length, unchanged: wanted.size - added.length, removed: removedIds.length };
    });
  }
}
